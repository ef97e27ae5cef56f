/* Shadow memory: what has been done to each part of a UAV or a group-shared variable.
 *
 * The running group keeps a large Cell for each grain that it touches. When it ends, that shrinks
 * to a Record of 8 bytes, since nothing but a release orders one group with another.
 *
 * A grain is as coarse as the accesses allow. A buffer that is only written a float4 at a time has
 * grains of 16 bytes; the first load of a single float splits each of them in four. */
#include "runner/machine/watch.h"

enum { COARSEST_GRAIN_BITS = 6 };

static Record *new_records(Watch *w, const Shadow *shadow) {
    return NEW_ARRAY(w->arena, Record, (shadow->size >> shadow->grain_bits) + 1);
}

Cell *shadow_new_cell(Watch *w, Shadow *shadow, uint64_t grain) {
    VEC_RESERVE(w->arena, w->cells, w->cells.count + 1);
    Cell *cell = &w->cells.items[w->cells.count];
    memset(cell, 0, offsetof(Cell, before));
    cell->before = shadow->plain[grain];
    cell->shadow = shadow;
    cell->grain = grain;
    cell->is_mixed = false;
    shadow->plain[grain] = (Record){.is_cell = true, .thread = w->cells.count++};
    return cell;
}

/* `parts` is how many new grains an old one has. */
static void split_cells(Watch *w, Shadow *shadow, uint32_t parts) {
    for (uint32_t i = 0, count = w->cells.count; i < count; i++) {
        Cell cell = w->cells.items[i];
        if (cell.shadow != shadow)
            continue;
        w->cells.items[i].grain = cell.grain *= parts;
        for (uint32_t part = 1; part < parts; part++) {
            shadow->plain[++cell.grain] = (Record){.is_cell = true, .thread = w->cells.count};
            VEC_PUSH(w->arena, w->cells, cell);
        }
    }
}

static Record *split_records(Watch *w, const Shadow *shadow, const Record *old, uint32_t shift) {
    Record *records = new_records(w, shadow);
    /* Pages that stay untouched take no memory. */
    for (uint64_t grain = 0; old && grain < shadow->size >> shadow->grain_bits; grain++)
        if (old[grain >> shift].kind || old[grain >> shift].is_cell)
            records[grain] = old[grain >> shift];
    return records;
}

void shadow_refine(Watch *w, Shadow *shadow, uint64_t offset_bits) {
    uint32_t old_bits = shadow->plain ? shadow->grain_bits : COARSEST_GRAIN_BITS;
    shadow->grain_bits = __builtin_ctzll(offset_bits | UINT64_C(1) << old_bits);
    uint32_t shift = old_bits - shadow->grain_bits;
    shadow->plain = split_records(w, shadow, shadow->plain, shift);
    if (shadow->atomics)
        shadow->atomics = split_records(w, shadow, shadow->atomics, shift);
    split_cells(w, shadow, UINT32_C(1) << shift);
}

static Record record_of(const Machine *m, const Cell *cell, AccessKind kind, Stamp stamp) {
    return (Record){kind, is_released(m->watch, cell->shadow, kind, stamp), cell->is_mixed,
                    .position = stamp.position,
                    .thread = m->group_number * m->program->group_threads + stamp.thread};
}

/* Of two accesses, the record keeps the one that more could race with. */
static Record plain_record(const Machine *m, const Cell *cell) {
    Record before = cell->before;
    if (cell->writes[0].time) {
        Record write = record_of(m, cell, ACCESS_WRITE, cell->writes[0]);
        write.is_mixed |= before.is_mixed;
        return write;
    }
    if (cell->reads[0].time && (!before.kind || (before.kind == ACCESS_READ && before.is_released)))
        return record_of(m, cell, ACCESS_READ, cell->reads[0]);
    return before;
}

static void record_atomics(const Machine *m, const Cell *cell) {
    Shadow *shadow = cell->shadow;
    if (!shadow->atomics)
        shadow->atomics = new_records(m->watch, shadow);
    shadow->atomics[cell->grain] = record_of(m, cell, ACCESS_ATOMIC, cell->atomics[0]);
}

void shadow_end_group(Machine *m, bool keeps_records) {
    VEC_EACH (cell, m->watch->cells) {
        bool is_kept = keeps_records && !cell->shadow->is_group_shared;
        cell->shadow->plain[cell->grain] = is_kept ? plain_record(m, cell) : cell->before;
        if (is_kept && cell->atomics[0].time)
            record_atomics(m, cell);
    }
    m->watch->cells.count = 0;
}
