/* Finds outputs that have the same name. */
#include "driver/batch.h"
#include "support/map.h"
#include "support/path.h"

#include <string.h>

typedef struct Writer {
    const Task *task;
    bool clashes;
} Writer;

/* Any number of outputs may go to a stream, a device or a folder. */
static bool names_one_file(const char *path) {
    static const char *const STREAMS[] = {"", STANDARD_OUTPUT, "/dev/null", "/dev/stdout",
                                          "/dev/stderr"};
    for (size_t i = 0; i < COUNT_OF(STREAMS); i++)
        if (strcmp(path, STREAMS[i]) == 0)
            return false;
    return !path_names_folder(path);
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
    const char *input = path_tidy(report->arena, options->input);
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++) {
        const char *path = options->outputs[output];
        if (!path || !names_one_file(path))
            continue;
        const char *key = path_tidy(report->arena, path);
        if (!*key)
            continue;
        /* A container may be edited in place. */
        if (!options->input_is_container && strcmp(key, input) == 0) {
            report->origin = writer->task->origin;
            writer->clashes = !report_error(report, "the output '%s' is also the input", path);
        }
        void **slot = bytes_map_slot(report->arena, writers, key, strlen(key));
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
