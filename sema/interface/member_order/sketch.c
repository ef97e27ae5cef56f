#include "sema/interface/member_order/sketch.h"

#include "model/argument_order.h"
#include "sema/constructs.h"
#include "support/limits.h"

typedef struct Pen {
    Sema *s;
    Survey *survey;
    Graph *graph;
    Sketch *sketch;
    Frame *frame;
    Trace *trace;
    bool defers_default;
} Pen;

static void visit(Pen *p, const Expr *expr);
static void visit_statement(Pen *p, const Stmt *stmt);
static void assign(Pen *p, Node *target, const Expr *value);

/* ---- Nodes ---- */

static Node *add_step(Pen *p, Trace *trace, Node fields, uint32_t phase, int64_t time) {
    Node *node = arena_copy(p->s->arena, &fields, sizeof fields);
    VEC_PUSH(p->s->arena, trace->steps, (Step){node, phase, time});
    return node;
}

static int64_t now(const Pen *p) {
    return p->trace->steps.count;
}

static Node *add(Pen *p, Node fields) {
    return add_step(p, p->trace, fields, 0, now(p));
}

static Node *add_variable(Pen *p, Nodes *list, const Type *type) {
    VEC_PUSH(p->s->arena, *list, add(p, (Node){NODE_VARIABLE, type}));
    return VEC_LAST(*list);
}

/* Here and below, a pointer is NULL where it leads to nothing that is tracked. */
static void add_access(Pen *p, NodeKind kind, Node *pointer) {
    if (pointer)
        add(p, (Node){kind, pointer->type, pointer});
}

static void add_copy(Pen *p, Node *target, Node *source) {
    if (target && source && target->type->plain == source->type->plain)
        VEC_PUSH(p->s->arena, p->sketch->copies,
                 add(p, (Node){NODE_COPY, target->type, target, source}));
    else
        add_access(p, NODE_STORE, target);
}

static Node **pointer_slot(Pen *p, Frame *frame, const void *key) {
    return (Node **)map_slot(p->s->arena, &frame->pointers, key);
}

/* ---- Globals ---- */

static bool is_static(const Var *var) {
    return var->storage == STORAGE_STATIC;
}

/* A static, or this function's pointer to the block of a uniform. */
static Node *base_of(Pen *p, const Var *global) {
    const void *key = global->cbuffer ? (const void *)global->cbuffer : global;
    Node **base = pointer_slot(p, is_static(global) ? &p->sketch->entry : p->frame, key);
    if (!*base && is_static(global)) {
        *base = add_variable(p, &p->sketch->statics, global->type);
        (*base)->global = global;
    } else if (!*base) {
        *base = add(p, (Node){NODE_BLOCK});
    }
    return *base;
}

/* DXC takes a pointer to each member of a block, and then merges the parts of the last first. */
static Node *add_global_part(Pen *p, const Address *address, int64_t time) {
    const Var *global = address->global;
    Node part = {NODE_PART, address->type, base_of(p, global), .position = address->position};
    if (is_static(global))
        return is_whole(address) ? part.pointer : add_step(p, &p->sketch->trace, part, 0, time);
    part.global = global;
    return is_whole(address) ? add(p, part)
                             : add_step(p, p->trace, part, UINT32_MAX - global->id, time);
}

/* The address of a static stays a constant, which all functions share. */
static Node *pointer_at(Pen *p, const Address *address) {
    Frame *frame = is_static(address->global) ? &p->sketch->entry : p->frame;
    Node *pointer = map_get(&frame->pointers, address);
    if (!pointer) {
        pointer = add_global_part(p, address, (int64_t)address->order - UINT32_MAX);
        *pointer_slot(p, frame, address) = pointer;
    }
    return pointer;
}

/* Inlining makes a constant of a part of a static that was passed as `this`. */
static Node *folded_pointer(Pen *p, Address part) {
    Node *base = base_of(p, part.global);
    Node **pointer = pointer_slot(p, &p->sketch->entry, survey_address(p->survey, part));
    if (!*pointer)
        *pointer = add(p, (Node){NODE_PART, part.type, base, .position = part.position});
    return *pointer;
}

static bool is_in_global(const Expr *place) {
    const Expr *root = expr_root(place);
    return root->kind == EXPR_CONTENTS ||
           (root->kind == EXPR_VAR && (root->var->cbuffer || is_static(root->var)));
}

/* ---- Places ---- */

static bool is_place(const Expr *expr) {
    return expr->kind == EXPR_VAR || expr->kind == EXPR_CONTENTS ||
           (expr_is_part(expr) && !expr->is_target);
}

static Node *add_temporary(Pen *p, const Expr *value) {
    Node *temporary = add_variable(p, &p->frame->locals, value->type);
    assign(p, temporary, value);
    return temporary;
}

/* An index into objects is a constant, if only once its function is inlined. */
static int64_t index_value(Pen *p, const Expr *index) {
    while (index->kind == EXPR_CONVERT)
        index = index->operands[0];
    const Expr *argument =
        index->kind == EXPR_VAR ? map_get(&p->frame->arguments, index->var) : NULL;
    int64_t value;
    return constant_integer(p->s, argument ? argument : index, &value) ? value : 0;
}

/* A value is put in a variable before a part of it is taken. */
static Node *pointer_to_value(Pen *p, const Expr *value) {
    if (is_tracked(value->type))
        return add_temporary(p, value);
    visit(p, value);
    if (value->type->kind == TYPE_VECTOR && !value->is_lvalue)
        add_variable(p, &p->frame->locals, value->type);
    return NULL;
}

static Node *pointer_to(Pen *p, const Expr *place) {
    const Address *address = survey_address_of(p->survey, place);
    if (address)
        return pointer_at(p, address);
    if (!is_place(place))
        return pointer_to_value(p, place);
    if (!expr_is_part(place))
        return place->kind == EXPR_VAR ? map_get(&p->frame->pointers, place->var) : NULL;

    Node *whole = pointer_to(p, place->operands[0]);
    const Expr *index = place->kind == EXPR_INDEX ? place->operands[1] : NULL;
    visit(p, index);
    if (!whole || !is_tracked(whole->type))
        return whole;
    uint32_t position = position_in_parent(place, index ? index_value(p, index) : 0);
    const Node *base = whole->kind == NODE_PART ? whole->pointer : whole;
    if (base->kind == NODE_VARIABLE && base->global)
        return folded_pointer(
            p, (Address){base->global, place->type->plain, whole->position + position});
    if (whole->kind != NODE_PART || !whole->global || !is_in_global(place))
        return add(p, (Node){NODE_PART, place->type, whole, .position = position});
    Address part = {whole->global, place->type->plain, whole->position + position};
    return add_global_part(p, &part, now(p));
}

/* ---- Calls ---- */

/* The pointer that a method's call loads its object from. */
static Node *retake_pointer(Pen *p, const Expr *place, Node *pointer, int64_t time) {
    if (!pointer || pointer->kind != NODE_PART || expr_root(place)->kind == EXPR_CONTENTS)
        return pointer;
    bool is_of_static = pointer->pointer->kind == NODE_VARIABLE && pointer->pointer->global;
    if (is_of_static && p->frame != &p->sketch->entry)
        return pointer;
    const Address *address = survey_address_of(p->survey, place);
    if (!address)
        return add_step(p, p->trace, *pointer, 0, time);
    return is_whole(address) ? pointer : add_global_part(p, address, time);
}

/* Once the whole module is emitted, DXC goes through the calls of each method, the last first, and
 * takes the pointers to their objects again. */
static void visit_method_call(Pen *p, const Expr *call) {
    Node **objects = NEW_ARRAY(p->s->arena, Node *, call->operand_count);
    for (ArgumentOrder order = {call}; argument_order_next(&order);) {
        const Expr *argument = call->operands[order.index];
        if (argument->type->kind == TYPE_OBJECT)
            objects[order.index] = pointer_to(p, argument);
        else
            visit(p, argument);
    }
    int64_t time = ((int64_t)survey_method_order(p->survey, call) << 32) - now(p);
    for (uint32_t i = 0; i < call->operand_count; i++)
        add_access(p, NODE_LOAD, retake_pointer(p, call->operands[i], objects[i], time));
}

/* DXC passes a variable itself only where it knows that the callee has no other name for it. */
static bool needs_copy(const Expr *call, uint32_t index) {
    Var *const *parameters = call->function->parameters.items;
    const Var *var = root_variable(call->operands[index]);
    if (parameters[index]->passing == PASS_REFERENCE)
        return false;
    if (var && var->storage == STORAGE_UNIFORM)
        return !parameters[index]->is_const;
    if (!var || (var->storage != STORAGE_LOCAL && !(var->passing & PASS_OUT)))
        return true;
    for (uint32_t i = 0; i < index; i++)
        if (root_variable(call->operands[i]) == var && is_tracked(parameters[i]->type) &&
            parameters[i]->passing != PASS_REFERENCE)
            return true;
    return false;
}

static Node *pass_argument(Pen *p, const Expr *call, uint32_t index) {
    const Expr *argument = call->operands[index];
    if (!needs_copy(call, index))
        return pointer_to(p, argument);
    Node *source =
        argument->kind == EXPR_CONTENTS ? add_temporary(p, argument) : pointer_to(p, argument);
    Node *temporary = add_variable(p, &p->frame->temporaries, argument->type);
    if (call->function->parameters.items[index]->passing & PASS_IN)
        add_copy(p, temporary, source);
    return temporary;
}

static void pass_arguments(Pen *p, const Expr *call, Frame *callee) {
    for (ArgumentOrder order = {call}; argument_order_next(&order);) {
        const Var *parameter = call->function->parameters.items[order.index];
        if (is_tracked(parameter->type)) {
            *pointer_slot(p, callee, parameter) = pass_argument(p, call, order.index);
        } else {
            visit(p, call->operands[order.index]);
            *map_slot(p->s->arena, &callee->arguments, parameter) = call->operands[order.index];
        }
    }
}

/* A number gets a variable, and so does a struct that the function may write. */
static void receive_argument(Pen *p, const Var *parameter) {
    bool is_copied = is_tracked(parameter->type) && map_get(&p->survey->written, parameter);
    if (parameter->passing != PASS_IN || !(is_copied || type_is_numeric(parameter->type)))
        return;
    Node *own = add_variable(p, &p->frame->temporaries, parameter->type);
    if (is_copied) {
        Node **pointer = pointer_slot(p, p->frame, parameter);
        add_copy(p, own, *pointer);
        *pointer = own;
    }
}

static void visit_function(Pen *p, const Function *function) {
    Addresses addresses = survey_addresses(p->survey, function);
    VEC_EACH (address, addresses)
        pointer_at(p, *address);
    VEC_EACH (parameter, function->parameters)
        receive_argument(p, *parameter);
    visit_statement(p, function->body);
}

static Trace *new_trace(Pen *p) {
    VEC_PUSH(p->s->arena, p->trace->deferred, NEW(p->s->arena, Trace));
    return VEC_LAST(p->trace->deferred);
}

static void inline_call(Pen *p, const Expr *call, Node *result) {
    Frame *caller = p->frame, *callee = NEW(p->s->arena, Frame);
    callee->result = result;
    pass_arguments(p, call, callee);
    VEC_PUSH(p->s->arena, caller->callees, callee);

    Trace *outer = p->trace;
    if (caller == &p->sketch->entry)
        p->trace = new_trace(p);
    p->frame = callee;
    visit_function(p, call->function);
    p->frame = caller;
    p->trace = outer;

    for (uint32_t i = 0; i < call->operand_count; i++) {
        const Var *parameter = call->function->parameters.items[i];
        if (is_tracked(parameter->type) && (parameter->passing & PASS_OUT) && needs_copy(call, i))
            add_copy(p, pointer_to(p, call->operands[i]), map_get(&callee->pointers, parameter));
    }
}

/* ---- Expressions ---- */

/* The entry is never cloned, so its branches keep their order. */
static Trace *new_branch(Pen *p) {
    return p->frame == &p->sketch->entry ? p->trace : new_trace(p);
}

/* Where the code for each outcome of a condition goes. */
typedef struct Outcomes {
    Trace *yes, *no;
} Outcomes;

static Outcomes visit_condition(Pen *p, const Expr *condition) {
    Trace *start = p->trace;
    if (condition->kind == EXPR_UNARY && condition->op == OP_NOT) {
        Outcomes inner = visit_condition(p, condition->operands[0]);
        return (Outcomes){inner.no, inner.yes};
    }
    if (condition->kind != EXPR_LOGICAL) {
        visit(p, condition);
        return (Outcomes){new_branch(p), start};
    }
    Outcomes left = visit_condition(p, condition->operands[0]);
    p->trace = condition->op == OP_AND ? left.yes : left.no;
    Outcomes right = visit_condition(p, condition->operands[1]);
    if (p->trace != start)
        *(condition->op == OP_AND ? &right.no : &right.yes) = start;
    p->trace = start;
    return right;
}

static void visit_conditional(Pen *p, const Expr *conditional) {
    Trace *start = p->trace;
    Outcomes outcomes = visit_condition(p, conditional->operands[0]);
    p->trace = outcomes.yes;
    visit(p, conditional->operands[1]);
    p->trace = outcomes.no;
    visit(p, conditional->operands[2]);
    p->trace = start;
}

static void visit_operands(Pen *p, const Expr *expr) {
    if (expr->kind == EXPR_BUILTIN) {
        for (ArgumentOrder order = {expr}; argument_order_next(&order);)
            visit(p, expr->operands[order.index]);
        return;
    }
    for (uint32_t i = 0; i < expr->operand_count; i++)
        visit(p, expr->operands[i]);
}

static void assign_list(Pen *p, Node *target, const Expr *list) {
    uint32_t position = 0;
    for (uint32_t i = 0; i < list->operand_count; i++) {
        const Expr *item = list->operands[i];
        Node *part = add(p, (Node){NODE_PART, item->type, target, .position = position});
        if (is_tracked(item->type)) {
            assign(p, part, item);
        } else {
            visit(p, item);
            add_access(p, NODE_STORE, part);
        }
        position += item->type->scalar_count;
    }
}

/* Calls that nest too deep count as too much work. */
static bool may_descend(Pen *p) {
    p->graph->work += p->s->depth < LIMIT_CHECK_DEPTH ? NODE_WORK : LIMIT_MEMBER_ORDER_WORK;
    return !graph_is_too_large(p->graph);
}

static void assign(Pen *p, Node *target, const Expr *value) {
    if (!may_descend(p))
        return;
    p->s->depth++;
    if (value->kind == EXPR_CALL) {
        inline_call(p, value, target);
    } else if (is_place(value)) {
        add_copy(p, target, pointer_to(p, value));
    } else if (value->kind == EXPR_COMPOSE && target) {
        assign_list(p, target, value);
    } else {
        visit_operands(p, value);
        add_access(p, NODE_STORE, target);
    }
    p->s->depth--;
}

static void visit_assignment(Pen *p, const Expr *target, const Expr *value) {
    Node *source = NULL;
    if (is_tracked(target->type))
        source = pointer_to(p, value);
    else
        visit(p, value);
    add_copy(p, pointer_to(p, target), source);
}

static void visit(Pen *p, const Expr *expr) {
    if (!expr || !may_descend(p))
        return;
    p->s->depth++;
    if (is_place(expr))
        add_access(p, NODE_LOAD, pointer_to(p, expr));
    else if (is_method_call(expr))
        visit_method_call(p, expr);
    else if (expr->kind == EXPR_CALL)
        inline_call(p, expr, NULL);
    else if (expr->kind == EXPR_CONDITIONAL)
        visit_conditional(p, expr);
    else if (expr->kind == EXPR_LOGICAL)
        visit_condition(p, expr);
    else if (expr->kind == EXPR_ASSIGN || expr->kind == EXPR_UPDATE)
        visit_assignment(p, expr->operands[0], expr->operands[1]);
    else
        visit_operands(p, expr);
    p->s->depth--;
}

/* ---- Statements ---- */

static void declare(Pen *p, const Var *var) {
    Node *variable =
        is_static(var) ? base_of(p, var) : add_variable(p, &p->frame->locals, var->type);
    if (!is_tracked(var->type)) {
        visit(p, var->init);
        return;
    }
    *pointer_slot(p, p->frame, var) = variable;
    if (var->init)
        assign(p, variable, var->init);
}

static void visit_if(Pen *p, const Stmt *stmt) {
    int64_t holds;
    if (constant_integer(p->s, stmt->expr, &holds)) {
        visit_statement(p, holds ? stmt->body : stmt->otherwise);
        return;
    }
    Trace *start = p->trace;
    Outcomes outcomes = visit_condition(p, stmt->expr);
    p->trace = outcomes.yes;
    visit_statement(p, stmt->body);
    p->trace = outcomes.no;
    visit_statement(p, stmt->otherwise);
    /* What follows is cloned after the first side that leads to it. */
    const Stmt *first = outcomes.yes == start ? stmt->body : stmt->otherwise;
    Trace *second = outcomes.yes == start ? outcomes.no : outcomes.yes;
    p->trace = first && !can_complete(p->s, first) ? second : start;
}

static void visit_loop(Pen *p, const Stmt *loop) {
    Trace *start = p->trace;
    if (loop->expr && !loop->tests_last)
        p->trace = visit_condition(p, loop->expr).yes;
    visit_statement(p, loop->body);
    visit(p, loop->tests_last ? loop->expr : loop->step);
    p->trace = start;
}

/* Of a block or a switch. */
static void visit_statements(Pen *p, const Stmt *stmt) {
    Trace *start = p->trace;
    visit(p, stmt->expr);
    VEC_EACH (inner, stmt->statements) {
        if ((*inner)->kind == STMT_CASE) {
            p->trace = start;
            if (!(*inner)->expr == p->defers_default)
                p->trace = new_branch(p);
        }
        visit_statement(p, *inner);
    }
    if (stmt->kind == STMT_SWITCH)
        p->trace = start;
}

static void visit_statement(Pen *p, const Stmt *stmt) {
    if (!stmt || !may_descend(p))
        return;
    p->s->depth++;
    if (stmt->kind == STMT_DECLARE)
        declare(p, stmt->var);
    else if (stmt->kind == STMT_IF)
        visit_if(p, stmt);
    else if (stmt->kind == STMT_LOOP)
        visit_loop(p, stmt);
    else if (stmt->kind == STMT_BLOCK || stmt->kind == STMT_SWITCH)
        visit_statements(p, stmt);
    else if (stmt->kind == STMT_RETURN && stmt->expr && is_tracked(stmt->expr->type))
        assign(p, p->frame->result, stmt->expr);
    else
        visit(p, stmt->expr);
    p->s->depth--;
}

static Function *initializer_of(Pen *p, Var *var) {
    Function *function = NEW(p->s->arena, Function);
    function->body = arena_copy(p->s->arena, &(Stmt){STMT_DECLARE, .var = var}, sizeof(Stmt));
    survey_function(p->survey, function);
    return function;
}

/* A static is initialised by a function of its own, but the items of a constant struct's list take
 * the place of its fields. */
static void initialize_static(Pen *p, Function *initializer) {
    const Var *var = initializer->body->var;
    if (var->is_const && var->type->kind == TYPE_STRUCT && var->init &&
        var->init->kind == EXPR_COMPOSE)
        visit_function(p, initializer);
    else
        inline_call(p, &(Expr){EXPR_CALL, .function = initializer}, NULL);
}

/* Only those that are used are there at all, and one may use those before it. */
static void initialize_statics(Pen *p) {
    const Program *program = p->s->program;
    VEC(Function *) initializers = {0};
    for (uint32_t i = program->statics.count; i-- > 0;) {
        Var *var = program->statics.items[i];
        if (var->type->holds.objects && map_get(&p->survey->used, var))
            VEC_PUSH(p->s->arena, initializers, initializer_of(p, var));
    }
    for (uint32_t i = initializers.count; i-- > 0;)
        initialize_static(p, initializers.items[i]);
}

const Sketch *sketch_entry(Graph *graph, Survey *survey, const Function *entry,
                           bool defers_default) {
    Sema *s = survey->walker.s;
    Sketch *sketch = NEW(s->arena, Sketch);
    Pen p = {
        s, survey, graph, sketch, &sketch->entry, &sketch->trace, .defers_default = defers_default};
    survey_function(survey, entry);
    initialize_statics(&p);
    visit_function(&p, entry);
    return sketch;
}
