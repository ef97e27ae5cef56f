#include "driver/permutations.h"

#include "support/limits.h"
#include "support/path.h"
#include "support/spelling.h"
#include "support/system.h"
#include "support/text.h"

#include <string.h>

#define ENTRY_PLACEHOLDER "{entry}"

/* A macro or the entry point, with the values that it takes in turn. */
typedef struct Axis {
    const char *placeholder;
    const GivenOption *option; /* of the pattern, whose value has the list; NULL if none has */
    int prefix_length;         /* of what comes before the list: "NAME=" */
    Strings values;
} Axis;

static bool outputs_mention(const Options *options, const char *text) {
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++)
        if (options->outputs[output] && strstr(options->outputs[output], text))
            return true;
    VEC_EACH (name, options->unwritten_outputs)
        if (strstr(*name, text))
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
static void add_axis(Arena *arena, Permutations *permutations, Axis axis, const char *text) {
    axis.values = split_values(arena, text);
    if (axis.values.items[0] == text)
        axis.option = NULL;
    VEC_EACH (earlier, permutations->axes) {
        if (strcmp(earlier->placeholder, axis.placeholder) == 0) {
            *earlier = axis;
            return;
        }
    }
    VEC_PUSH(arena, permutations->axes, axis);
}

static const char *placeholder_of(Arena *arena, const char *define) {
    return arena_format(arena, "{%.*s}", (int)strcspn(define, "="), define);
}

static void find_axes(Arena *arena, const Options *options, Permutations *permutations) {
    const GivenOption *entry = NULL;
    VEC_EACH (option, permutations->pattern.options) {
        entry = OPTION_SETS(option, options.entry) ? option : entry;
        if (!OPTION_SETS(option, options.defines))
            continue;
        const char *placeholder = placeholder_of(arena, option->value);
        int length = (int)strcspn(option->value, "=");
        if (outputs_mention(options, placeholder))
            add_axis(arena, permutations, (Axis){placeholder, option, length + 1},
                     option->value[length] ? option->value + length + 1 : "1");
    }
    if (outputs_mention(options, ENTRY_PLACEHOLDER))
        add_axis(arena, permutations, (Axis){ENTRY_PLACEHOLDER, entry}, options->entry);
}

static bool is_axis(const Permutations *permutations, const char *placeholder) {
    VEC_EACH (axis, permutations->axes)
        if (strcmp(axis->placeholder, placeholder) == 0)
            return true;
    return false;
}

static bool unknown_placeholder(Report *report, const Options *options, const char *name,
                                const char *placeholder) {
    Suggestion suggestion = {.word = placeholder};
    suggestion_offer(&suggestion, ENTRY_PLACEHOLDER);
    VEC_EACH (define, options->defines) {
        const char *known = placeholder_of(report->arena, *define);
        if (strcmp(known, placeholder) == 0)
            return report_error(report, "%s in '%s' must be in the name of an output too",
                                placeholder, name);
        suggestion_offer(&suggestion, known);
    }
    if (!suggestion.best)
        return report_error(report, "no -D gives a value for %s in '%s'", placeholder, name);
    return report_error(report, "no -D gives a value for %s in '%s'; did you mean %s?", placeholder,
                        name, suggestion.best);
}

/* A name in braces is a mistake, unless a folder really has it. */
static bool check_placeholders(Report *report, const Permutations *permutations,
                               const Options *options, const char *name) {
    for (const char *at = name; (at = strchr(at, '{')); at++) {
        size_t length = text_identifier_length(at + 1);
        if (!length || at[length + 1] != '}')
            continue;
        const char *placeholder = arena_string(report->arena, at, length + strlen("{}"));
        const char *slash = strpbrk(at, PATH_SLASHES);
        if (!is_axis(permutations, placeholder) &&
            !(slash && system_exists(arena_string(report->arena, name, (size_t)(slash - name)))))
            return unknown_placeholder(report, options, name, placeholder);
    }
    return true;
}

/* -P leaves other outputs out, so that it can be added to any command line. */
static bool is_in_use(const Options *options, const GivenOption *option) {
    return !options->outputs[HLSLC_PREPROCESSED] || outputs_mention(options, option->value);
}

static Arguments copy_of(Arena *arena, Arguments arguments) {
    arguments.options.capacity = arguments.options.count;
    arguments.options.items =
        arena_copy(arena, arguments.options.items, arguments.options.count * sizeof(GivenOption));
    return arguments;
}

bool find_permutations(Report *report, Arena *arena, Arguments pattern, const Options *options,
                       Permutations *out) {
    if (options->entry[0] == '{' && !outputs_mention(options, ENTRY_PLACEHOLDER))
        return report_error(report, "-E %s needs " ENTRY_PLACEHOLDER " in the name of an output",
                            options->entry);
    *out = (Permutations){copy_of(arena, pattern), .count = 1};
    Strings *words = &out->pattern.dxc_words;
    words->items = arena_copy(arena, words->items, words->count * sizeof *words->items);
    words->capacity = words->count;
    if (outputs_mention(options, "{"))
        find_axes(arena, options, out);
    VEC_EACH (option, pattern.options)
        if (option_names_output(option) && is_in_use(options, option) &&
            !check_placeholders(report, out, options, option->value))
            return false;
    VEC_EACH (axis, out->axes) {
        if ((uint64_t)out->count * axis->values.count > LIMIT_PERMUTATIONS)
            return report_error(report, "more than %d permutations", LIMIT_PERMUTATIONS);
        out->count *= axis->values.count;
    }
    return true;
}

static const char *replace_all(Arena *arena, const char *text, const char *from, const char *to) {
    Buffer result = {.arena = arena};
    for (const char *found; (found = strstr(text, from)); text = found + strlen(from))
        buffer_print(&result, "%.*s%s", (int)(found - text), text, to);
    buffer_print(&result, "%s", text);
    return buffer_text(&result);
}

Arguments permutation_at(Arena *arena, const Permutations *permutations, uint32_t number) {
    Arguments arguments = copy_of(arena, permutations->pattern);
    for (uint32_t i = permutations->axes.count; i-- > 0;) {
        const Axis *axis = &permutations->axes.items[i];
        const char *value = axis->values.items[number % axis->values.count];
        number /= axis->values.count;
        if (axis->option)
            arguments.options.items[axis->option - permutations->pattern.options.items].value =
                arena_format(arena, "%.*s%s", axis->prefix_length, axis->option->value, value);
        VEC_EACH (option, arguments.options)
            if (option_names_output(option))
                option->value = replace_all(arena, option->value, axis->placeholder, value);
    }
    return arguments;
}
