/* Happens-before: which of two accesses comes first on every GPU, and not just in this run.
 *
 * | The two threads are | The first access comes first if, between them,                   |
 * |---------------------|------------------------------------------------------------------|
 * | in one wave         | their lanes have run an instruction together                     |
 * | in one group        | the group has met at a barrier, and, unless it is a read, its    |
 * |                     | wave has fenced that memory there or earlier                     |
 * | anywhere            | it is released, by a fence and then an atomic operation, and the |
 * |                     | second thread has acquired, by reading what such an operation left |
 *
 * So `Out[i] = 1; GroupMemoryBarrierWithGroupSync(); x = Out[j];` has no order, since that barrier
 * fences no UAV. Vector clocks would say which releases a thread has acquired. Here it acquires all
 * at once, which keeps a record small, and can only hide a race. */
#include "runner/machine/watch.h"

/* Lanes that were active together. */
typedef struct Meeting {
    LaneSet lanes;
    uint32_t time;
} __attribute__((packed)) Meeting;

typedef enum { FENCES_GROUP_MEMORY, FENCES_UAVS_IN_GROUP, FENCES_UAVS_IN_DEVICE } FenceKind;

/* The times of a wave's fences of one kind. */
typedef struct Fence {
    FenceKind kind;
    const Shadow *only;
    uint32_t latest, released;
    uint32_t earlier; /* the last before the group met, if `latest` came after that */
} Fence;

typedef struct WaveHistory {
    VEC(Meeting) meetings; /* none is part of a later one */
    VEC(Fence) fences;
    uint32_t acquired; /* the latest time */
    bool has_heard_from_other_group;
} WaveHistory;

static WaveHistory *running_wave(const Machine *m) {
    return &m->watch->waves[m->wave->first_thread >> m->watch->wave_bits];
}

void ordering_prepare(Machine *m) {
    m->watch->wave_bits = __builtin_ctz(m->dispatch.wave_size);
    m->watch->waves = NEW_ARRAY(m->watch->arena, WaveHistory, waves_in_group(m));
}

void ordering_start_group(Machine *m) {
    Watch *w = m->watch;
    w->now = w->last_sync = w->released_sync = w->first_acquired = 0;
    for (WaveHistory *wave = w->waves, *end = wave + waves_in_group(m); wave < end; wave++) {
        wave->meetings.count = wave->fences.count = wave->acquired = 0;
        wave->has_heard_from_other_group = false;
    }
}

void ordering_tick(Machine *m) {
    WaveHistory *wave = running_wave(m);
    LaneSet lanes = ~(LaneSet)0;
    uint32_t kept = 0;
    if (m->active_count < m->wave->lane_count) {
        lanes = 0;
        EACH_LANE (lane, m)
            lanes |= only_lane(lane);
        VEC_EACH (meeting, wave->meetings)
            if (meeting->lanes & ~lanes)
                wave->meetings.items[kept++] = *meeting;
    }
    wave->meetings.count = kept;
    VEC_PUSH(m->watch->arena, wave->meetings, (Meeting){lanes, ++m->watch->now});
}

/* What the wave did up to this time, the rest of its group can see. */
static uint32_t published(const Watch *w, const Fence *fence) {
    return fence->latest <= w->last_sync ? fence->latest : fence->earlier;
}

static void add_fence(Machine *m, FenceKind kind, const Shadow *only) {
    Watch *w = m->watch;
    WaveHistory *wave = running_wave(m);
    VEC_EACH (fence, wave->fences) {
        if (fence->kind == kind && fence->only == only) {
            fence->earlier = published(w, fence);
            fence->latest = w->now;
            return;
        }
    }
    VEC_PUSH(w->arena, wave->fences, (Fence){kind, only, .latest = w->now});
}

void ordering_fence_uavs(Machine *m, const Shadow *only, bool reaches_device) {
    add_fence(m, reaches_device ? FENCES_UAVS_IN_DEVICE : FENCES_UAVS_IN_GROUP, only);
}

void ordering_fence_group_memory(Machine *m) {
    add_fence(m, FENCES_GROUP_MEMORY, NULL);
}

/* A wave releases what it has fenced, and what the others had when the group last met. */
void ordering_release(Machine *m) {
    Watch *w = m->watch;
    for (uint32_t i = 0; w->released_sync != w->last_sync && i < waves_in_group(m); i++)
        VEC_EACH (fence, w->waves[i].fences)
            if (fence->released < published(w, fence))
                fence->released = published(w, fence);
    w->released_sync = w->last_sync;
    VEC_EACH (fence, running_wave(m)->fences)
        fence->released = fence->latest;
}

void ordering_acquire(Machine *m, bool is_from_other_group) {
    Watch *w = m->watch;
    running_wave(m)->acquired = w->now;
    running_wave(m)->has_heard_from_other_group |= is_from_other_group;
    if (is_from_other_group && !w->first_acquired)
        w->first_acquired = w->now;
}

static bool covers(const Fence *fence, const Shadow *shadow) {
    return (fence->kind == FENCES_GROUP_MEMORY) == shadow->is_group_shared &&
           (!fence->only || fence->only == shadow);
}

/* The atomic operation that releases goes with what it releases. */
static bool releases(const Fence *fence, AccessKind kind, Stamp stamp) {
    return kind == ACCESS_ATOMIC ? fence->released != 0 : stamp.time <= fence->released;
}

static bool lanes_are_in_order(const Watch *w, Stamp earlier, Stamp now) {
    if (earlier.time == now.time)
        return earlier.position != now.position || earlier.thread == now.thread;
    uint32_t mask = (UINT32_C(1) << w->wave_bits) - 1;
    LaneSet both = only_lane(earlier.thread & mask) | only_lane(now.thread & mask);
    VEC_EACH (meeting, w->waves[wave_of(w, now)].meetings)
        if (meeting->time >= earlier.time && (meeting->lanes & both) == both)
            return true;
    return false;
}

bool comes_before(const Watch *w, const Shadow *shadow, AccessKind kind, Stamp earlier, Stamp now) {
    if (kind == ACCESS_READ && earlier.time <= w->last_sync)
        return true;
    if (wave_of(w, earlier) == wave_of(w, now))
        return lanes_are_in_order(w, earlier, now);
    bool has_acquired = w->waves[wave_of(w, now)].acquired > earlier.time;
    VEC_EACH (fence, w->waves[wave_of(w, earlier)].fences)
        if (covers(fence, shadow) && (earlier.time <= published(w, fence) ||
                                      (has_acquired && releases(fence, kind, earlier))))
            return true;
    return false;
}

bool record_comes_before(const Watch *w, Record earlier, Stamp now) {
    bool has_group_heard = w->first_acquired && w->first_acquired <= w->last_sync;
    return earlier.is_released &&
           (has_group_heard || w->waves[wave_of(w, now)].has_heard_from_other_group);
}

/* No fence takes a write beyond its group unless the UAV is globallycoherent. */
bool is_released(const Watch *w, const Shadow *shadow, AccessKind kind, Stamp stamp) {
    if (kind == ACCESS_WRITE && !shadow->is_coherent)
        return false;
    VEC_EACH (fence, w->waves[wave_of(w, stamp)].fences)
        if (fence->kind == FENCES_UAVS_IN_DEVICE && releases(fence, kind, stamp) &&
            (kind == ACCESS_ATOMIC || covers(fence, shadow)))
            return true;
    return false;
}
