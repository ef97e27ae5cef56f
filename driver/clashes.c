/* Finds outputs that have the same name. */
#include "driver/batch.h"
#include "support/map.h"

#include <string.h>

typedef struct Writer {
    const Task *task;
    bool clashes;
} Writer;

/* Without what leaves a path's meaning as it is: "./a//b/../c" gives "/a/c". */
static Bytes plain_path(Arena *arena, const char *path) {
    Buffer plain = {.arena = arena};
    VEC(size_t) folder_starts = {0};
    if (path[0] == '/')
        buffer_u8(&plain, '/');
    for (const char *at = path + strspn(path, "/"); *at; at += strspn(at, "/")) {
        size_t length = strcspn(at, "/");
        bool is_parent = length == 2 && strncmp(at, "..", length) == 0;
        if (is_parent && folder_starts.count) {
            plain.size = folder_starts.items[--folder_starts.count];
        } else if (length != 1 || at[0] != '.') {
            if (!is_parent)
                VEC_PUSH(arena, folder_starts, plain.size);
            buffer_u8(&plain, '/');
            buffer_append(&plain, at, length);
        }
        at += length;
    }
    return buffer_bytes(&plain);
}

bool names_folder(const char *path) {
    size_t length = strlen(path);
    return length && (path[length - 1] == '/' || path[length - 1] == '\\');
}

/* Any number of outputs may go to a stream, a device or a folder. */
static bool names_one_file(const char *path) {
    static const char *const STREAMS[] = {"", STANDARD_OUTPUT, "/dev/null", "/dev/stdout",
                                          "/dev/stderr"};
    for (size_t i = 0; i < COUNT_OF(STREAMS); i++)
        if (strcmp(path, STREAMS[i]) == 0)
            return false;
    return !names_folder(path);
}

static void clash(Report *report, Writer *writer, Writer *earlier, const char *path) {
    if (writer->clashes)
        return;
    report->origin = writer->task->origin;
    if (earlier == writer)
        report_error(report, "two outputs are both named '%s'", path);
    else if (earlier->task->origin == writer->task->origin)
        report_error(report, "two permutations both write '%s'", path);
    else
        report_error(report, "'%s' is also written by %s", path, earlier->task->origin);
    writer->clashes = earlier->clashes = true;
}

static void claim_outputs(Report *report, BytesMap *writers, Writer *writer) {
    const Options *options = &writer->task->invocation->options;
    Bytes input = plain_path(report->arena, options->input);
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++) {
        const char *path = options->outputs[output];
        if (!path || !names_one_file(path))
            continue;
        Bytes key = plain_path(report->arena, path);
        if (!key.size)
            continue;
        /* A container may be edited in place. */
        if (!options->input_is_container && key.size == input.size &&
            memcmp(key.data, input.data, key.size) == 0) {
            report->origin = writer->task->origin;
            writer->clashes = !report_error(report, "the output '%s' is also the input", path);
        }
        void **slot = bytes_map_slot(report->arena, writers, key.data, key.size);
        if (*slot)
            clash(report, writer, *slot, path);
        *slot = writer;
    }
}

void drop_clashing_tasks(Report *report, Tasks *tasks) {
    const char *origin = report->origin;
    Writer *writers = NEW_ARRAY(report->arena, Writer, tasks->count);
    BytesMap by_path = {0};
    for (uint32_t i = 0; i < tasks->count; i++) {
        writers[i].task = &tasks->items[i];
        claim_outputs(report, &by_path, &writers[i]);
    }
    report->origin = origin;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < tasks->count; i++)
        if (!writers[i].clashes)
            tasks->items[kept++] = tasks->items[i];
    tasks->count = kept;
}
