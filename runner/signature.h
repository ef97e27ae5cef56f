/* The values that enter and leave a vertex or pixel shader. They are known by their semantics, so
 * nothing depends on how a compiler has numbered or packed them. */
#pragma once

#include "dxil/ops.h"
#include "dxil/semantics.h"
#include "support/vec.h"

/* One row of an element, or a value that an operation of its own reads. */
typedef struct Semantic {
    const char *name;
    uint32_t index;
    uint64_t key; /* a hash of both, which ignores case */
    SystemValue system_value;
    Interpolation interpolation;
    bool is_bool;
} Semantic;

typedef struct Element {
    uint32_t first_row, row_count;
} Element;

typedef struct Signature {
    VEC(Semantic) rows;
    VEC(Element) elements; /* by id */
} Signature;

Semantic semantic_new(const char *name, uint32_t index);
/* What an operation reads that has no element among its operands. */
Semantic semantic_of_operation(DxOp op);
/* NULL if there is none. */
const Semantic *signature_row(const Signature *signature, uint64_t element, uint64_t row);
