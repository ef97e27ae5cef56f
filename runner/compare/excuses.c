/* Two right compilers need not write the same bits. So where words differ, each program is run
 * again under noise, which disturbs just what a compiler is free to change. A difference counts
 * only if it is far larger than what noise does to that word.
 *
 * Some noise also disturbs what a compiler has broken: a word that depends on unwritten memory
 * because a store was lost, on a division by zero because its guard was, or on the order of threads
 * because an atomic operation was. Such noise excuses a word only if it disturbs it in both
 * programs. */
#include "runner/compare/judge.h"

enum { NOISE_MARGIN = 8, CANCELLATION_MARGIN = 64 };
enum { SPARE_STEPS = 10000, ADDRESS_RUNS = 4 };
/* Noise misses a word now and then, and there are many words. So it is tried with more and more
 * patience, which is the number of runs in a row that may excuse nothing. */
enum { FIRST_PATIENCE = 6, PATIENCE_GROWTH = 4, LEAST_PATIENCE = 24, MOST_PATIENCE = 384 };
enum { PATIENT_STEPS = 1000000 }; /* that runs beyond LEAST_PATIENCE may take */

/* A hazard that only one program has may well be its compiler's fault, and excuses nothing. */
static bool source_has(const Judge *judge, HazardKind kind) {
    uint32_t hazards = 1 << kind;
    const Run *runs = judge->plain;
    return (runs[0].hazards & hazards && runs[1].hazards & hazards) ||
           (runs[0].hidable_hazards | runs[1].hidable_hazards) & hazards;
}

/* A derivative in a branch that parts its quad is undefined, and the other compiler may take it
 * before the branch. But a program that takes fewer derivatives may have moved it there. */
static Run run_noisily(Judge *judge, uint32_t side, uint32_t noise) {
    if (judge->plain[side].derivatives >= judge->plain[!side].derivatives)
        noise |= NOISE_IDLE_LANES;
    return judge_run(judge, side, 2 * judge->plain[side].steps + SPARE_STEPS, noise,
                     scramble(judge->trial->set->seed, judge->noisy_runs++));
}

/* An integer word may hold a float's bits, so either distance can explain it. A word that noise
 * changes by a good share of itself has lost its digits to cancellation, and may be anything. */
static bool explains(const Cell *cell, uint32_t plain, uint32_t noisy, Distance difference) {
    Distance noise = word_distance(plain, noisy);
    double size = fabs(number_to_double(NUMBER_F32, plain));
    if (noise.as_floats > 0 && (difference.as_floats <= NOISE_MARGIN * noise.as_floats ||
                                size <= CANCELLATION_MARGIN * noise.as_floats))
        return true;
    return cell->written_as != READ_FLOAT &&
           difference.as_integers <= NOISE_MARGIN * noise.as_integers;
}

/* Drops the suspects that have been disturbed on `quorum` sides. */
static void weigh_noisy_run(Judge *judge, uint32_t side, Run noisy, uint32_t quorum) {
    uint32_t kept = 0;
    VEC_EACH (suspect, judge->suspects) {
        uint32_t cell = suspect->cell;
        bool *is_disturbed = suspect->is_disturbed;
        is_disturbed[side] |=
            explains(judge->inventor->written.items[cell], word_at(judge, judge->plain[side], cell),
                     word_at(judge, noisy, cell), suspect->difference);
        if ((uint32_t)is_disturbed[0] + is_disturbed[1] < quorum)
            judge->suspects.items[kept++] = *suspect;
    }
    judge->suspects.count = kept;
}

static void apply_noise(Judge *judge, uint32_t noise, uint32_t quorum) {
    VEC_EACH (suspect, judge->suspects)
        suspect->is_disturbed[0] = suspect->is_disturbed[1] = false;
    for (uint32_t i = 0, end = judge->patience; i < end && judge->suspects.count; i++) {
        uint32_t suspects = judge->suspects.count, side = i % SIDES;
        weigh_noisy_run(judge, side, run_noisily(judge, side, noise), quorum);
        if (judge->suspects.count < suspects && i < PATIENCE_GROWTH * judge->patience)
            end = i + 1 + judge->patience;
    }
}

static uint32_t noise_in_values(const Judge *judge) {
    return NOISE_ARITHMETIC | NOISE_UNDEFINED |
           (source_has(judge, HAZARD_READ_OUTSIDE) ? NOISE_OUTSIDE : 0);
}

static void excuse_values(Judge *judge) {
    uint32_t suspects = judge->suspects.count;
    apply_noise(judge, noise_in_values(judge), 1);
    judge->unstable_words += suspects - judge->suspects.count;
}

/* The stray writes of a run: those to words that neither plain run changed. */
typedef struct Strays {
    Map resources;
    BytesMap words; /* by resource and value */
} Strays;

static void **stray_word(Judge *judge, Strays *strays, const Cell *cell, uint32_t word) {
    uintptr_t key[] = {(uintptr_t)cell->resource, word};
    return bytes_map_slot(judge->arena, &strays->words, key, sizeof key);
}

static Strays find_strays(Judge *judge, Run noisy) {
    Strays strays = {0};
    for (uint32_t i = 0; i < noisy.word_count; i++) {
        Cell *cell = judge->inventor->written.items[i];
        if (noisy.words[i] != cell->initial &&
            word_at(judge, judge->plain[0], i) == cell->initial &&
            word_at(judge, judge->plain[1], i) == cell->initial)
            *map_slot(judge->arena, &strays.resources, cell->resource) =
                *stray_word(judge, &strays, cell, noisy.words[i]) = cell;
    }
    return strays;
}

/* Noise in an undefined address moves a write, but seldom to just where the other compiler has put
 * it. That word is known by its value, or by this program having left it alone. */
static void excuse_strays(Judge *judge, uint32_t side, Strays strays) {
    uint32_t kept = 0;
    VEC_EACH (suspect, judge->suspects) {
        const Cell *cell = judge->inventor->written.items[suspect->cell];
        bool is_left_alone = word_at(judge, judge->plain[side], suspect->cell) == cell->initial;
        uint32_t other = word_at(judge, judge->plain[!side], suspect->cell);
        if (!(is_left_alone && map_get(&strays.resources, cell->resource)) &&
            !*stray_word(judge, &strays, cell, other))
            judge->suspects.items[kept++] = *suspect;
    }
    judge->suspects.count = kept;
}

static void excuse_undefined_addresses(Judge *judge) {
    for (uint32_t i = 0; i < ADDRESS_RUNS && judge->suspects.count; i++) {
        Run noisy = run_noisily(judge, i % SIDES, noise_in_values(judge) & ~NOISE_ARITHMETIC);
        uint32_t new_hazards = noisy.hazards & ~judge->plain[i % SIDES].hazards;
        judge->corrupts_memory |= new_hazards & 1 << HAZARD_WRITE_OUTSIDE;
        excuse_strays(judge, i % SIDES, find_strays(judge, noisy));
    }
}

static bool wrote_alike(const Judge *judge, Run a, Run b) {
    for (uint32_t i = 0; i < judge->inventor->written.count; i++)
        if (word_at(judge, a, i) != word_at(judge, b, i))
            return false;
    return true;
}

/* In a race, the order in which a compiler lays out branches decides who wins. Threads that take
 * turns do not race at all, so they are judged anew. But taking turns makes any update atomic, so
 * it proves nothing if one program has lost atomic operations. */
static void try_taking_turns(Judge *judge) {
    Run serial[SIDES];
    bool has_races = false;
    judge->is_serial = true;
    for (uint32_t side = 0; side < SIDES; side++) {
        serial[side] = judge_run(judge, side, steps_like(judge->plain[side]), 0, 0);
        judge->is_serial &= serial[side].has_ended && serial[side].atomics == serial[0].atomics;
        if (!judge->is_serial)
            return;
        has_races |= !wrote_alike(judge, serial[side], judge->plain[side]);
    }
    memcpy(judge->plain, serial, sizeof serial);
    if (has_races)
        judge_find_suspects(judge);
}

static void apply_all_noise(Judge *judge) {
    uint32_t noise = NOISE_UNWRITTEN | NOISE_NOT_FINITE | NOISE_IDLE_LANES |
                     (judge->is_serial ? 0 : NOISE_ORDER);
    excuse_values(judge);
    apply_noise(judge, noise_in_values(judge) | noise, SIDES);
    excuse_undefined_addresses(judge);
}

static bool has_more_patience(const Judge *judge) {
    if (judge->patience <= LEAST_PATIENCE)
        return true;
    return judge->patience <= MOST_PATIENCE &&
           judge->patience * judge->result.longest_run <= PATIENT_STEPS;
}

/* A variant's values can cancel, or turn into NaNs, in ways that noise does not imitate. So a few
 * suspects among many such signs prove nothing. A real difference shows on a calmer set too. */
bool judge_has_proof(const Judge *judge) {
    uint64_t doubts = judge->unstable_words + judge->plain[0].new_nans + judge->plain[1].new_nans;
    return judge->suspects.count > (judge->trial->set->parent ? doubts : 0) &&
           !judge->corrupts_memory;
}

void judge_excuse_suspects(Judge *judge) {
    const Program *const *programs = judge->trial->programs;
    judge->corrupts_memory = source_has(judge, HAZARD_WRITE_OUTSIDE);
    judge->patience = FIRST_PATIENCE;
    excuse_values(judge);
    if (judge->suspects.count && !programs[0]->uses_waves && !programs[1]->uses_waves)
        try_taking_turns(judge);
    do {
        apply_all_noise(judge);
        judge->patience *= PATIENCE_GROWTH;
    } while (judge_has_proof(judge) && has_more_patience(judge));
}
