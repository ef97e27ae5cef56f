#include "driver/permutations.h"

#include "support/limits.h"

#include <string.h>

#define ENTRY_PLACEHOLDER "{entry}"

enum { ENTRY_AXIS = UINT32_MAX, NAME_COUNT = HLSLC_OUTPUT_COUNT + 2 };

/* A macro or the entry point, with the values that it takes in turn. */
typedef struct Axis {
    const char *name, *placeholder;
    uint32_t define; /* an index in Options.defines, or ENTRY_AXIS */
    Strings values;
} Axis;

typedef VEC(Axis) Axes;

/* The texts in which placeholders are replaced: the outputs' paths first. */
static const char **name_at(Invocation *invocation, size_t index) {
    if (index < HLSLC_OUTPUT_COUNT)
        return &invocation->options.outputs[index];
    return index == HLSLC_OUTPUT_COUNT ? &invocation->array_name : &invocation->rule_target;
}

static bool outputs_mention(const Options *options, const char *text) {
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++)
        if (options->outputs[output] && strstr(options->outputs[output], text))
            return true;
    return false;
}

static const char *trimmed(Arena *arena, const char *start, const char *end) {
    while (start < end && *start == ' ')
        start++;
    while (start < end && end[-1] == ' ')
        end--;
    return arena_string(arena, start, (size_t)(end - start));
}

/* The items of "{a,f(b,c)}", or else the text itself. */
static Strings split_values(Arena *arena, const char *text) {
    Strings values = {0};
    size_t length = strlen(text);
    if (text[0] != '{' || text[length - 1] != '}') {
        VEC_PUSH(arena, values, text);
        return values;
    }
    const char *start = text + 1, *end = text + length - 1;
    int depth = 0;
    for (const char *at = start; at <= end; at++) {
        if (at == end || (*at == ',' && depth == 0)) {
            VEC_PUSH(arena, values, trimmed(arena, start, at));
            start = at + 1;
        }
        depth += (*at == '(' || *at == '{') - (*at == ')' || *at == '}');
    }
    return values;
}

/* The last definition of a macro is the one that holds. */
static void add_axis(Arena *arena, Axes *axes, Axis axis) {
    VEC_EACH (earlier, *axes) {
        if (strcmp(earlier->placeholder, axis.placeholder) == 0) {
            *earlier = axis;
            return;
        }
    }
    VEC_PUSH(arena, *axes, axis);
}

static Axes find_axes(Arena *arena, const Options *options) {
    Axes axes = {0};
    for (uint32_t i = 0; i < options->defines.count; i++) {
        const char *define = options->defines.items[i];
        size_t length = strcspn(define, "=");
        const char *name = arena_string(arena, define, length);
        const char *placeholder = arena_format(arena, "{%s}", name);
        const char *value = define[length] ? define + length + 1 : "1";
        if (outputs_mention(options, placeholder))
            add_axis(arena, &axes, (Axis){name, placeholder, i, split_values(arena, value)});
    }
    if (outputs_mention(options, ENTRY_PLACEHOLDER))
        add_axis(arena, &axes,
                 (Axis){NULL, ENTRY_PLACEHOLDER, ENTRY_AXIS, split_values(arena, options->entry)});
    return axes;
}

static const char *replace_all(Arena *arena, const char *text, const char *from, const char *to) {
    Buffer result = {.arena = arena};
    for (const char *found; (found = strstr(text, from)); text = found + strlen(from))
        buffer_print(&result, "%.*s%s", (int)(found - text), text, to);
    buffer_print(&result, "%s", text);
    return buffer_text(&result);
}

static void choose_value(Arena *arena, Invocation *invocation, const Axis *axis,
                         const char *value) {
    Options *options = &invocation->options;
    if (axis->define == ENTRY_AXIS)
        options->entry = value;
    else
        options->defines.items[axis->define] = arena_format(arena, "%s=%s", axis->name, value);
    for (size_t i = 0; i < NAME_COUNT; i++) {
        const char **name = name_at(invocation, i);
        if (*name)
            *name = replace_all(arena, *name, axis->placeholder, value);
    }
}

static Invocation permutation(Arena *arena, const Invocation *pattern, Axes axes, size_t number) {
    Invocation invocation = *pattern;
    Strings *defines = &invocation.options.defines;
    defines->items = arena_copy(arena, defines->items, defines->capacity * sizeof *defines->items);
    for (uint32_t i = axes.count; i-- > 0;) {
        const Axis *axis = &axes.items[i];
        choose_value(arena, &invocation, axis, axis->values.items[number % axis->values.count]);
        number /= axis->values.count;
    }
    return invocation;
}

bool expand_permutations(Report *report, const Invocation *pattern, Invocations *out) {
    const Options *options = &pattern->options;
    if (options->entry[0] == '{' && !outputs_mention(options, ENTRY_PLACEHOLDER))
        return report_error(report, "-E %s needs " ENTRY_PLACEHOLDER " in the name of an output",
                            options->entry);
    Axes axes = outputs_mention(options, "{") ? find_axes(report->arena, options) : (Axes){0};
    size_t count = 1;
    VEC_EACH (axis, axes) {
        count *= axis->values.count;
        if (count > LIMIT_PERMUTATIONS)
            return report_error(report, "more than %d permutations", LIMIT_PERMUTATIONS);
    }
    VEC_RESERVE(report->arena, *out, (uint32_t)count);
    for (size_t number = 0; number < count; number++)
        VEC_PUSH(report->arena, *out, permutation(report->arena, pattern, axes, number));
    return true;
}
