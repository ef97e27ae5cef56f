/* Warns of a variable, or a part of one, that is read where nothing can have written it, and of an
 * `out` parameter that nothing has written at a return. A write counts for all that it may reach,
 * and on every path but the other branch of its `if`, so a warning is never a guess. */
#include "sema/analysis/walk.h"
#include "sema/constructs.h"

/* A bit for each scalar of a variable. A larger variable has no parts. */
typedef uint64_t Scalars;
#define ALL_SCALARS UINT64_MAX
enum { MOST_SCALARS = 64 };

typedef struct {
    const Var *var;
    Scalars before, after;
} Change;

typedef struct {
    Walker walker;
    const Function *function;
    Scalars *unwritten; /* by Var.id */
    VEC(Change) changes;
    bool looks_ahead;
    /* The target of the latest `x += y`, which is read first, and the `x` of `(void)x`. */
    const Expr *updated, *ignored;
    Map early_returns; /* for a parameter, the first that leaves it unwritten */
} Search;

/* What a place may be of its variable. */
typedef struct {
    Scalars scalars;
    uint32_t first;
    bool is_run; /* it is exactly the scalars from `first` on */
} Part;

static Part run_of(uint32_t first, const Type *type) {
    uint32_t count = type->scalar_count;
    if (!count || first + count > MOST_SCALARS)
        return (Part){ALL_SCALARS};
    return (Part){ALL_SCALARS >> (MOST_SCALARS - count) << first, first, true};
}

static Part part_of(const Expr *place) {
    if (place->kind == EXPR_VAR)
        return (Part){ALL_SCALARS, .is_run = place->var->type->scalar_count <= MOST_SCALARS};
    const Type *outer_type = place->operands[0]->type;
    Part outer = part_of(place->operands[0]), part = {0};
    if (outer.is_run && place->kind == EXPR_FIELD) {
        for (const Field *field = outer_type->record->fields.items; field < place->field; field++)
            outer.first += field->type->scalar_count;
        return run_of(outer.first, place->type);
    }
    if (outer.is_run && place->kind == EXPR_INDEX && place->operands[1]->kind == EXPR_CONSTANT) {
        uint32_t index = (uint32_t)place->operands[1]->constant.bits % MOST_SCALARS;
        return run_of(outer.first + index * place->type->scalar_count, place->type);
    }
    if (!outer.is_run || place->kind != EXPR_SWIZZLE)
        return (Part){outer.scalars};
    for (uint32_t i = 0; i < place->swizzle.count; i++)
        part.scalars |= (Scalars)1 << (outer.first + place->swizzle.lanes[i]);
    return part;
}

static Scalars scalars_to_write(const Var *var) {
    return var->type->scalar_count && !var->type->holds.objects ? ALL_SCALARS : 0;
}

static bool is_untouched(const Search *search, const Var *var) {
    return search->unwritten[var->id] == ALL_SCALARS;
}

static void note_written(Search *search, const Var *var, Scalars scalars) {
    Scalars *unwritten = &search->unwritten[var->id];
    if (*unwritten & scalars)
        VEC_PUSH(search->walker.s->arena, search->changes,
                 (Change){var, *unwritten, *unwritten & ~scalars});
    *unwritten &= ~scalars;
}

static void note_expr(Walker *walker, const Expr *expr) {
    Search *search = (Search *)walker;
    if (expr->kind == EXPR_UPDATE)
        search->updated = expr->operands[0];
    if (expr->kind == EXPR_CONVERT && expr->type->kind == TYPE_VOID)
        search->ignored = expr->operands[0];
}

static void note_use(Walker *walker, const Expr *place, Passing passing) {
    Search *search = (Search *)walker;
    const Expr *use = expr_root(place);
    Scalars unwritten = search->unwritten[use->var->id];
    if (!unwritten || place == search->ignored)
        return;
    Scalars used = part_of(place).scalars;
    if (passing != PASS_IN && place != search->updated) {
        note_written(search, use->var, used);
    } else if (!search->looks_ahead && !(used & ~unwritten)) {
        diag_warning(walker->s->c, WARN_UNINITIALIZED, use->loc,
                     "%s'%s' is read here before it is written",
                     is_untouched(search, use->var) ? "" : "this part of ", use->var->name->text);
        note_written(search, use->var, ALL_SCALARS);
    }
}

static void note_writes(Search *search, const Stmt *stmt) {
    search->looks_ahead = true;
    walk_statement(&search->walker, stmt);
    search->looks_ahead = false;
}

static void note_return(Search *search, const Stmt *stmt) {
    VEC_EACH (parameter, search->function->parameters) {
        if (is_untouched(search, *parameter))
            note_writes(search, stmt);
        if (is_untouched(search, *parameter) && !map_get(&search->early_returns, *parameter))
            *map_slot(search->walker.s->arena, &search->early_returns, *parameter) = (void *)stmt;
    }
}

static void note_statement(Walker *walker, const Stmt *stmt) {
    Search *search = (Search *)walker;
    if (search->looks_ahead)
        return;
    if (stmt->kind == STMT_DECLARE && stmt->var->storage == STORAGE_LOCAL)
        search->unwritten[stmt->var->id] = scalars_to_write(stmt->var);
    else if (stmt->kind == STMT_LOOP)
        note_writes(search, stmt); /* what one iteration writes, the next may read */
    else if (stmt->kind == STMT_RETURN)
        note_return(search, stmt);
}

/* What the first branch writes is set aside for the second. */
static void note_branches(Walker *walker, const Stmt *stmt) {
    Search *search = (Search *)walker;
    uint32_t start = search->changes.count;
    walk_statement(walker, stmt->body);
    uint32_t end = search->changes.count;
    for (uint32_t i = end; i-- > start;)
        search->unwritten[search->changes.items[i].var->id] = search->changes.items[i].before;
    walk_statement(walker, stmt->otherwise);
    for (uint32_t i = start; i < end; i++)
        search->unwritten[search->changes.items[i].var->id] &= search->changes.items[i].after;
}

static void warn_of_output(const Search *search, const Var *parameter) {
    Compiler *c = search->walker.s->c;
    const Stmt *early = map_get(&search->early_returns, parameter);
    if (is_untouched(search, parameter))
        diag_warning(c, WARN_UNWRITTEN_OUTPUT, parameter->loc,
                     "the output parameter '%s' is never written", parameter->name->text);
    else if (early)
        diag_warning(c, WARN_UNWRITTEN_OUTPUT, early->loc,
                     "the output parameter '%s' is not written before this return",
                     parameter->name->text);
}

void warn_of_unwritten_values(Sema *s, const Function *function) {
    if (!s->unwritten)
        s->unwritten = NEW_ARRAY(s->arena, Scalars, s->program->var_count);
    Search search = {
        {s, note_expr, note_use, note_statement, note_branches}, function, s->unwritten};
    VEC_EACH (parameter, function->parameters)
        if ((*parameter)->passing == PASS_OUT)
            s->unwritten[(*parameter)->id] = scalars_to_write(*parameter);
    walk_statement(&search.walker, function->body);
    VEC_EACH (parameter, function->parameters)
        warn_of_output(&search, *parameter);
}
