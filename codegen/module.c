#include "codegen/module.h"

#include "codegen/builder/builder.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

static Resources copy_resources(Arena *arena, Resources declared) {
    Resources copies = {0};
    VEC_RESERVE(arena, copies, declared.count);
    VEC_EACH (resource, declared) {
        Resource *copy = NEW(arena, Resource);
        *copy = **resource;
        VEC_PUSH(arena, copies, copy);
    }
    return copies;
}

static SignatureUse signature_use_new(Arena *arena, const Entry *entry) {
    return (SignatureUse){NEW_ARRAY(arena, ElementUse, entry->inputs.elements.count),
                          NEW_ARRAY(arena, ElementUse, entry->outputs.elements.count),
                          NEW_ARRAY(arena, Components, entry->inputs.rows * ROW_COMPONENTS)};
}

Module *module_new(Compiler *c, const Program *program) {
    Module *module = NEW(&c->arena, Module);
    module->builder = builder_new(c);
    module->llvm = module->builder->module;
    module->program = program;
    module->functions = NEW_ARRAY(&c->arena, LLVMValueRef, program->entries.count);
    module->resources = copy_resources(&c->arena, program->resources);
    module->signature_uses = NEW_ARRAY(&c->arena, SignatureUse, program->entries.count);
    for (uint32_t i = 0; i < program->entries.count; i++)
        module->signature_uses[i] = signature_use_new(&c->arena, &program->entries.items[i]);
    return module;
}

Resource *resource_numbered(const Module *module, LLVMValueRef index) {
    bool is_known = ir_is_int(index) && LLVMConstIntGetZExtValue(index) < module->resources.count;
    return is_known ? module->resources.items[LLVMConstIntGetZExtValue(index)] : NULL;
}

Resource *resource_of_handle(const Module *module, LLVMValueRef handle) {
    return resource_numbered(module, LLVMGetOperand(handle, HANDLE_RESOURCE));
}

void module_drop_locations(Module *module) {
    LLVMStripModuleDebugInfo(module->llvm);
}

const char *module_print(Compiler *c, const Module *module) {
    char *text = LLVMPrintModuleToString(module->llvm);
    const char *copy = arena_string(&c->arena, text, strlen(text));
    LLVMDisposeMessage(text);
    return copy;
}
