/* The search for races, as the files that do it see it. watch.c turns instructions into accesses,
 * races.c judges each against the earlier ones that shadow.c remembers, and ordering.c says which
 * of those are sure to come first. */
#pragma once

#include "runner/machine/machine.h"

enum { THREAD_BITS = 10, TIME_BITS = 31 };

/* An access by the group that is running. */
typedef struct Stamp {
    uint64_t time : TIME_BITS;     /* 0 if there has been none */
    uint64_t thread : THREAD_BITS; /* in Machine.threads */
    uint64_t position : POSITION_BITS;
} Stamp;

/* An access by a group that has ended. */
typedef struct Record {
    uint64_t kind : 2;        /* an AccessKind */
    uint64_t is_released : 1; /* as ordering.c says */
    uint64_t is_mixed : 1;    /* of a write: its group also saw another value there */
    uint64_t is_cell : 1;     /* it is no record, and `thread` is the index of a Cell */
    uint64_t position : POSITION_BITS;
    uint64_t thread : 36; /* counted through the dispatch */
} Record;

/* The shadow of a group-shared variable or of a UAV's bytes. */
typedef struct Shadow {
    const uint8_t *bytes;
    uint64_t size;
    bool is_group_shared, is_coherent;
    uint32_t grain_bits;     /* each grain of 1 << grain_bits bytes has its own records */
    Record *plain, *atomics; /* by grain; NULL until they are needed */
} Shadow;

/* The latest access of a kind, and the latest by another wave than that one's. */
typedef Stamp StampPair[2];

/* What the running group has done to a grain. */
typedef struct Cell {
    StampPair reads, atomics, writes;
    Stamp overwritten; /* the latest write of another value than the present one */
    Record before;     /* of Shadow.plain */
    Shadow *shadow;
    uint64_t grain;
    bool is_mixed; /* as in Record */
} Cell;

typedef struct Watch {
    Arena *arena;
    Map shadows; /* of UAVs, by their bytes */
    Shadow *variables;
    VEC(Cell) cells;
    Buffer old_bytes;
    BytesMap updates; /* whether a store's value comes from a load, by the two instructions */

    /* The time in the group: how often lanes have started on a straight run of code. */
    uint32_t now;
    uint32_t last_sync;      /* when the group last met at a barrier */
    uint32_t released_sync;  /* `last_sync`, as it was at the last atomic operation */
    uint32_t first_acquired; /* when a wave first heard from another group, or 0 */
    uint32_t wave_bits;      /* a wave has 1 << wave_bits lanes */
    struct WaveHistory *waves;
} Watch;

static inline uint32_t wave_of(const Watch *w, Stamp stamp) {
    return stamp.thread >> w->wave_bits;
}

static inline Stamp lane_stamp(Lane lane) {
    return (Stamp){lane.m->watch->now, lane.m->wave->first_thread + lane.index,
                   lane.in - lane.m->program->code.items};
}

/* ordering.c */
void ordering_prepare(Machine *m);
void ordering_start_group(Machine *m);
/* For the active lanes, which start on a straight run of code. */
void ordering_tick(Machine *m);
/* `only` is NULL for all UAVs. */
void ordering_fence_uavs(Machine *m, const Shadow *only, bool reaches_device);
void ordering_fence_group_memory(Machine *m);
void ordering_release(Machine *m);
void ordering_acquire(Machine *m, bool is_from_other_group);
/* Whether an access of this kind is sure to come before `now`. */
bool comes_before(const Watch *w, const Shadow *shadow, AccessKind kind, Stamp earlier, Stamp now);
bool record_comes_before(const Watch *w, Record earlier, Stamp now);
/* Whether it comes before what other groups do once they have heard from this one. */
bool is_released(const Watch *w, const Shadow *shadow, AccessKind kind, Stamp stamp);

/* shadow.c */
/* Makes the grains so fine that one starts at each of these bits' offsets. */
void shadow_refine(Watch *w, Shadow *shadow, uint64_t offset_bits);
Cell *shadow_new_cell(Watch *w, Shadow *shadow, uint64_t grain);
/* Gives up the cells, and leaves records of them if `keeps_records`. */
void shadow_end_group(Machine *m, bool keeps_records);

/* The address holds until the next call. */
static inline Cell *shadow_cell(Watch *w, Shadow *shadow, uint64_t grain) {
    Record record = shadow->plain[grain];
    return record.is_cell ? &w->cells.items[record.thread] : shadow_new_cell(w, shadow, grain);
}

/* races.c */

/* Bytes that lie within the shadow's. */
typedef struct Span {
    Shadow *shadow;
    uint64_t offset;
    uint32_t size;
} Span;

/* A write has been done, and `old_bytes` are what it replaced. */
void check_grain(Lane lane, AccessKind kind, Cell *cell, const uint8_t *old_bytes);

static inline void remember(const Watch *w, StampPair pair, Stamp now) {
    if (wave_of(w, pair[0]) != wave_of(w, now))
        pair[1] = pair[0];
    pair[0] = now;
}

static inline bool is_only_read(const Cell *cell) {
    return !cell->writes[0].time && !cell->atomics[0].time && cell->before.kind != ACCESS_WRITE &&
           !cell->shadow->atomics;
}

static inline bool is_untouched(const Cell *cell) {
    return is_only_read(cell) && !cell->reads[0].time && !cell->before.kind;
}

/* Nearly every access finds nothing that it conflicts with, and need only be remembered. */
__attribute__((always_inline)) static inline void check_span(Lane lane, AccessKind kind, Span span,
                                                             const uint8_t *old_bytes) {
    Watch *w = lane.m->watch;
    Shadow *shadow = span.shadow;
    if (!shadow->plain || (span.offset | span.size) % (UINT32_C(1) << shadow->grain_bits))
        shadow_refine(w, shadow, span.offset | span.size);
    for (uint32_t at = 0; at < span.size; at += UINT32_C(1) << shadow->grain_bits) {
        Cell *cell = shadow_cell(w, shadow, (span.offset + at) >> shadow->grain_bits);
        if (kind == ACCESS_READ && is_only_read(cell))
            remember(w, cell->reads, lane_stamp(lane));
        else if (kind == ACCESS_WRITE && is_untouched(cell))
            cell->writes[0] = lane_stamp(lane);
        else
            check_grain(lane, kind, cell, kind == ACCESS_WRITE ? old_bytes + at : NULL);
    }
}
