#include "reflection/program.h"

#include "dxil/tags.h"
#include "reflection/functions.h"
#include "reflection/resources.h"
#include "reflection/signatures.h"

#include <string.h>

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

static void read_entry(Arena *arena, const Outline *outline, const Node *entry,
                       ReflectedProgram *program) {
    program->flags = flags_of_entry(entry);
    read_stage(node_at(entry, ENTRY_PROPERTIES), program);
    signatures_read(arena, outline, entry, program->signatures);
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
    const char *creator = node_at(node_at(outline_named(outline, "llvm.ident"), 0), 0)->text;
    program->major = node_number(model, 1);
    program->minor = node_number(model, 2);
    program->creator = *creator ? creator : NULL;
    program->knows_usage = outline_knows_usage(outline);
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
    read_entry(arena, &outline, node_at(entries, 0), program);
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
