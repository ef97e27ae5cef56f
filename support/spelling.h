/* "Did you mean": finds the candidate that is closest to a misspelt word. */
#pragma once

#include <stddef.h>

/* Start with `(Suggestion){.word = word}`, and offer it each candidate. */
typedef struct Suggestion {
    const char *word;
    const char *best; /* NULL while no candidate is close enough; the first of equals */
    size_t cost;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);
