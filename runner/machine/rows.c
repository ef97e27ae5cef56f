/* Work on a register's lanes all at once. */
#include "runner/machine/machine.h"

bool words_are_uniform(const Machine *m, const uint32_t *words) {
    uint32_t first = words[m->active[0]];
    if (!runs_whole_rows(m)) {
        EACH_LANE (lane, m)
            if (words[lane] != first)
                return false;
        return true;
    }
    Words differences = {0};
    for (uint32_t i = 0; i < m->vector_count; i++)
        differences |= (((const Words *)words)[i] ^ first) & (Words)m->mask[i];
    return !words_any(differences);
}

void words_fill(const Machine *m, uint32_t *words, uint32_t word) {
    Words *out = (Words *)words, filler = (Words){0} + word;
    if (!runs_whole_rows(m))
        EACH_LANE (lane, m)
            words[lane] = word;
    else if (runs_all_lanes(m))
        for (uint32_t i = 0, count = m->vector_count; i < count; i++)
            out[i] = filler;
    else
        for (uint32_t i = 0, count = m->vector_count; i < count; i++)
            out[i] = words_choose(m->mask[i], filler, out[i]);
}

bool register_is_uniform(const Machine *m, Register r) {
    Row row = register_row(m, r);
    return words_are_uniform(m, row.low) &&
           (!register_is_wide(m->program, r) || words_are_uniform(m, row.high));
}

void register_fill(const Machine *m, Register r, uint64_t bits) {
    Row row = register_row(m, r);
    words_fill(m, row.low, bits);
    if (register_is_wide(m->program, r))
        words_fill(m, row.high, bits >> 32);
}

void spread_results(const Machine *m, const Instruction *in) {
    for (uint32_t i = 0; i < in->result_count; i++)
        if (result_is_used(in, i))
            register_fill(m, in->results[i], row_get(result_row(m, in, i), m->active[0]));
}
