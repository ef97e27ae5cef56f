#include "driver/sarif/log.h"

#include "driver/report.h"
#include "driver/sarif/results.h"
#include "support/text.h"

#include <jansson.h>

#define SCHEMA \
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
#define WORKING_FOLDER_ID "PWD"

/* The results of a compile, or else the text of a notification. */
typedef struct SarifPart {
    uintptr_t order;
    const char *text;
    SarifResults results;
} SarifPart;

void sarif_log_add_compile(SarifLog *log, uintptr_t order, Compiler *c) {
    MONITOR_HOLD(&log->monitor);
    VEC_PUSH(&log->arena, log->parts, (SarifPart){order, "", sarif_results(c, &log->arena)});
}

void sarif_log_add_text(SarifLog *log, Bytes text) {
    if (!text.size)
        return;
    text.size -= text.data[text.size - 1] == '\n';
    MONITOR_HOLD(&log->monitor);
    VEC_PUSH(&log->arena, log->parts,
             (SarifPart){.text = arena_string(&log->arena, (const char *)text.data, text.size)});
}

/* Braces would be placeholders (section 3.11.5). */
static json_t *message_json(Arena *arena, const char *text) {
    Buffer readable = {.arena = arena}, escaped = {.arena = arena};
    text_print_readable(&readable, text, text + strlen(text));
    for (const char *at = buffer_text(&readable); *at; at++) {
        buffer_append(&escaped, at, 1);
        if (*at == '{' || *at == '}')
            buffer_append(&escaped, at, 1);
    }
    return json_pack("{ss}", "text", buffer_text(&escaped));
}

static json_t *location_json(const SarifLocation *location) {
    json_t *region =
        location->line
            ? json_pack("{sI sI sI}", "startLine", (json_int_t)location->line, "startColumn",
                        (json_int_t)location->column, "endColumn", (json_int_t)location->end_column)
            : NULL;
    return json_pack("{s{s{ss ss*} so*}}", "physicalLocation", "artifactLocation", "uri",
                     location->uri, "uriBaseId", location->is_relative ? WORKING_FOLDER_ID : NULL,
                     "region", region);
}

/* The ids keep apart two related locations that are otherwise equal, as the schema demands. */
static json_t *result_json(Arena *arena, const SarifResult *result) {
    const SarifLocation *locations = result->locations.items;
    json_t *all_related = json_array();
    for (uint32_t id = 1; id < result->locations.count; id++) {
        json_t *related = location_json(&locations[id]);
        json_object_set_new(related, "id", json_integer(id));
        json_object_set_new(related, "message", message_json(arena, locations[id].text));
        json_array_append_new(all_related, related);
    }
    return json_pack("{ss ss so s[o] so}", "ruleId", result->rule, "level", result->level,
                     "message", message_json(arena, locations->text), "locations",
                     location_json(locations), "relatedLocations", all_related);
}

static json_t *notification_json(Arena *arena, const char *text) {
    const char *level = strstr(text, "error: ")     ? "error"
                        : strstr(text, "warning: ") ? "warning"
                                                    : "note";
    return json_pack("{ss so}", "level", level, "message", message_json(arena, text));
}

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

typedef struct Writer {
    SarifLog *log;
    Arena *arena;
    bool has_succeeded;
    BytesMap seen; /* the results, as text */
    Bytes text;
} Writer;

static void add_if_new(Writer *w, json_t *results, const SarifResult *result) {
    SCRATCH_ARENA(scratch);
    json_t *object = result_json(&scratch, result);
    Bytes key = dump(&scratch, object);
    void **slot = bytes_map_slot(w->arena, &w->seen, key.data, key.size);
    if (!*slot)
        json_array_append(results, object);
    *slot = results;
    json_decref(object);
}

static void write_log(void *argument) {
    Writer *w = argument;
    json_t *results = json_array(), *notifications = json_array();
    VEC_EACH (part, w->log->parts) {
        VEC_EACH (result, part->results)
            add_if_new(w, results, result);
        if (*part->text)
            json_array_append_new(notifications, notification_json(w->arena, part->text));
    }
    json_t *tool =
        json_pack("{s{ss ss}}", "driver", "name", PROGRAM_NAME, "version", hlslc_version());
    json_t *invocation = json_pack("{sb so}", "executionSuccessful", w->has_succeeded,
                                   "toolExecutionNotifications", notifications);
    json_t *bases = json_pack("{s{ss}}", WORKING_FOLDER_ID, "uri", sarif_working_folder(w->arena));
    json_t *run =
        json_pack("{so s[o] so ss so}", "tool", tool, "invocations", invocation,
                  "originalUriBaseIds", bases, "columnKind", "utf16CodeUnits", "results", results);
    json_t *log = json_pack("{ss ss s[o]}", "$schema", SCHEMA, "version", "2.1.0", "runs", run);
    w->text = dump(w->arena, log);
    json_decref(log);
}

/* The order in which threads have added them must not show. */
static int compare_parts(const void *left, const void *right) {
    const SarifPart *a = left, *b = right;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    return strcmp(a->text, b->text);
}

/* The guard releases what Jansson holds if memory runs out. */
Bytes sarif_log_write(SarifLog *log, Arena *arena, bool has_succeeded) {
    VEC_SORT(arena, log->parts, compare_parts);
    SCRATCH_ARENA(ledger);
    Writer writer = {log, arena, has_succeeded};
    if (!memory_guard(&ledger, write_log, &writer))
        memory_exhausted();
    return writer.text;
}
