#include "dxcompiler/reflection/parameters.h"

#include "support/buffer.h"

enum { ALL_COLUMNS = 0xf };

/* D3D_NAME. Those of a tessellator depend on its domain: none, lines, triangles or quads. */
static uint32_t d3d_name(SystemValue value, uint32_t domain) {
    static const uint8_t edges[] = {0, 15, 13, 11}, insides[] = {0, 0, 14, 12};
    if (value == SV_TESS_FACTOR && domain < COUNT_OF(edges))
        return edges[domain];
    if (value == SV_INSIDE_TESS_FACTOR && domain < COUNT_OF(insides))
        return insides[domain];
    return semantic_info[value].d3d_name;
}

/* The host's locale has no say. */
static const char *in_capitals(Arena *arena, const char *text) {
    char *copy = arena_string(arena, text, strlen(text));
    for (char *letter = copy; *letter; letter++)
        if (*letter >= 'a' && *letter <= 'z')
            *letter += 'A' - 'a';
    return copy;
}

static void describe_component(ParameterDesc *desc, ComponentType component) {
    static const struct {
        uint8_t type, min_precision;
    } types[COMPONENT_LIMIT] = {
        [COMPONENT_I1] = {REGISTER_UINT32},
        [COMPONENT_I16] = {REGISTER_SINT32, PRECISION_SINT_16},
        [COMPONENT_U16] = {REGISTER_UINT32, PRECISION_UINT_16},
        [COMPONENT_I32] = {REGISTER_SINT32},
        [COMPONENT_U32] = {REGISTER_UINT32},
        [COMPONENT_F16] = {REGISTER_FLOAT32, PRECISION_FLOAT_16},
        [COMPONENT_F32] = {REGISTER_FLOAT32},
    };
    desc->component = types[component].type;
    desc->min_precision = types[component].min_precision;
}

/* The second mask has the columns that an input reads, or that another element leaves alone. */
static ParameterDesc describe_element(Arena *arena, const ReflectedProgram *program,
                                      const ReflectedElement *element, bool is_input) {
    ParameterDesc desc = {
        .semantic = element->system_value != SV_NONE ? in_capitals(arena, element->semantic)
                                                     : element->semantic,
        .row = element->row,
        .system_value = d3d_name(element->system_value, program->tessellation.domain),
        .mask = element->mask,
        .read_write_mask = is_input ? element->used_mask : element->used_mask ^ ALL_COLUMNS,
        .stream = element->stream,
    };
    describe_component(&desc, element->component);
    return desc;
}

Parameters parameters_new(Arena *arena, const ReflectedProgram *program, SignatureKind signature) {
    Parameters parameters = {0};
    VEC_EACH (element, program->signatures[signature]) {
        ParameterDesc desc =
            describe_element(arena, program, element, signature == SIGNATURE_INPUT);
        VEC_EACH (index, element->semantic_indices) {
            desc.semantic_index = *index;
            VEC_PUSH(arena, parameters, desc);
            desc.row++;
        }
    }
    return parameters;
}
