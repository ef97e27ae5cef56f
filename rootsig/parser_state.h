/* What the scanner and the grammar of root signatures share. */
#pragma once

#include "rootsig/tree.h"

typedef struct RootParser {
    Compiler *c;
    const char *text, *cursor;
    const SourceLoc *locs; /* of each character, and of the end */
    RootNode *current;     /* the token that was read last */
    RootNode *clauses;
} RootParser;

typedef struct RootList {
    RootNode *first, *last;
} RootList;
