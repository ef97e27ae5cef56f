/* Warns of a variable that is read where nothing can have written it, and of an `out` parameter
 * that nothing writes. Any write of any part counts, so a warning is never a guess. */
#include "sema/syntax.h"
#include "sema/walk.h"

typedef struct {
    Walker walker;
    bool *is_unwritten; /* by Var.id */
    bool looks_ahead;
} Search;

static bool has_numbers_only(const Var *var) {
    return var->type->scalar_count && !var->type->holds_objects;
}

static void note_use(Walker *walker, const Expr *use, Passing passing) {
    Search *search = (Search *)walker;
    bool *is_unwritten = &search->is_unwritten[use->var->id];
    if (passing == PASS_IN && search->looks_ahead)
        return;
    if (passing == PASS_IN && *is_unwritten)
        diag_warning(walker->s->c, WARN_UNINITIALIZED, use->loc,
                     "'%s' is read here before it is written", use->var->name->text);
    *is_unwritten = false;
}

static void note_statement(Walker *walker, const Stmt *stmt) {
    Search *search = (Search *)walker;
    if (stmt->kind == STMT_DECLARE)
        search->is_unwritten[stmt->var->id] =
            stmt->var->storage == STORAGE_LOCAL && has_numbers_only(stmt->var);
    /* What one iteration writes, the next may read. */
    if (stmt->kind == STMT_LOOP) {
        Search ahead = {{walker->s, .on_use = note_use}, search->is_unwritten, true};
        walk_statement(&ahead.walker, stmt);
    }
}

void warn_of_unwritten_values(Sema *s, const Function *function) {
    if (!s->is_unwritten)
        s->is_unwritten = NEW_ARRAY(s->arena, bool, s->program->var_count);
    Search search = {{s, .on_use = note_use, .on_statement = note_statement}, s->is_unwritten};
    VEC_EACH (parameter, function->parameters)
        s->is_unwritten[(*parameter)->id] =
            (*parameter)->passing == PASS_OUT && has_numbers_only(*parameter);
    walk_statement(&search.walker, function->body);
    VEC_EACH (parameter, function->parameters)
        if (s->is_unwritten[(*parameter)->id])
            diag_warning(s->c, WARN_UNWRITTEN_OUTPUT, (*parameter)->loc,
                         "the output parameter '%s' is never written", (*parameter)->name->text);
}
