/* The state of one trial: what the files that judge it share. */
#pragma once

#include "runner/compare/inventor.h"
#include "runner/compare/trial.h"
#include "runner/machine/dispatch.h"

typedef struct Run {
    bool has_ended;
    uint64_t steps, atomics, new_nans, derivatives;
    /* A bit for each HazardKind: all, and those that another compiler may hide. */
    uint32_t hazards, hidable_hazards;
    /* What it left in the inventor's written cells. Those that only later runs wrote are absent. */
    uint32_t *words;
    uint32_t word_count;
} Run;

/* How far apart two words are, as floats and as integers. */
typedef struct Distance {
    double as_floats, as_integers;
} Distance;

/* A word in which the programs differ. */
typedef struct Suspect {
    uint32_t cell;
    Distance difference;
    bool is_disturbed[SIDES]; /* by noise, as much as it differs */
} Suspect;

typedef struct Judge {
    const Trial *trial;
    Arena *arena;
    Inventor *inventor;
    bool is_serial;
    bool corrupts_memory; /* the source does, by a write outside an array */
    uint32_t noisy_runs, patience;
    Run plain[SIDES];
    VEC(Suspect) suspects;
    uint32_t unstable_words; /* suspects that noise in values has excused */
    TrialResult result;
} Judge;

/* judge.c */

/* `step_limit` is for waves of the usual size. */
Run judge_run(Judge *judge, uint32_t side, uint64_t step_limit, uint32_t noise, uint64_t seed);
/* Enough for the other program, or for threads that take turns, to do what this run did. */
uint64_t steps_like(Run run);
uint32_t word_at(const Judge *judge, Run run, uint32_t cell);
Distance word_distance(uint32_t a, uint32_t b);
bool words_are_close(const Cell *cell, uint32_t a, uint32_t b);
/* From the plain runs. Counts the words that agree too. */
void judge_find_suspects(Judge *judge);

/* excuses.c */

/* Drops the suspects in which two right compilers may differ. */
void judge_excuse_suspects(Judge *judge);
/* Whether the suspects that are left prove a difference. */
bool judge_has_proof(const Judge *judge);
