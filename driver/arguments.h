/* A command line whose arguments have been matched to the rows of the option table. */
#pragma once

#include "driver/invocation.h"
#include "driver/option_table.h"

typedef struct GivenOption {
    const OptionRow *row; /* never an alias */
    const char *name;     /* of the row or alias */
    const char *word;     /* as it was written */
    const char *value;
    uint32_t value_offset; /* in the word; 0 if the value was a word of its own */
    uint32_t dxc_word;     /* which of Arguments.dxc_words has the value */
} GivenOption;

typedef struct Arguments {
    const char *input;
    VEC(GivenOption) options;
    Strays strays;
    Strings dxc_words; /* all but those of hlslc's own options */
    bool color;        /* unless an option says otherwise */
} Arguments;

/* Like all that take a Report, false after an error. */
bool arguments_parse(Report *report, Strings words, Arguments *arguments);
/* It is not yet settled. */
Invocation invocation_of(Arena *arena, const Arguments *arguments);
/* The user's words without hlslc's own options, and with the values of a permutation. */
Strings arguments_for_dxc(Arena *arena, const Arguments *arguments);

/* Whether the option sets that field of Invocation. */
#define OPTION_SETS(option, name) ((option)->row->field == offsetof(Invocation, name))

/* Whether its value is the path of an output, or a name that is written into one. */
bool option_names_output(const GivenOption *option);
