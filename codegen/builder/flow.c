/* Builds the control-flow graph together with its dominator tree. Blocks are entered in reverse
 * postorder and the graph is reducible, so one pass of Cooper, Harvey and Kennedy's algorithm is
 * enough: a block's immediate dominator is the nearest common dominator of its predecessors.
 *
 *     if (c) a(); else b();       flow_branch(c, then, else)
 *                                 flow_enter(then); a; flow_jump(end)     dominator: entry
 *                                 flow_enter(else); b                     dominator: entry
 *                                 flow_enter(end)                         common(then, else) =
 * entry
 *
 * If `c` is a constant, one of the two gets no edge and is never built, and the rest stays in the
 * entry block. */
#include "codegen/builder/flow.h"

#include "codegen/builder/instruction.h"

#include <assert.h>

Block *flow_new_block(Builder *b) {
    return NEW(&b->c->arena, Block);
}

Block *flow_dominator_from(Block *block, uint32_t order) {
    while (block->dominator && block->dominator->order >= order)
        block = block->shortcut->order >= order ? block->shortcut : block->dominator;
    return block;
}

Block *flow_common_dominator(Block *a, Block *b) {
    assert(a->order && b->order);
    while (a != b) {
        if (a->order > b->order)
            a = flow_dominator_from(a, b->order + 1)->dominator;
        else
            b = flow_dominator_from(b, a->order + 1)->dominator;
    }
    return a;
}

/* Blocks are made inside the function, so that they go with it after a fatal error. */
static LLVMBasicBlockRef llvm_block(Builder *b, Block *block) {
    if (!block->llvm)
        block->llvm = LLVMAppendBasicBlockInContext(b->c->llvm, b->function, "");
    return block->llvm;
}

static LLVMBasicBlockRef add_edge(Builder *b, Block *from, Block *to) {
    assert(!to->order || to == b->loop->header);
    VEC_PUSH(&b->c->arena, to->predecessors, from);
    return llvm_block(b, to);
}

/* The shortcuts are those of a skew-binary random-access list. */
static void find_dominator(Block *block) {
    Block *dominator = block->predecessors.items[0];
    VEC_EACH (predecessor, block->predecessors)
        dominator = flow_common_dominator(dominator, *predecessor);
    Block *near = dominator->shortcut, *far = near->shortcut;
    block->dominator = dominator;
    block->depth = dominator->depth + 1;
    block->shortcut = dominator->depth - near->depth == near->depth - far->depth ? far : dominator;
}

/* The constant that a condition is known to be, in the blocks that one of its edges dominates. */
static Available *find_decided(Builder *b, LLVMValueRef condition) {
    return INSTRUCTION_FIND(b, STAYS, LLVMBr, (uintptr_t)condition);
}

static void start_block(Builder *b, Block *block) {
    assert(!block->order);
    builder_step(b);
    block->order = ++b->block_count;
    block->loop = b->loop;
    if (b->loop)
        VEC_PUSH(&b->c->arena, b->loop->blocks, block);
    if (block != b->entry) {
        find_dominator(block);
        LLVMMoveBasicBlockAfter(block->llvm, b->block->llvm);
    }
    b->block = block;
    b->is_reachable = true;
    flow_resume(b);
    if (block->predecessors.count == 1 && block->condition.value)
        *find_decided(b, block->condition.value) = (Available){block->condition.outcome, block};
}

void flow_begin_function(Builder *b, LLVMValueRef function) {
    b->function = function;
    b->available = (BytesMap){0};
    b->entry = flow_new_block(b);
    b->entry->shortcut = b->entry;
    llvm_block(b, b->entry);
    start_block(b, b->entry);
}

void flow_resume(Builder *b) {
    b->mode = MODE_APPENDING;
    LLVMPositionBuilderAtEnd(b->llvm, b->block->llvm);
    LLVMSetCurrentDebugLocation2(b->llvm, NULL);
}

void flow_insert_before(Builder *b, const Block *block, LLVMValueRef instruction) {
    b->mode = MODE_INSERTING;
    LLVMPositionBuilder(b->llvm, block->llvm, instruction);
}

/* The branch waits, since the target may be the next block to be entered and have no other edge. */
void flow_jump(Builder *b, Block *target) {
    if (b->is_reachable)
        b->pending_jump = target;
    b->is_reachable = false;
}

static LLVMValueRef build_pending_jump(Builder *b) {
    Block *target = b->pending_jump;
    b->pending_jump = NULL;
    return target ? instruction_add(b, NULL, LLVMBuildBr(b->llvm, add_edge(b, b->block, target)))
                  : NULL;
}

/* Any value will do for a condition that is undefined. */
LLVMValueRef flow_branch(Builder *b, LLVMValueRef condition, Block *yes, Block *no) {
    LLVMValueRef decided = ir_opcode(condition) ? find_decided(b, condition)->value : NULL;
    condition = decided ? decided : condition;
    if (!ir_opcode(condition) && !LLVMIsAArgument(condition)) {
        flow_jump(b, condition == const_bool(b, true) ? yes : no);
        return NULL;
    }
    b->is_reachable = false;
    yes->condition = (Outcome){condition, const_bool(b, true)};
    no->condition = (Outcome){condition, const_bool(b, false)};
    LLVMBasicBlockRef taken = add_edge(b, b->block, yes), not_taken = add_edge(b, b->block, no);
    return instruction_add(b, NULL, LLVMBuildCondBr(b->llvm, condition, taken, not_taken));
}

LLVMValueRef flow_switch(Builder *b, LLVMValueRef value, Block *otherwise, const Case *cases,
                         uint32_t count) {
    b->is_reachable = false;
    LLVMValueRef dispatch =
        LLVMBuildSwitch(b->llvm, value, add_edge(b, b->block, otherwise), count);
    for (uint32_t i = 0; i < count; i++)
        LLVMAddCase(dispatch, cases[i].value, add_edge(b, b->block, cases[i].target));
    return instruction_add(b, NULL, dispatch);
}

bool flow_enter(Builder *b, Block *block) {
    flow_jump(b, block);
    if (block->predecessors.count) {
        build_pending_jump(b);
        start_block(b, block);
    } else if (b->pending_jump == block) {
        b->pending_jump = NULL;
        b->is_reachable = true;
    }
    return b->is_reachable;
}

Loop *flow_open_loop(Builder *b) {
    Loop *loop = NEW(&b->c->arena, Loop);
    loop->outer = b->loop;
    loop->header = flow_new_block(b);
    flow_jump(b, loop->header);
    build_pending_jump(b);
    b->loop = loop;
    b->memory_epoch++;
    b->shared_epoch++;
    start_block(b, loop->header);
    return loop;
}

LLVMValueRef flow_close_loop(Builder *b, Loop *loop) {
    assert(loop == b->loop);
    bool repeats = b->is_reachable;
    flow_jump(b, loop->header);
    LLVMValueRef jump = build_pending_jump(b);
    loop->last = b->block_count;
    b->loop = loop->outer;
    b->has_loops |= repeats;
    if (b->loop)
        VEC_EACH (block, loop->blocks)
            VEC_PUSH(&b->c->arena, b->loop->blocks, *block);
    return repeats ? jump : NULL;
}

static Map loop_blocks(Builder *b, const Loop *loop) {
    Map blocks = {0};
    VEC_EACH (block, loop->blocks)
        *map_slot(&b->c->arena, &blocks, (*block)->llvm) = *block;
    return blocks;
}

static void mark_reaching(const Loop *loop, Block *block) {
    VEC_EACH (predecessor, block->predecessors) {
        if ((*predecessor)->order < loop->header->order || (*predecessor)->reaches_latch)
            continue;
        (*predecessor)->reaches_latch = true;
        mark_reaching(loop, *predecessor);
    }
}

/* Whether the block's only successor is one that has not been entered, and so is past the loop. */
static bool jumps_out(const Block *block, const Map *inside) {
    LLVMValueRef jump = LLVMGetBasicBlockTerminator(block->llvm);
    return ir_opcode(jump) == LLVMBr && !LLVMIsConditional(jump) &&
           !map_get(inside, LLVMGetSuccessor(jump, 0));
}

static void add_untaken_edge(Builder *b, Block *block, Block *latch, LLVMValueRef *placeholder) {
    LLVMValueRef jump = LLVMGetBasicBlockTerminator(block->llvm);
    builder_insert_before(b, jump);
    LLVMValueRef always = build_pure_call(b, placeholder, "hlsl.break", b->i1, NULL, 0, STAYS);
    LLVMBuildCondBr(b->llvm, always, LLVMGetSuccessor(jump, 0), add_edge(b, block, latch));
    LLVMInstructionEraseFromParent(jump);
    flow_resume(b);
}

/* Whether the way out of the loop through this block runs any code. Behind a test of a phi, a
 * driver may take the code that set it for a part of that way. */
static bool has_code(const Block *block) {
    return LLVMGetFirstInstruction(block->llvm) != LLVMGetLastInstruction(block->llvm) ||
           block->predecessors.count > 1 || !block->predecessors.items[0]->reaches_latch ||
           (block->condition.value && ir_opcode(block->condition.value) == LLVMPHI);
}

void flow_keep_waves_in_loop(Builder *b, Loop *loop, Block *latch,
                             LLVMValueRef *break_placeholder) {
    bool has_wave_operation = false;
    VEC_EACH (block, loop->blocks) {
        has_wave_operation |= (*block)->has_wave_operation;
        (*block)->reaches_latch = false;
    }
    if (!has_wave_operation)
        return;
    flow_jump(b, latch);
    build_pending_jump(b);
    if (!latch->predecessors.count)
        return;
    mark_reaching(loop, latch);

    Map inside = loop_blocks(b, loop);
    VEC_EACH (block, loop->blocks)
        if (!(*block)->reaches_latch && jumps_out(*block, &inside) && has_code(*block))
            add_untaken_edge(b, *block, latch, break_placeholder);
}
