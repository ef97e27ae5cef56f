#include "codegen/lower/resolve.h"

#include "codegen/builder/builder.h"
#include "model/resource.h"
#include "support/diagnostics.h"

/* The resource that can stand for both, or NULL. Descriptors of the heap are told apart by their
 * index alone, and it is safe to take one as more coherent than it need be. */
static Resource *common_resource(Resource *a, Resource *b) {
    if (a == b)
        return a;
    if (!a->is_heap || !b->is_heap || a->type->plain != b->type->plain)
        return NULL;
    return is_more_coherent(b->type, a->type) ? b : a;
}

/* The one resource that reaches `index` through phis and selects, as from an array that a loop has
 * filled, or NULL. A path on which nothing was assigned does not count. */
static Resource *trace_resource(Compiler *c, const Module *module, LLVMValueRef index) {
    Arena *arena = &c->arena;
    Resource *only = NULL;
    Map seen = {0};
    VEC(LLVMValueRef) waiting = {0};
    VEC_PUSH(arena, waiting, index);
    while (waiting.count) {
        LLVMValueRef value = waiting.items[--waiting.count];
        if (LLVMIsUndef(value) || map_get(&seen, value))
            continue;
        *map_slot(arena, &seen, value) = value;
        LLVMOpcode opcode = ir_opcode(value);
        if (opcode == LLVMPHI || opcode == LLVMSelect) {
            for (int i = opcode == LLVMSelect; i < LLVMGetNumOperands(value); i++)
                VEC_PUSH(arena, waiting, LLVMGetOperand(value, (unsigned)i));
            continue;
        }
        Resource *resource = resource_numbered(module, value);
        only = only && resource ? common_resource(only, resource) : resource;
        if (!only)
            return NULL;
    }
    return only;
}

static void report_unresolved(Compiler *c, LLVMValueRef handle) {
    diag_error(
        c, ir_location(handle),
        LLVMIsConstant(LLVMGetOperand(handle, HANDLE_RESOURCE))
            ? "this resource is used before anything is assigned to it, or lies outside its array"
            : "this resource cannot be resolved to one binding");
}

void resolve_handles(Compiler *c, Module *module) {
    if (!module->handle_placeholder)
        return;
    Map traced = {0};
    EACH_USE (use, module->handle_placeholder) {
        LLVMValueRef handle = LLVMGetUser(use), index = LLVMGetOperand(handle, HANDLE_RESOURCE);
        LLVMSetOperand(handle, HANDLE_ELEMENT, ir_defined(LLVMGetOperand(handle, HANDLE_ELEMENT)));
        if (!LLVMGetFirstUse(handle) || resource_of_handle(module, handle))
            continue;
        Resource **resource = (Resource **)map_slot(&c->arena, &traced, index);
        if (!*resource)
            *resource = trace_resource(c, module, index);
        if (*resource)
            LLVMSetOperand(handle, HANDLE_RESOURCE, const_i32(module->builder, (*resource)->index));
        else
            report_unresolved(c, handle);
    }
}
