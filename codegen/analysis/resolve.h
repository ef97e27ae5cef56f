/* Finds the one resource for which each handle of the optimised code stands. */
#pragma once

#include "codegen/module.h"

/* The operands of a call of Module.handle_placeholder. */
enum { HANDLE_RESOURCE, HANDLE_ELEMENT, HANDLE_NON_UNIFORM, HANDLE_TYPE };

/* Makes the resource of each such call a constant, or reports that it cannot. */
void resolve_handles(Compiler *c, Module *module);
/* Of two types of one resource. */
static inline bool is_more_coherent(const Type *a, const Type *b) {
    return !b->globally_coherent &&
           (a->globally_coherent || a->reorder_coherent > b->reorder_coherent);
}

/* The resource of a Resource.index; NULL unless that is a constant within the program's. */
Resource *resource_numbered(const Program *program, LLVMValueRef index);
/* NULL for a handle that could not be resolved. */
Resource *resource_of_handle(const Module *module, LLVMValueRef handle);
