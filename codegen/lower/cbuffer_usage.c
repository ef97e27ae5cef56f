/* Finds which members of cbuffer and tbuffer blocks the optimised code reads. A constant row tells
 * that by itself. A computed one does not, since `second[i - 1]` may have the same address as
 * `first[i + 3]`, so its handle says where the array lies; see resource_for_computed_row. */
#include "codegen/lower/cbuffer_usage.h"

#include "codegen/ir.h"
#include "dxil/operands.h"
#include "model/layout.h"

static const SortedFields *sorted_members(CBufferUsage *usage, const Resource *block) {
    Arena *arena = &usage->c->arena;
    SortedFields **members = (SortedFields **)map_slot(arena, &usage->sorted_members, block);
    if (!*members) {
        *members = NEW(arena, SortedFields);
        **members = layout_sort_fields(arena, block->type->element->record);
    }
    return *members;
}

/* Of two members at one offset, the later one is marked. */
static void mark_offset(CBufferUsage *usage, const SortedFields *members, uint32_t offset) {
    uint32_t low = 0, high = members->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (members->items[middle]->cbuffer_offset <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    if (low > 0)
        *map_slot(&usage->c->arena, usage->used_fields, members->items[low - 1]) = usage;
}

/* A tbuffer is read in words, and each half of one may be a member of its own. */
static void mark_halves(CBufferUsage *usage, const SortedFields *members, uint32_t offset,
                        LLVMValueRef word) {
    EACH_USE (edge, word) {
        LLVMOpcode opcode = LLVMGetInstructionOpcode(LLVMGetUser(edge));
        if (opcode != LLVMLShr)
            mark_offset(usage, members, offset);
        if (opcode != LLVMTrunc)
            mark_offset(usage, members, offset + sizeof(uint16_t));
    }
}

static void mark_row(CBufferUsage *usage, const SortedFields *members, LLVMValueRef load,
                     uint32_t row) {
    uint32_t start = row * CBUFFER_ROW;
    EACH_USE (edge, load) {
        LLVMValueRef extract = LLVMGetUser(edge);
        if (!LLVMIsAExtractValueInst(extract))
            continue;
        uint32_t lane = LLVMGetIndices(extract)[0];
        if (ir_dx_op(load) == DX_BUFFER_LOAD)
            mark_halves(usage, members, start + lane * sizeof(uint32_t), extract);
        else
            mark_offset(usage, members,
                        start + lane * CBUFFER_ROW / LLVMCountStructElementTypes(LLVMTypeOf(load)));
    }
}

void cbuffer_usage_mark(CBufferUsage *usage, const Resource *block, LLVMValueRef handle) {
    const SortedFields *members = sorted_members(usage, block);
    EACH_USE (edge, handle) {
        LLVMValueRef load = LLVMGetUser(edge);
        if (ir_dx_op(load) != DX_CBUFFER_LOAD_LEGACY && ir_dx_op(load) != DX_BUFFER_LOAD)
            continue;
        LLVMValueRef row = LLVMGetOperand(load, CBUFFER_LOAD_ROW);
        if (ir_is_int(row))
            mark_row(usage, members, load, (uint32_t)LLVMConstIntGetZExtValue(row));
        else
            mark_offset(usage, members,
                        (uint32_t)LLVMConstIntGetZExtValue(LLVMGetOperand(handle, HANDLE_ELEMENT)));
    }
}
