/* SSA construction on demand, after Braun et al., "Simple and Efficient Construction of Static
 * Single Assignment Form" (2013). A write only records its value. A read searches backwards for
 * the writes that reach it, and makes a phi where they differ:
 *
 *     x = 1; y = 2;               entry:  br c, then, end
 *     if (c) { x = 3; y = 4; }    then:   br end
 *     Out[0] = x;                 end:    %x = phi [1, entry], [3, then]     ; y is never read
 *
 * A read in a loop that is still open cannot see the latch yet. It gets an incomplete phi in the
 * header, which ssa_close_loop completes, or replaces if the loop has not changed the value.
 *
 * Unlike in the paper, each loop says beforehand which columns it writes, and dominators are known.
 * So a search skips whole loops and branches in place of visiting each block. */
#include "codegen/builder/ssa.h"

#include "codegen/builder/instruction.h"
#include "codegen/builder/lanes.h"
#include "codegen/builder/simplify.h"

#include <assert.h>

enum { MOST_GROUPED_PHIS = 32 };
/* Each variable costs a phi operand for each edge into a block, such as the end of a function with
 * many returns. Where many edges meet, the variables past this many operands go to memory. */
enum { MANY_EDGES = 32, MOST_PHI_OPERANDS = 1 << 16 };

/* A slot's value at the end of a block. */
typedef struct {
    Block *block;
    LLVMValueRef value;
} Definition;

typedef struct Slot {
    VEC(Definition) writes; /* in the order of their blocks */
    Definition known;       /* by the latest read or write */
} Slot;

/* A phi of a loop's header that waits for its value from the latch. */
typedef struct OpenPhi {
    Column *column;
    uint32_t index;
    LLVMValueRef phi;
} OpenPhi;

typedef struct WrittenColumn {
    Column *column;
    Loop *outer; /* its `written_in` before this loop */
} WrittenColumn;

static LLVMValueRef value_at_end(Builder *b, Column *column, uint32_t index, Block *block);

static Slot *slot_of(Builder *b, Column *column, uint32_t index) {
    assert(index < column->count);
    if (!column->slots)
        column->slots = NEW_ARRAY(&b->c->arena, Slot, column->count);
    return &column->slots[index];
}

/* The last write in a block of this order or an earlier one, or NULL. */
static const Definition *last_write(const Slot *slot, uint32_t order) {
    uint32_t low = 0, high = slot->writes.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (slot->writes.items[middle].block->order <= order)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &slot->writes.items[low - 1] : NULL;
}

static bool loop_writes(const Loop *loop, const Column *column, const Slot *slot) {
    uint32_t first = loop->header->order;
    if (column->birth >= first)
        return false;
    if (!loop->last)
        return column->written_in && column->written_in->header->order >= first;
    const Definition *write = last_write(slot, loop->last);
    return write && write->block->order >= first;
}

static LLVMValueRef new_phi(Builder *b, Block *block, LLVMTypeRef type) {
    flow_insert_before(b, block, LLVMGetFirstInstruction(block->llvm));
    LLVMValueRef phi = instruction_add(b, NULL, LLVMBuildPhi(b->llvm, type, ""));
    block->last_phi = block->last_phi ? block->last_phi : phi;
    flow_resume(b);
    return phi;
}

static void add_incoming(LLVMValueRef phi, LLVMValueRef value, Block *from) {
    assert(LLVMTypeOf(value) == LLVMTypeOf(phi));
    LLVMAddIncoming(phi, &value, &from->llvm, 1);
}

static void remember_phi(Builder *b, Block *block, const Slot *slot, LLVMValueRef value) {
    *map_slot(&b->c->arena, &block->phis, slot) = value;
}

static LLVMValueRef load_before(Builder *b, const Column *column, uint32_t index,
                                const Block *block, LLVMValueRef instruction) {
    flow_insert_before(b, block, instruction);
    LLVMValueRef value = column_load(b, column, const_i32(b, index));
    flow_resume(b);
    return value;
}

/* The values that can reach a phi through other phis, as long as there is only one. */
typedef struct {
    LLVMValueRef phis[MOST_GROUPED_PHIS];
    uint32_t count;
    LLVMValueRef only; /* apart from `undef` */
    bool has_undef;
} PhiGroup;

static bool gather(PhiGroup *group, LLVMValueRef value, LLVMValueRef first) {
    if (LLVMIsUndef(value))
        return group->has_undef = true;
    /* The phi of an outer loop that is still open has one incoming value so far. */
    if (value == first || ir_opcode(value) != LLVMPHI || LLVMCountIncoming(value) < 2) {
        group->only = group->only ? group->only : value;
        return group->only == value;
    }
    for (uint32_t i = 0; i < group->count; i++)
        if (group->phis[i] == value)
            return true;
    if (group->count == MOST_GROUPED_PHIS)
        return false;
    group->phis[group->count++] = value;
    for (unsigned i = 0; i < LLVMCountIncoming(value); i++)
        if (!gather(group, LLVMGetIncomingValue(value, i), first))
            return false;
    return true;
}

/* The one value that a header's phi ever has, or NULL. Only a constant agrees with `undef`, behind
 * which an instruction's result may come from an earlier iteration of an outer loop. */
static LLVMValueRef unchanging_value(LLVMValueRef phi) {
    LLVMValueRef first = LLVMGetIncomingValue(phi, 0);
    PhiGroup group = {0};
    if (LLVMCountIncoming(phi) < 2)
        return first;
    if (!gather(&group, phi, first))
        return NULL;
    if (!group.only)
        return first;
    return LLVMIsConstant(group.only) || (group.only == first && !group.has_undef) ? group.only
                                                                                   : NULL;
}

/* A phi that the loop turns out not to change gives way to its value. It stays in the block, since
 * other slots may still hold it. */
static void complete_header_phi(Builder *b, const Loop *loop, OpenPhi open) {
    assert(loop->header->predecessors.count <= 2);
    Block *header = loop->header;
    Slot *slot = &open.column->slots[open.index];
    if (header->predecessors.count > 1) {
        Block *latch = header->predecessors.items[1];
        LLVMValueRef next = open.column->memory ? load_before(b, open.column, open.index, latch,
                                                              LLVMGetLastInstruction(latch->llvm))
                                                : value_at_end(b, open.column, open.index, latch);
        add_incoming(open.phi, next, latch);
    }
    LLVMValueRef value = unchanging_value(open.phi);
    if (!value)
        return;
    LLVMReplaceAllUsesWith(open.phi, value);
    remember_phi(b, header, slot, value);
    if (slot->known.value == open.phi)
        slot->known.value = value;
}

static LLVMValueRef header_phi(Builder *b, Column *column, uint32_t index, Loop *loop) {
    Block *before = loop->header->predecessors.items[0];
    LLVMValueRef first = value_at_end(b, column, index, before);
    OpenPhi open = {column, index, new_phi(b, loop->header, column->type)};
    add_incoming(open.phi, first, before);
    remember_phi(b, loop->header, &column->slots[index], open.phi);
    if (loop->last)
        complete_header_phi(b, loop, open);
    else
        VEC_PUSH(&b->c->arena, loop->open_phis, open);
    return map_get(&loop->header->phis, &column->slots[index]);
}

static LLVMValueRef merge_in_memory(Builder *b, Column *column, uint32_t index, Block *block) {
    ssa_move_to_memory(b, column);
    LLVMValueRef start = block->last_phi ? LLVMGetNextInstruction(block->last_phi)
                                         : LLVMGetFirstInstruction(block->llvm);
    LLVMValueRef load = load_before(b, column, index, block, start);
    remember_phi(b, block, &column->slots[index], load);
    return load;
}

static LLVMValueRef merge_phi(Builder *b, Column *column, uint32_t index, Block *block) {
    uint32_t count = block->predecessors.count;
    block->phi_operands += count;
    if (count > MANY_EDGES && block->phi_operands > MOST_PHI_OPERANDS && !column->holds_object)
        return merge_in_memory(b, column, index, block);
    b->steps += count / 2;
    LLVMValueRef *values = NEW_ARRAY(&b->c->arena, LLVMValueRef, count);
    for (uint32_t i = 0; i < count; i++)
        values[i] = value_at_end(b, column, index, block->predecessors.items[i]);
    /* A search that went round a loop may have come here before this one. */
    LLVMValueRef value = map_get(&block->phis, &column->slots[index]);
    if (!value)
        value = simplify_phi(values, count);
    if (!value) {
        value = new_phi(b, block, column->type);
        for (uint32_t i = 0; i < count; i++)
            add_incoming(value, values[i], block->predecessors.items[i]);
    }
    remember_phi(b, block, &column->slots[index], value);
    return value;
}

/* Nothing can differ between `block` and its dominators as long as those come after the last write
 * and inside the same writing loop, so the search goes straight to the highest of them. */
static LLVMValueRef value_at_end(Builder *b, Column *column, uint32_t index, Block *block) {
    const Slot *slot = &column->slots[index];
    for (;; block = block->predecessors.items[0]) {
        const Definition *write = last_write(slot, block->order);
        uint32_t limit = write ? write->block->order : 0;
        Loop *loop = block->loop;
        while (loop && loop->header->order > limit && !loop_writes(loop, column, slot))
            loop = loop->outer;
        bool reaches_header = loop && loop->header->order > limit;
        if (!write && !reaches_header)
            return LLVMGetUndef(column->type);

        block = reaches_header ? loop->header : flow_dominator_from(block, limit);
        if (write && block == write->block)
            return write->value;
        LLVMValueRef phi = map_get(&block->phis, slot);
        if (phi)
            return phi;
        if (reaches_header)
            return header_phi(b, column, index, loop);
        bool is_header = block->loop && block->loop->header == block;
        if (!is_header && block->predecessors.count > 1)
            return merge_phi(b, column, index, block);
    }
}

bool ssa_still_holds(const Builder *b, const Column *column, const Block *block) {
    return flow_dominates(block, b->block) &&
           (!column->written_in || column->written_in->header->order <= block->order);
}

LLVMValueRef ssa_read(Builder *b, Column *column, uint32_t index) {
    if (column->memory)
        return column_load(b, column, const_i32(b, index));
    Slot *slot = slot_of(b, column, index);
    if (!slot->known.block || !ssa_still_holds(b, column, slot->known.block))
        slot->known = (Definition){b->block, value_at_end(b, column, index, b->block)};
    return slot->known.value;
}

void ssa_write(Builder *b, Column *column, uint32_t index, LLVMValueRef value) {
    if (column->memory) {
        column_store(b, column, const_i32(b, index), value);
        return;
    }
    Slot *slot = slot_of(b, column, index);
    column->version++;
    slot->known = (Definition){b->block, value};
    if (slot->writes.count && VEC_LAST(slot->writes).block == b->block)
        VEC_LAST(slot->writes).value = value;
    else
        VEC_PUSH(&b->c->arena, slot->writes, slot->known);
}

void ssa_declare_written(Builder *b, Column *column) {
    assert(b->loop && b->block == b->loop->header);
    if (column->written_in == b->loop)
        return;
    VEC_PUSH(&b->c->arena, b->loop->written, (WrittenColumn){column, column->written_in});
    column->written_in = b->loop;
    column->version++;
}

void ssa_close_loop(Builder *b, Loop *loop) {
    assert(loop->last);
    VEC_EACH (written, loop->written)
        written->column->written_in = written->outer;
    VEC_EACH (open, loop->open_phis)
        complete_header_phi(b, loop, *open);
}

void ssa_move_to_memory(Builder *b, Column *column) {
    if (column->memory)
        return;
    column->memory = build_alloca(b, column_array_type(b, column));
    for (uint32_t i = 0; column->slots && i < column->count; i++) {
        VEC_EACH (write, column->slots[i].writes) {
            if (LLVMIsUndef(write->value))
                continue;
            flow_insert_before(b, write->block, LLVMGetBasicBlockTerminator(write->block->llvm));
            column_store(b, column, const_i32(b, i), write->value);
        }
    }
    flow_resume(b);
}

static LLVMTypeRef memory_type(const Builder *b, const Column *column) {
    return ir_scalar_type(column->type) == b->i1 ? ir_type_like(column->type, b->i32)
                                                 : column->type;
}

static uint64_t memory_version(const Builder *b, const Column *column) {
    return (uint64_t)(column->is_shared ? b->shared_epoch : 0) << 32 | column->version;
}

LLVMTypeRef column_array_type(const Builder *b, const Column *column) {
    return LLVMArrayType2(memory_type(b, column), column->count);
}

LLVMValueRef column_pointer(Builder *b, const Column *column, LLVMValueRef index) {
    return build_element_pointer(b, column_array_type(b, column), column->memory, index);
}

LLVMValueRef column_lane_pointer(Builder *b, const Column *column, LLVMValueRef index,
                                 LLVMValueRef lane) {
    return build_lane_pointer(b, column_array_type(b, column), column->memory, index, lane);
}

static LLVMValueRef load_at(Builder *b, const Column *column, LLVMValueRef pointer,
                            LLVMTypeRef type) {
    LLVMValueRef value = build_load(b, type, pointer, memory_version(b, column));
    bool is_bool = ir_scalar_type(column->type) == b->i1;
    return is_bool ? build_icmp(b, LLVMIntNE, value, LLVMConstNull(type)) : value;
}

void column_store_at(Builder *b, Column *column, LLVMValueRef pointer, LLVMValueRef value) {
    value = build_cast(b, LLVMZExt, value, ir_scalar_type(memory_type(b, column)));
    column->version++;
    build_store(b, pointer, value, memory_version(b, column));
}

LLVMValueRef column_load(Builder *b, const Column *column, LLVMValueRef index) {
    return load_at(b, column, column_pointer(b, column, index), memory_type(b, column));
}

void column_store(Builder *b, Column *column, LLVMValueRef index, LLVMValueRef value) {
    column_store_at(b, column, column_pointer(b, column, index), value);
}

LLVMValueRef column_load_lane(Builder *b, const Column *column, LLVMValueRef pointer) {
    return load_at(b, column, pointer, ir_scalar_type(memory_type(b, column)));
}
