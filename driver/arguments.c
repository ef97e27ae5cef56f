#include "driver/arguments.h"

#include "support/system.h"

#include <string.h>
#include <strings.h>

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
            (!word[length] || (option->form != FORM_FLAG && option->form != FORM_VALUES)))
            best = (Match){option, row->name, word + length};
    }
    return best;
}

/* /Data/blur.hlsl is a file if there is one, and otherwise defines a macro. */
static bool is_absolute_path(const char *argument, Match match) {
    FileInfo info;
    return argument[0] == '/' &&
           (!match.row ||
            (*match.rest && system_identify_file(argument, &info) == 0 && info.is_regular));
}

typedef struct Reader {
    Report *report;
    Strings words;
    uint32_t at; /* the next word */
    Arguments *arguments;
    VEC(uint32_t) inputs; /* among the words for DXC */
    uint32_t after_po;    /* the same for what follows -Po; 0 if there is none */
} Reader;

static void keep_for_dxc(Reader *reader, const char *word) {
    VEC_PUSH(reader->report->arena, reader->arguments->dxc_words, word);
}

static void read_input(Reader *reader, const char *word) {
    Arguments *arguments = reader->arguments;
    VEC_PUSH(reader->report->arena, reader->inputs, arguments->dxc_words.count);
    keep_for_dxc(reader, word);
}

/* Of the words after the option's own. */
static uint32_t separate_value_count(const OptionRow *row, const char *rest) {
    if (row->form != FORM_VALUES)
        return row->form == FORM_VALUE && !*rest;
    uint32_t count = 1;
    for (const char *at = row->value_name; *at; at++)
        count += *at == ' ';
    return count;
}

static void read_option(Reader *reader, Match match, const char *word) {
    const OptionRow *row = match.row;
    const char *rest = match.rest + (row->form == FORM_JOINED ? 0 : strspn(match.rest, " "));
    uint32_t count = separate_value_count(row, rest);
    if (count > reader->words.count - reader->at) {
        report_error(reader->report, "expected <%s> after %s", row->value_name, word);
        return;
    }
    const char *const *taken = reader->words.items + reader->at - 1;
    reader->at += count;
    for (uint32_t i = 0; !row->is_own && i <= count; i++)
        keep_for_dxc(reader, taken[i]);

    Arguments *arguments = reader->arguments;
    rest += row->form == FORM_VALUE && *match.rest == '=';
    GivenOption option = {row,
                          match.name,
                          word,
                          count ? taken[count] : rest,
                          count ? 0 : (uint32_t)(rest - word),
                          arguments->dxc_words.count - 1};
    /* Build scripts leave empty arguments and values where a variable is not set. */
    if (*option.value || row->form == FORM_FLAG || row->form == FORM_JOINED)
        VEC_PUSH(reader->report->arena, arguments->options, option);
    if (strcmp(match.name, "-Po") == 0)
        reader->after_po = arguments->dxc_words.count;
}

static void read_word(Reader *reader, const char *word) {
    bool has_prefix = (word[0] == '-' && word[1]) || word[0] == '/';
    Match match = has_prefix ? find_option(word) : (Match){0};
    if (word[0] && (!has_prefix || is_absolute_path(word, match))) {
        read_input(reader, word);
    } else if (match.row) {
        read_option(reader, match, word);
    } else {
        keep_for_dxc(reader, word);
        if (word[0] && !reader->arguments->strays.option)
            reader->arguments->strays.option = word;
    }
}

/* FXC's way: `-Po a.i a.hlsl` stands for `-P -Fi a.i a.hlsl`. */
static bool take_as_output_of_po(Reader *reader, uint32_t input) {
    Arguments *arguments = reader->arguments;
    if (!input || input != reader->after_po || reader->inputs.count < 2)
        return false;
    VEC_EACH (option, arguments->options)
        if (OPTION_SETS(option, preprocessed_path))
            return false;
    Match fi = find_option("-Fi");
    VEC_PUSH(reader->report->arena, arguments->options,
             (GivenOption){fi.row, fi.name, fi.name, arguments->dxc_words.items[input], 0, input});
    return true;
}

/* DXC compiles the last. So it passes over what it takes for earlier ones, such as FXC's /Gpp. */
static void choose_input(Reader *reader) {
    Arguments *arguments = reader->arguments;
    VEC_EACH (input, reader->inputs) {
        if (take_as_output_of_po(reader, *input))
            continue;
        const char *earlier = arguments->input;
        arguments->input = arguments->dxc_words.items[*input];
        if (!earlier || strcmp(earlier, arguments->input) == 0)
            continue;
        const char **stray =
            system_exists(earlier) ? &arguments->strays.file : &arguments->strays.word;
        if (!*stray)
            *stray = earlier;
    }
}

bool arguments_parse(Report *report, Strings words, Arguments *arguments) {
    Reader reader = {report, words, .arguments = arguments};
    bool options_ended = false;
    while (reader.at < words.count && !report->failed) {
        const char *word = words.items[reader.at++];
        if (!options_ended && strcmp(word, "--") == 0)
            options_ended = true;
        else if (options_ended && word[0])
            read_input(&reader, word);
        else
            read_word(&reader, word);
    }
    choose_input(&reader);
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
    case ACTION_ADD: VEC_PUSH(arena, *(Strings *)field, option->row->added); break;
    case ACTION_REFUSE:
        VEC_PUSH(arena, *(RefusedOptions *)field, (RefusedOption){option->name, option->row->help});
        break;
    case ACTION_SECTION:
    case ACTION_ALIAS:
    case ACTION_IGNORE: break;
    }
}

bool option_names_output(const GivenOption *option) {
    return option->row->action == ACTION_WRITE || OPTION_SETS(option, preprocessed_path) ||
           OPTION_SETS(option, dependencies_path) || OPTION_SETS(option, array_name) ||
           OPTION_SETS(option, rule_target) || OPTION_SETS(option, options.struct_prefix);
}

/* Macros and include folders have had their whole effect once the input is preprocessed, and
 * where an output goes does not change it. Those who care for the entry look at it themselves. */
static void add_to_fingerprint(Buffer *fingerprint, const GivenOption *option) {
    if (OPTION_SETS(option, options.defines) || OPTION_SETS(option, options.include_dirs) ||
        OPTION_SETS(option, options.entry))
        return;
    buffer_append(fingerprint, option->name, strlen(option->name) + 1);
    if (!option_names_output(option))
        buffer_append(fingerprint, option->value, strlen(option->value) + 1);
}

/* The word that has the value. A permutation's is not the one that was written there. */
static const char *word_with_value(Arena *arena, const GivenOption *option) {
    if (option->value == option->word + option->value_offset)
        return option->word;
    if (!option->value_offset)
        return option->value;
    return arena_format(arena, "%.*s%s", (int)option->value_offset, option->word, option->value);
}

static void add_words(Arena *arena, Strings *words, const GivenOption *option) {
    if (!option->value_offset)
        VEC_PUSH(arena, *words, option->word);
    VEC_PUSH(arena, *words, word_with_value(arena, option));
}

Invocation invocation_of(Arena *arena, const Arguments *arguments) {
    Invocation invocation = {
        .options = {.input = arguments->input, .color_diagnostics = arguments->color},
        .strays = arguments->strays};
    Buffer fingerprint = {.arena = arena};
    VEC_EACH (option, arguments->options) {
        apply(arena, &invocation, option);
        /* How a job is run must not show in what it makes. */
        if (OPTION_SETS(option, batch_path) || OPTION_SETS(option, threads) ||
            OPTION_SETS(option, syncs) || OPTION_SETS(option, fallback))
            continue;
        add_to_fingerprint(&fingerprint, option);
        add_words(arena, &invocation.options.arguments, option);
    }
    invocation.fingerprint = buffer_bytes(&fingerprint);
    return invocation;
}

/* DXC would take `-Fo=a` for the file "=a", and has no SARIF. */
static const char *word_for_dxc(Arena *arena, const GivenOption *option) {
    if (OPTION_SETS(option, diagnostics_format) && strcasecmp(option->value, "sarif") == 0)
        return "-fdiagnostics-format=clang";
    int sign = (int)option->value_offset - 1;
    if (option->row->form == FORM_VALUE && sign > 0 && option->word[sign] == '=')
        return arena_format(arena, "%.*s %s", sign, option->word, option->value);
    return word_with_value(arena, option);
}

Strings arguments_for_dxc(Arena *arena, const Arguments *arguments) {
    Strings words = {0};
    /* DXC has no `--`, so a name that needed it must not start with a dash. */
    VEC_EACH (word, arguments->dxc_words)
        VEC_PUSH(arena, words,
                 *word == arguments->input && **word == '-' ? arena_format(arena, "./%s", *word)
                                                            : *word);
    VEC_EACH (option, arguments->options)
        if (!option->row->is_own)
            words.items[option->dxc_word] = word_for_dxc(arena, option);
    return words;
}
