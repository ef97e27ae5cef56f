/* Follows the calls from the entries, for the mistakes that matter only in code that is used:
 * recursion, writing what is bound, and indices out of bounds. */
#include "sema/analysis/walk.h"
#include "sema/constructs.h"
#include "sema/decl/foreign.h"
#include "sema/decl/function.h"
#include "sema/interface/library.h"

typedef struct Reached {
    Walker walker;
    const Routine *routine;
    VEC(const Expr *) calls, stray_elements;
    uint32_t next_call;
    struct Reached *caller; /* while its calls are being followed */
    bool is_finished, writes_this;
} Reached;

static bool is_this(const Reached *reached, const Expr *expr) {
    return reached->routine->has_this && expr->kind == EXPR_VAR &&
           expr->var == reached->routine->function.parameters.items[0];
}

static void note_expr(Walker *walker, const Expr *expr) {
    Reached *reached = (Reached *)walker;
    Sema *s = walker->s;
    if (expr->kind == EXPR_CALL)
        VEC_PUSH(s->arena, reached->calls, expr);
    else if (expr->kind == EXPR_INDEX && is_out_of_bounds(s, expr))
        VEC_PUSH(s->arena, reached->stray_elements, expr);
    else if (expr->kind == EXPR_ASSIGN)
        require_writable(s, expr->operands[0]);
}

static void note_use(Walker *walker, const Expr *place, Passing passing) {
    Reached *reached = (Reached *)walker;
    reached->writes_this |= (passing & PASS_OUT) && is_this(reached, expr_root(place));
}

static Reached *enter(Sema *s, Routine *routine, Reached *caller) {
    Reached *reached = routine->reached = NEW(s->arena, Reached);
    reached->walker = (Walker){s, note_expr, routine->has_this ? note_use : NULL};
    reached->routine = routine;
    reached->caller = caller;
    if (foreign_report_use(s, routine))
        return reached;
    s->at.instantiation = routine->instantiation;
    walk_statement(&reached->walker, routine->function.body);
    if (reached->stray_elements.count && s->options->language > HLSL_2016 &&
        !has_constant_branch(s, &routine->function))
        VEC_EACH (element, reached->stray_elements)
            report_out_of_bounds(s, *element);
    s->at.instantiation = NULL;
    if (routine->function.body)
        warn_of_unwritten_values(s, &routine->function);
    else if (s->options->stage == STAGE_LIBRARY)
        library_import(s, routine);
    return reached;
}

/* NULL for what can be changed, and for a temporary or a const local, which DXC lets change. */
static const char *describe_read_only(const Expr *root) {
    if (root->kind == EXPR_CONTENTS ||
        (root->kind == EXPR_VAR && root->var->storage == STORAGE_UNIFORM))
        return "a constant-buffer variable";
    if (root->kind == EXPR_VAR && root->var->storage == STORAGE_STATIC && root->var->is_const)
        return "a static constant";
    return root->kind == EXPR_ELEMENT && !root->is_writable ? "an element of a read-only resource"
                                                            : NULL;
}

/* A method may be called on anything, but one that writes its object needs memory to write to. */
static void check_written_object(Sema *s, Reached *caller, const Expr *call) {
    const Expr *root = expr_root(call->operands[0]);
    caller->writes_this |= is_this(caller, root);
    if (describe_read_only(root))
        sema_error(s, call->loc, "the call would modify %s: '%s' writes to its object",
                   describe_read_only(root), call->function->name->text);
    else if (root->kind == EXPR_VAR && root->var->is_const && !is_this(caller, root))
        diag_warning(s->c, WARN_MODIFIED_CONST, call->loc,
                     "the call modifies '%s', which is const: '%s' writes to its object",
                     root->var->name->text, call->function->name->text);
}

/* Depth first, without using the C stack. */
static void follow_calls(Sema *s, Reached *current) {
    while (current) {
        if (current->next_call == current->calls.count) {
            current->is_finished = true;
            current = current->caller;
            continue;
        }
        const Expr *call = current->calls.items[current->next_call];
        Routine *callee = routine_of(call->function);
        if (!callee->reached) {
            current = enter(s, callee, current);
            continue;
        }
        if (!callee->reached->is_finished)
            sema_error(s, call->loc, "recursion is not allowed: '%s' is called from within itself",
                       callee->function.name->text);
        else if (callee->reached->writes_this)
            check_written_object(s, current, call);
        current->next_call++;
    }
}

/* A function that declares all of the statics. */
static Routine *initializers(Sema *s) {
    Routine *routine = NEW(s->arena, Routine);
    uint32_t start = s->statements.count;
    VEC_EACH (var, s->program->statics)
        stmt_add(s, STMT_DECLARE, (*var)->loc)->var = *var;
    routine->function.body = take_block(s, NO_LOC, start);
    return routine;
}

void check_reached_functions(Sema *s) {
    VEC_EACH (entry, s->program->entries)
        if (!routine_of(entry->function)->reached)
            follow_calls(s, enter(s, routine_of(entry->function), NULL));
    if (s->initializer_calls)
        follow_calls(s, enter(s, initializers(s), NULL));
}
