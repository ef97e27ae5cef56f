/* Dynamic race detection, in the manner of FastTrack: each access is held against the few earlier
 * ones that its grain's shadow remembers. Two race if they conflict, and neither is sure to come
 * first. Which of them ran first here does not matter.
 *
 * | Conflicts with | A read | An atomic operation | A write                  |
 * |----------------|--------|---------------------|--------------------------|
 * | A read         | no     | unless coherent     | yes                      |
 * | An atomic      |        | no                  | yes                      |
 * | A write        |        |                     | if their values differ   |
 *
 * A read of a globallycoherent UAV is how HLSL spells an atomic load. A read of what its own wave
 * has just written counts as part of that write, so `shared = 5; x = shared;` is no race; and one
 * that directly follows an atomic exchange of values counts as part of that. */
#include "runner/machine/watch.h"

/* One lane's access to one grain. */
typedef struct Visit {
    Lane lane;
    Watch *w;
    AccessKind kind;
    Stamp now;
    Cell *cell;
} Visit;

static void report_stamp(const Visit *v, AccessKind kind, Stamp earlier, RaceCause cause) {
    const Machine *m = v->lane.m;
    report_race(v->lane, (Race){v->kind, kind, &m->program->code.items[earlier.position],
                                m->group_number, earlier.thread, cause});
}

static void check_stamp(const Visit *v, AccessKind kind, Stamp earlier) {
    if (!earlier.time || comes_before(v->w, v->cell->shadow, kind, earlier, v->now))
        return;
    bool is_one_wave = wave_of(v->w, earlier) == wave_of(v->w, v->now);
    report_stamp(v, kind, earlier,
                 is_one_wave                       ? RACE_IN_WAVE
                 : earlier.time <= v->w->last_sync ? RACE_WITHOUT_FENCE
                                                   : RACE_WITHOUT_BARRIER);
}

static void check_pair(const Visit *v, AccessKind kind, const StampPair pair) {
    check_stamp(v, kind, pair[0]);
    check_stamp(v, kind, pair[1]);
}

static void check_record(const Visit *v, Record earlier) {
    const Program *program = v->lane.m->program;
    if (earlier.kind && !record_comes_before(v->w, earlier, v->now))
        report_race(v->lane, (Race){v->kind, earlier.kind, &program->code.items[earlier.position],
                                    earlier.thread / program->group_threads,
                                    earlier.thread % program->group_threads, RACE_BETWEEN_GROUPS});
}

static Record atomic_record(const Cell *cell) {
    return cell->shadow->atomics ? cell->shadow->atomics[cell->grain] : (Record){0};
}

static void check_atomics(const Visit *v) {
    check_pair(v, ACCESS_ATOMIC, v->cell->atomics);
    check_record(v, atomic_record(v->cell));
}

static bool is_by_other_wave(const Visit *v, const StampPair pair) {
    return pair[1].time || (pair[0].time && wave_of(v->w, pair[0]) != wave_of(v->w, v->now));
}

/* The lane reads what the atomic operations of others have left. */
static void acquire(const Visit *v) {
    bool is_from_other_group = atomic_record(v->cell).is_released;
    if (is_from_other_group || is_by_other_wave(v, v->cell->atomics))
        ordering_acquire(v->lane.m, is_from_other_group);
}

static bool is_recent_in_wave(const Visit *v, Stamp stamp) {
    return stamp.time > v->w->last_sync && wave_of(v->w, stamp) == wave_of(v->w, v->now);
}

static bool reaches_memory(const Instruction *in) {
    return in->unit == UNIT_MEMORY || in->unit == UNIT_BUFFER || in->unit == UNIT_TEXTURE;
}

/* As in `InterlockedMax(top, x, before); after = top;`, which knows that others are at work. */
static bool looks_again(const Visit *v) {
    Stamp atomic = v->cell->atomics[0];
    if (atomic.time != v->now.time)
        return false;
    const Instruction *previous = v->lane.in - 1;
    while (!reaches_memory(previous))
        previous--;
    return previous == &v->lane.m->program->code.items[atomic.position] &&
           result_is_used(previous, 0);
}

static void visit_read(const Visit *v) {
    Cell *cell = v->cell;
    if (looks_again(v))
        return;
    if (cell->shadow->is_coherent)
        acquire(v);
    else
        check_atomics(v);
    check_stamp(v, ACCESS_WRITE, cell->writes[0]);
    if (is_recent_in_wave(v, cell->writes[0]))
        return;
    check_stamp(v, ACCESS_WRITE, cell->writes[1]);
    if (cell->before.kind == ACCESS_WRITE && !cell->writes[0].time)
        check_record(v, cell->before);
    remember(v->w, cell->reads, v->now);
}

static void visit_atomic(const Visit *v) {
    Cell *cell = v->cell;
    if (!cell->shadow->is_coherent)
        check_pair(v, ACCESS_READ, cell->reads);
    check_pair(v, ACCESS_WRITE, cell->writes);
    if (!cell->shadow->is_coherent || cell->before.kind == ACCESS_WRITE)
        check_record(v, cell->before);
    if (result_is_used(v->lane.in, 0))
        acquire(v);
    remember(v->w, cell->atomics, v->now);
}

/* In `count += 1`, all the lanes of a wave write one value, but all the updates save one are lost.
 */
static void check_lost_update(const Visit *v) {
    Stamp write = v->cell->writes[0], read = v->cell->reads[0];
    if (write.time != v->now.time || write.position != v->now.position ||
        !is_recent_in_wave(v, read))
        return;
    const Instruction *pair[] = {v->lane.in, &v->lane.m->program->code.items[read.position]};
    void **slot = bytes_map_slot(v->w->arena, &v->w->updates, pair, sizeof pair);
    if (*slot)
        return;
    *slot = v->w;
    read.thread = read.thread == v->now.thread ? write.thread : read.thread;
    if (instruction_updates(v->w->arena, pair[0], pair[1]))
        report_stamp(v, ACCESS_READ, read, RACE_IN_WAVE);
}

static void visit_write(const Visit *v, bool changes) {
    Cell *cell = v->cell;
    check_pair(v, ACCESS_READ, cell->reads);
    check_atomics(v);
    if (changes)
        check_pair(v, ACCESS_WRITE, cell->writes);
    else
        check_lost_update(v);
    check_stamp(v, ACCESS_WRITE, cell->overwritten);
    if (changes || cell->before.kind == ACCESS_READ || cell->before.is_mixed)
        check_record(v, cell->before);
    cell->is_mixed |= cell->writes[0].time ? changes : cell->reads[0].time != 0;
    if (changes)
        cell->overwritten = cell->writes[0];
    remember(v->w, cell->writes, v->now);
}

void check_grain(Lane lane, AccessKind kind, Cell *cell, const uint8_t *old_bytes) {
    Visit v = {lane, lane.m->watch, kind, lane_stamp(lane), cell};
    uint32_t bits = cell->shadow->grain_bits;
    if (kind == ACCESS_READ)
        visit_read(&v);
    else if (kind == ACCESS_ATOMIC)
        visit_atomic(&v);
    else
        visit_write(&v, memcmp(old_bytes, cell->shadow->bytes + (cell->grain << bits), 1 << bits));
}
