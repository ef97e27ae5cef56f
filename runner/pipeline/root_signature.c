/* Reads what a pipeline needs from a container's RTS0 part. */
#include "runner/pipeline/pipeline.h"

/* Fields, counted in words from the start of their record. */
enum { HEADER_PARAMETER_COUNT = 1, HEADER_PARAMETERS, HEADER_SAMPLER_COUNT, HEADER_SAMPLERS };
enum { PARAMETER_TYPE = 0, PARAMETER_BODY = 2, PARAMETER_WORDS };
enum { BODY_REGISTER, BODY_SPACE };
enum {
    SAMPLER_FILTER = 0,
    SAMPLER_ADDRESS_U = 1,
    SAMPLER_BIAS = 4,
    SAMPLER_COMPARISON = 6,
    SAMPLER_BORDER,
    SAMPLER_MIN_LEVEL,
    SAMPLER_MAX_LEVEL,
    SAMPLER_REGISTER,
    SAMPLER_SPACE,
    SAMPLER_WORDS = 13,
};
enum { BORDER_TRANSPARENT, BORDER_BLACK, BORDER_WHITE };
enum { FILTER_MIP_LINEAR = 0x1, FILTER_MAG_LINEAR = 0x4, FILTER_MIN_LINEAR = 0x10 };

typedef struct Record {
    Session *session;
    const Program *program;
    Bytes part;
    uint64_t offset;
} Record;

static uint32_t field(Record record, uint32_t index) {
    uint64_t offset = record.offset + index * sizeof(uint32_t);
    if (offset + sizeof(uint32_t) > record.part.size)
        session_fail(record.session, record.program->path, "its root signature is damaged");
    return bytes_load(record.part.data + offset, sizeof(uint32_t));
}

static double float_field(Record record, uint32_t index) {
    return number_to_double(NUMBER_F32, field(record, index));
}

/* Follows the offset in a field, and then passes over `words`. */
static Record follow(Record record, uint32_t index, uint64_t words) {
    record.offset = field(record, index) + words * sizeof(uint32_t);
    return record;
}

static Binding parameter_binding(Record parameter) {
    /* A table, constants, and the three root descriptors. */
    static const ResourceClass classes[] = {CLASS_NONE, CLASS_CBUFFER, CLASS_CBUFFER, CLASS_SRV,
                                            CLASS_UAV};
    Record body = follow(parameter, PARAMETER_BODY, 0);
    return (Binding){classes[field(parameter, PARAMETER_TYPE) % COUNT_OF(classes)],
                     field(body, BODY_SPACE), field(body, BODY_REGISTER)};
}

static Binding sampler_binding(Record sampler) {
    return (Binding){CLASS_SAMPLER, field(sampler, SAMPLER_SPACE),
                     field(sampler, SAMPLER_REGISTER)};
}

static void bind_static_sampler(Pass *pass, Record record) {
    static const AddressMode modes[] = {ADDRESS_REPEAT, ADDRESS_MIRROR, ADDRESS_CLAMP,
                                        ADDRESS_BORDER, ADDRESS_MIRROR_ONCE};
    uint32_t filter = field(record, SAMPLER_FILTER), border = field(record, SAMPLER_BORDER);
    bool is_white = border == BORDER_WHITE;
    Resource *resource = NEW(pass->pipeline->arena, Resource);
    resource->sampler = (Sampler){
        .is_static = true,
        .minifies_linearly = filter & FILTER_MIN_LINEAR,
        .magnifies_linearly = filter & FILTER_MAG_LINEAR,
        .blends_levels = filter & FILTER_MIP_LINEAR,
        .border = {is_white, is_white, is_white, border != BORDER_TRANSPARENT},
        .comparison = field(record, SAMPLER_COMPARISON) - 1,
        .min_level = float_field(record, SAMPLER_MIN_LEVEL),
        .max_level = float_field(record, SAMPLER_MAX_LEVEL),
        .bias = float_field(record, SAMPLER_BIAS),
    };
    for (uint32_t axis = 0; axis < 3; axis++)
        resource->sampler.address[axis] =
            modes[(field(record, SAMPLER_ADDRESS_U + axis) - 1) % COUNT_OF(modes)];
    bind_resource(pass, sampler_binding(record), resource);
}

/* Without a root signature, this is the header of an empty one. */
static Record read_header(Session *session, const Program *program) {
    static const uint8_t empty[(HEADER_SAMPLERS + 1) * sizeof(uint32_t)] = {0};
    const Part *part = parts_find(&program->parts, "RTS0");
    return (Record){session, program, part ? part->bytes : (Bytes){empty, sizeof empty}};
}

Bindings apply_root_signature(Pass *pass) {
    Pipeline *p = pass->pipeline;
    Bindings places = {0};
    Record header = read_header(p->document->session, pass->shader->program);
    for (uint64_t i = 0; i < field(header, HEADER_PARAMETER_COUNT); i++)
        VEC_PUSH(p->arena, places,
                 parameter_binding(follow(header, HEADER_PARAMETERS, i * PARAMETER_WORDS)));
    for (uint64_t i = 0; i < field(header, HEADER_SAMPLER_COUNT); i++)
        bind_static_sampler(pass, follow(header, HEADER_SAMPLERS, i * SAMPLER_WORDS));
    return places;
}

bool has_static_sampler(Session *session, const Program *program, Binding binding) {
    Record header = read_header(session, program);
    for (uint64_t i = 0; i < field(header, HEADER_SAMPLER_COUNT); i++) {
        Binding sampler = sampler_binding(follow(header, HEADER_SAMPLERS, i * SAMPLER_WORDS));
        if (memcmp(&sampler, &binding, sizeof binding) == 0)
            return true;
    }
    return false;
}
