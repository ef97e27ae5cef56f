/* Runs two programs on one set of inputs, and judges what they write.
 *
 * Two right compilers need not write the same bits. So where words differ, each program is run
 * again under noise, which disturbs just what a compiler is free to change. A difference counts
 * only if it is far larger than what noise does to that word. */
#include "runner/trial.h"

#include "runner/dispatch.h"
#include "runner/inventor.h"

#include <math.h>

enum { WANTED_THREADS = 64, NOISY_RUNS = 24, NOISE_MARGIN = 8 };
/* A program may take this many times the steps of the other, as unoptimised code does. */
enum { STEP_RATIO = 16 };
#define CLOSE_ENOUGH 1e-5

/* What a run left in the inventor's written cells. Cells that only later runs wrote are absent. */
typedef struct Writes {
    uint32_t *words;
    uint32_t count;
} Writes;

/* How far apart two words are, as floats and as integers. */
typedef struct Distance {
    double as_floats, as_integers;
} Distance;

typedef struct Suspect {
    uint32_t cell;
    Distance difference, noise;
} Suspect;

typedef struct Judge {
    const Trial *trial;
    Arena arena;
    Inventor *inventor;
    bool is_serial;
    Writes plain[SIDES];
    VEC(Suspect) suspects;
    bool wrote_outside_array;
    TrialResult result;
} Judge;

/* Small groups come in numbers. Every other set leaves the origin, so that group IDs matter. */
static void choose_groups(const Trial *trial, Dispatch *dispatch) {
    uint32_t threads = trial->programs[0]->group_threads;
    uint32_t groups = threads >= WANTED_THREADS ? 1 : threads >= WANTED_THREADS / 4 ? 2 : 4;
    memcpy(dispatch->group_count, (uint32_t[]){groups, 1, 1}, sizeof dispatch->group_count);
    if (trial->set % 3 == 0 && trial->set % 2 == 0)
        dispatch->group_count[0] = groups + 1;
    if (trial->set % 3 == 0 && trial->set % 2 == 1)
        memcpy(dispatch->first_group, (uint32_t[]){1, 1, trial->set > 3},
               sizeof dispatch->first_group);
}

static Writes take_writes(Judge *judge) {
    Inventor *inventor = judge->inventor;
    Writes writes = {NEW_ARRAY(&judge->arena, uint32_t, inventor->written.count),
                     inventor->written.count};
    for (uint32_t i = 0; i < writes.count; i++)
        writes.words[i] = inventor->written.items[i]->bits;
    inventor_rewind(inventor);
    return writes;
}

/* `dispatch` has the settings that vary from run to run. Returns whether the run ended. */
static bool run_side(Judge *judge, uint32_t side, Dispatch dispatch, Writes *writes) {
    const Trial *trial = judge->trial;
    const Program *program = trial->programs[side];
    uint32_t wave_size = dispatch_wave_size(program, trial->options.wave_size);
    dispatch.resources = inventor_resources(judge->inventor);
    dispatch.wave_size = judge->is_serial ? 1 : wave_size;
    dispatch.step_limit *= trial->step_limit * (judge->is_serial ? wave_size : 1);
    choose_groups(trial, &dispatch);

    Arena scratch = {0};
    DispatchResult result = dispatch_run(trial->session, &scratch, program, &dispatch);
    VEC_EACH (hazard, result.hazards)
        judge->wrote_outside_array |= hazard->kind == HAZARD_WRITE_OUTSIDE && !dispatch.noise;
    arena_free(&scratch);
    judge->result.steps += result.steps;
    *writes = take_writes(judge);
    return !result.stopped_at;
}

static uint32_t word_at(const Judge *judge, Writes writes, uint32_t cell) {
    return cell < writes.count ? writes.words[cell] : judge->inventor->written.items[cell]->initial;
}

static Distance distance(uint32_t a, uint32_t b) {
    double x = number_to_double(NUMBER_F32, a), y = number_to_double(NUMBER_F32, b);
    double apart = x == y || (isnan(x) && isnan(y)) ? 0 : fabs(x - y);
    return (Distance){isnan(apart) ? INFINITY : apart, fabs((double)(int32_t)(a - b))};
}

static bool are_close(const Cell *cell, uint32_t a, uint32_t b) {
    if (a == b || cell->written_as != READ_FLOAT)
        return a == b;
    double apart = distance(a, b).as_floats;
    return apart == 0 ||
           (isfinite(apart) && apart <= CLOSE_ENOUGH * fabs(number_to_double(NUMBER_F32, a)));
}

/* Returns whether both runs ended. */
static bool find_suspects(Judge *judge) {
    for (uint32_t side = 0; side < SIDES; side++) {
        Dispatch dispatch = {.step_limit = side || judge->is_serial ? STEP_RATIO : 1,
                             .visited = judge->trial->visited[side]};
        if (!run_side(judge, side, dispatch, &judge->plain[side]))
            return false;
    }
    judge->suspects.count = judge->result.agreeing_words = 0;
    for (uint32_t i = 0; i < judge->inventor->written.count; i++) {
        const Cell *cell = judge->inventor->written.items[i];
        uint32_t a = word_at(judge, judge->plain[0], i), b = word_at(judge, judge->plain[1], i);
        if (!are_close(cell, a, b))
            VEC_PUSH(&judge->arena, judge->suspects, (Suspect){i, distance(a, b)});
        else if (a != cell->initial)
            judge->result.agreeing_words++;
    }
    return true;
}

/* An integer word may hold a float's bits, so either distance can excuse it. */
static bool is_excused(const Cell *cell, const Suspect *suspect) {
    Distance difference = suspect->difference, noise = suspect->noise;
    if (noise.as_floats > 0 && difference.as_floats <= NOISE_MARGIN * noise.as_floats)
        return true;
    return cell->written_as != READ_FLOAT &&
           difference.as_integers <= NOISE_MARGIN * noise.as_integers;
}

static void excuse_suspects(Judge *judge, Writes plain, Writes noisy) {
    uint32_t kept = 0;
    VEC_EACH (suspect, judge->suspects) {
        suspect->noise =
            distance(word_at(judge, plain, suspect->cell), word_at(judge, noisy, suspect->cell));
        if (!is_excused(judge->inventor->written.items[suspect->cell], suspect))
            judge->suspects.items[kept++] = *suspect;
    }
    judge->suspects.count = kept;
}

static void apply_noise(Judge *judge, bool reverses_threads) {
    for (uint32_t run = 0; run < NOISY_RUNS && judge->suspects.count; run++) {
        Dispatch dispatch = {
            .step_limit = STEP_RATIO,
            .noise = scramble(judge->is_serial + 2 * reverses_threads, run) | 1,
            .reverses_threads = reverses_threads,
        };
        Writes noisy;
        if (!run_side(judge, run % SIDES, dispatch, &noisy)) {
            judge->wrote_outside_array = true;
            return;
        }
        excuse_suspects(judge, judge->plain[run % SIDES], noisy);
    }
}

static const char *word_text(Arena *arena, const Cell *cell, uint32_t word) {
    if (word == cell->initial)
        return "unchanged";
    if (cell->written_as == READ_FLOAT)
        return arena_format(arena, "%.9g", number_to_double(NUMBER_F32, word));
    return arena_format(arena, "%u (0x%x)", word, word);
}

static const char *describe_difference(Judge *judge) {
    Arena *arena = &judge->trial->session->arena;
    uint32_t index = judge->suspects.items[0].cell;
    const Cell *cell = judge->inventor->written.items[index];
    return arena_format(arena, "%s is %s against %s (%u words differ and %u agree)",
                        cell_name(arena, cell),
                        word_text(arena, cell, word_at(judge, judge->plain[0], index)),
                        word_text(arena, cell, word_at(judge, judge->plain[1], index)),
                        judge->suspects.count, judge->result.agreeing_words);
}

/* In a race, the order in which a compiler lays out branches decides who wins. Threads that take
 * turns do not race at all; where waves forbid that, a reversed order shows which words race. */
static bool rule_out_races(Judge *judge) {
    const Program *const *programs = judge->trial->programs;
    judge->is_serial = !programs[0]->uses_waves && !programs[1]->uses_waves;
    if (judge->is_serial && !find_suspects(judge))
        return false;
    apply_noise(judge, !judge->is_serial);
    return true;
}

static TrialVerdict reach_verdict(Judge *judge) {
    if (!find_suspects(judge))
        return TRIAL_DID_NOT_END;
    if (!judge->suspects.count && !judge->result.agreeing_words)
        return TRIAL_WROTE_NOTHING;
    apply_noise(judge, false);
    if (judge->suspects.count && !rule_out_races(judge))
        return TRIAL_DID_NOT_END;
    if (!judge->suspects.count)
        return judge->result.agreeing_words ? TRIAL_AGREES : TRIAL_UNDEFINED;
    if (judge->wrote_outside_array)
        return TRIAL_UNDEFINED;
    judge->result.difference = describe_difference(judge);
    return TRIAL_DIFFERS;
}

TrialResult trial_run(const Trial *trial) {
    Judge judge = {trial};
    judge.inventor = inventor_new(&judge.arena, trial->options.seed, trial->set);
    judge.result.verdict = reach_verdict(&judge);
    arena_free(&judge.arena);
    return judge.result;
}
