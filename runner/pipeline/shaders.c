/* Finds and loads the containers that a pipeline's passes run. */
#include "runner/pipeline/pipeline.h"

#include "support/path.h"
#include "support/system.h"

Shader *shader_load(Session *session, InputFile container) {
    Shader shader = {container, program_load(session, container)};
    if (!program_can_run(shader.program))
        session_fail(session, container.path, "not a compute, vertex or pixel shader");
    return arena_copy(&session->arena, &shader, sizeof shader);
}

static const char *register_name(Arena *arena, ResourceSlot slot) {
    const char *name =
        arena_format(arena, "%c%u", resource_class_letter(slot.class), slot.lower_bound);
    return slot.space ? arena_format(arena, "%s_space%u", name, slot.space) : name;
}

/* A ConstantBuffer<T> is a cbuffer with one variable of its own name. Here it has T's members. */
static void unwrap_constants(ReflectedResource *resource) {
    ReflectedFields variables = constants_of(resource);
    if (variables.count == 1 && is_named_for_variable(resource) && !resource->dimensions &&
        variables.items->type->members.count && variables.items->cbuffer_offset == 0)
        resource->contents = variables.items->type;
}

const Reflection *shader_reflection(Session *session, Shader *shader) {
    if (shader->reflection)
        return shader->reflection;
    Reflection *reflection = NEW(&session->arena, Reflection);
    const char *problem =
        reflection_read(&session->arena, shader->file.contents, (Bytes){0}, reflection);
    if (problem)
        session_fail(session, shader->file.path, "not a usable container: %s", problem);
    VEC_EACH (resource, reflection->resources) {
        if (!*resource->slot.name)
            resource->slot.name = register_name(&session->arena, resource->slot);
        unwrap_constants(resource);
    }
    return shader->reflection = reflection;
}

static const char *file_name(const char *path) {
    return path + path_folder_length(path);
}

static const char *search_folders(Pipeline *p, Node node) {
    const char *name = node_text(p->document, node);
    VEC_EACH (folder, p->options.shader_folders)
        if (system_exists(path_in_folder(p->arena, *folder, name)))
            return path_in_folder(p->arena, *folder, name);
    const char *path = path_beside_pipeline(p, node);
    if (!system_exists(path))
        NODE_FAIL(
            p->document, node,
            "'%s' is not on the command line, in a folder of --shaders, or beside the pipeline",
            name);
    return path;
}

/* A container of the command line stands for each Shader that has its file name. */
static Shader *find_named_shader(Pipeline *p, Node node) {
    Session *session = p->document->session;
    const char *name = file_name(node_text(p->document, node));
    Shader *given = NULL;
    for (uint32_t i = 0; i < p->options.containers.count; i++) {
        Shader *shader = p->shaders.items[i];
        if (strcmp(file_name(shader->file.path), name) != 0)
            continue;
        if (given && strcmp(given->file.path, shader->file.path) != 0)
            NODE_FAIL(p->document, node, "this could be %s or %s; give their folder with --shaders",
                      given->file.path, shader->file.path);
        shader->is_run = true;
        given = shader;
    }
    if (given)
        return given;
    const char *path = search_folders(p, node);
    VEC_EACH (shader, p->shaders)
        if (strcmp((*shader)->file.path, path) == 0)
            return *shader;
    VEC_PUSH(p->arena, p->shaders, shader_load(session, session_read(session, path)));
    return VEC_LAST(p->shaders);
}

Shader *find_shader(Pipeline *p, Node pass) {
    Node name = node_optional(p->document, pass, "Shader");
    if (!name && p->options.containers.count != 1)
        NODE_FAIL(p->document, pass,
                  "'Shader' is missing, so the command line needs 1 container, but has %u",
                  p->options.containers.count);
    Shader *shader = name ? find_named_shader(p, name) : p->shaders.items[0];
    shader->is_run = true;
    return shader;
}

void check_all_shaders_run(Pipeline *p) {
    VEC_EACH (shader, p->shaders)
        if (!(*shader)->is_run)
            session_fail(p->document->session, (*shader)->file.path,
                         "no pass of %s has a Shader with this file name", p->document->path);
}
