/* The order in which a call evaluates its arguments. */
#pragma once

#include "model/tree.h"

/* HLSL leaves the order of a call's arguments open, but shaders that draw random numbers in them
 * depend on DXC's: the object, outputs, structs and arrays from the left, then the rest from the
 * right. Start with `(ArgumentOrder){call}`. */
typedef struct ArgumentOrder {
    const Expr *call; /* or the subscript of a resource */
    uint32_t index, step;
} ArgumentOrder;

/* Sets `index` to the next argument, or returns false. */
bool argument_order_next(ArgumentOrder *order);
