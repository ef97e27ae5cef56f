/* Runs a program's thread groups. */
#pragma once

#include "runner/resource.h"

typedef struct Dispatch {
    ResourceSource resources;
    uint32_t first_group[3], group_count[3];
    uint32_t wave_size;  /* 1 runs the threads of a group in turn, from barrier to barrier */
    uint64_t step_limit; /* for each group; a step is one instruction of one wave */
    /* Unless 0, seeds a disturbance of all that Direct3D leaves open: the last bits of a rounded
     * float, the sign of zero, overflows and the NaNs of arithmetic, and undefined values. */
    uint64_t noise;
    bool noise_reaches_memory; /* where it is unwritten and shared, or outside an array */
    bool reverses_threads;     /* their accesses to memory happen from the last to the first */
    bool *visited;             /* NULL, or marks the positions that branches have led to */
} Dispatch;

/* What a GPU would let pass in silence. */
typedef enum {
    HAZARD_PARTIAL_BARRIER,
    HAZARD_UNWRITTEN_READ,
    HAZARD_READ_OUTSIDE,
    HAZARD_WRITE_OUTSIDE,
} HazardKind;

typedef struct Hazard {
    HazardKind kind;
    const Instruction *instruction;
    const Variable *variable;
    int64_t element;
    uint32_t group[3], thread[3];
} Hazard;

typedef struct DispatchResult {
    const Instruction *stopped_at; /* by the step limit; NULL if every thread ended */
    uint64_t steps;
    VEC(Hazard) hazards; /* the first at each instruction */
} DispatchResult;

/* The result and the run's working memory are taken from `arena`. */
DispatchResult dispatch_run(Session *session, Arena *arena, const Program *program,
                            const Dispatch *dispatch);

/* What the shader asks for, or else `wanted`, or else the default if that is 0. */
uint32_t dispatch_wave_size(const Program *program, uint32_t wanted);

const char *hazard_text(Arena *arena, const Hazard *hazard);
