/* Interned spellings: within a compile, equal text is the same Name. */
#pragma once

#include "support/arena.h"

typedef struct Compiler Compiler;

/* Each stage keeps what a name currently means here, so that a look-up is one load. */
typedef struct Name {
    struct Macro *macro;          /* the preprocessor's */
    struct NameClass *name_class; /* the parser's */
    struct Symbol *symbol;        /* sema's */
    uint64_t hash;                /* 0 until name_hash is called */
    uint32_t length;
    uint16_t keyword; /* the parser's; 0 until it has looked */
    uint16_t builtin; /* model/builtins/table.c's; 0 until it has looked */
    char text[];      /* terminated by a NUL */
} Name;

Name *name_intern(Compiler *c, const char *text, size_t length);
Name *name_of(Compiler *c, const char *text);

uint64_t name_compute_hash(Name *name);
/* Of the text, so it is the same in every compile. */
static inline uint64_t name_hash(Name *name) {
    return name->hash ? name->hash : name_compute_hash(name);
}

/* For a compile that takes over the names of another. */
void names_forget_macros(Compiler *c);
void names_forget_declarations(Compiler *c);
