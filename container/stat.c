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

Bytes stat_write(Compiler *c, const Module *module, ShaderFlags flags) {
    Bitcode *bc = bitcode_new(c);
    ModuleSymbols symbols = {.functions = metadata_add_entries(c, bc, module, false)};
    symbols.resources = stat_name_resources(c, bc, module);
    metadata_describe(c, bc, module, flags, symbols);
    /* The reflection of a library has no place for them. */
    if (c->options->stage != STAGE_LIBRARY)
        statistics_describe(bc, module);
    return bitcode_write(bc);
}
