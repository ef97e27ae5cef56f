#include "container/stat.h"

#include "container/resource_types.h"
#include "container/statistics.h"
#include "model/resource.h"

const ResourceSymbol *stat_name_resources(Compiler *c, Bitcode *bc, const Module *module) {
    ResourceSymbol *symbols = NEW_ARRAY(&c->arena, ResourceSymbol, module->resources.count);
    ResourceTypes types = {.c = c, .bc = bc, .module = module};
    VEC_EACH (item, module->resources) {
        const Resource *resource = *item;
        if (resource_has_binding(resource))
            symbols[resource->index] = (ResourceSymbol){
                .pointer = bc_undef(bc, bc_pointer(bc, resource_types_add(&types, resource), 0)),
                .name = resource->name->text,
            };
    }
    resource_types_finish(&types);
    return symbols;
}

static Bitcode *describe(Compiler *c, const Module *module, ShaderFlags flags) {
    Bitcode *bc = bitcode_new(c);
    ModuleSymbols symbols = {.functions = metadata_add_entries(c, bc, module, false)};
    symbols.resources = stat_name_resources(c, bc, module);
    metadata_describe(c, bc, module, flags, symbols);
    return bc;
}

Bytes stat_write(Compiler *c, const Module *module, ShaderFlags flags) {
    Bitcode *bc = describe(c, module, flags);
    /* The reflection of a library has no place for them. */
    if (c->options->stage != STAGE_LIBRARY)
        statistics_describe(bc, module);
    return bitcode_write(bc);
}

static void declare_unbound(Compiler *c, Module *module, Resource resource) {
    Resources *of_class = &module->used.of_class[resource_class(&resource)];
    resource.is_heap = false;
    resource.declared = resource.type;
    resource.count = 1;
    resource.space = resource.lower_bound = UNBOUND;
    resource.index = module->resources.count;
    resource.id = of_class->count;
    Resource *copy = arena_copy(&c->arena, &resource, sizeof resource);
    VEC_PUSH(&c->arena, module->resources, copy);
    VEC_PUSH(&c->arena, *of_class, copy);
}

Bytes stat_write_of_heaps(Compiler *c, const Module *module) {
    Module declared = *module;
    declared.resources = (Resources){0};
    declared.used = (UsedResources){0};
    VEC_EACH (resource, module->resources)
        if ((*resource)->is_heap && (*resource)->is_used)
            declare_unbound(c, &declared, **resource);
    return declared.resources.count ? bitcode_write(describe(c, &declared, 0)) : (Bytes){0};
}
