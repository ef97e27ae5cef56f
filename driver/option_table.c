#include "driver/option_table.h"

#include "driver/invocation.h"
#include "support/spelling.h"

#include <string.h>

enum { HELP_INDENT = 2, HELP_COLUMN = 28, HELP_WIDTH = 80 };

#define SET(field) ACTION_SET, offsetof(Invocation, field)
#define CLEAR(field) ACTION_CLEAR, offsetof(Invocation, field)
#define TEXT(field) ACTION_TEXT, offsetof(Invocation, field)
#define NAME(field) ACTION_NAME, offsetof(Invocation, field)
#define LIST(field) ACTION_LIST, offsetof(Invocation, field)
#define ADD(field, value) ACTION_ADD, offsetof(Invocation, field), value
#define WRITE(output) ACTION_WRITE, offsetof(Invocation, options.outputs[output])
#define PRINT(output) ACTION_PRINT, offsetof(Invocation, options.outputs[output])
#define IGNORE ACTION_IGNORE
#define REFUSE ACTION_REFUSE, offsetof(Invocation, refused)

#define SECTION(title) {.action = ACTION_SECTION, .help = (title)},
#define ALIAS(alias) {.action = ACTION_ALIAS, .name = (alias)},
#define OPTION(name, form, value_name, action, help) {name, value_name, help, FORM_##form, action},
#define OWN(name, form, value_name, action, help) \
    {name, value_name, help, FORM_##form, action, .is_own = true},

const OptionRow OPTION_TABLE[] = {
#include "driver/options.def"
    SECTION(NULL)};

const char *option_suggestion(const char *word) {
    Suggestion suggestion = {.word = word};
    for (const OptionRow *row = OPTION_TABLE; !option_is_end(row); row++)
        if (row->name)
            suggestion_offer(&suggestion, row->name);
    return suggestion.best;
}

const char *option_synopsis(Arena *arena, const OptionRow *row, const char *open,
                            const char *close) {
    Buffer text = {.arena = arena};
    for (const OptionRow *name = row; name == row || name->action == ACTION_ALIAS; name++) {
        buffer_print(&text, "%s%s%s", name == row ? "" : ", ", open, name->name);
        if (*row->value_name)
            buffer_print(&text, "%s<%s>", row->form == FORM_JOINED ? "" : " ", row->value_name);
        buffer_print(&text, "%s", close);
    }
    return buffer_text(&text);
}

/* Prints words from `column` on, with further lines at `indent`. Returns the last column. */
static int print_wrapped(Buffer *out, const char *text, int column, int indent) {
    while (*text) {
        int length = (int)strcspn(text, " ");
        if (column >= indent && column + 1 + length > HELP_WIDTH) {
            buffer_u8(out, '\n');
            column = 0;
        }
        int gap = column < indent ? indent - column : 1;
        buffer_print(out, "%*s%.*s", gap, "", length, text);
        column += gap + length;
        text += length + (text[length] == ' ');
    }
    return column;
}

static void print_option(Buffer *out, const OptionRow *row) {
    int column = print_wrapped(out, option_synopsis(out->arena, row, "", ""), 0, HELP_INDENT);
    if (column + 1 >= HELP_COLUMN) {
        buffer_u8(out, '\n');
        column = 0;
    }
    print_wrapped(out, row->help, column, HELP_COLUMN);
    buffer_u8(out, '\n');
}

void option_table_print(Buffer *out) {
    buffer_print(out,
                 "Compiles HLSL compute, vertex and pixel shaders to signed DXIL containers.\n\n"
                 "usage: hlslc [options] [@response-file] -T <profile> <input>\n"
                 "       hlslc [options] --batch <file>\n");
    for (const OptionRow *row = OPTION_TABLE; !option_is_end(row); row++) {
        if (row->action == ACTION_SECTION)
            buffer_print(out, "\n%s:\n", row->help);
        else if (row->action != ACTION_ALIAS)
            print_option(out, row);
    }
}
