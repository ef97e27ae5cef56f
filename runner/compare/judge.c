/* Runs one program of a trial, and sets what it wrote beside what the other did. */
#include "runner/compare/judge.h"

enum { WANTED_THREADS = 64 };
/* A run may take this many times the steps of one like it, as unoptimised code does. */
enum { STEP_RATIO = 64, SPARE_STEPS = 10000 };
/* An everyday float, a large integer, and the same however a compiler lays out memory. */
enum { LEFTOVER_WORD = 0x42424242 };
#define CLOSE_ENOUGH 1e-5

/* Variants take turns in running under other conditions than ordinary sets. */
typedef enum { OTHER_WAVES, OVERLAPPING_GROUPS, FAR_GROUPS, USUAL_CONDITIONS } Conditions;

static Conditions conditions_of(const InputSet *set) {
    return set->parent ? set->number % (USUAL_CONDITIONS + 1) : USUAL_CONDITIONS;
}

/* Small groups come in numbers. Every third set has one group more, or starts off the origin, so
 * that group IDs matter. */
static void choose_groups(const Trial *trial, Dispatch *dispatch) {
    uint32_t threads = trial->programs[0]->group_threads;
    uint32_t groups = threads >= WANTED_THREADS ? 1 : threads >= WANTED_THREADS / 4 ? 2 : 4;
    uint32_t number = input_set_origin(trial->set)->number;
    Conditions conditions = conditions_of(trial->set);
    dispatch->group_count[0] = groups + (number % 6 == 0 || conditions == OVERLAPPING_GROUPS);
    dispatch->group_count[1] = dispatch->group_count[2] = 1;
    if (number % 6 == 3) {
        dispatch->first_group[0] = dispatch->first_group[1] = 1;
        dispatch->first_group[2] = number / 6 % 2;
    }
    for (uint32_t axis = 0; axis < 3 && conditions == FAR_GROUPS; axis++)
        dispatch->first_group[axis] = input_set_far_group(trial->set, axis);
}

/* Lanes that run in step hide a lost barrier, and one size hides code that counts on it. */
static uint32_t choose_wave_size(const Judge *judge, const Program *program, uint32_t usual) {
    static const uint8_t sizes[] = {8, 64, 16, 4, 128};
    const Trial *trial = judge->trial;
    const Program *const *programs = trial->programs;
    if (judge->is_serial)
        return 1;
    if (conditions_of(trial->set) != OTHER_WAVES || trial->options.wave_size)
        return usual;
    if (programs[0]->uses_waves || programs[1]->uses_waves)
        return dispatch_wave_size(program, sizes[trial->set->seed % COUNT_OF(sizes)]);
    return programs[0]->has_barriers || programs[1]->has_barriers ? 1 : usual;
}

static void take_words(Judge *judge, Run *run) {
    Inventor *inventor = judge->inventor;
    run->word_count = inventor->written.count;
    run->words = NEW_ARRAY(judge->arena, uint32_t, run->word_count);
    for (uint32_t i = 0; i < run->word_count; i++)
        run->words[i] = inventor->written.items[i]->bits;
    inventor_rewind(inventor);
}

Run judge_run(Judge *judge, uint32_t side, uint64_t step_limit, uint32_t noise, uint64_t seed) {
    const Trial *trial = judge->trial;
    const Program *program = trial->programs[side];
    bool overlaps_groups = conditions_of(trial->set) == OVERLAPPING_GROUPS && !judge->is_serial;
    uint32_t usual_size = dispatch_wave_size(program, trial->options.wave_size);
    uint32_t wave_size = choose_wave_size(judge, program, usual_size);
    /* Narrow waves take more steps for the same work. */
    uint32_t scale = wave_size < usual_size && !judge->is_serial ? usual_size / wave_size : 1;
    Dispatch dispatch = {
        .resources = inventor_resources(judge->inventor, overlaps_groups),
        .draw = inventor_draw(judge->inventor),
        .wave_size = wave_size,
        .step_limit = step_limit * scale,
        .unwritten_word = trial->set->parent && trial->set->number % 3 ? LEFTOVER_WORD : 0,
        .noise = noise,
        .noise_seed = seed,
        .visited = noise ? NULL : trial->visited[side],
    };
    choose_groups(trial, &dispatch);

    Arena scratch = {0};
    DispatchResult result = dispatch_run(trial->session, &scratch, program, &dispatch);
    Run run = {!result.stopped_at && judge->inventor->cell_count < MAX_CELLS, result.steps / scale,
               result.atomics, result.new_nans, result.derivatives};
    VEC_EACH (hazard, result.hazards) {
        run.hazards |= 1 << hazard->kind;
        if (hazard->variable && variable_may_be_registers(hazard->variable))
            run.hidable_hazards |= 1 << hazard->kind;
    }
    arena_free(&scratch);
    judge->result.steps += run.steps;
    take_words(judge, &run);
    return run;
}

uint64_t steps_like(Run run) {
    return run.steps * STEP_RATIO + SPARE_STEPS;
}

uint32_t word_at(const Judge *judge, Run run, uint32_t cell) {
    return cell < run.word_count ? run.words[cell] : judge->inventor->written.items[cell]->initial;
}

Distance word_distance(uint32_t a, uint32_t b) {
    double x = number_to_double(NUMBER_F32, a), y = number_to_double(NUMBER_F32, b);
    double apart = x == y || (isnan(x) && isnan(y)) ? 0 : fabs(x - y);
    return (Distance){isnan(apart) ? INFINITY : apart, fabs((double)(int32_t)(a - b))};
}

bool words_are_close(const Cell *cell, uint32_t a, uint32_t b) {
    /* For an output that the source never sets, one compiler stores zero and another nothing. */
    a = cell_is_blank(cell, a) ? 0 : a;
    b = cell_is_blank(cell, b) ? 0 : b;
    if (a == b || cell->written_as != READ_FLOAT)
        return a == b;
    double apart = word_distance(a, b).as_floats;
    return apart == 0 ||
           (isfinite(apart) && apart <= CLOSE_ENOUGH * fabs(number_to_double(NUMBER_F32, a)));
}

void judge_find_suspects(Judge *judge) {
    judge->suspects.count = judge->unstable_words = judge->result.agreeing_words = 0;
    for (uint32_t i = 0; i < judge->inventor->written.count; i++) {
        const Cell *cell = judge->inventor->written.items[i];
        uint32_t a = word_at(judge, judge->plain[0], i), b = word_at(judge, judge->plain[1], i);
        if (!words_are_close(cell, a, b))
            VEC_PUSH(judge->arena, judge->suspects, (Suspect){i, word_distance(a, b)});
        else if (a != cell->initial)
            judge->result.agreeing_words++;
    }
}
