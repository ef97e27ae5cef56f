/* Tries sets of inputs until two programs differ, or until enough of their code has agreed. All
 * budgets are in steps, so a verdict never depends on the machine. */
#include "runner/compare/compare.h"

#include "runner/compare/trial.h"

#include <string.h>

enum { ENOUGH_AGREEING_SETS = 3, USUAL_SETS = 8, CHEAP_SETS = 32, MOST_SETS = 1024 };
enum { FIRST_STEP_LIMIT = 100000, STEP_LIMIT_GROWTH = 4, LAST_STEP_LIMIT = 1600000 };
/* Each is a number of steps, over all sets. */
enum {
    CHEAP_STEPS = 20000,     /* below it, sets are too cheap to spare */
    USUAL_STEPS = 500000,    /* beyond it, they are tried only for want of agreement */
    PATIENT_STEPS = 2000000, /* beyond it, one set that agrees is enough */
    MOST_STEPS = 16000000,
};

/* Variants follow the ordinary sets, on a budget of their own. */
enum { FEWEST_VARIANTS = 8, USUAL_VARIANTS = 512, MOST_VARIANTS = 4096 };
enum { USUAL_VARIANT_WORK = 800000, MOST_VARIANT_WORK = 6000000 };
/* A wild count makes a loop endless, so a variant is soon given up. */
enum { VARIANT_STEP_RATIO = 2, SPARE_VARIANT_STEPS = 5000 };

typedef struct Tally {
    uint32_t sets, verdicts[TRIAL_UNDEFINED + 1];
    /* Of the sets on which only this side ended, those where the other went on through memory. */
    uint32_t sure_endings[SIDES];
    uint32_t words;
    uint64_t steps;
    uint64_t work; /* steps, and accesses to resources, each of which takes about as long */
} Tally;

/* A set that is worth varying. */
typedef struct Parent {
    const InputSet *set;
    uint64_t steps;
} Parent;

typedef struct Search {
    Trial trial;
    Landmarks landmarks;
    Tally tally;
    VEC(Parent) parents;
    uint32_t covered; /* instructions, of both programs */
} Search;

typedef struct Coverage {
    uint32_t run, all; /* instructions */
} Coverage;

static Coverage measure_coverage(const Program *program, const bool *visited) {
    Coverage coverage = {.all = program->code.count};
    bool has_run = visited[0];
    for (uint32_t i = 0; i < program->code.count; i++) {
        has_run |= visited[i];
        coverage.run += has_run;
        has_run &= program->code.items[i].unit != UNIT_CONTROL;
    }
    return coverage;
}

static uint32_t percent_covered(const Trial *trial) {
    uint32_t least = 100;
    for (uint32_t side = 0; side < SIDES; side++) {
        Coverage coverage = measure_coverage(trial->programs[side], trial->visited[side]);
        uint32_t percent = 100ull * coverage.run / coverage.all;
        least = percent < least ? percent : least;
    }
    return least;
}

static bool ran_new_code(Search *search) {
    const Trial *trial = &search->trial;
    uint32_t before = search->covered;
    search->covered = 0;
    for (uint32_t side = 0; side < SIDES; side++)
        search->covered += measure_coverage(trial->programs[side], trial->visited[side]).run;
    return search->covered > before;
}

static bool wants_another_set(const Trial *trial, const Tally *tally) {
    if (tally->sets >= MOST_SETS || tally->steps > MOST_STEPS)
        return false;
    if (tally->verdicts[TRIAL_AGREES] < (tally->steps > PATIENT_STEPS ? 1 : ENOUGH_AGREEING_SETS))
        return true;
    if (tally->sets >= FIRST_MIXED_SET)
        return false;
    if (tally->steps < CHEAP_STEPS && tally->sets < CHEAP_SETS)
        return true;
    return tally->steps < USUAL_STEPS && (tally->sets < USUAL_SETS || percent_covered(trial) < 100);
}

static bool wants_more_steps(const Trial *trial, const Tally *tally) {
    return tally->sets % USUAL_SETS == 0 && tally->verdicts[TRIAL_DID_NOT_END] &&
           !tally->verdicts[TRIAL_AGREES] && trial->step_limit < LAST_STEP_LIMIT;
}

static bool wants_another_variant(const Tally *tally, const Tally *start) {
    uint32_t variants = tally->sets - start->sets;
    uint64_t work = tally->work - start->work;
    uint32_t endings = tally->sure_endings[0] + tally->sure_endings[1];
    if (variants < FEWEST_VARIANTS || tally->verdicts[TRIAL_AGREES] < ENOUGH_AGREEING_SETS ||
        (endings && endings < ENOUGH_AGREEING_SETS))
        return variants < MOST_VARIANTS && work < MOST_VARIANT_WORK;
    return variants < USUAL_VARIANTS && work < USUAL_VARIANT_WORK;
}

/* Returns false, and says why, if the programs differ on it. */
static bool try_set(Search *search, const InputSet *parent) {
    Trial *trial = &search->trial;
    Tally *tally = &search->tally;
    Arena *arena = &trial->session->arena;
    InputSet set = {scramble(trial->options.seed, tally->sets), tally->sets, parent,
                    &search->landmarks};
    trial->set = arena_copy(arena, &set, sizeof set);
    TrialResult result = trial_run(trial);
    if (result.verdict == TRIAL_DIFFERS) {
        buffer_print(&trial->session->output, "different: on set %u of inputs, %s\n", set.number,
                     result.difference);
        return false;
    }
    bool agrees = result.verdict == TRIAL_AGREES;
    tally->sets++;
    tally->verdicts[result.verdict]++;
    tally->sure_endings[result.verdict == TRIAL_ONLY_SECOND_ENDED] += result.went_on_through_memory;
    tally->steps += result.steps;
    tally->work += result.steps + result.accesses;
    tally->words += agrees ? result.agreeing_words : 0;
    if ((ran_new_code(search) || (agrees && !parent)) && result.longest_run)
        VEC_PUSH(arena, search->parents, (Parent){trial->set, result.longest_run});
    return true;
}

static bool try_ordinary_sets(Search *search) {
    while (wants_another_set(&search->trial, &search->tally)) {
        if (wants_more_steps(&search->trial, &search->tally))
            search->trial.step_limit *= STEP_LIMIT_GROWTH;
        if (!try_set(search, NULL))
            return false;
    }
    return true;
}

/* As in coverage-guided fuzzing, a variant that runs new code is varied in turn. So conditions
 * inside one another are met one by one. */
static bool try_variants(Search *search) {
    const Tally start = search->tally, *tally = &search->tally;
    while (search->parents.count && wants_another_variant(tally, &start)) {
        uint64_t random = scramble(~search->trial.options.seed, tally->sets);
        Parent parent = random % 3 ? search->parents.items[(random >> 8) % search->parents.count]
                                   : VEC_LAST(search->parents);
        search->trial.step_limit = VARIANT_STEP_RATIO * parent.steps + SPARE_VARIANT_STEPS;
        if (!try_set(search, parent.set))
            return false;
    }
    return true;
}

static Status conclude(Buffer *out, const Trial *trial, const Tally *tally) {
    const uint32_t *verdicts = tally->verdicts;
    const uint32_t endings[SIDES] = {verdicts[TRIAL_ONLY_FIRST_ENDED],
                                     verdicts[TRIAL_ONLY_SECOND_ENDED]};
    const uint32_t *evidence = verdicts[TRIAL_AGREES] ? tally->sure_endings : endings;
    for (uint32_t side = 0; side < SIDES; side++) {
        if (evidence[side] < ENOUGH_AGREEING_SETS || evidence[!side])
            continue;
        buffer_print(out, "different: on %u sets of inputs only %s ends\n", endings[side],
                     trial->programs[side]->path);
        return STATUS_DIFFERENT;
    }
    if (verdicts[TRIAL_AGREES]) {
        buffer_print(out,
                     "same: %u words agree over %u sets of inputs, which ran %u%% of the code\n",
                     tally->words, verdicts[TRIAL_AGREES], percent_covered(trial));
        return STATUS_SUCCESS;
    }
    buffer_print(out,
                 "undecided: of %u sets of inputs, %u wrote nothing, %u did not end, and %u gave "
                 "undefined results\n",
                 tally->sets, verdicts[TRIAL_WROTE_NOTHING],
                 verdicts[TRIAL_DID_NOT_END] + endings[0] + endings[1], verdicts[TRIAL_UNDEFINED]);
    return STATUS_UNDECIDED;
}

Status compare_programs(Session *session, const Program *first, const Program *second,
                        CompareOptions options) {
    if (first->stage != second->stage) {
        buffer_print(&session->output, "different: the stage is %s against %s\n",
                     stage_info[first->stage].name, stage_info[second->stage].name);
        return STATUS_DIFFERENT;
    }
    if (!program_can_run(first)) {
        buffer_print(&session->output, "undecided: only compute, vertex and pixel shaders run\n");
        return STATUS_UNDECIDED;
    }
    const uint32_t *a = first->group_size, *b = second->group_size;
    if (memcmp(a, b, sizeof first->group_size) != 0) {
        buffer_print(&session->output, "different: groups are %u x %u x %u against %u x %u x %u\n",
                     a[0], a[1], a[2], b[0], b[1], b[2]);
        return STATUS_DIFFERENT;
    }
    if (!first->has_stores && !second->has_stores) {
        buffer_print(&session->output, "same: neither has a store\n");
        return STATUS_SUCCESS;
    }
    Search search = {
        {session, {first, second}, .options = options, .step_limit = FIRST_STEP_LIMIT}};
    for (uint32_t side = 0; side < SIDES; side++) {
        const Program *program = search.trial.programs[side];
        search.trial.visited[side] = NEW_ARRAY(&session->arena, bool, program->code.count);
        landmarks_add(&session->arena, &search.landmarks, program);
    }
    if (!try_ordinary_sets(&search) || !try_variants(&search))
        return STATUS_DIFFERENT;
    return conclude(&session->output, &search.trial, &search.tally);
}
