/* Where a pipeline's files lie, and the rule that no output replaces another of them. */
#include "runner/pipeline/pipeline.h"

#include "support/path.h"
#include "support/system.h"

const char *path_in_folder(Arena *arena, const char *folder, const char *name) {
    if (!*folder || path_root_length(name))
        return name;
    return arena_format(arena, "%s%s%s", folder, path_names_folder(folder) ? "" : "/", name);
}

const char *path_beside_pipeline(const Pipeline *p, Node node) {
    const char *pipeline = p->document->path, *name = node_text(p->document, node);
    if (!p->options.output_folder)
        NODE_FAIL(p->document, node, "this run may not read files");
    return path_in_folder(p->arena, arena_string(p->arena, pipeline, path_folder_length(pipeline)),
                          name);
}

static void check_extension(Pipeline *p, Node node, const char *path) {
    if (image_is_foreign(path))
        NODE_FAIL(p->document, node, "an image must be a .png or an .exr, unlike '%s'", path);
}

const char *use_input(Pipeline *p, Node name) {
    const char *path = path_beside_pipeline(p, name);
    check_extension(p, name, path);
    VEC_PUSH(p->arena, p->inputs, path);
    return path;
}

const char *use_output(Pipeline *p, Node node, const char *name) {
    if (!*name || path_names_folder(name))
        NODE_FAIL(p->document, node, "found '%s', expected the name of a file", name);
    const char *path = path_in_folder(p->arena, p->options.output_folder ?: "", name);
    check_extension(p, node, path);
    VEC_PUSH(p->arena, p->outputs, (Output){path, node});
    return path;
}

typedef struct Claims {
    ResolvedFolders folders;
    BytesMap by_path, by_identity;
} Claims;

static const char *take_claim(void **slot, const char *use) {
    const char *earlier = *slot;
    *slot = (void *)use;
    return earlier;
}

/* Returns what the file is used for already, or NULL. It need not exist. */
static const char *claim(Claims *claims, const char *path, const char *use) {
    Arena *arena = claims->folders.arena;
    const char *place = system_fold_case(arena, system_resolve_path(arena, &claims->folders, path));
    const char *earlier =
        take_claim(bytes_map_slot(arena, &claims->by_path, place, strlen(place)), use);
    FileInfo info;
    if (earlier || system_identify_file(path, &info))
        return earlier;
    return take_claim(
        bytes_map_slot(arena, &claims->by_identity, &info.identity, sizeof info.identity), use);
}

void check_outputs(Pipeline *p) {
    if (!p->outputs.count)
        return;
    Claims claims = {{p->arena}};
    claim(&claims, p->document->path, "the pipeline");
    VEC_EACH (shader, p->shaders)
        claim(&claims, (*shader)->file.path, "a container");
    VEC_EACH (input, p->inputs)
        claim(&claims, *input, "an input");
    VEC_EACH (output, p->outputs) {
        const char *use = system_names_stream(output->path)
                              ? NULL
                              : claim(&claims, output->path, "another output");
        if (use)
            NODE_FAIL(p->document, output->node, "writing '%s' would replace %s", output->path,
                      use);
    }
}
