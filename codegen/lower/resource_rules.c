/* What DXIL allows of a resource that the optimised code uses. */
#include "codegen/lower/resource_rules.h"

#include "dxil/models.h"
#include "dxil/ops.h"
#include "model/layout.h"
#include "model/resource.h"
#include "support/diagnostics.h"

enum { LARGEST_CBUFFER = 65536, LARGEST_STRIDE = 2048 };

/* ---- A library describes the members of its cbuffers to the validator ---- */

static const Field *first_overlapping(Compiler *c, const Record *block) {
    SortedFields sorted = layout_sort_fields(&c->arena, block);
    uint32_t end = 0;
    VEC_EACH (field, sorted) {
        uint32_t size = layout_cbuffer_size((*field)->type);
        if (!size)
            continue;
        if ((*field)->cbuffer_offset < end)
            return *field;
        end = (*field)->cbuffer_offset + size;
    }
    return NULL;
}

static const Field *first_unaligned(const Record *record) {
    VEC_EACH (field, record->fields) {
        const Type *leaf = type_without_arrays(field->type);
        if (layout_has_rows(field->type) && leaf->kind != TYPE_OBJECT &&
            field->cbuffer_offset % CBUFFER_ROW)
            return field;
        const Field *inner = leaf->kind == TYPE_STRUCT ? first_unaligned(leaf->record) : NULL;
        if (inner)
            return inner;
    }
    return NULL;
}

static void check_library_cbuffer(Compiler *c, const Resource *cbuffer) {
    const Record *contents = cbuffer->type->element->record;
    const Field *field = cbuffer->is_block ? first_overlapping(c, contents) : NULL;
    if (field)
        diag_error(c, field->loc,
                   "'%s' overlaps another member of '%s', which a library does not allow",
                   field->name->text, cbuffer->name->text);
    else if ((field = first_unaligned(contents)))
        diag_error(c, field->loc, "'%s' does not start a row of '%s', as it must in a library",
                   field->name->text, cbuffer->name->text);
}

/* ---- Each resource ---- */

static void check_shader_model(Compiler *c, const Resource *resource) {
    uint32_t model = c->options->shader_model;
    uint32_t first_with_heaps = dx_op_info[DX_CREATE_HANDLE_FROM_HEAP].shader_model;
    if (resource->is_heap && model < first_with_heaps)
        diag_error(c, resource->loc, "'%s' needs shader model 6.%u", resource->name->text,
                   first_with_heaps);
    else if (resource->type->object.reorder_coherent && model < FIRST_MODEL_WITH_REORDER_COHERENCE)
        diag_error(c, resource->loc, "'%s' is reordercoherent, which needs shader model 6.%d",
                   resource->name->text, FIRST_MODEL_WITH_REORDER_COHERENCE);
}

/* A resource from a heap has no record for the validator to hold to these. */
static void check_record(Compiler *c, const Resource *resource) {
    const char *name = resource->name->text;
    ResourceKind kind = resource_kind(resource);
    ComponentType component = resource_component_type(resource);
    if (kind == KIND_CBUFFER && resource_cbuffer_size(resource) > LARGEST_CBUFFER)
        diag_error(c, resource->loc, "the constant buffer '%s' has %u bytes, but may have only %d",
                   name, resource_cbuffer_size(resource), LARGEST_CBUFFER);
    else if (kind == KIND_CBUFFER && c->options->stage == STAGE_LIBRARY)
        check_library_cbuffer(c, resource);
    if (kind == KIND_STRUCTURED_BUFFER && resource_stride(resource) > LARGEST_STRIDE)
        diag_error(c, resource->loc, "an element of '%s' has %u bytes, but may have only %d", name,
                   resource_stride(resource), LARGEST_STRIDE);
    if (resource->has_counter && type_is_coherent(resource->type))
        diag_error(c, resource->loc, "'%s' cannot be coherent, since its counter is used", name);
    if (resource_is_ordered(resource) && !stages_have(IN_PIXEL | IN_LIBRARY, c->options->stage))
        diag_error(c, resource->loc,
                   "'%s' is a rasterizer-ordered view, which only a pixel shader may use", name);
    if (component == COMPONENT_UNORM_F16 || component == COMPONENT_SNORM_F16)
        diag_error(c, resource->loc, "the unorm or snorm texels of '%s' must be 32-bit floats",
                   name);
}

void check_used_resources(Compiler *c, const Module *module) {
    VEC_EACH (resource, module->resources) {
        if (!(*resource)->is_used)
            continue;
        check_shader_model(c, *resource);
        if (!(*resource)->is_heap)
            check_record(c, *resource);
    }
}
