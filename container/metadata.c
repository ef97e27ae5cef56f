#include "container/metadata.h"

#include "codegen/ir.h"
#include "container/resource_types.h"
#include "container/signature.h"
#include "dxil/parts.h"
#include "dxil/tags.h"
#include "model/resource.h"

static const BcType *texel_type(Bitcode *bc, const Resource *resource) {
    const Type *texel = resource->type->element;
    bool is_numeric = type_is_numeric(texel) && texel->numeric.scalar != SCALAR_BOOL;
    uint32_t bits = is_numeric ? scalar_info[texel->numeric.scalar].bits : 32;
    uint32_t count = resource_component_count(resource);
    const BcType *scalar =
        is_numeric && type_family(texel) == FAMILY_FLOAT ? bc_float(bc, bits) : bc_int(bc, bits);
    return count > 1 ? bc_vector(bc, scalar, count) : scalar;
}

/* The bytes of a cbuffer or of a structured buffer's element; 0 for other resources. */
static uint32_t contents_size(const Resource *resource) {
    switch (resource_kind(resource)) {
    case KIND_CBUFFER:
    case KIND_TBUFFER: return resource_cbuffer_size(resource);
    case KIND_STRUCTURED_BUFFER: return resource_stride(resource);
    default: return 0;
    }
}

/* Readers want a struct of the right size, and count a texel's components in its first field. */
static const BcType *stand_in_type(Compiler *c, Bitcode *bc, const Resource *resource) {
    const char *name = object_info[resource->type->object.kind].spelling;
    const BcType *contents = bc_int(bc, 32);
    uint32_t size = contents_size(resource);
    if (resource_is_typed(resource)) {
        name = type_name(c, resource->type->plain);
        contents = texel_type(bc, resource);
    } else if (size) {
        uint32_t unit = size % sizeof(uint32_t) ? sizeof(uint16_t) : sizeof(uint32_t);
        name = arena_format(&c->arena, "%s.%u", name, size);
        contents = bc_array(bc, bc_int(bc, 8 * unit), size / unit);
    }
    return bc_struct(bc, name, &contents, 1);
}

static ResourceSymbol nameless_symbol(Compiler *c, Bitcode *bc, const Resource *resource) {
    const BcType *type = resource_flat_type(bc, resource, stand_in_type(c, bc, resource));
    return (ResourceSymbol){bc_undef(bc, bc_pointer(bc, type, 0)), ""};
}

static Metadata view_tags(Compiler *c, Bitcode *bc, const Resource *resource) {
    MdOperands tags = {0};
    ResourceKind kind = resource_kind(resource);
    ComponentType component = resource_component_type(resource);
    if (component != COMPONENT_INVALID)
        md_add_tagged(bc, &tags, TAG_COMPONENT_TYPE, md_i32(bc, component));
    if (kind == KIND_STRUCTURED_BUFFER)
        md_add_tagged(bc, &tags, TAG_STRIDE, md_i32(bc, resource_stride(resource)));
    if (kind == KIND_FEEDBACK_TEXTURE_2D || kind == KIND_FEEDBACK_TEXTURE_2D_ARRAY)
        md_add_tagged(bc, &tags, TAG_FEEDBACK_TYPE, md_i32(bc, resource_feedback_type(resource)));
    if (resource->has_64bit_atomics)
        md_add_tagged(bc, &tags, TAG_ATOMIC64, md_i32(bc, true));
    if (resource->type->object.reorder_coherent &&
        c->options->validator_version >= FIRST_VALIDATOR_WITH_REORDER_COHERENCE)
        md_add_tagged(bc, &tags, TAG_REORDER_COHERENT, md_bool(bc, true));
    return md_list(bc, tags.items, tags.count);
}

static Metadata resource_record(Compiler *c, Bitcode *bc, const Resource *resource,
                                ResourceSymbol symbol) {
    MdOperands record = {0};
    md_add(&record, md_i32(bc, resource->id));
    md_add(&record, md_value(bc, symbol.pointer));
    md_add(&record, md_string(bc, symbol.name));
    md_add(&record, md_i32(bc, resource->space));
    md_add(&record, md_i32(bc, resource->lower_bound));
    md_add(&record, md_i32(bc, resource->count));
    switch (resource_class(resource)) {
    case CLASS_SRV:
        md_add(&record, md_i32(bc, resource_kind(resource)));
        md_add(&record, md_i32(bc, resource_sample_count(resource)));
        break;
    case CLASS_UAV:
        md_add(&record, md_i32(bc, resource_kind(resource)));
        md_add(&record, md_bool(bc, resource->type->object.globally_coherent));
        md_add(&record, md_bool(bc, resource->has_counter));
        md_add(&record, md_bool(bc, resource_is_ordered(resource)));
        break;
    case CLASS_CBUFFER: md_add(&record, md_i32(bc, resource_cbuffer_size(resource))); break;
    case CLASS_SAMPLER:
        md_add(&record, md_i32(bc, resource_is_comparison_sampler(resource)));
        break;
    case CLASS_NONE: break;
    }
    md_add(&record, view_tags(c, bc, resource));
    return md_node(bc, record.items, record.count);
}

/* One list for each class. */
static Metadata describe_resources(Compiler *c, Bitcode *bc, const Module *module,
                                   const ResourceSymbol *symbols) {
    UsedResources used = module->used;
    Metadata lists[CLASS_NONE];
    uint32_t total = 0;
    for (ResourceClass of_class = 0; of_class < CLASS_NONE; of_class++) {
        Resources resources = used.of_class[of_class];
        Metadata *records = NEW_ARRAY(&c->arena, Metadata, resources.count);
        for (uint32_t i = 0; i < resources.count; i++) {
            const Resource *resource = resources.items[i];
            ResourceSymbol symbol =
                symbols ? symbols[resource->index] : nameless_symbol(c, bc, resource);
            records[i] = resource_record(c, bc, resource, symbol);
        }
        lists[of_class] = md_list(bc, records, resources.count);
        total += resources.count;
    }
    return total ? md_node(bc, lists, CLASS_NONE) : MD_NULL;
}

static void add_thread_properties(Compiler *c, Bitcode *bc, MdOperands *tags, const Entry *entry) {
    if (entry->stage != STAGE_COMPUTE)
        return;
    md_add_tagged(bc, tags, TAG_THREADS, md_numbers(bc, entry->threads, COUNT_OF(entry->threads)));
    if (!entry->wave_size.min)
        return;
    if (c->options->shader_model < FIRST_MODEL_WITH_WAVE_SIZE_RANGE)
        md_add_tagged(bc, tags, TAG_WAVE_SIZE, MD_NUMBERS(bc, entry->wave_size.min));
    else
        md_add_tagged(
            bc, tags, TAG_WAVE_SIZE_RANGE,
            MD_NUMBERS(bc, entry->wave_size.min, entry->wave_size.max, entry->wave_size.preferred));
}

static void add_flags(Bitcode *bc, MdOperands *tags, ShaderFlags flags) {
    uint64_t bits = flags_module_bits(flags);
    if (bits)
        md_add_tagged(bc, tags, TAG_FLAGS, md_i64(bc, bits));
}

static Metadata entry_record(Bitcode *bc, BcValue *function, const char *name, Metadata signatures,
                             Metadata resources, const MdOperands *tags) {
    MdOperands record = {0};
    md_add(&record, function ? md_value(bc, function) : MD_NULL);
    md_add(&record, md_string(bc, name));
    md_add(&record, signatures);
    md_add(&record, resources);
    md_add(&record, md_list(bc, tags->items, tags->count));
    return md_node(bc, record.items, record.count);
}

static void describe_versions(Compiler *c, Bitcode *bc) {
    const Options *options = c->options;
    MD_NAME(bc, "llvm.ident", MD_NODE(bc, md_string(bc, PRODUCER)));
    MD_NAME(bc, "dx.version", MD_NUMBERS(bc, 1, options->shader_model));
    MD_NAME(bc, "dx.valver", MD_NUMBERS(bc, 1, options->validator_version));
    MdOperands model = {0};
    md_add(&model, md_string(bc, stage_info[options->stage].profile));
    md_add(&model, md_i32(bc, 6));
    md_add(&model, md_i32(bc, options->shader_model));
    MD_NAME(bc, "dx.shaderModel", md_node(bc, model.items, model.count));
}

static Metadata library_record(Compiler *c, Bitcode *bc, Metadata resources, ShaderFlags flags) {
    MdOperands tags = {0};
    add_flags(bc, &tags, flags);
    if (c->options->has_auto_binding_space)
        md_add_tagged(bc, &tags, TAG_AUTO_BINDING_SPACE,
                      MD_NUMBERS(bc, c->options->auto_binding_space));
    return entry_record(bc, NULL, "", MD_NULL, resources, &tags);
}

/* `flags` and `resources` are the module's, if this is its only entry. */
static Metadata shader_record(Compiler *c, Bitcode *bc, const Module *module, uint32_t index,
                              BcValue *function, ShaderFlags flags, Metadata resources) {
    const Entry *entry = &module->program->entries.items[index];
    MdOperands tags = {0};
    add_flags(bc, &tags, flags | flag_if(FLAG_EARLY_DEPTH, entry->has_early_depth));
    if (c->options->stage == STAGE_LIBRARY)
        md_add_tagged(bc, &tags, TAG_SHADER_KIND, md_i32(bc, entry->stage));
    add_thread_properties(c, bc, &tags, entry);
    Metadata signatures = describe_signatures(c, bc, entry, &module->signature_uses[index]);
    return entry_record(bc, function, entry->function->name->text, signatures, resources, &tags);
}

/* The first record is the library's own. Exported functions have none. */
static void describe_library(Compiler *c, Bitcode *bc, const Module *module, Metadata library,
                             BcValue **functions) {
    VEC(Metadata) records = {0};
    VEC_PUSH(&c->arena, records, library);
    for (uint32_t i = 0; i < module->program->entries.count; i++)
        if (entry_is_shader(&module->program->entries.items[i]))
            VEC_PUSH(&c->arena, records, shader_record(c, bc, module, i, functions[i], 0, MD_NULL));
    md_name(bc, "dx.entryPoints", records.items, records.count);
}

void metadata_describe(Compiler *c, Bitcode *bc, const Module *module, ShaderFlags flags,
                       ModuleSymbols symbols) {
    describe_versions(c, bc);
    Metadata resources = describe_resources(c, bc, module, symbols.resources);
    if (resources)
        MD_NAME(bc, "dx.resources", resources);
    if (c->options->stage == STAGE_LIBRARY) {
        describe_library(c, bc, module, library_record(c, bc, resources, flags), symbols.functions);
        return;
    }
    describe_dependences(c, bc, module, flags_have(flags, FLAG_VIEW_ID));
    MD_NAME(bc, "dx.entryPoints",
            shader_record(c, bc, module, 0, symbols.functions[0], flags, resources));
}

BcValue **metadata_add_entries(Compiler *c, Bitcode *bc, const Module *module, bool with_code) {
    static const char *const denorm_modes[] = {
        [DENORM_PRESERVE] = "preserve", [DENORM_FLUSH] = "ftz"};
    uint32_t count = module->program->entries.count;
    BcValue **functions = NEW_ARRAY(&c->arena, BcValue *, count);
    for (uint32_t i = 0; i < count; i++) {
        LLVMValueRef llvm = module->functions[i];
        BcFunction function = {
            .name = ir_name(llvm),
            .type = bc_import_signature(bc, llvm),
            .denorm_mode = denorm_modes[c->options->denorm],
            .waves_include_helper_lanes =
                module->program->entries.items[i].waves_include_helper_lanes,
            .body = with_code ? llvm : NULL,
        };
        functions[i] = bc_function(bc, function);
    }
    return functions;
}
