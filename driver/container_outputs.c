#include "driver/container_outputs.h"

#include "driver/root_signatures.h"
#include "support/diagnostics.h"
#include "support/system.h"

#include <errno.h>
#include <string.h>

/* Through the caller's callback, where one stands for the disk. */
static Bytes read_binary_file(Job *job, const char *path) {
    Compiler *c = &job->compiler;
    Bytes bytes = {0};
    int error = 0;
    if (!job->input.read)
        error = system_read_file(&c->arena, path, &bytes, NULL);
    else if (job->input.read(job->input.user, path, &bytes))
        bytes.data = arena_copy(&c->arena, bytes.data, bytes.size);
    else
        error = ENOENT;
    if (error)
        diag_fatal(c, NO_LOC, "cannot read '%s': %s", path, system_error_text(error));
    return bytes;
}

static void check_readable(Compiler *c, const char *path, const char *fault) {
    if (fault)
        diag_fatal(c, NO_LOC, "cannot read '%s' as a container: %s", path, fault);
}

static Parts parts_of(Compiler *c, Bytes container, const char *path) {
    Parts parts = {0};
    check_readable(c, path, container_read(&c->arena, container, &parts));
    return parts;
}

static Parts parts_of_file(Compiler *c, Bytes container, const char *path) {
    Parts parts = {0};
    check_readable(c, path, container_read_checked(&c->arena, container, &parts));
    return parts;
}

Bytes read_part_of_file(Job *job, const char *path, const char *name) {
    Parts parts = parts_of_file(&job->compiler, read_binary_file(job, path), path);
    return part_bytes(&parts, name);
}

Bytes part_alone(Compiler *c, const char *name, Bytes bytes) {
    Part part = {.bytes = bytes};
    memcpy(part.name, name, PART_NAME_SIZE);
    return container_assemble(&c->arena, &part, 1);
}

Reflection reflect_container(Compiler *c, Bytes container, Bytes stat) {
    Reflection reflection;
    check_readable(c, c->options->input, reflection_read(&c->arena, container, stat, &reflection));
    return reflection;
}

Container read_input_container(Job *job) {
    const char *path = job->compiler.options->input;
    Bytes bytes = job->input.main.data ? job->input.main : read_binary_file(job, path);
    Parts parts = parts_of_file(&job->compiler, bytes, path);
    return (Container){
        .bytes = bytes,
        .hash = part_bytes(&parts, "HASH"),
        .root_signature = part_bytes(&parts, "RTS0"),
        .reflection = part_bytes(&parts, "STAT"),
        .debug_file = part_bytes(&parts, "ILDB"),
    };
}

/* Returns whether there was such a part. */
static bool remove_part(Parts *parts, const char *name) {
    uint32_t kept = 0, count = parts->count;
    VEC_EACH (part, *parts)
        if (strcmp(part->name, name) != 0)
            parts->items[kept++] = *part;
    parts->count = kept;
    return kept != count;
}

static bool strip_parts(const Options *options, Parts *parts) {
    bool changed = options->strip_reflection && remove_part(parts, "STAT");
    changed |= options->strip_debug && !options->embed_debug && remove_part(parts, "ILDB");
    changed |= options->strip_root_signature && remove_part(parts, "RTS0");
    changed |= (options->strip_private || options->set_private) && remove_part(parts, "PRIV");
    return changed;
}

static Bytes edit_parts(Job *job, Container *container) {
    Compiler *c = &job->compiler;
    const Options *options = c->options;
    Parts parts = parts_of(c, container->bytes, options->input);
    job->outputs[HLSLC_PRIVATE_DATA] = part_bytes(&parts, "PRIV");

    bool changed = strip_parts(options, &parts);
    if (options->set_root_signature && options->input_is_container) {
        container->root_signature =
            root_signature_for_container(job, options->set_root_signature, container->bytes);
        remove_part(&parts, "RTS0");
        VEC_PUSH(&c->arena, parts, (Part){"RTS0", container->root_signature});
        changed = true;
    }
    if (options->set_private) {
        VEC_PUSH(&c->arena, parts, (Part){"PRIV", read_binary_file(job, options->set_private)});
        changed = true;
    }
    return changed ? container_reassemble(&c->arena, container->bytes, &parts) : container->bytes;
}

static void append_part(Buffer *file, const char *name, Bytes part) {
    buffer_append(file, name, PART_NAME_SIZE);
    buffer_u32(file, (uint32_t)part.size);
    buffer_append(file, part.data, part.size);
}

/* As in DXC, it is bare parts and no container. A library's functions are described by its RDAT. */
static Bytes reflection_file(Compiler *c, const Container *container) {
    Parts parts = parts_of(c, container->bytes, c->options->input);
    Buffer file = {.arena = &c->arena};
    append_part(&file, "STAT", container->reflection);
    if (parts_find(&parts, "RDAT"))
        append_part(&file, "RDAT", part_bytes(&parts, "RDAT"));
    return buffer_bytes(&file);
}

static const char *json_of(Compiler *c, const Container *container) {
    Reflection reflection = reflect_container(c, container->bytes, container->reflection);
    if (container->heap_reflection.size)
        reflection.heap_resources =
            reflect_container(c, container->bytes, container->heap_reflection).resources;
    const char *json = reflection_json(&c->arena, &reflection);
    if (!json)
        diag_fatal(c, NO_LOC, "cannot write the reflection as JSON: a name is not UTF-8");
    return json;
}

static Bytes listing_of(Compiler *c, Bytes container) {
    Buffer listing = {.arena = &c->arena};
    check_readable(c, c->options->input, listing_write(container, &listing));
    return buffer_text_bytes(&listing);
}

static void output_root_signature(Job *job, const Container *container) {
    Compiler *c = &job->compiler;
    const Options *options = c->options;
    if (options->verify_root_signature)
        root_signature_for_container(job, options->verify_root_signature, container->bytes);
    if (!job_wants(job, HLSLC_ROOT_SIGNATURE) && !options->extract_root_signature)
        return;
    if (!container->root_signature.size) {
        if (options->extract_root_signature)
            diag_fatal(c, NO_LOC, "there is no root signature for -extractrootsignature to write");
        if (strcmp(options->outputs[HLSLC_ROOT_SIGNATURE], IF_THERE_IS_ONE) != 0)
            diag_warning(c, WARN_NO_ROOT_SIGNATURE, NO_LOC,
                         "there is no root signature for -Frs to write");
        return;
    }
    job->outputs[HLSLC_ROOT_SIGNATURE] = part_alone(c, "RTS0", container->root_signature);
    if (options->extract_root_signature)
        job->outputs[HLSLC_CONTAINER] = job->outputs[HLSLC_ROOT_SIGNATURE];
}

void finish_container(Job *job, Container container) {
    Compiler *c = &job->compiler;
    container.bytes = edit_parts(job, &container);
    job->outputs[HLSLC_CONTAINER] = container.bytes;
    output_root_signature(job, &container);
    job->outputs[HLSLC_HASH] = container.hash;
    job->outputs[HLSLC_DEBUG_INFO] = container.debug_file;
    job->debug_name = container.debug_name;
    if (job_wants(job, HLSLC_REFLECTION) && container.reflection.size)
        job->outputs[HLSLC_REFLECTION] = reflection_file(c, &container);
    if (job_wants(job, HLSLC_REFLECTION_JSON))
        job_set_text(job, HLSLC_REFLECTION_JSON, json_of(c, &container));
    if (job_wants(job, HLSLC_LISTING))
        job->outputs[HLSLC_LISTING] = listing_of(c, container.bytes);
}
