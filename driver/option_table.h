/* options.def as data, for the parser, --help and the manual. */
#pragma once

#include "support/buffer.h"

#include <stdbool.h>

typedef enum {
    FORM_FLAG,   /* -Zi */
    FORM_VALUE,  /* -Emain, -E=main, -E main or "-E main" */
    FORM_VALUES, /* -fvk-b-shift 8 0, with an argument for each word of `value_name` */
    FORM_JOINED, /* -Wconversion */
} OptionForm;

/* What a row is, or does to the field of Invocation that it names. */
typedef enum {
    ACTION_SECTION, /* the row is a heading, with its title in `help` */
    ACTION_ALIAS,
    ACTION_SET,
    ACTION_CLEAR,
    ACTION_TEXT,  /* keeps the last value */
    ACTION_NAME,  /* keeps the last option's own name */
    ACTION_LIST,  /* keeps every value */
    ACTION_ADD,   /* adds a fixed value to such a list */
    ACTION_WRITE, /* the value is the path of an output */
    ACTION_PRINT, /* an output goes to standard output */
    ACTION_IGNORE,
    ACTION_REFUSE, /* only DXC does such a job, and `help` says why */
} OptionAction;

typedef struct OptionRow {
    const char *name; /* with its dashes */
    const char *value_name, *help;
    OptionForm form;
    OptionAction action;
    size_t field;      /* an offset in Invocation */
    const char *added; /* by ACTION_ADD */
    bool is_own;       /* the fallback is not given it */
} OptionRow;

/* Ends with a section that has no title. */
extern const OptionRow OPTION_TABLE[];

static inline bool option_is_end(const OptionRow *row) {
    return row->action == ACTION_SECTION && !row->help;
}

/* The name that `word` may be a misspelling of, or NULL. */
const char *option_suggestion(const char *word);
/* The option with its aliases and its value, each between `open` and `close`: "-Vi, -H". */
const char *option_synopsis(Arena *arena, const OptionRow *row, const char *open,
                            const char *close);
/* The text of --help. */
void option_table_print(Buffer *out);
