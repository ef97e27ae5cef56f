/* Applies a pipeline's Results, and says where one does not hold. */
#include "runner/pipeline/rule.h"

#include <inttypes.h>

enum { MAX_MISMATCHES_SHOWN = 8 };

typedef struct Mismatches {
    size_t count, first[MAX_MISMATCHES_SHOWN], worst;
    double greatest, greatest_finite; /* distance */
} Mismatches;

static void report(Pipeline *p, const Rule *rule, const char *text) {
    session_say(p->document->session, node_place(p->document, rule->node), "error",
                "%s does not hold: %s", rule->name, text);
}

#define REPORT(p, rule, ...) report(p, rule, arena_format((p)->arena, __VA_ARGS__))

static const char *value_text(Arena *arena, const DataBuffer *buffer, size_t index) {
    Buffer text = {arena};
    uint64_t code = buffer_value(buffer, index);
    print_value(&text, buffer->format.notation, value_channel(buffer, index), code);
    if (buffer->format.notation >= NOTATION_REAL)
        buffer_print(&text, " (0x%" PRIX64 ")", code);
    return buffer_text(&text);
}

/* "Blurred[3, 4].g" in a picture, and else "Sums[7]". */
static const char *value_name(Arena *arena, const Rule *rule, size_t index) {
    const DataBuffer *buffer = rule->actual;
    size_t channels = buffer->format.texel.channels, texel = index / channels;
    size_t length = buffer_value_count(buffer) / buffer->array_size;
    if (buffer->array_size > 1)
        return arena_format(arena, "%s[%zu][%zu]", buffer->name, index / length, index % length);
    if (!rule->picture_path || texel >= buffer_texel_count(buffer))
        return arena_format(arena, "%s[%zu]", buffer->name, index);
    size_t row = texel / buffer->extent[0];
    const char *slice =
        buffer->extent[2] > 1 ? arena_format(arena, ", %zu", row / buffer->extent[1]) : "";
    return arena_format(arena, "%s[%zu, %zu%s].%c", buffer->name, texel % buffer->extent[0],
                        row % buffer->extent[1], slice, "rgba"[index % channels]);
}

static void add_mismatch(Mismatches *found, size_t index, double distance) {
    if (found->count < MAX_MISMATCHES_SHOWN)
        found->first[found->count] = index;
    if (!found->count++ || distance > found->greatest) {
        found->greatest = distance;
        found->worst = index;
    }
    if (isfinite(distance))
        found->greatest_finite = fmax(found->greatest_finite, distance);
}

static Mismatches find_mismatches(const Rule *rule, const DataBuffer *expected) {
    const DataBuffer *actual = rule->actual;
    Mismatches found = {0};
    if (memcmp(actual->data, expected->data, actual->element_size * actual->array_size) == 0)
        return found;
    for (size_t i = 0, count = buffer_value_count(actual); i < count; i++) {
        uint64_t code = buffer_value(actual, i), wanted = buffer_value(expected, i);
        if (code != wanted && !rule_accepts(rule, value_channel(actual, i), code, wanted))
            add_mismatch(&found, i, value_distance(value_channel(actual, i), code, wanted));
    }
    return found;
}

static void report_mismatches(Pipeline *p, const Rule *rule, const DataBuffer *expected,
                              const Mismatches *found) {
    for (size_t i = 0; i < found->count && i < MAX_MISMATCHES_SHOWN; i++)
        REPORT(p, rule, "%s is %s, expected %s", value_name(p->arena, rule, found->first[i]),
               value_text(p->arena, rule->actual, found->first[i]),
               value_text(p->arena, expected, found->first[i]));
    if (found->count > MAX_MISMATCHES_SHOWN)
        REPORT(p, rule, "%s differs in %zu values in all, by up to %g at %s", rule->actual->name,
               found->count, found->greatest, value_name(p->arena, rule, found->worst));
}

static void save_actual(Pipeline *p, const Rule *rule) {
    save_buffer(p, rule->actual, rule->node, rule->actual_path);
    session_say(p->document->session, node_place(p->document, rule->node), "note",
                "the result is in %s; if it is right, copy that to %s", rule->actual_path,
                rule->reference_path);
}

static bool compare(Pipeline *p, const Rule *rule, DataBuffer expected) {
    const DataBuffer *actual = rule->actual;
    if (actual->element_size != expected.element_size ||
        actual->array_size != expected.array_size) {
        REPORT(p, rule, "%s has %u x %zu bytes, expected %u x %zu", actual->name,
               actual->array_size, actual->element_size, expected.array_size,
               expected.element_size);
        return false;
    }
    expected.format = actual->format;
    Mismatches found = find_mismatches(rule, &expected);
    if (found.count <= rule->outliers)
        return true;
    report_mismatches(p, rule, &expected, &found);
    if (rule->picture_path) {
        save_difference(p, rule, &expected, found.greatest_finite);
        session_say(p->document->session, node_place(p->document, rule->node), "note",
                    "the difference is drawn in %s", rule->picture_path);
    }
    return false;
}

typedef struct Loading {
    Pipeline *pipeline;
    const Rule *rule;
    DataBuffer *expected;
} Loading;

static Status load_reference(Session *session, const void *argument) {
    const Loading *loading = argument;
    (void)session;
    load_buffer(loading->pipeline, loading->expected, loading->rule->reference,
                loading->rule->reference_path);
    return STATUS_SUCCESS;
}

/* The result is saved also where the reference is missing or unfit, to make the first one. An image
 * leaves the coarser levels as they are in the result, so that they agree. */
static Status check_reference(Pipeline *p, const Rule *rule) {
    DataBuffer *expected = buffer_like(p, rule->actual);
    Status status =
        session_run(p->document->session, load_reference, &(Loading){p, rule, expected});
    if (status == STATUS_SUCCESS && !compare(p, rule, *expected))
        status = STATUS_DIFFERENT;
    if (status != STATUS_SUCCESS)
        save_actual(p, rule);
    return status;
}

static bool check_counters(Pipeline *p, const Rule *rule) {
    for (uint32_t i = 0; rule->counter && i < rule->actual->array_size; i++) {
        uint32_t wanted = node_unsigned(p->document, rule->counter, 0);
        if (rule->actual->counters[i] != wanted) {
            REPORT(p, rule, "the counter of %s is %u, expected %u", rule->actual->name,
                   rule->actual->counters[i], wanted);
            return false;
        }
    }
    return true;
}

static Status check_rule(Pipeline *p, const Rule *rule) {
    bool holds = check_counters(p, rule);
    if (rule->expected)
        holds &= compare(p, rule, *rule->expected);
    Status status = rule->reference ? check_reference(p, rule) : STATUS_SUCCESS;
    return status == STATUS_SUCCESS && !holds ? STATUS_DIFFERENT : status;
}

Status check_results(Pipeline *p, Rules rules) {
    Status worst = STATUS_SUCCESS;
    VEC_EACH (rule, rules) {
        Status status = check_rule(p, *rule);
        worst = status > worst ? status : worst;
    }
    return worst;
}
