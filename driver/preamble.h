/* The declarations with which several jobs of a batch begin, parsed and checked once. */
#pragma once

#include "driver/shared_start.h"
#include "parser/parser.h"
#include "sema/sema.h"
#include "support/message.h"

/* A parser and a checker, which may have been through a preamble. */
typedef struct FrontEnd {
    ParserFile *parser;
    Sema *sema;
    uint32_t token_count;                    /* that an earlier job has taken them through */
    Messages parser_warnings, sema_warnings; /* about the preamble; not yet reported */
} FrontEnd;

/* Zeroed, it is empty. It serves one job after another, whose Compiler and Options must all be at
 * the same addresses. */
typedef struct Preamble {
    SharedStart history;

    Arena arena, store; /* what the job that made it had allocated by then, and the image of that */
    const void *image;  /* NULL if it is empty */
    Bytes fingerprint;  /* of that job's options */
    Tokens tokens;
    BytesMap names;
    struct TypeTable *types;
    FrontEnd front_end;

    uint32_t misses; /* how many jobs in a row have had its options, but other tokens */
    bool is_in_use;  /* the current job has its names */
    bool is_stale;   /* it goes when that job has ended */
} Preamble;

/* In both, `preamble` is NULL for a job that shares nothing. This comes before the first name is
 * interned, and ends the life of all that the last job has made. */
void preamble_begin_job(Preamble *preamble, Compiler *c, Bytes fingerprint);
/* What is to be given `tokens`. It makes a preamble where that seems worth while. */
FrontEnd preamble_front_end(Preamble *preamble, Compiler *c, Bytes fingerprint, Tokens tokens);
/* Takes a Preamble. */
void preamble_dispose(void *argument);
