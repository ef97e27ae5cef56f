#include "support/map.h"

#include <stdbool.h>
#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum { FIRST_CAPACITY = 16 };

static bool is_crowded(uint32_t count, uint32_t capacity) {
    return count >= capacity / 4 * 3;
}

static uint32_t next_capacity(uint32_t capacity) {
    return capacity ? 4 * capacity : FIRST_CAPACITY;
}

typedef struct MapEntry {
    const void *key;
    void *value;
} MapEntry;

static MapEntry *find_entry(const Map *map, const void *key) {
    uint32_t mask = map->capacity - 1;
    uint32_t at = (uint32_t)(((uintptr_t)key * 0x9e3779b97f4a7c15u) >> 32) & mask;
    while (map->entries[at].key && map->entries[at].key != key)
        at = (at + 1) & mask;
    return &map->entries[at];
}

static void grow_map(Arena *arena, Map *map, uint32_t capacity) {
    Map old = *map;
    map->entries = NEW_ARRAY(arena, MapEntry, capacity);
    map->capacity = capacity;
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.entries[i].key)
            *find_entry(map, old.entries[i].key) = old.entries[i];
}

void map_reserve(Arena *arena, Map *map, uint32_t extra) {
    uint32_t capacity = FIRST_CAPACITY;
    while (is_crowded(map->count + extra, capacity))
        capacity *= 2;
    if (capacity > map->capacity)
        grow_map(arena, map, capacity);
}

void *map_get(const Map *map, const void *key) {
    return map->count ? find_entry(map, key)->value : NULL;
}

void **map_slot(Arena *arena, Map *map, const void *key) {
    if (is_crowded(map->count, map->capacity))
        grow_map(arena, map, next_capacity(map->capacity));
    MapEntry *entry = find_entry(map, key);
    map->count += !entry->key;
    entry->key = key;
    return &entry->value;
}

typedef struct BytesMapEntry {
    uint32_t hash, size;
    char *record;
} BytesMapEntry;

void bytes_map_grow(Arena *arena, BytesMap *map, uint32_t capacity) {
    BytesMap old = *map;
    map->entries = NEW_ARRAY(arena, BytesMapEntry, capacity);
    map->capacity = capacity;
    uint32_t mask = capacity - 1;
    for (uint32_t i = 0; i < old.capacity; i++) {
        if (!old.entries[i].record)
            continue;
        uint32_t at = old.entries[i].hash & mask;
        while (map->entries[at].record)
            at = (at + 1) & mask;
        map->entries[at] = old.entries[i];
    }
}

/* The key's entry, or the empty one that it would take. */
static inline BytesMapEntry *find_bytes_entry(const BytesMap *map, uint32_t hash, const void *key,
                                              size_t size, size_t header_size) {
    for (uint32_t mask = map->capacity - 1, at = hash & mask;; at = (at + 1) & mask) {
        BytesMapEntry *entry = &map->entries[at];
        if (!entry->record || (entry->hash == hash && entry->size == size &&
                               !memcmp(entry->record + header_size, key, size)))
            return entry;
    }
}

void *bytes_map_find(const BytesMap *map, const void *key, size_t size, size_t header_size) {
    if (!map->count)
        return NULL;
    return find_bytes_entry(map, (uint32_t)XXH3_64bits(key, size), key, size, header_size)->record;
}

void *bytes_map_record_at(const BytesMap *map, uint32_t index) {
    return map->entries[index].record;
}

void *bytes_map_record(Arena *arena, BytesMap *map, const void *key, size_t size,
                       size_t header_size) {
    if (is_crowded(map->count, map->capacity))
        bytes_map_grow(arena, map, next_capacity(map->capacity));
    uint32_t hash = (uint32_t)XXH3_64bits(key, size);
    BytesMapEntry *entry = find_bytes_entry(map, hash, key, size, header_size);
    if (entry->record)
        return entry->record;
    char *record = arena_alloc(arena, header_size + size + 1);
    memcpy(record + header_size, key, size);
    *entry = (BytesMapEntry){hash, (uint32_t)size, record};
    map->count++;
    return record;
}
