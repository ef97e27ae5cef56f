/* Walks the code that the entries reach, each function at its first call, and warns of what DXC
 * compiles to other values. It leaves out what a constant condition skips. */
#include "sema/differences/search.h"

#include "sema/differences/differences.h"
#include "support/limits.h"

static void search_expr(Search *search, const Expr *expr);
static void search_statement(Search *search, const Stmt *stmt);

static void warn(Search *search, Warning warning, SourceLoc loc, const char *what_dxc_does) {
    diag_warning(search->s->c, warning, loc, "DXC %s", what_dxc_does);
}

/* False if it has been entered before. */
static bool enter(Search *search, const void *function_or_static) {
    void **slot = map_slot(search->s->arena, &search->entered, function_or_static);
    bool is_new = !*slot;
    *slot = search;
    return is_new;
}

static void search_folded(Search *search, const Expr *expr, bool is_folded) {
    bool outer = search->is_folded;
    search->is_folded = is_folded;
    search_expr(search, expr);
    search->is_folded = outer;
}

/* Whether it is a constant, and if so which. */
static bool search_condition(Search *search, const Expr *condition, int64_t *holds) {
    bool is_constant =
        condition->type->scalar_count == 1 && constant_integer(search->s, condition, holds);
    search_folded(search, condition, is_constant);
    return is_constant;
}

/* ---- Places ---- */

static bool holds_constants(Search *search, const Expr *list) {
    for (uint32_t i = 0; i < list->operand_count; i++) {
        const Expr *item = list->operands[i];
        if (item->kind == EXPR_COMPOSE ? !holds_constants(search, item)
                                       : !constant_scalar(search->s, item, 0, &(Constant){0}))
            return false;
    }
    return true;
}

static bool nests_unnamed_bits(Search *search, const Type *type) {
    if (type->kind == TYPE_ARRAY)
        return traits_of(search, type) & TRAIT_UNNAMED_BITS;
    VEC_EACH (field, type->record->fields)
        if (traits_of(search, field->type) & TRAIT_UNNAMED_BITS)
            return true;
    return false;
}

static void check_bitfield_list(Search *search, const Var *var) {
    bool is_folded = var->storage == STORAGE_STATIC && holds_constants(search, var->init) &&
                     (traits_of(search, var->type) & TRAIT_SHARED_BITS);
    if (is_folded || nests_unnamed_bits(search, var->type))
        warn(search, WARN_DXC_BITFIELDS, var->loc,
             "may give these bit-fields other values than the list has; assign them one by one");
}

static void search_initializer(Search *search, const Var *var, bool is_static_local) {
    if (!var->init)
        return;
    search_folded(search, var->init, var->is_const || var->storage == STORAGE_STATIC);
    note_initializer(search, var, is_static_local);
    if (var->init->kind == EXPR_COMPOSE && var->type->holds.bitfields)
        check_bitfield_list(search, var);
}

static void search_place(Search *search, const Expr *place, Passing passing) {
    const Expr *root = place;
    for (; expr_is_part(root) && !root->is_target; root = root->operands[0])
        if (root->kind == EXPR_INDEX)
            search_expr(search, root->operands[1]);
    if (root->kind == EXPR_CONTENTS)
        search_expr(search, root->operands[0]);
    else if (root->kind != EXPR_VAR)
        search_expr(search, root);
    else if (root->var->storage == STORAGE_STATIC && enter(search, root->var))
        search_initializer(search, root->var, false);

    if (root != place || !type_is_numeric(place->type) || place->type->kind == TYPE_MATRIX)
        check_buffer_access(search, place);
    if (passing & PASS_OUT)
        note_write(search, place);
    if (passing != PASS_OUT && root->kind == EXPR_VAR)
        note_read(search, root->var);
}

static void search_assignment(Search *search, const Expr *assignment) {
    const Expr *target = assignment->operands[0], *value = assignment->operands[1];
    search_expr(search, value);
    search_place(search, target, assignment->kind == EXPR_ASSIGN ? PASS_OUT : PASS_INOUT);
    if (root_variable(target))
        note_copy(search, root_variable(target), value, target->kind == EXPR_VAR);
}

/* ---- Calls ---- */

/* Any two elements of an array may be the same. */
static bool may_be_same_place(const Expr *a, const Expr *b) {
    for (; a->kind == b->kind && expr_is_part(a); a = a->operands[0], b = b->operands[0])
        if (a->kind == EXPR_FIELD && a->field != b->field)
            return false;
    return a->kind == EXPR_VAR && b->kind == EXPR_VAR && a->var == b->var;
}

/* DXC passes a local or an output parameter itself, even where it is also the object. */
static bool aliases_object(Search *search, const Expr *call, uint32_t index) {
    const Expr *object = call->operands[0], *argument = call->operands[index];
    const Var *var = root_variable(object), *parameter = call->function->parameters.items[index];
    bool is_output = parameter->passing & PASS_OUT;
    if (!var || var != root_variable(argument) || (!is_output && type_is_numeric(argument->type)) ||
        (var->storage != STORAGE_LOCAL && !(var->passing & PASS_OUT)))
        return false;
    const Field *field = NULL;
    for (; !may_be_same_place(object, argument); argument = argument->operands[0]) {
        if (!expr_is_part(argument) || argument->kind == EXPR_SWIZZLE)
            return false;
        field = argument->kind == EXPR_FIELD ? argument->field : NULL;
    }
    return uses_own_field(search, call->function, field, !is_output);
}

static void check_argument(Search *search, const Expr *call, uint32_t index) {
    const Expr *argument = call->operands[index];
    const Var *var = root_variable(argument);
    if (index > 0 && routine_of(call->function)->has_this && aliases_object(search, call, index))
        warn(search, WARN_DXC_ALIASING, argument->loc,
             "does not copy this argument, so the method's object changes with it");
    if (argument->type == search->s->heap_type)
        warn(search, WARN_DXC_LOST_WRITE, argument->loc,
             "loses a heap's descriptor that is passed to a template; convert it to a resource "
             "first");
    if (!(call->function->parameters.items[index]->passing & PASS_OUT))
        return;
    bool is_own = var && (var->storage == STORAGE_LOCAL || var->storage == STORAGE_PARAMETER);
    if (is_own && argument->kind == EXPR_FIELD && argument->field->is_base)
        warn(search, WARN_DXC_LOST_WRITE, argument->loc,
             "loses what the function writes to a struct that is cast to its base");
    if (var && var->storage == STORAGE_GROUPSHARED && argument->type->kind == TYPE_ARRAY)
        warn(search, WARN_DXC_ALIASING, argument->loc,
             "copies this whole groupshared array back, over what other threads have written; "
             "declare the parameter 'groupshared'");
}

static void search_function(Search *search, const Function *function) {
    if (enter(search, function))
        search_statement(search, function->body);
}

static void search_call(Search *search, const Expr *call) {
    for (uint32_t i = 0; i < call->operand_count; i++) {
        const Var *parameter = call->function->parameters.items[i];
        search_place(search, call->operands[i], parameter->passing);
        check_argument(search, call, i);
        if (parameter->passing == PASS_IN)
            note_copy(search, parameter, call->operands[i], true);
    }
    bool is_folded = search->is_folded;
    search->is_folded = false;
    search_function(search, call->function);
    search->is_folded = is_folded;
}

/* Those that DXC expands by a dot product of floats with at most four lanes. */
static bool takes_dot_product(const Expr *call) {
    Builtin id = call->builtin.id;
    return id == BUILTIN_NORMALIZE || id == BUILTIN_REFLECT || id == BUILTIN_REFRACT ||
           id == BUILTIN_FACEFORWARD ||
           (id == BUILTIN_MUL_VV && type_family(call->type) == FAMILY_FLOAT);
}

static void search_builtin(Search *search, const Expr *call) {
    for (uint32_t i = 0; i < call->operand_count; i++)
        search_place(search, call->operands[i],
                     call->builtin.written >> i & 1 ? PASS_OUT : PASS_IN);
    check_buffer_method(search, call);
    if (takes_dot_product(call) && call->operands[0]->type->holds.long_vectors)
        warn(search, WARN_DXC_LONG_VECTOR, call->loc,
             "leaves lanes of a long vector out of this call's dot product; write it with 'dot'");
    if ((call->builtin.id == BUILTIN_MODF || call->builtin.id == BUILTIN_FREXP) &&
        call->type->numeric.rows > 1 && call->type->numeric.columns > 1 &&
        !search->s->options->row_major)
        warn(search, WARN_DXC_MATRIX_OUTPUT, call->loc,
             "transposes the matrix that this call writes to its second argument");
}

/* ---- Other expressions ---- */

/* Before HLSL 2021 `?:` is an EXPR_SELECT, and evaluates both sides. */
static void search_choice(Search *search, const Expr *choice) {
    int64_t holds;
    if (!search_condition(search, choice->operands[0], &holds)) {
        search_expr(search, choice->operands[1]);
        search_expr(search, choice->operands[2]);
        return;
    }
    search_expr(search, choice->operands[holds ? 1 : 2]);
    Expr *skipped = choice->operands[holds ? 2 : 1];
    if (search->s->options->language < HLSL_2021 && choice->kind == EXPR_SELECT &&
        choice->type->kind == TYPE_SCALAR &&
        (effects_of_statement(search, &(Stmt){STMT_EXPR, .expr = skipped}) & CHANGES_STATE))
        warn(search, WARN_DXC_CONSTANT_FOLDING, skipped->loc,
             "skips this side of '?:' and its effects, since the condition is a constant");
}

static void search_logical(Search *search, const Expr *logical) {
    int64_t holds;
    search_expr(search, logical->operands[0]);
    if (!constant_integer(search->s, logical->operands[0], &holds) ||
        holds == (logical->op == OP_AND))
        search_expr(search, logical->operands[1]);
}

static void check_folded_shift(Search *search, const Expr *shift) {
    int64_t count;
    if (shift->type->kind == TYPE_SCALAR && constant_integer(search->s, shift, &count) &&
        constant_integer(search->s, shift->operands[1], &count) &&
        (uint64_t)count >= scalar_info[shift->type->numeric.scalar].bits)
        warn(search, WARN_DXC_CONSTANT_FOLDING, shift->loc,
             "folds this shift with the largest count that fits, and not modulo the width");
}

static void check_conversion(Search *search, const Expr *conversion) {
    const Expr *value = conversion->operands[0];
    const Type *from = value->type, *to = conversion->type;
    if (value->kind == EXPR_UPDATE && !value->is_postfix && from->kind == TYPE_MATRIX &&
        to->scalar_count < from->scalar_count)
        warn(search, WARN_DXC_LOST_WRITE, value->loc,
             "updates only the elements of this matrix that the conversion keeps");
    if (from->holds.bitfields != to->holds.bitfields && from->scalar_count > 1 &&
        (traits_of(search, from->holds.bitfields ? from : to) & TRAIT_SHARED_BITS) &&
        to->scalar_count > 1)
        warn(search, WARN_DXC_BITFIELDS, conversion->loc,
             "casts each bit-field as the whole integer that holds it; convert field by field");
}

static void search_operation(Search *search, const Expr *expr) {
    for (uint32_t i = 0; i < expr->operand_count; i++)
        search_expr(search, expr->operands[i]);
    if (expr->kind == EXPR_CONVERT)
        check_conversion(search, expr);
    else if (search->is_folded && expr->kind == EXPR_BINARY &&
             (expr->op == OP_SHIFT_LEFT || expr->op == OP_SHIFT_RIGHT))
        check_folded_shift(search, expr);
}

/* Code that lies too deep in calls goes without its warnings. */
static void search_expr(Search *search, const Expr *expr) {
    if (!expr || expr->kind == EXPR_CONSTANT || search->s->depth >= LIMIT_CHECK_DEPTH)
        return;
    search->s->depth++;
    switch (expr->kind) {
    case EXPR_VAR:
    case EXPR_FIELD:
    case EXPR_INDEX:
    case EXPR_SWIZZLE:
    case EXPR_CONTENTS: search_place(search, expr, PASS_IN); break;
    case EXPR_ASSIGN:
    case EXPR_UPDATE: search_assignment(search, expr); break;
    case EXPR_CALL: search_call(search, expr); break;
    case EXPR_BUILTIN: search_builtin(search, expr); break;
    case EXPR_CONDITIONAL:
    case EXPR_SELECT: search_choice(search, expr); break;
    case EXPR_LOGICAL: search_logical(search, expr); break;
    default: search_operation(search, expr); break;
    }
    search->s->depth--;
}

/* ---- Statements ---- */

static void search_statements(Search *search, const Stmt *stmt) {
    VEC_EACH (inner, stmt->statements)
        search_statement(search, *inner);
}

static void search_branch(Search *search, const Stmt *stmt, void (*walk)(Search *, const Stmt *)) {
    Branch *outer = search->branch;
    search->branch = NEW(search->s->arena, Branch);
    walk(search, stmt);
    search->branch->is_left = true;
    search->branch = outer;
}

static void search_if(Search *search, const Stmt *stmt) {
    int64_t holds;
    if (search_condition(search, stmt->expr, &holds)) {
        search_statement(search, holds ? stmt->body : stmt->otherwise);
        return;
    }
    search_branch(search, stmt->body, search_statement);
    if (stmt->otherwise)
        search_branch(search, stmt->otherwise, search_statement);
}

static void search_loop(Search *search, const Stmt *loop) {
    int64_t holds;
    bool runs_once_at_most = loop->expr && search_condition(search, loop->expr, &holds) && !holds;
    search_statement(search, loop->body);
    search_expr(search, loop->step);
    if (!loop->step && !runs_once_at_most && effects_of_statement(search, loop) == POLLS_MEMORY)
        warn(
            search, WARN_DXC_WAIT_LOOP, loop->loc,
            "deletes this loop, which only waits; read with an atomic operation, or add a barrier");
}

static void search_statement(Search *search, const Stmt *stmt) {
    if (!stmt || search->s->depth >= LIMIT_CHECK_DEPTH)
        return;
    search->s->depth++;
    switch (stmt->kind) {
    case STMT_BLOCK: search_statements(search, stmt); break;
    case STMT_IF: search_if(search, stmt); break;
    case STMT_LOOP: search_loop(search, stmt); break;
    case STMT_SWITCH:
        search_expr(search, stmt->expr);
        search_branch(search, stmt, search_statements);
        break;
    case STMT_DECLARE:
        if (stmt->var->storage != STORAGE_STATIC || enter(search, stmt->var))
            search_initializer(search, stmt->var, stmt->var->storage == STORAGE_STATIC);
        break;
    default: search_expr(search, stmt->expr); break;
    }
    search->s->depth--;
}

void warn_of_differences(Sema *s) {
    warn_of_noted_differences(s);
    Search search = {s};
    VEC_EACH (entry, s->program->entries)
        search_function(&search, entry->function);
    check_copies(&search);
}
