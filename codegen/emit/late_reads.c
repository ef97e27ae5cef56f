#include "codegen/emit/late_reads.h"

#include "codegen/analysis/quads.h"
#include "codegen/builder/flow.h"

typedef struct LateRead {
    LLVMValueRef value;
    const Block *copied_in;
} LateRead;

/* A driver gives every lane what lies at a fixed place in a cbuffer. */
static bool may_differ_between_lanes(const Place *place) {
    if (place->kind != PLACE_UNIFORM)
        return place->kind == PLACE_BUFFER;
    return place->at.variable ||
           (place->buffer.type && !LLVMIsConstant(place->buffer.scalars[RESOURCE_ELEMENT]));
}

Place late_reads_begin(Emitter *e, Place place) {
    if (!place.copied_in && may_differ_between_lanes(&place))
        place.copied_in = e->b->block;
    return place;
}

void late_reads_note(Emitter *e, const Place *leaf, const LLVMValueRef *scalars) {
    if (leaf->copied_in == e->b->block || leaf->type->kind == TYPE_OBJECT)
        return;
    for (uint32_t i = 0, count = scalars_in(e, leaf->type); i < count; i++)
        VEC_PUSH(&e->c->arena, e->late_reads, (LateRead){scalars[i], leaf->copied_in});
}

/* The address was known at the copy, so all that lies below it only computes and reads. */
static void hoist(const Graph *graph, LLVMValueRef value, const Node *target) {
    if (!ir_opcode(value))
        return;
    const Node *node = map_get(&graph->by_block, LLVMGetInstructionParent(value));
    if (node->order <= target->order)
        return;
    for (unsigned i = 0, count = (unsigned)LLVMGetNumOperands(value); i < count; i++)
        hoist(graph, LLVMGetOperand(value, i), target);
    builder_move_before(graph->b, value, node_terminator(target));
}

void late_reads_restore(Emitter *e) {
    Map needed = e->late_reads.count ? quad_inputs_of(e->b, e->b->function) : (Map){0};
    const Graph *graph = NULL;
    VEC_EACH (read, e->late_reads) {
        if (!map_get(&needed, read->value))
            continue;
        graph = graph ? graph : graph_of(e->b, e->b->function);
        hoist(graph, read->value, map_get(&graph->by_block, read->copied_in->llvm));
    }
    e->late_reads.count = 0;
}
