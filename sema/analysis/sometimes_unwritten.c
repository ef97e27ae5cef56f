/* Warns of a variable that a branch leaves unwritten, where every path from there reads it:
 *
 *     float x;
 *     if (c)        // here, when `c` is false
 *         x = 1;
 *     return x;
 *
 * The declaration, the `if` and the read must not depend on further conditions, and have no loop or
 * jump between the last two. */
#include "sema/analysis/requested.h"
#include "sema/analysis/walk.h"

/* A variable that was declared without an initialiser. */
typedef struct Watched {
    const Stmt *first_use; /* the statement of the block that first names it */
    uint32_t detours;      /* Search.detours after that */
    bool is_settled;
} Watched;

/* What one statement does, with all that is nested in it. */
typedef struct Summary {
    Walker walker;
    const Var *var;
    bool names_var, has_detour;
} Summary;

typedef struct Search {
    Walker walker;
    Map watched;
    const Stmt *stmt; /* the statement of the block that is being walked */
    bool is_nested;   /* the walk is past the part of it that always runs */
    uint32_t detours; /* how many statements with one the block has had */
} Search;

static void summarize_use(Walker *walker, const Expr *place, Passing passing) {
    (void)passing;
    Summary *summary = (Summary *)walker;
    summary->names_var |= root_variable(place) == summary->var;
}

static void summarize_statement(Walker *walker, const Stmt *stmt) {
    ((Summary *)walker)->has_detour |= stmt->kind != STMT_BLOCK && stmt->kind != STMT_DECLARE &&
                                       stmt->kind != STMT_EXPR && stmt->kind != STMT_IF;
}

static Summary summarize(Sema *s, const Stmt *stmt, const Var *var) {
    Summary summary = {{s, .on_use = summarize_use, .on_statement = summarize_statement}, var};
    walk_statement(&summary.walker, stmt);
    return summary;
}

static bool only_passes(Sema *s, const Stmt *branch, const Var *var) {
    Summary summary = summarize(s, branch, var);
    return !summary.names_var && !summary.has_detour;
}

static void warn_of_branch(Sema *s, const Stmt *stmt, const Expr *read) {
    const Var *var = read->var;
    while (stmt->kind == STMT_BLOCK && stmt->statements.count == 1)
        stmt = stmt->statements.items[0];
    if (stmt->kind != STMT_IF || constant_scalar(s, stmt->expr, 0, &(Constant){0}) ||
        !only_passes(s, &(Stmt){STMT_EXPR, .expr = stmt->expr}, var))
        return;
    bool when_true = only_passes(s, stmt->body, var);
    if (!when_true && !only_passes(s, stmt->otherwise, var)) {
        warn_of_branch(s, stmt->otherwise, read);
        return;
    }
    diag_warning(s->c, WARN_SOMETIMES_UNINITIALIZED, stmt->expr->loc,
                 "'%s' is read before it is written whenever this condition is %s", var->name->text,
                 when_true ? "true" : "false");
    diag_note(s->c, read->loc, "it is read here");
}

static void note_use(Walker *walker, const Expr *place, Passing passing) {
    Search *search = (Search *)walker;
    Watched *watched = map_get(&search->watched, root_variable(place));
    if (!watched || watched->is_settled || watched->first_use == search->stmt)
        return;
    if (!watched->first_use) {
        watched->first_use = search->stmt;
        watched->detours = search->detours + summarize(walker->s, search->stmt, NULL).has_detour;
        return;
    }
    watched->is_settled = true;
    if ((passing & PASS_IN) && place->kind == EXPR_VAR && !search->is_nested &&
        watched->detours == search->detours)
        warn_of_branch(walker->s, watched->first_use, place);
}

static void note_expr(Walker *walker, const Expr *expr) {
    ((Search *)walker)->is_nested |= expr->kind == EXPR_LOGICAL || expr->kind == EXPR_CONDITIONAL ||
                                     expr->kind == EXPR_SELECT ||
                                     (expr->kind == EXPR_CONVERT && expr->type->kind == TYPE_VOID);
}

static void note_statement(Walker *walker, const Stmt *stmt) {
    Search *search = (Search *)walker;
    search->is_nested = stmt != search->stmt || stmt->kind == STMT_LOOP;
}

static void search_statements(Search *search, const Stmt *block) {
    Sema *s = search->walker.s;
    VEC_EACH (at, block->statements) {
        const Stmt *stmt = search->stmt = *at;
        if (stmt->kind == STMT_BLOCK) {
            search_statements(search, stmt);
        } else if (search->watched.count) {
            walk_statement(&search->walker, stmt);
            search->detours += summarize(s, stmt, NULL).has_detour;
        }
        const Var *var = stmt->kind == STMT_DECLARE ? stmt->var : NULL;
        if (var && !var->init && var->storage == STORAGE_LOCAL && var->type->scalar_count &&
            var->type->kind != TYPE_ARRAY && !var->type->holds.objects)
            *map_slot(s->arena, &search->watched, var) = NEW(s->arena, Watched);
    }
}

static void search_block(Walker *walker, const Stmt *stmt) {
    if (stmt->kind == STMT_BLOCK)
        search_statements(&(Search){{walker->s, note_expr, note_use, note_statement}}, stmt);
}

void warn_of_sometimes_unwritten(Sema *s, const Stmt *body) {
    if (diag_is_ever_enabled(s->c, WARN_SOMETIMES_UNINITIALIZED))
        walk_statement(&(Walker){s, .on_statement = search_block}, body);
}
