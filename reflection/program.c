#include "reflection/program.h"

#include "dxil/tags.h"
#include "reflection/functions.h"
#include "reflection/resources.h"

#include <string.h>

enum { FIRST_VALIDATOR_WITH_USAGE = 5 };

static ReflectedElement read_element(Arena *arena, const Node *record, bool knows_usage) {
    const Node *tags = node_at(record, ELEMENT_PROPERTIES);
    uint32_t value = node_number(record, ELEMENT_SYSTEM_VALUE);
    uint32_t component = node_number(record, ELEMENT_COMPONENT);
    uint32_t columns = node_number(record, ELEMENT_COLUMNS),
             first = node_number(record, ELEMENT_FIRST_COLUMN);
    first = first < ROW_COMPONENTS ? first : 0;
    uint32_t all = (1U << ROW_COMPONENTS) - 1,
             own = columns < ROW_COMPONENTS ? (1U << columns) - 1 : all;
    ReflectedElement element = {
        .semantic = node_at(record, ELEMENT_SEMANTIC)->text,
        .system_value = value < SV_COUNT ? value : SV_NONE,
        .component = component < COMPONENT_LIMIT ? component : COMPONENT_INVALID,
        .row = node_number(record, ELEMENT_FIRST_ROW),
        .stream = (uint32_t)node_tagged(tags, TAG_STREAM)->number,
        .mask = own << first & all,
        .used_mask =
            (knows_usage ? node_tagged(tags, TAG_USED_COLUMNS)->number : own) << first & all,
    };
    VEC_EACH (index, node_at(record, ELEMENT_SEMANTIC_INDICES)->operands)
        VEC_PUSH(arena, element.semantic_indices, (uint32_t)(*index)->number);
    return element;
}

static const Node *threads_of(const Node *properties, Stage kind) {
    if (kind == STAGE_MESH)
        return node_at(node_tagged(properties, TAG_MESH), 0);
    if (kind == STAGE_AMPLIFICATION)
        return node_at(node_tagged(properties, TAG_AMPLIFICATION), 0);
    return node_tagged(properties, TAG_THREADS);
}

static void read_stage(const Node *properties, ReflectedProgram *program) {
    for (uint32_t i = 0; i < COUNT_OF(program->threads); i++)
        program->threads[i] = node_number(threads_of(properties, program->kind), i);

    const Node *geometry = node_tagged(properties, TAG_GEOMETRY);
    program->geometry.input_primitive = node_number(geometry, GEOMETRY_INPUT);
    program->geometry.most_vertices = node_number(geometry, GEOMETRY_VERTICES);
    program->geometry.output_topology = node_number(geometry, GEOMETRY_TOPOLOGY);
    program->geometry.instances = node_number(geometry, GEOMETRY_INSTANCES);

    bool is_hull = program->kind == STAGE_HULL;
    const Node *state = node_tagged(properties, is_hull ? TAG_HULL : TAG_DOMAIN);
    program->tessellation.input_points = node_number(state, PATCH_INPUT_POINTS);
    program->tessellation.domain = node_number(state, is_hull ? HULL_DOMAIN : DOMAIN_DOMAIN);
    program->tessellation.output_points = node_number(state, HULL_OUTPUT_POINTS);
    program->tessellation.partitioning = node_number(state, HULL_PARTITIONING);
    program->tessellation.output_primitive = node_number(state, HULL_PRIMITIVE);
}

static ShaderFlags flags_of_entry(const Node *entry) {
    return flags_of_module_bits(node_tagged(node_at(entry, ENTRY_PROPERTIES), TAG_FLAGS)->number);
}

static void read_entry(Arena *arena, const Node *entry, ReflectedProgram *program) {
    program->flags = flags_of_entry(entry);
    read_stage(node_at(entry, ENTRY_PROPERTIES), program);
    for (SignatureKind kind = 0; kind < SIGNATURE_COUNT; kind++)
        VEC_EACH (record, node_at(node_at(entry, ENTRY_SIGNATURES), kind)->operands)
            VEC_PUSH(arena, program->signatures[kind],
                     read_element(arena, *record, program->knows_usage));
}

/* RDAT does not say which of a library's pixel shaders test depth early. */
static void mark_early_depth(const Node *entries, ReflectedFunctions functions) {
    VEC_EACH (entry, entries->operands) {
        if (!flags_have(flags_of_entry(*entry), FLAG_EARLY_DEPTH))
            continue;
        VEC_EACH (function, functions)
            function->flags |= flag_if(
                FLAG_EARLY_DEPTH, function->kind == STAGE_PIXEL &&
                                      !strcmp(function->symbol, node_at(*entry, ENTRY_NAME)->text));
    }
}

static void read_versions(const Outline *outline, ReflectedProgram *program) {
    const Node *model = node_at(outline_named(outline, "dx.shaderModel"), 0);
    const Node *validator = node_at(outline_named(outline, "dx.valver"), 0);
    const char *creator = node_at(node_at(outline_named(outline, "llvm.ident"), 0), 0)->text;
    program->major = node_number(model, 1);
    program->minor = node_number(model, 2);
    program->creator = *creator ? creator : NULL;
    /* Version 0.0 stands for the newest. */
    program->knows_usage =
        node_number(validator, 0) != 1 || node_number(validator, 1) >= FIRST_VALIDATOR_WITH_USAGE;
}

bool program_read(Arena *arena, ProgramPart part, Bytes runtime_data, ReflectedProgram *program) {
    *program = (ReflectedProgram){.kind = part.kind};
    Outline outline;
    if (!outline_read(arena, part.bitcode, &outline) ||
        !resources_read(arena, &outline, &program->resources))
        return false;
    read_versions(&outline, program);
    const Node *counters = node_at(outline_named(&outline, "dx.counters"), 0);
    for (uint32_t i = 0; i < counters->operands.count; i += 2)
        VEC_PUSH(arena, program->counters,
                 (ReflectedCounter){node_at(counters, i)->text, node_number(counters, i + 1)});
    const Node *entries = outline_named(&outline, "dx.entryPoints");
    read_entry(arena, node_at(entries, 0), program);
    if (runtime_data.size &&
        !functions_read(arena, runtime_data, program->resources.count, &program->functions))
        return false;
    mark_early_depth(entries, program->functions);
    return true;
}

uint32_t program_counter(const ReflectedProgram *program, const char *name) {
    VEC_EACH (counter, program->counters)
        if (strcmp(counter->name, name) == 0)
            return counter->value;
    return 0;
}
