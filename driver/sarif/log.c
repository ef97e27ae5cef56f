#include "driver/sarif/log.h"

#include "driver/report.h"
#include "driver/sarif/results.h"

#include <string.h>

#define SCHEMA \
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

/* It has an array of results, or the text of a notification. */
typedef struct SarifPart {
    uintptr_t order;
    const char *text;
    json_t *results;
} SarifPart;

static int append_to_buffer(const char *text, size_t size, void *buffer) {
    buffer_append(buffer, text, size);
    return 0;
}

static Bytes dump(Arena *arena, const json_t *value) {
    Buffer text = {.arena = arena};
    json_dump_callback(value, append_to_buffer, &text, JSON_INDENT(2));
    buffer_u8(&text, '\n');
    return buffer_text_bytes(&text);
}

/* It takes over the two arrays. */
static Bytes write_log(Arena *arena, json_t *results, json_t *notifications, bool has_succeeded) {
    json_t *run = json_pack(
        "{s{s{ss ss}} s[{sb so}] s{s{ss}} ss so}", "tool", "driver", "name", PROGRAM_NAME,
        "version", hlslc_version(), "invocations", "executionSuccessful", has_succeeded,
        "toolExecutionNotifications", notifications, "originalUriBaseIds", SARIF_WORKING_FOLDER_ID,
        "uri", sarif_working_folder(arena), "columnKind", "utf16CodeUnits", "results", results);
    json_t *log = json_pack("{ss ss s[o]}", "$schema", SCHEMA, "version", "2.1.0", "runs", run);
    Bytes text = dump(arena, log);
    json_decref(log);
    return text;
}

void sarif_log_add_compile(SarifLog *log, uintptr_t order, Compiler *c) {
    json_t *results = sarif_results(c);
    MONITOR_HOLD(&log->monitor);
    VEC_PUSH(&log->arena, log->parts, (SarifPart){order, "", results});
}

void sarif_log_add_text(SarifLog *log, Bytes text) {
    if (!text.size)
        return;
    text.size -= text.data[text.size - 1] == '\n';
    MONITOR_HOLD(&log->monitor);
    VEC_PUSH(&log->arena, log->parts,
             (SarifPart){.text = arena_string(&log->arena, (const char *)text.data, text.size)});
}

/* The order in which threads have added them must not show. */
static int compare_parts(const void *left, const void *right) {
    const SarifPart *a = left, *b = right;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    return strcmp(a->text, b->text);
}

static void add_new_results(Arena *arena, BytesMap *seen, json_t *results, json_t *given) {
    json_t *result;
    size_t index;
    json_array_foreach(given, index, result) {
        SCRATCH_ARENA(scratch);
        Bytes key = dump(&scratch, result);
        void **slot = bytes_map_slot(arena, seen, key.data, key.size);
        if (!*slot)
            json_array_append(results, result);
        *slot = results;
    }
}

static json_t *notification(Arena *arena, const char *text) {
    const char *level = strstr(text, "error: ")     ? "error"
                        : strstr(text, "warning: ") ? "warning"
                                                    : "note";
    return json_pack("{ss so}", "level", level, "message", sarif_message(arena, text));
}

Bytes sarif_log_write(SarifLog *log, Arena *arena, bool has_succeeded) {
    VEC_SORT(arena, log->parts, compare_parts);
    json_t *results = json_array(), *notifications = json_array();
    BytesMap seen = {0};
    VEC_EACH (part, log->parts)
        if (part->results)
            add_new_results(arena, &seen, results, part->results);
        else
            json_array_append_new(notifications, notification(arena, part->text));
    return write_log(arena, results, notifications, has_succeeded);
}

void sarif_log_dispose(void *argument) {
    SarifLog *log = argument;
    VEC_EACH (part, log->parts)
        json_decref(part->results);
    arena_free(&log->arena);
}
