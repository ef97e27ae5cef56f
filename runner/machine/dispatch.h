/* Runs a program's thread groups. */
#pragma once

#include "runner/machine/draw.h"
#include "runner/machine/observer.h"
#include "runner/machine/resource.h"

/* What Direct3D leaves open, and noise can disturb. */
typedef enum {
    /* The last bits of a rounded float, the sign of zero, overflows, and NaNs that may fold. */
    NOISE_ARITHMETIC = 1,
    NOISE_UNDEFINED = 2, /* values, and the unwritten parts of what may be registers */
    NOISE_UNWRITTEN = 4, /* group-shared memory and large arrays */
    NOISE_OUTSIDE = 8,   /* what is read outside an array */
    NOISE_ORDER = 16,    /* in which the waves of a group, and the lanes of a wave, reach memory */
    NOISE_NOT_FINITE = 32, /* every infinity and NaN that arithmetic gives */
    NOISE_IDLE_LANES = 64, /* a derivative that needs a lane which is not active */
} Noise;

typedef struct Dispatch {
    ResourceSource resources;
    Draw draw; /* of a vertex or pixel shader */
    uint32_t first_group[3], group_count[3];
    uint32_t wave_size;      /* 1 runs the threads of a group in turn, from barrier to barrier */
    uint64_t step_limit;     /* for each group; a step is one instruction of one wave */
    uint32_t unwritten_word; /* fills what NOISE_UNWRITTEN would disturb */
    uint32_t noise;          /* a set of Noise */
    uint64_t noise_seed;
    bool *visited;      /* NULL, or marks the positions that branches have led to */
    bool finds_races;   /* and writes outside a resource; not in invented resources */
    Observer *observer; /* may be NULL */
} Dispatch;

/* What a GPU would let pass in silence. */
typedef enum {
    HAZARD_PARTIAL_BARRIER,
    HAZARD_UNWRITTEN_READ,
    HAZARD_READ_OUTSIDE,
    HAZARD_WRITE_OUTSIDE,
    HAZARD_RACE,
    HAZARD_WRITE_OUTSIDE_RESOURCE,
} HazardKind;

typedef struct Hazard {
    HazardKind kind;
    const Instruction *instruction;
    const Variable *variable;
    int64_t element;
    uint32_t group[3], thread[3];
    const char *target, *deed; /* of the last two kinds, in words */
} Hazard;

typedef struct DispatchResult {
    const Instruction *stopped_at; /* by the step limit; NULL if every thread ended */
    uint64_t steps;
    /* In all lanes: atomic operations, NaNs that arithmetic made of numbers, and derivatives. */
    uint64_t atomics, new_nans, derivatives;
    VEC(Hazard) hazards; /* the first at each instruction */
} DispatchResult;

/* The result and the run's working memory are taken from `arena`. */
DispatchResult dispatch_run(Session *session, Arena *arena, const Program *program,
                            const Dispatch *dispatch);

/* What the shader asks for, or else `wanted`, or else the default if that is 0. */
uint32_t dispatch_wave_size(const Program *program, uint32_t wanted);

const char *hazard_text(Arena *arena, const Program *program, const Hazard *hazard);
