/* The program as LLVM IR: what codegen hands to the container.
 *
 * After module_lower, a module holds only what DXIL has, in LLVM 22's spelling:
 * - Values are scalars, from shader model 6.9 vectors, or the named structs that dx.op calls
 * return. All calls are dx.op calls.
 * - A pointer is a global, an alloca, or a getelementptr (0, i) into one of those that is an array
 *   of scalars. A constant pointer may have any form that LLVM folds that to, the bare global
 *   included. Address space 3 is group-shared memory.
 * - `poison` stands for `undef`. A float instruction with `reassoc` is DXIL's `fast`. A dx.op call
 *   with METADATA_PRECISE is precise.
 * - Branches may have METADATA_BRANCH_HINT or METADATA_LOOP_HINT.
 * - A library also has the calls, vectors and pointers of export_abi.h. */
#pragma once

#include "dxil/ops.h"
#include "model/program.h"

#include <llvm-c/Core.h>

#define METADATA_PRECISE "dx.precise"
#define METADATA_BRANCH_HINT "dx.controlflow.hints" /* !{i32 ...}, with DXIL's numbers */
#define METADATA_FAILED_UNROLL "hlsl.failed.unroll" /* !{}, on the test of a loop: an error */
#define METADATA_LOOP_HINT "hlsl.loop"              /* !{}, on the back edge of a [loop] */

#define ENDLESS_LOOP_MESSAGE "the loop has no exit"
#define FAILED_UNROLL_MESSAGE                                        \
    "cannot unroll the loop: its end is not known while compiling; " \
    "give the most iterations with [unroll(n)]"

/* A global that holds a part of a groupshared variable. */
typedef struct SharedArray {
    LLVMValueRef global;
    const Var *var;
    bool is_in_array; /* in the source */
} SharedArray;

/* A function that a library calls, and leaves for another to define; see export.h. */
typedef struct Import {
    const Function *source;
    LLVMValueRef scalar_form;
} Import;

typedef struct Module {
    LLVMModuleRef llvm;
    Program *program;
    LLVMValueRef *functions; /* one for each of the program's entries */
    struct Builder *builder;
    /* Stands for every handle until lowering, or is NULL:
     * %dx.types.Handle @hlsl.handle(i32 Resource.index, i32 element, i1 non-uniform, i32 type).
     * The element counts from the start of the resource's array, or of the heap. */
    LLVMValueRef handle_placeholder;
    Map handle_types; /* by that last operand: the Type that the source uses the resource as */
    /* i1 @hlsl.break(), which is always true, or NULL; see flow_keep_waves_in_loop. */
    LLVMValueRef break_placeholder;
    LLVMValueRef thread_inputs[INPUT_GROUP_INDEX + 1]; /* LLVM's intrinsics, or NULL */
    VEC(SharedArray) shared_arrays;
    VEC(Import) imports;
} Module;

Module *module_emit(Compiler *c, Program *program);
void module_optimize(Compiler *c, Module *module);
/* Reports what only the optimised code shows, binds the resources, and leaves only DXIL. */
void module_lower(Compiler *c, Module *module);
/* The text of -emit-llvm. */
const char *module_print(Compiler *c, Module *module);
