/* Making values, and converting them from one type to another. */
#pragma once

#include "codegen/emit/shape.h"

/* Ends the compile if a value or variable of this type would be too large to hold in registers. */
void value_check_size(Emitter *e, const Type *type);
Value value_zero(Emitter *e, const Type *type);
/* As EXPR_COMPOSE. */
Value value_compose(Emitter *e, const Type *type, const Value *parts, uint32_t count);
Value value_select(Emitter *e, LLVMValueRef condition, Value yes, Value no);
