/* Gives the members of a cbuffer or tbuffer block their offsets. */
#include "sema/interface/uniform_block.h"

#include "model/layout.h"
#include "support/diagnostics.h"

#include <stdlib.h>

enum { COMPONENT_SIZE = 4, LAST_ROW = 1 << 24 };

static void set_offset(Compiler *c, Member *member, SourceLoc loc, uint32_t row,
                       uint32_t component) {
    if (row > LAST_ROW) {
        diag_error(c, loc, "constant register %u is out of range", row);
        return;
    }
    member->has_offset = true;
    member->var->cbuffer_offset = row * CBUFFER_ROW + component * COMPONENT_SIZE;
}

void place_by_register(Compiler *c, Member *member, const Placement *placement) {
    VEC_EACH (clause, placement->registers) {
        if (clause->has_space)
            diag_error(c, clause->loc,
                       "a register space cannot be given for the global constant '%s'",
                       member->name->text);
        set_offset(c, member, clause->loc, clause->number, 0);
    }
}

void place_by_packoffset(Compiler *c, Member *member, const Placement *placement) {
    const Type *type = member->var->type;
    bool is_aggregate =
        type->kind == TYPE_MATRIX || type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT;
    if (placement->component > 0 &&
        (is_aggregate || placement->component + type->scalar_count > CBUFFER_ROW / COMPONENT_SIZE))
        diag_error(c, placement->packoffset_loc, "packoffset cannot start a '%s' at component %c",
                   type_name(c, type), "xyzw"[placement->component % 4]);
    set_offset(c, member, placement->packoffset_loc, placement->row, placement->component);
}

static int compare_offsets(const void *left, const void *right) {
    const Var *a = ((const Member *)left)->var, *b = ((const Member *)right)->var;
    if (a->cbuffer_offset != b->cbuffer_offset)
        return a->cbuffer_offset < b->cbuffer_offset ? -1 : 1;
    return a->id < b->id ? -1 : 1;
}

static const Member *members_by_offset(Compiler *c, const UniformBlock *block) {
    uint32_t count = block->members.count;
    Member *sorted = arena_copy(&c->arena, block->members.items, count * sizeof(Member));
    sort_stably(&c->arena, sorted, count, sizeof(Member), compare_offsets);
    return sorted;
}

/* As in DXC, a member may lie in the padding of an array or matrix, or at exactly the offset of
 * another, which is how shaders make unions. */
static void check_overlaps(Compiler *c, const UniformBlock *block) {
    uint32_t count = block->members.count;
    const Member *sorted = members_by_offset(c, block);
    const Var *furthest = NULL;
    uint32_t end = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Var *var = sorted[i].var;
        if (furthest && var->cbuffer_offset < end && var->cbuffer_offset > furthest->cbuffer_offset)
            diag_error(c, var->id > furthest->id ? var->loc : furthest->loc,
                       "packoffset overlap between '%s' and '%s'", furthest->name->text,
                       var->name->text);
        if (var->cbuffer_offset + layout_buffer_size(var->type) > end) {
            end = var->cbuffer_offset + layout_buffer_size(var->type);
            furthest = var;
        }
    }
}

void check_packoffsets(Compiler *c, const UniformBlock *block) {
    uint32_t placed = 0;
    VEC_EACH (member, block->members)
        placed += member->has_offset;
    if (placed > 0 && placed < block->members.count)
        diag_warning(c, WARN_PACKOFFSET_MIX, block->resource->loc,
                     "some members of '%s' have a packoffset and others do not",
                     block->resource->name->text);
    else if (placed > 0)
        check_overlaps(c, block);
}

void lay_out_block(Compiler *c, UniformBlock *block) {
    BlockLayout layout = {0};
    VEC_EACH (member, block->members) {
        uint32_t end = member->var->cbuffer_offset + layout_cbuffer_size(member->var->type);
        if (member->has_offset && end > layout.end)
            layout.end = end;
    }
    Record *record = block->contents->record;
    VEC_RESERVE(&c->arena, record->fields, block->members.count);
    VEC_EACH (member, block->members) {
        Var *var = member->var;
        if (!member->has_offset)
            var->cbuffer_offset = layout_block_append(c, &layout, var->type);
        if (layout.end > LAST_ROW * CBUFFER_ROW * 2)
            diag_fatal(c, var->loc, "the constant buffer '%s' is too large", record->name->text);
        VEC_PUSH(&c->arena, record->fields,
                 (Field){.name = member->name,
                         .loc = var->loc,
                         .type = var->type,
                         .cbuffer_offset = var->cbuffer_offset});
    }
    record->cbuffer_size = layout.end;
    type_complete(block->contents);
}
