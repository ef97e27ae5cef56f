/* The values that enter and leave a vertex or pixel shader. */
#include "runner/signature.h"

#include "runner/numbers.h"

#include <ctype.h>

Semantic semantic_new(const char *name, uint32_t index) {
    uint64_t key = index;
    for (const char *c = name; *c; c++)
        key = scramble(key, toupper((uint8_t)*c));
    return (Semantic){name, index, key, .interpolation = INTERPOLATION_CONSTANT};
}

static Semantic system_semantic(SystemValue value) {
    Semantic semantic = semantic_new(semantic_info[value].name, 0);
    semantic.system_value = value;
    return semantic;
}

Semantic semantic_of_operation(DxOp op) {
    switch (op) {
    case DX_SAMPLE_INDEX: return system_semantic(SV_SAMPLE_INDEX);
    case DX_COVERAGE: return system_semantic(SV_COVERAGE);
    case DX_INNER_COVERAGE: return system_semantic(SV_INNER_COVERAGE);
    case DX_VIEW_ID: return system_semantic(SV_VIEW_ID);
    case DX_START_VERTEX_LOCATION: return system_semantic(SV_START_VERTEX);
    case DX_START_INSTANCE_LOCATION: return system_semantic(SV_START_INSTANCE);
    default: return semantic_new(dx_class_info[dx_op_info[op].op_class].name, 0);
    }
}

const Semantic *signature_row(const Signature *signature, uint64_t element, uint64_t row) {
    if (element >= signature->elements.count || row >= signature->elements.items[element].row_count)
        return NULL;
    return &signature->rows.items[signature->elements.items[element].first_row + row];
}
