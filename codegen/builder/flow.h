/* Basic blocks, entered in an order in which every edge but a loop's goes forward. So a block's
 * dominator is known on entering it, and code that nothing reaches is never built. */
#pragma once

#include "codegen/builder/builder.h"

typedef struct Outcome {
    LLVMValueRef value, outcome;
} Outcome;

struct Block {
    LLVMBasicBlockRef llvm; /* NULL until something needs it */
    uint32_t order;         /* in which it was entered, from 1 */
    uint32_t depth;         /* in the dominator tree */
    Block *dominator;
    Block *shortcut; /* a dominator further up, for searches in logarithmic time */
    struct Loop *loop;
    VEC(Block *) predecessors; /* one for each edge */
    Map phis;                  /* by slot; see ssa.c */
    LLVMValueRef last_phi;     /* new ones go before it */
    uint32_t phi_operands;     /* that have been looked for */
    uint32_t moved_in;         /* how many instructions, from the blocks that it dominates */
    uint32_t last_step;        /* Builder.steps at its last instruction */
    Outcome condition;         /* on the last edge to it that has one */
    bool has_wave_operation;
    bool reaches_latch;
};

typedef struct Loop {
    struct Loop *outer;
    Block *header;       /* its predecessors are the block before the loop, and the latch */
    uint32_t last;       /* the order of its last block, or 0 while it is open */
    VEC(Block *) blocks; /* those of inner loops too */
    VEC(struct OpenPhi) open_phis;
    VEC(struct WrittenColumn) written;
} Loop;

typedef struct Case {
    LLVMValueRef value;
    Block *target;
} Case;

void flow_begin_function(Builder *b, LLVMValueRef function);
Block *flow_new_block(Builder *b);

/* These end the current block, after which the code is unreachable until flow_enter. */
void flow_jump(Builder *b, Block *target);
/* Returns the instruction, or NULL if the condition is constant. */
LLVMValueRef flow_branch(Builder *b, LLVMValueRef condition, Block *yes, Block *no);
LLVMValueRef flow_switch(Builder *b, LLVMValueRef value, Block *otherwise, const Case *cases,
                         uint32_t count);

/* Goes on in `block`, falling into it if the code is reachable. Returns whether anything reaches
 * it. A block that is only fallen into is never made. */
bool flow_enter(Builder *b, Block *block);

/* Goes on in the header of a new loop. */
Loop *flow_open_loop(Builder *b);
/* Builds the back edge if the code is reachable, and returns it or NULL. */
LLVMValueRef flow_close_loop(Builder *b, Loop *loop);
/* Call before entering `latch`. To a driver, a block that cannot get back to the header is no part
 * of the loop: the lanes of all iterations gather before it, and a wave operation's result is no
 * longer uniform there. So in a loop with a wave operation, each way out that runs any code gets an
 * edge to the latch, taken when `hlsl.break()` is false, which it never is. */
void flow_keep_waves_in_loop(Builder *b, Loop *loop, Block *latch, LLVMValueRef *break_placeholder);

/* Builds in MODE_INSERTING until flow_resume. With no instruction, that is at the block's end. */
void flow_insert_before(Builder *b, const Block *block, LLVMValueRef instruction);
void flow_resume(Builder *b);

/* The highest dominator of `block`, or the block itself, whose order is at least `order`. */
Block *flow_dominator_from(Block *block, uint32_t order);
Block *flow_common_dominator(Block *a, Block *b);

static inline bool flow_dominates(const Block *dominator, Block *block) {
    return dominator == block || flow_dominator_from(block, dominator->order) == dominator;
}
