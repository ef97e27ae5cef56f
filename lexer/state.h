/* The preprocessor's state, and what its files offer each other. */
#pragma once

#include "lexer/preprocessor.h"
#include "lexer/shared_tokens.h"
#include "support/diagnostics.h"
#include "support/limits.h"
#include "support/map.h"
#include "support/source.h"

#include <string.h>

typedef enum {
    MACRO_OBJECT,
    MACRO_FUNCTION,
    /* The rest are computed. */
    MACRO_LINE,
    MACRO_FILE,
    MACRO_BASE_FILE,
    MACRO_INCLUDE_LEVEL,
    MACRO_COUNTER,
    MACRO_PRAGMA,
    MACRO_HAS_INCLUDE,
    MACRO_HAS_FEATURE,
} MacroKind;

enum { NO_PARAMETER = -1 };

typedef struct BodyToken {
    Token token;
    int16_t parameter; /* its index, or NO_PARAMETER */
    bool is_stringized;
    bool pastes_next; /* ## follows */
} BodyToken;

typedef struct MacroBody {
    const BodyToken *tokens;
    uint32_t token_count;
    uint32_t parameter_count; /* `...` counts as one */
    bool is_variadic;
    uint32_t size; /* of the definition's text */
} MacroBody;

/* Most macros are never used, so a definition stays text until then. */
typedef struct Macro {
    const SourceFile *file;
    const MacroBody *body; /* NULL until macro_body is called */
    SourceLoc loc;         /* of the name */
    uint32_t offset;       /* of the name in the file */
    uint8_t kind;          /* a MacroKind */
    bool is_expanding;
    bool was_pushed; /* so it is meant to be redefined */
} Macro;

/* Tokens that are read before any more of the file. */
typedef struct Context {
    const Token *next, *end;
    Macro *macro; /* whose expansion they are. If NULL, reading stops at their end */
    Tokens storage;
} Context;

/* An #if whose #endif is still to come. */
typedef struct Conditional {
    SourceLoc loc;
    bool was_taken, has_else;
    Name *guard; /* set while it may turn out to be an include guard */
} Conditional;

typedef struct OpenFile {
    Scanner scanner;
    SharedTokens *shared_tokens; /* or NULL */
    Inclusion *inclusion;
    SourceLoc first_token;
    uint32_t outer_conditionals; /* how many were open on entry */
} OpenFile;

typedef struct Preprocessor {
    Compiler *c;
    Tokens output;
    bool keeps_pragmas;

    OpenFile file;
    VEC(OpenFile) includers;
    VEC(Conditional) conditionals;
    uint32_t include_count;
    BytesMap folders;     /* the FolderNames of those that were listed, by path */
    Map built_in_headers; /* the SourceFiles of those that were asked for */
    Map pushed_macros;    /* the last PushedMacro of each Name */
    uint32_t counter;     /* __COUNTER__ */

    VEC(Context) contexts;
    uint32_t nesting;                                 /* of arguments that are being expanded */
    bool in_arguments;                                /* they are being collected */
    uint64_t stored_tokens, macro_steps, macro_bytes; /* spent so far, against the limits */

    /* Scratch space, used again and again. */
    VEC(Tokens) spare_tokens;
    VEC(struct Argument) arguments;
    VEC(BodyToken) body;
    VEC(Name *) parameters;
    Buffer text;
} Preprocessor;

static inline bool token_is(Token token, const char *word) {
    return token.kind == TOKEN_IDENTIFIER && !strcmp(token.text->text, word);
}

/* preprocessor.c */
void enter_file(Preprocessor *pp, SourceFile *file, const char *path, SourceLoc included_at);
/* Appends to the output. */
void add_token(Preprocessor *pp, Token token);
/* Carries out the directives before the file's next token. */
Token next_from_file(Preprocessor *pp);
/* Reports that `wanted` should have come in place of `found`. */
void report_expected(Preprocessor *pp, Token found, const char *wanted);

/* directives.c. The scanner is just after the `#`. */
void run_directive(Preprocessor *pp, SourceLoc hash);
void expect_line_end(Preprocessor *pp, const char *directive);
void end_directive(Preprocessor *pp);

/* condition.c: reads and evaluates the rest of an #if or #elif. */
bool evaluate_condition(Preprocessor *pp);

/* include.c */
void run_include(Preprocessor *pp, SourceLoc directive);
/* `quoted` has its quotes or brackets. */
void check_path_length(Preprocessor *pp, const char *quoted, SourceLoc loc);
/* Reads a header's name, and returns whether it would be found. */
bool has_include(Preprocessor *pp);

/* built_in_headers.c: NULL if there is none of that name. */
SourceFile *built_in_header(Preprocessor *pp, const char *name);

/* pragma.c: `line` is what follows the word `pragma`. */
void run_pragma(Preprocessor *pp, SourceLoc loc, Tokens line);

/* macros.c */
void define_macro(Preprocessor *pp, Token name);
const MacroBody *macro_body(Preprocessor *pp, Macro *macro);
/* Either may be NULL, for a name that is not defined. */
bool is_same_definition(Preprocessor *pp, Macro *a, Macro *b);

/* predefined.c */
/* Defines the computed macros, and returns the #define lines of the others. */
Text predefine_macros(Preprocessor *pp);
Text command_line_macros(Preprocessor *pp);
/* Replaces a computed macro's name by its value. False if it leaves no token. */
bool compute_macro(Preprocessor *pp, Token *token);

/* expand.c */
Token next_unexpanded(Preprocessor *pp);
Token next_expanded(Preprocessor *pp);
/* Whether the next token comes from an expansion rather than the file. */
bool is_expanding(Preprocessor *pp);
/* Counts tokens that take new memory against LIMIT_MACRO_TOKENS. */
void spend_tokens(Preprocessor *pp, size_t tokens, SourceLoc loc);
/* Counts one more level in Preprocessor.nesting, which the caller takes off again. */
void enter_nesting(Preprocessor *pp, SourceLoc loc);
/* Appends the expansion of the tokens, taken by themselves, to `out`. */
void expand_tokens(Preprocessor *pp, const Token *tokens, uint32_t count, Tokens *out);
/* Drops what is left of the expansions that began in a directive. */
void drop_expansions(Preprocessor *pp);

/* operators.c */
/* The text of the tokens, with one space wherever they had any. It holds until the next call. */
const char *spell_tokens(Preprocessor *pp, const Token *tokens, uint32_t count);
Token make_string(Preprocessor *pp, const char *text, Token at);
Token stringize(Preprocessor *pp, const Token *tokens, uint32_t count, Token at);
/* The text between a string's quotes, with \\ and \" undone. */
Text destringize(Preprocessor *pp, Token string);
/* Whether the two would be read as other tokens if no space parted them. */
bool would_merge(Preprocessor *pp, Token left, Token right);
/* False, and `left` stays, if the two do not make one token. */
bool paste(Preprocessor *pp, Token *left, Token right);

/* print.c */
void print_tokens(Preprocessor *pp, Buffer *out);
