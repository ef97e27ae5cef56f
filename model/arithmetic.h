/* Arithmetic on constant scalars, as Direct3D does it. Checking and code generation both fold with
 * these, so that a constant has one value wherever it is used. */
#pragma once

#include "model/tree.h"

Constant constant_convert(Constant value, ScalarKind from, ScalarKind to);
Constant constant_unary(Operator op, ScalarKind scalar, Constant operand);
/* `scalar` is that of the operands. False for an integer division by zero. */
bool constant_binary(Operator op, ScalarKind scalar, Constant left, Constant right,
                     Constant *value);
/* `max` for OP_GREATER and `min` for OP_LESS. Both pass over a NaN. */
Constant constant_extreme(Operator op, ScalarKind scalar, Constant left, Constant right);
