#include "codegen/emit/call.h"

#include "codegen/emit/breakable.h"
#include "codegen/emit/environment.h"
#include "codegen/emit/export.h"
#include "codegen/emit/precise.h"
#include "codegen/emit/stmt.h"
#include "codegen/emit/variable.h"
#include "model/argument_order.h"
#include "support/diagnostics.h"

static bool ends_in_return(const Stmt *stmt) {
    while (stmt->kind == STMT_BLOCK && stmt->statements.count)
        stmt = VEC_LAST(stmt->statements);
    return stmt->kind == STMT_RETURN;
}

Place emit_body(Emitter *e, const Function *function) {
    Frame frame = {function, flow_new_block(e->b)}, *caller = e->frame;
    frame.returns_once =
        effects_of_function(e, function)->return_count == 1 && ends_in_return(function->body);
    frame.result = frame.returns_once ? place_of_value((Value){function->result})
                                      : variable_new(e, NULL, function->result);
    e->frame = &frame;
    emit_stmt(e, function->body);
    flow_enter(e->b, frame.exit);
    e->frame = caller;

    Place result = frame.result;
    if (!frame.returns_once)
        result = place_of_value(place_load(e, &result));
    if (function->is_precise)
        precise_require(e, place_load(e, &result));
    return result;
}

void emit_return(Emitter *e, const Expr *value) {
    Frame *frame = e->frame;
    if (value && frame->returns_once) {
        Place place = *emit_place(e, value);
        /* A local outlives the call in no other way. */
        const Var *root = root_variable(value);
        place.is_fixed |= root && root->storage == STORAGE_LOCAL;
        frame->result = env_snapshot(e, &place);
    } else if (value) {
        place_store(e, &frame->result, emit_expr(e, value));
    }
    emit_jump_to_return(e);
}

/* Parameters are copies, but a copy need not be made where nothing could tell. */
typedef struct {
    const Var *parameter;
    Place place;
    bool is_shared; /* the parameter names the argument itself */
} Argument;

/* The variable that a place is a part of, or NULL. */
static const Var *owner_of(const Place *place) {
    switch (place->kind) {
    case PLACE_VARIABLE: return place->owner;
    case PLACE_CHOICE: return owner_of(place->options);
    case PLACE_LANE:
    case PLACE_BITFIELD: return owner_of(place->storage);
    case PLACE_VIEW: return place->type->scalar_count ? owner_of(place->cells) : NULL;
    default: return NULL;
    }
}

static bool may_share(Emitter *e, const Expr *call, const Argument *arguments, uint32_t index) {
    const Var *parameter = arguments[index].parameter;
    const Place *place = &arguments[index].place;
    const Effects *callee = effects_of_function(e, call->function);
    bool writes = env_writes_back(e, parameter);
    if (place->kind != PLACE_VARIABLE || place->lanes || !place->owner ||
        place->type->plain != parameter->type->plain || parameter->is_precise)
        return false;
    if (parameter->passing == PASS_IN && e->environment[parameter->id].is_written)
        return false;
    /* Copying a whole group-shared array back would undo the other threads' writes. */
    if (place_is_shared(place) && place->type->kind != TYPE_ARRAY)
        return false;
    if (writes ? effects_use(callee, place->owner) : effects_write(callee, place->owner))
        return false;
    for (uint32_t i = 0; i < call->operand_count; i++)
        if (i != index && owner_of(&arguments[i].place) == place->owner &&
            (writes || env_writes_back(e, arguments[i].parameter)))
            return false;
    return true;
}

/* As in DXC, a struct or an array is read only at the call, where may_share can spare the copy. */
static Argument evaluate_argument(Emitter *e, const Var *parameter, const Expr *expr) {
    Place place = *emit_place(e, expr);
    bool may_wait = place.kind == PLACE_VARIABLE && type_is_aggregate(place.type);
    if (parameter->passing == PASS_IN && !may_wait)
        place = env_snapshot(e, &place);
    return (Argument){parameter, place};
}

static void bind_parameter(Emitter *e, const Argument *argument) {
    const Var *parameter = argument->parameter;
    if (argument->is_shared) {
        e->environment[parameter->id].place = place_copy(e, argument->place);
    } else if (parameter->passing == PASS_OUT) {
        env_create(e, parameter);
    } else if (argument->place.type->plain == parameter->type->plain) {
        env_initialize(e, parameter, env_snapshot(e, &argument->place));
    } else {
        Value value = emit_convert(e, place_load(e, &argument->place), parameter->type);
        env_initialize(e, parameter, place_of_value(value));
    }
}

Place emit_call(Emitter *e, const Expr *call) {
    const Function *function = call->function;
    if (!function->body && !function->symbol)
        diag_fatal(e->c, call->loc, "'%s' is declared but never defined", function->name->text);
    uint32_t count = call->operand_count;
    Argument *arguments = NEW_ARRAY(&e->c->arena, Argument, count);
    for (ArgumentOrder order = {call}; argument_order_next(&order);)
        arguments[order.index] = evaluate_argument(e, function->parameters.items[order.index],
                                                   call->operands[order.index]);
    for (uint32_t i = 0; i < count; i++) {
        Argument *argument = &arguments[i];
        bool changes_temporary =
            argument->place.is_fixed && env_writes_back(e, argument->parameter);
        argument->is_shared =
            !changes_temporary &&
            (argument->parameter->passing == PASS_REFERENCE || may_share(e, call, arguments, i));
        bind_parameter(e, argument);
    }

    Place result = function->body ? emit_body(e, function) : export_emit_import_call(e, function);

    e->b->loc = call->loc;
    for (const Argument *argument = arguments; argument < arguments + count; argument++)
        if (!argument->is_shared && !argument->place.is_fixed &&
            env_writes_back(e, argument->parameter))
            place_store(e, &argument->place, place_load(e, env_place(e, argument->parameter)));
    return result;
}
