/* usage: check-control-flow SUCCESSORS...
 *
 * Prints what control_flow_fault says of a function with one block for each argument. An argument
 * has a digit for each block that it branches to, or is "-" for one that returns. */
#include "codegen/lower/structure.h"

#include <stdio.h>
#include <string.h>

static void end_block(Builder *b, LLVMBasicBlockRef *blocks, const char *successors) {
    if (!strcmp(successors, "-"))
        LLVMBuildRetVoid(b->llvm);
    else if (!successors[1])
        LLVMBuildBr(b->llvm, blocks[successors[0] - '0']);
    else
        LLVMBuildCondBr(b->llvm, LLVMGetUndef(b->i1), blocks[successors[0] - '0'],
                        blocks[successors[1] - '0']);
}

int main(int argc, char **argv) {
    Compiler c = {.options = &(Options){0}};
    Builder *b = builder_new(&c);
    LLVMValueRef function =
        LLVMAddFunction(b->module, "main", LLVMFunctionType(b->void_type, NULL, 0, false));
    LLVMBasicBlockRef *blocks = NEW_ARRAY(&c.arena, LLVMBasicBlockRef, argc);
    for (int i = 1; i < argc; i++)
        blocks[i - 1] = LLVMAppendBasicBlockInContext(c.llvm, function, "");
    for (int i = 1; i < argc; i++) {
        LLVMPositionBuilderAtEnd(b->llvm, blocks[i - 1]);
        end_block(b, blocks, argv[i]);
    }
    const char *fault = control_flow_fault(graph_of(b, function));
    puts(fault ? fault : "none");
    LLVMDisposeBuilder(c.llvm_builder);
    LLVMContextDispose(c.llvm);
    arena_free(&c.arena);
    return 0;
}
