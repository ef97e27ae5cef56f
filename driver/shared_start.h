/* Guesses, from the jobs before it, how many of a job's first tokens the next ones will have too.
 */
#pragma once

#include "lexer/token.h"

/* A place where a declaration of the file seems to end. */
typedef struct Cut {
    uint64_t hash; /* of the options and all tokens before it */
    uint32_t runs; /* how many jobs in a row have had it, after the first */
} Cut;

/* Zeroed, it has seen no job. */
typedef struct SharedStart {
    Arena arena;
    VEC(Cut) cuts; /* of the last job */
} SharedStart;

/* 0 where there are too few to be worth sharing. The job is remembered in place of the last. */
uint32_t shared_start_find(SharedStart *history, Bytes fingerprint, Tokens tokens);

static inline void shared_start_forget(SharedStart *history) {
    history->cuts.count = 0;
}

static inline void shared_start_dispose(SharedStart *history) {
    arena_free(&history->arena);
    *history = (SharedStart){0};
}
