/* Reaches the verdict on one set of inputs. */
#include "runner/compare/judge.h"

enum { SECOND_CHANCE = 4 };

static const char *word_text(Arena *arena, const Cell *cell, uint32_t word) {
    if (cell_is_blank(cell, word))
        return "absent";
    const char *note = word == cell->initial ? " (as before the run)" : "";
    if (cell->written_as == READ_FLOAT)
        return arena_format(arena, "%.9g%s", number_to_double(NUMBER_F32, word), note);
    return arena_format(arena, word > UINT16_MAX ? "0x%x%s" : "%u%s", word, note);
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

/* Returns TRIAL_AGREES if both end. One that runs on where the other ends gets a second chance. */
static TrialVerdict run_both(Judge *judge) {
    uint64_t limit = judge->trial->step_limit;
    for (uint32_t side = 0; side < SIDES; side++)
        judge->plain[side] = judge_run(judge, side, limit, 0, 0);
    if (judge->plain[0].has_ended == judge->plain[1].has_ended)
        return judge->plain[0].has_ended ? TRIAL_AGREES : TRIAL_DID_NOT_END;
    uint32_t late = judge->plain[0].has_ended, cells = judge->inventor->cell_count;
    limit *= SECOND_CHANCE;
    judge->plain[late] = judge_run(judge, late, limit, 0, 0);
    if (judge->plain[late].has_ended)
        return TRIAL_AGREES;
    if (limit < steps_like(judge->plain[!late]))
        return TRIAL_DID_NOT_END;
    judge->result.went_on_through_memory = judge->inventor->cell_count > cells;
    return late ? TRIAL_ONLY_FIRST_ENDED : TRIAL_ONLY_SECOND_ENDED;
}

static TrialVerdict reach_verdict(Judge *judge) {
    TrialVerdict ending = run_both(judge);
    judge->result.uav_count = judge->inventor->uav_count;
    judge->result.has_uav_indices = judge->inventor->has_uav_indices;
    if (ending != TRIAL_AGREES)
        return ending;
    uint64_t first = judge->plain[0].steps, second = judge->plain[1].steps;
    judge->result.longest_run = first > second ? first : second;
    judge_find_suspects(judge);
    if (!judge->suspects.count && !judge->result.agreeing_words)
        return TRIAL_WROTE_NOTHING;
    judge_excuse_suspects(judge);
    if (!judge->suspects.count)
        return judge->result.agreeing_words ? TRIAL_AGREES : TRIAL_UNDEFINED;
    if (!judge_has_proof(judge))
        return TRIAL_UNDEFINED;
    judge->result.difference = describe_difference(judge);
    return TRIAL_DIFFERS;
}

static TrialResult judge_set(const Trial *trial, bool spreads_uav_indices) {
    Arena arena = {0};
    Judge judge = {trial, &arena, inventor_new(&arena, trial->set, trial->programs[0]->stage)};
    judge.inventor->spreads_uav_indices = spreads_uav_indices;
    judge.result.verdict = reach_verdict(&judge);
    judge.result.accesses = judge.inventor->accesses;
    arena_free(&arena);
    return judge.result;
}

/* A compiler may take two UAVs for two resources, but invented indices can make them one. That has
 * happened if other indices make more UAVs, and then those decide. */
TrialResult trial_run(const Trial *trial) {
    TrialResult result = judge_set(trial, false);
    if (result.verdict != TRIAL_DIFFERS || !result.has_uav_indices)
        return result;
    TrialResult spread = judge_set(trial, true);
    spread.steps += result.steps;
    return spread.uav_count > result.uav_count ? spread : result;
}
