#include "support/spelling.h"

#include <ctype.h>
#include <string.h>

enum { MAX_LENGTH = 63, CASE_COST = 1, EDIT_COST = 4 };

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static size_t replacement_cost(unsigned char a, unsigned char b) {
    return a == b ? 0 : tolower(a) == tolower(b) ? CASE_COST : EDIT_COST;
}

/* The edit distance, in which swapping two neighbours is one edit. */
static size_t distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t rows[3][MAX_LENGTH + 1];
    for (size_t j = 0; j <= b_length; j++)
        rows[0][j] = j * EDIT_COST;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i * EDIT_COST;
        for (size_t j = 1; j <= b_length; j++) {
            row[j] = smaller(smaller(above[j], row[j - 1]) + EDIT_COST,
                             above[j - 1] + replacement_cost(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = smaller(row[j], two_above[j - 2] + EDIT_COST);
        }
    }
    return rows[a_length % 3][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *candidate) {
    size_t length = strlen(suggestion->word), candidate_length = strlen(candidate);
    if (length > MAX_LENGTH || candidate_length > MAX_LENGTH)
        return;
    /* One edit in three letters is a slip, and so is any change of case alone. */
    size_t allowed = length / 3 * EDIT_COST + length % 3 * CASE_COST;
    size_t length_gap = length + candidate_length - 2 * smaller(length, candidate_length);
    if (length_gap * EDIT_COST > allowed)
        return;
    size_t cost = distance(suggestion->word, length, candidate, candidate_length);
    if (cost && cost <= allowed && (!suggestion->best || cost < suggestion->cost)) {
        suggestion->best = candidate;
        suggestion->cost = cost;
    }
}
