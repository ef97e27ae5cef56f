/* The files of a compile, and what a SourceLoc in them means. */
#pragma once

#include "support/compiler.h"
#include "support/file_cache.h"
#include "support/vec.h"

/* Where a compile's text comes from. Zeroed, it reads every file from disk. */
typedef struct SourceInput {
    Bytes main;       /* the bytes of Options.input, unless `data` is NULL */
    FileCache *cache; /* shared with other compiles, or NULL */
    /* Stands in for the disk. It is asked for each candidate path in search order, and returns
     * false if there is no such file. The bytes are copied at once. */
    bool (*read)(void *user, const char *path, Bytes *contents);
    void *user;
    bool spells_paths_as_written; /* `read` is asked for a/../b.h, and not for b.h */
} SourceInput;

/* One for each file, however often and by whatever paths it is included. */
typedef struct SourceFile {
    const char *path; /* by which it was first found */
    Text text;
    FileIdentity identity; /* if it is from the disk */
    bool is_shared;        /* as in FileText */
    struct SharedTokens *shared_tokens;
    bool is_once;              /* it has #pragma once */
    Name *guard;               /* the macro of an #ifndef around all of it, or NULL */
    VEC(uint32_t) line_starts; /* made on demand */
} SourceFile;

typedef VEC(SourceFile *) SourceFiles;

/* One reading of a file. The byte at offset n has the location `start + n`. */
typedef struct Inclusion {
    SourceFile *file;
    const char *path; /* by which it was found this time */
    SourceLoc start;
    SourceLoc included_at; /* NO_LOC for the main file */
    uint32_t depth;        /* 0 for the main file */
    VEC(struct LineDirective) line_directives;
} Inclusion;

typedef struct Sources {
    SourceInput input;
    SourceFiles files;           /* all that were read, in order; the main file is the first */
    VEC(Inclusion *) inclusions; /* in order */

    struct SourceIndex *index; /* private to source.c */
} Sources;

/* A place as the user knows it, after #line. Lines and columns count from 1. */
typedef struct Position {
    const char *path;
    uint32_t line, column;
    const char *line_text; /* not terminated, and without its line break */
    uint32_t line_length;
    const Inclusion *inclusion;
} Position;

/* One step out of a macro expansion. */
typedef struct MacroStep {
    Name *macro;
    SourceLoc spelling; /* in the macro's definition, so in a file */
    SourceLoc site;     /* where the macro was used, which may be inside another expansion */
} MacroStep;

/* Sets Compiler.sources. Call it before any other stage. `input` may be NULL. */
void sources_init(Compiler *c, const SourceInput *input);

/* The file at exactly that path. NULL if it cannot be read, with an errno value in `error`. */
SourceFile *source_read(Compiler *c, const char *path, int *error);
/* Text of the compiler's own, such as the -D options. It is not listed in Sources.files. */
SourceFile *source_from_text(Compiler *c, const char *name, Text text);
Inclusion *source_include(Compiler *c, SourceFile *file, const char *path, SourceLoc included_at);
/* The line that starts at `loc` has that number; and that path, unless it is NULL. */
void source_set_line(Compiler *c, Inclusion *inclusion, SourceLoc loc, uint32_t line,
                     const char *path);
/* Gives new locations to the `size` bytes of a macro's body, and returns the first. */
SourceLoc source_expand(Compiler *c, MacroStep step, uint32_t size);
/* These bracket the expansions in the condition of an #if. */
SourceLoc source_begin_condition(Compiler *c);
void source_end_condition(Compiler *c, SourceLoc begun);

/* False if `loc` is directly in a file. */
bool source_macro_step(Compiler *c, SourceLoc loc, MacroStep *step);
/* Where the text at `loc` was written. */
SourceLoc source_spelling(Compiler *c, SourceLoc loc);
/* The text from `loc`, which is in a file, to the end of that file. */
const char *source_text(Compiler *c, SourceLoc loc);
/* Within a macro, it is where the outermost one was used. `loc` must not be NO_LOC. */
Position source_position(Compiler *c, SourceLoc loc);
/* Whether the position of `a` comes before that of `b` once includes are written out. */
bool source_is_before(Compiler *c, SourceLoc a, SourceLoc b);
