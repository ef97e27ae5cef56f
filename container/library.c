#include "container/library.h"

#include "codegen/ir.h"
#include "container/resource_types.h"
#include "model/resource.h"

static const BcType *handle_type(Bitcode *bc) {
    const BcType *bytes = bc_pointer(bc, bc_int(bc, 8), 0);
    return bc_struct(bc, "dx.types.Handle", &bytes, 1);
}

/* A block's name may be that of another block or of an entry, so LLVM is asked for a free one. */
static const char *symbol_of(ResourceTypes *types, LLVMModuleRef llvm, const Resource *resource) {
    const char *wanted = resource->symbol ? resource->symbol : resource->name->text;
    LLVMValueRef claim = LLVMAddGlobal(llvm, LLVMInt32TypeInContext(types->c->llvm), wanted);
    return ir_name(claim);
}

static ResourceSymbol add_resource(ResourceTypes *types, LLVMModuleRef llvm,
                                   const Resource *resource) {
    Compiler *c = types->c;
    Bitcode *bc = types->bc;
    const BcType *type =
        resource_flat_type(bc, resource, resource_types_add_element(types, resource));
    bool holds_handles = c->options->shader_model >= FIRST_MODEL_WITH_HANDLE_GLOBALS;
    BcGlobal declaration = {
        .name = symbol_of(types, llvm, resource),
        .type = holds_handles ? resource_flat_type(bc, resource, handle_type(bc)) : type,
        .alignment = sizeof(uint32_t),
        .is_constant = true,
    };
    BcValue *global = bc_global(bc, declaration);
    bc_set_resource_global(bc, resource_class(resource), resource->id, global);
    BcValue *pointer = holds_handles ? bc_bitcast(bc, global, bc_pointer(bc, type, 0)) : global;
    return (ResourceSymbol){pointer, resource->name->text};
}

const ResourceSymbol *library_add_resources(Compiler *c, Bitcode *bc, const Module *module) {
    ResourceSymbol *symbols = NEW_ARRAY(&c->arena, ResourceSymbol, module->resources.count);
    ResourceTypes types = {.c = c, .bc = bc, .module = module};
    VEC_EACH (resource, module->resources)
        if (resource_has_binding(*resource))
            symbols[(*resource)->index] = add_resource(&types, module->llvm, *resource);
    resource_types_finish(&types);
    return symbols;
}
