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

/* Takes the outputs of an exported function until lowering; see export.h. */
#define RESULTS_PLACEHOLDER "hlsl.results"

/* A function that a library calls, and leaves for another to define; see export.h. */
typedef struct Import {
    const Function *source;
    LLVMValueRef scalar_form;
} Import;

/* The resources that the code uses: each class in the order of its ids. Those of the heaps are left
 * out. */
typedef struct UsedResources {
    Resources of_class[CLASS_NONE];
} UsedResources;

/* The operands of a call of Module.handle_placeholder. */
enum { HANDLE_RESOURCE, HANDLE_ELEMENT, HANDLE_NON_UNIFORM, HANDLE_TYPE };

/* What the code does with a signature element. Bit i stands for its column i, in any row. */
typedef struct ElementUse {
    uint8_t used;    /* read, if it is an input; written, if it is an output */
    uint8_t indexed; /* in a row that is computed at run time */
} ElementUse;

/* A set of the packed components of a signature: bit `4 * row + column`. */
typedef struct Components {
    uint32_t words[SIGNATURE_COMPONENTS / 32];
} Components;

/* What an entry's lowered code does with its signatures. */
typedef struct SignatureUse {
    ElementUse *inputs, *outputs; /* by SignatureElement.id */
    /* The outputs that depend on each packed input component, and those that do on SV_ViewID. */
    Components *outputs_of_input, outputs_of_view_id;
} SignatureUse;

typedef struct Module {
    LLVMModuleRef llvm;
    const Program *program;
    LLVMValueRef *functions;      /* one for each of the program's entries */
    SignatureUse *signature_uses; /* likewise; empty until lowering */
    struct Builder *builder;
    /* Stands for every handle until lowering, or is NULL:
     * %dx.types.Handle @hlsl.handle(i32 Resource.index, i32 element, i1 non-uniform, i32 type).
     * The element counts from the start of the resource's array, or of the heap. */
    LLVMValueRef handle_placeholder;
    Map handle_types; /* by that last operand: the Type that the source uses the resource as */
    /* i1 @hlsl.break(), which is always true, or NULL; see flow_keep_waves_in_loop. */
    LLVMValueRef break_placeholder;
    LLVMValueRef thread_inputs[SV_COUNT]; /* LLVM's intrinsics, or NULL */
    VEC(SharedArray) shared_arrays;
    VEC(Import) imports;

    /* A copy of each of the program's, then those of the heaps and the elements of members. */
    Resources resources;
    /* After module_lower. */
    UsedResources used;
    Map used_fields; /* the members of blocks that the code reads */
} Module;

/* See Builder.keeps_rounding. */
static inline bool entry_keeps_rounding(const Entry *entry) {
    return entry->stage == STAGE_VERTEX;
}

Module *module_emit(Compiler *c, const Program *program);
void module_optimize(Compiler *c, Module *module);
/* Reports what only the optimised code shows, binds the resources, and leaves only DXIL. */
void module_lower(Compiler *c, Module *module);
const char *module_print(Compiler *c, const Module *module);
/* Each is a SourceLoc, which means nothing to a reader. Messages and -Zi need them. */
void module_drop_locations(Module *module);

/* One without functions. */
Module *module_new(Compiler *c, const Program *program);
/* The resource of a Resource.index; NULL unless that is a constant within the module's. */
Resource *resource_numbered(const Module *module, LLVMValueRef index);
/* Of a call of the placeholder. NULL if it stands for no one resource. */
Resource *resource_of_handle(const Module *module, LLVMValueRef handle);

/* What a pointer parameter of a lowered function of a library points to. */
LLVMTypeRef export_pointee(LLVMValueRef function, unsigned parameter);
