#include "codegen/builder/instruction.h"

#include "codegen/builder/flow.h"
#include "support/diagnostics.h"
#include "support/limits.h"

#include <llvm-c/DebugInfo.h>

/* Each takes a register from there on, whichever way the code goes. The distance is in steps. */
enum { MOST_MOVED_INTO_BLOCK = 6, FURTHEST_MOVE = 250 };

/* Its operands are those of an instruction wanted here too, so both branches see them. Returns
 * whether it has moved. */
static bool move_up(Builder *b, Available *entry) {
    Block *dominator = flow_common_dominator(entry->block, b->block);
    if (dominator->moved_in == MOST_MOVED_INTO_BLOCK ||
        b->steps - dominator->last_step > FURTHEST_MOVE)
        return false;
    dominator->moved_in++;
    entry->block = dominator;
    builder_move_before(b, entry->value, LLVMGetBasicBlockTerminator(dominator->llvm));
    LLVMPositionBuilderAtEnd(b->llvm, b->block->llvm);
    return true;
}

Available *instruction_find(Builder *b, const uintptr_t *key, size_t words, Mobility mobility) {
    Arena *arena = &b->c->arena;
    if (b->mode == MODE_INSERTING)
        return NEW(arena, Available);
    Available **slot = (Available **)bytes_map_slot(arena, &b->available, key, words * sizeof *key);
    if (!*slot)
        return *slot = NEW(arena, Available);
    Available *entry = *slot;
    if (!entry->value || flow_dominates(entry->block, b->block))
        return entry;
    if (mobility == STAYS || !b->optimizes || !ir_opcode(entry->value) || !move_up(b, entry))
        entry->value = NULL;
    return entry;
}

LLVMValueRef instruction_add(Builder *b, Available *entry, LLVMValueRef value) {
    builder_step(b);
    if (b->mode == MODE_APPENDING)
        b->block->last_step = b->steps;
    if (entry)
        *entry = (Available){value, b->block};
    if (b->c->options->debug_info && ir_opcode(value))
        instruction_locate(b, value);
    return value;
}

/* LLVM wants every location to be inside a function's description. */
static LLVMMetadataRef debug_scope(Builder *b) {
    if (b->debug_scope)
        return b->debug_scope;
    LLVMDIBuilderRef debug = LLVMCreateDIBuilderDisallowUnresolved(b->module);
    b->debug_scope = LLVMDIBuilderCreateFunction(debug, NULL, "", 0, "", 0, NULL, 0, NULL, false,
                                                 false, 0, LLVMDIFlagZero, false);
    LLVMDisposeDIBuilder(debug);
    return b->debug_scope;
}

void instruction_locate(Builder *b, LLVMValueRef instruction) {
    LLVMInstructionSetDebugLoc(
        instruction, LLVMDIBuilderCreateDebugLocation(b->c->llvm, b->loc, 0, debug_scope(b), NULL));
}

void builder_step_at(Builder *b, SourceLoc loc) {
    if (++b->steps > LIMIT_EMITTED_STEPS)
        diag_fatal(b->c, loc,
                   "the shader is too large once it is inlined and unrolled; the limit is %d steps",
                   LIMIT_EMITTED_STEPS);
    diag_check_stack(b->c, loc);
}

void builder_step(Builder *b) {
    builder_step_at(b, b->loc);
}
