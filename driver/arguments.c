#include "driver/arguments.h"

#include "support/spelling.h"
#include "support/system.h"

#include <string.h>

typedef struct Match {
    const OptionRow *row; /* NULL if there is none; never an alias */
    const char *name;     /* of the row or alias */
    const char *rest;     /* what follows the name in the argument */
} Match;

/* -X, --X and /X are the same option. */
static const char *without_prefix(const char *option) {
    return option + (option[0] == '-' && option[1] == '-' ? 2 : 1);
}

/* The longest name wins, so -Fre is no -Fr with the value "e". */
static Match find_option(const char *argument) {
    const char *word = without_prefix(argument);
    Match best = {.rest = word};
    const OptionRow *option = NULL;
    for (const OptionRow *row = OPTION_TABLE; !option_is_end(row); row++) {
        if (row->action == ACTION_SECTION)
            continue;
        if (row->action != ACTION_ALIAS)
            option = row;
        const char *name = without_prefix(row->name);
        if (name[0] != word[0])
            continue;
        size_t length = strlen(name);
        if (strncmp(word, name, length) == 0 && word + length > best.rest &&
            (option->form != FORM_FLAG || !word[length]))
            best = (Match){option, row->name, word + length};
    }
    return best;
}

/* /Data/blur.hlsl is a file if there is one, and otherwise defines a macro. */
static bool is_absolute_path(const char *argument, Match match) {
    return argument[0] == '/' && (!match.row || (*match.rest && system_exists(argument)));
}

static bool unknown_option(Report *report, const char *argument) {
    Suggestion suggestion = {.word = argument};
    for (const OptionRow *row = OPTION_TABLE; !option_is_end(row); row++)
        if (row->name)
            suggestion_offer(&suggestion, row->name);
    if (!suggestion.best)
        return report_error(report, "unknown option '%s'; --help lists the options", argument);
    return report_error(report, "unknown option '%s'; did you mean '%s'?", argument,
                        suggestion.best);
}

static bool set_input(Report *report, Arguments *arguments, const char *word) {
    if (arguments->input)
        return report_error(report, "expected one input file, found '%s' and '%s'",
                            arguments->input, word);
    arguments->input = word;
    return true;
}

/* Moves `at` past the value if that is a word of its own. The value is NULL if it is missing. */
static GivenOption take_option(Match match, Strings words, uint32_t *at) {
    GivenOption option = {match.row, match.name, words.items[*at]};
    if (match.row->form == FORM_VALUE && !*match.rest) {
        option.value = *at + 1 < words.count ? words.items[++*at] : NULL;
        return option;
    }
    option.value = match.rest + (match.row->form == FORM_VALUE && *match.rest == '=');
    option.value_offset = (uint32_t)(option.value - option.word);
    return option;
}

bool arguments_parse(Report *report, Strings words, Arguments *arguments) {
    bool options_ended = false;
    for (uint32_t at = 0; at < words.count && !report->failed; at++) {
        const char *word = words.items[at];
        if (!options_ended && strcmp(word, "--") == 0) {
            options_ended = true;
            continue;
        }
        /* Build scripts leave empty arguments and values where a variable is not set. */
        if (!word[0])
            continue;
        bool has_prefix = !options_ended && (word[0] == '-' || word[0] == '/');
        Match match = has_prefix ? find_option(word) : (Match){0};
        if (!has_prefix || is_absolute_path(word, match)) {
            set_input(report, arguments, word);
            continue;
        }
        if (!match.row)
            return unknown_option(report, word);
        if (match.row->action == ACTION_REFUSE)
            return report_error(report, "%s is not supported: %s", match.name, match.row->help);
        GivenOption option = take_option(match, words, &at);
        if (!option.value)
            return report_error(report, "expected <%s> after %s", match.row->value_name, word);
        if (match.row->form != FORM_VALUE || *option.value)
            VEC_PUSH(report->arena, arguments->options, option);
    }
    return !report->failed;
}

static void apply(Arena *arena, Invocation *invocation, const GivenOption *option) {
    void *field = (char *)invocation + option->row->field;
    switch (option->row->action) {
    case ACTION_SET: *(bool *)field = true; break;
    case ACTION_CLEAR: *(bool *)field = false; break;
    case ACTION_TEXT:
    case ACTION_WRITE: *(const char **)field = option->value; break;
    case ACTION_NAME: *(const char **)field = option->name; break;
    case ACTION_PRINT: *(const char **)field = STANDARD_OUTPUT; break;
    case ACTION_LIST: VEC_PUSH(arena, *(Strings *)field, option->value); break;
    case ACTION_SECTION:
    case ACTION_ALIAS:
    case ACTION_IGNORE:
    case ACTION_REFUSE: break;
    }
}

bool option_names_output(const GivenOption *option) {
    return option->row->action == ACTION_WRITE || OPTION_SETS(option, preprocessed_path) ||
           OPTION_SETS(option, dependencies_path) || OPTION_SETS(option, array_name) ||
           OPTION_SETS(option, rule_target);
}

/* Macros and include folders have had their whole effect once the input is preprocessed, and
 * where an output goes does not change it. */
static void add_to_fingerprint(Buffer *fingerprint, const GivenOption *option) {
    if (OPTION_SETS(option, options.defines) || OPTION_SETS(option, options.include_dirs))
        return;
    buffer_append(fingerprint, option->name, strlen(option->name) + 1);
    if (!option_names_output(option))
        buffer_append(fingerprint, option->value, strlen(option->value) + 1);
}

/* A permutation's value is not the one that was written in the word. */
static void add_words(Arena *arena, Strings *words, const GivenOption *option) {
    if (!option->value_offset || option->value == option->word + option->value_offset)
        VEC_PUSH(arena, *words, option->word);
    else
        VEC_PUSH(
            arena, *words,
            arena_format(arena, "%.*s%s", (int)option->value_offset, option->word, option->value));
    if (!option->value_offset)
        VEC_PUSH(arena, *words, option->value);
}

Invocation invocation_of(Arena *arena, const Arguments *arguments) {
    Invocation invocation = {
        .options = {.input = arguments->input, .color_diagnostics = arguments->color}};
    Buffer fingerprint = {.arena = arena};
    VEC_EACH (option, arguments->options) {
        apply(arena, &invocation, option);
        /* How a job is run must not show in what it makes. */
        if (OPTION_SETS(option, batch_path) || OPTION_SETS(option, threads) ||
            OPTION_SETS(option, syncs))
            continue;
        add_to_fingerprint(&fingerprint, option);
        add_words(arena, &invocation.options.arguments, option);
    }
    invocation.fingerprint = buffer_bytes(&fingerprint);
    return invocation;
}

bool arguments_need_dxc(Arena *arena, Strings words) {
    Invocation invocation = {0};
    for (uint32_t at = 0; at < words.count && strcmp(words.items[at], "--") != 0; at++) {
        const char *word = words.items[at];
        Match match = word[0] == '-' || word[0] == '/' ? find_option(word) : (Match){0};
        if (!match.row || is_absolute_path(word, match))
            continue;
        if (match.row->action == ACTION_REFUSE)
            return true;
        GivenOption option = take_option(match, words, &at);
        if (option.value)
            apply(arena, &invocation, &option);
    }
    return invocation_needs_dxc(arena, &invocation);
}
