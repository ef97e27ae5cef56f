#include "model/argument_order.h"

static bool is_evaluated_early(const Expr *call, uint32_t index) {
    const Type *type = call->operands[index]->type;
    if (call->kind == EXPR_ELEMENT)
        return true;
    if (call->kind == EXPR_BUILTIN)
        return call->builtin.written >> index & 1 || (!index && type->kind == TYPE_OBJECT);
    return call->function->parameters.items[index]->passing != PASS_IN || type_is_aggregate(type);
}

bool argument_order_next(ArgumentOrder *order) {
    uint32_t count = order->call->operand_count;
    while (order->step < 2 * count) {
        bool is_early = order->step < count;
        order->index = is_early ? order->step : 2 * count - 1 - order->step;
        order->step++;
        if (is_evaluated_early(order->call, order->index) == is_early)
            return true;
    }
    return false;
}
