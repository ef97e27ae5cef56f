#include "container/signature.h"

#include "dxil/models.h"
#include "dxil/tags.h"

#include <string.h>

/* ---- ISG1 and OSG1 ---- */

/* One row of an element. */
typedef struct Parameter {
    uint32_t stream;
    uint32_t name; /* an offset in the part */
    uint32_t index, system_value, component_type, row;
    uint8_t mask;
    uint8_t use_mask; /* what an input reads, or what an output never writes */
    uint16_t padding;
    uint32_t min_precision;
} Parameter;

typedef struct PartHeader {
    uint32_t count, offset;
} PartHeader;

/* Floats that are unorm or snorm have no number. */
static const struct {
    uint8_t type, min_precision;
} register_types[COMPONENT_UNORM_F32 + 1] = {
    [COMPONENT_I1] = {1},     [COMPONENT_U32] = {1},    [COMPONENT_I32] = {2},
    [COMPONENT_F32] = {3},    [COMPONENT_U16] = {4, 5}, [COMPONENT_I16] = {5, 4},
    [COMPONENT_F16] = {6, 1},
};

uint32_t register_component_type(const SignatureElement *element) {
    return register_types[element->component].type;
}

static bool precedes(const Parameter *a, const Parameter *b) {
    return a->row != b->row ? a->row < b->row : a->name < b->name;
}

static void swap(Parameter *a, Parameter *b) {
    Parameter first = *a;
    *a = *b;
    *b = first;
}

static Parameter *median(Parameter *a, Parameter *b, Parameter *c) {
    if (precedes(a, b))
        return precedes(b, c) ? b : precedes(a, c) ? c : a;
    return precedes(a, c) ? a : precedes(b, c) ? c : b;
}

/* Quicksort with a median of three, down to runs of 16. It is not stable, and so decides the order
 * of TEXCOORD0 and TEXCOORD1 in one row. The validator wants the order that the GNU C++ library
 * leaves, which is this one. */
static void partition(Parameter *first, Parameter *end) {
    enum { LONGEST_RUN = 16 };
    while (end - first > LONGEST_RUN) {
        swap(first, median(first + 1, first + (end - first) / 2, end - 1));
        Parameter *low = first + 1, *high = end;
        for (;; low++) {
            while (precedes(low, first))
                low++;
            do
                high--;
            while (precedes(first, high));
            if (low >= high)
                break;
            swap(low, high);
        }
        partition(low, end);
        end = low;
    }
}

static void sort_parameters(Parameter *parameters, uint32_t count) {
    partition(parameters, parameters + count);
    for (uint32_t i = 1; i < count; i++)
        for (Parameter *at = parameters + i; at > parameters && precedes(at, at - 1); at--)
            swap(at, at - 1);
}

static Parameter first_parameter(const Compiler *c, const SignatureElement *element) {
    return (Parameter){
        .system_value = semantic_info[element->system_value].d3d_name,
        .component_type = register_component_type(element),
        .row = (uint32_t)element->start_row,
        .min_precision =
            c->options->native_16bit ? 0 : register_types[element->component].min_precision,
    };
}

/* Where its name is among `names`, to which that is added if it is new. */
static uint32_t add_name(Compiler *c, Buffer *names, BytesMap *offsets,
                         const SignatureElement *element) {
    size_t size = strlen(element->name) + 1;
    uintptr_t *end = (uintptr_t *)bytes_map_slot(&c->arena, offsets, element->name, size);
    bool is_shared = element->system_value ||
                     c->options->validator_version >= FIRST_VALIDATOR_WITH_SHARED_SEMANTICS;
    if (!*end || !is_shared) {
        buffer_append(names, element->name, size);
        *end = names->size;
    }
    return (uint32_t)(*end - size);
}

static Bytes signature_part(Compiler *c, const Signature *signature, const ElementUse *uses,
                            bool is_output) {
    const uint32_t all_columns = (1U << ROW_COMPONENTS) - 1;
    uint32_t count = 0;
    VEC_EACH (element, signature->elements)
        count += element_rows(*element);
    Parameter *parameters = NEW_ARRAY(&c->arena, Parameter, count), *next = parameters;
    uint32_t names_start = sizeof(PartHeader) + count * sizeof(Parameter);
    Buffer names = {.arena = &c->arena};
    BytesMap offsets = {0};
    VEC_EACH (each, signature->elements) {
        const SignatureElement *element = *each;
        int32_t shift = element_is_packed(element) ? element->start_column : 0;
        Parameter parameter = first_parameter(c, element);
        parameter.name = names_start + add_name(c, &names, &offsets, element);
        parameter.mask = ((1U << element->columns) - 1) << shift;
        parameter.use_mask = (uses[element->id].used << shift) ^ (is_output ? all_columns : 0);
        VEC_EACH (index, element->indices) {
            parameter.index = *index;
            *next++ = parameter;
            parameter.row++;
        }
    }
    sort_parameters(parameters, count);

    Buffer part = {.arena = &c->arena};
    buffer_append(&part, &(PartHeader){count, sizeof(PartHeader)}, sizeof(PartHeader));
    buffer_append(&part, parameters, count * sizeof(Parameter));
    buffer_append(&part, names.data, names.size);
    if (c->options->validator_version >= FIRST_VALIDATOR_WITH_SHARED_SEMANTICS)
        buffer_align(&part, sizeof(uint32_t));
    return buffer_bytes(&part);
}

Bytes input_signature_part(Compiler *c, const Module *module) {
    return signature_part(c, &module->program->entries.items->inputs,
                          module->signature_uses->inputs, false);
}

Bytes output_signature_part(Compiler *c, const Module *module) {
    return signature_part(c, &module->program->entries.items->outputs,
                          module->signature_uses->outputs, true);
}

/* ---- Metadata ---- */

static Metadata md_i8(Bitcode *bc, uint32_t value) {
    return md_value(bc, bc_scalar(bc, bc_int(bc, 8), value & UINT8_MAX));
}

static Metadata describe_element(Bitcode *bc, const SignatureElement *element, ElementUse use) {
    MdOperands tags = {0}, record = {0};
    if (use.indexed)
        md_add_tagged(bc, &tags, TAG_INDEXED_COLUMNS, md_i32(bc, use.indexed));
    if (use.used)
        md_add_tagged(bc, &tags, TAG_USED_COLUMNS, md_i32(bc, use.used));
    md_add(&record, md_i32(bc, element->id));
    md_add(&record, md_string(bc, element->name));
    md_add(&record, md_i8(bc, element->component));
    md_add(&record, md_i8(bc, element->system_value));
    md_add(&record, md_numbers(bc, element->indices.items, element->indices.count));
    md_add(&record, md_i8(bc, element->interpolation));
    md_add(&record, md_i32(bc, element_rows(element)));
    md_add(&record, md_i8(bc, element->columns));
    md_add(&record, md_i32(bc, (uint32_t)element->start_row));
    md_add(&record, md_i8(bc, (uint32_t)element->start_column));
    md_add(&record, md_list(bc, tags.items, tags.count));
    return md_node(bc, record.items, record.count);
}

/* In a library, the linker finds out what is used. */
static Metadata describe_signature(Compiler *c, Bitcode *bc, const Signature *signature,
                                   const ElementUse *uses) {
    bool is_library = c->options->stage == STAGE_LIBRARY;
    uint32_t count = signature->elements.count;
    Metadata *records = NEW_ARRAY(&c->arena, Metadata, count);
    for (uint32_t i = 0; i < count; i++)
        records[i] = describe_element(bc, signature->elements.items[i],
                                      is_library ? (ElementUse){0} : uses[i]);
    return md_list(bc, records, count);
}

Metadata describe_signatures(Compiler *c, Bitcode *bc, const Entry *entry,
                             const SignatureUse *use) {
    Metadata inputs = describe_signature(c, bc, &entry->inputs, use->inputs);
    Metadata outputs = describe_signature(c, bc, &entry->outputs, use->outputs);
    return inputs || outputs ? MD_NODE(bc, inputs, outputs, MD_NULL) : MD_NULL;
}

/* ---- Dependences ---- */

void write_dependences(Buffer *out, const Module *module, bool has_view_id, uint32_t input_count) {
    const SignatureUse *use = module->signature_uses;
    uint32_t bits = module->program->entries.items->outputs.rows * ROW_COMPONENTS;
    size_t size = (bits + 31) / 32 * sizeof(uint32_t);
    if (has_view_id)
        buffer_append(out, use->outputs_of_view_id.words, size);
    for (uint32_t i = 0; i < input_count; i++)
        buffer_append(out, use->outputs_of_input[i].words, size);
}

/* Up to the last that an element has. */
static uint32_t component_count(const Signature *signature) {
    uint32_t count = 0;
    VEC_EACH (each, signature->elements) {
        const SignatureElement *element = *each;
        uint32_t last_row = element->start_row + element_rows(element) - 1;
        uint32_t end = last_row * ROW_COMPONENTS + element->start_column + element->columns;
        if (element_is_packed(element) && end > count)
            count = end;
    }
    return count;
}

void describe_dependences(Compiler *c, Bitcode *bc, const Module *module, bool has_view_id) {
    const Entry *entry = module->program->entries.items;
    uint32_t inputs = component_count(&entry->inputs), outputs = component_count(&entry->outputs);
    if (!inputs && !outputs)
        return;
    Buffer state = {.arena = &c->arena};
    buffer_u32(&state, inputs);
    buffer_u32(&state, outputs);
    write_dependences(&state, module, has_view_id, inputs);
    LLVMValueRef words =
        LLVMConstDataArray(LLVMInt32TypeInContext(c->llvm), (const char *)state.data, state.size);
    MD_NAME(bc, "dx.viewIdState", MD_NODE(bc, md_value(bc, bc_import_constant(bc, words))));
}
