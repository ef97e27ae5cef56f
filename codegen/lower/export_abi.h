/* How values cross the boundary of a library, which is as in DXC, so that the two can be linked.
 *
 * Numbers are passed by value, a matrix as a struct that holds its scalars row by row. Arrays,
 * structs, and whatever is `out` are passed by pointer. In memory a bool has 32 bits, and a matrix
 * follows its orientation. An array or a struct is returned through one more pointer. */
#pragma once

#include "model/tree.h"
#include "support/map.h"

#include <llvm-c/Core.h>

/* Start with the first two fields. */
typedef struct Abi {
    Compiler *c;
    LLVMBuilderRef builder;
    Map structs; /* the LLVM type of each Record */
} Abi;

static inline bool abi_is_by_value(const Type *type) {
    return type_is_numeric(type) || type->kind == TYPE_VOID;
}

LLVMTypeRef abi_value_type(Abi *abi, const Type *type);
LLVMTypeRef abi_memory_type(Abi *abi, const Type *type);

/* Memory for a `type` in the function that the builder is in. */
LLVMValueRef abi_temporary(Abi *abi, const Type *type);

/* Each of these takes or fills the scalars of a Value, and moves `scalars` past them. */
typedef void AbiTransfer(Abi *abi, const Type *type, LLVMValueRef place, LLVMValueRef **scalars);
AbiTransfer abi_load, abi_store; /* through a pointer */
AbiTransfer abi_unpack;          /* from a value */
LLVMValueRef abi_pack(Abi *abi, const Type *type, LLVMValueRef **scalars);
