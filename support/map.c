#include "support/map.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum { FIRST_CAPACITY = 16 };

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
    map->capacity = capacity;
    map->entries = NEW_ARRAY(arena, MapEntry, map->capacity);
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.entries[i].key)
            *find_entry(map, old.entries[i].key) = old.entries[i];
}

void map_reserve(Arena *arena, Map *map, uint32_t extra) {
    uint32_t capacity = FIRST_CAPACITY;
    while (map->count + extra >= capacity / 4 * 3)
        capacity *= 2;
    if (capacity > map->capacity)
        grow_map(arena, map, capacity);
}

void *map_get(const Map *map, const void *key) {
    return map->count ? find_entry(map, key)->value : NULL;
}

void **map_slot(Arena *arena, Map *map, const void *key) {
    if (map->count >= map->capacity / 4 * 3)
        grow_map(arena, map, map->capacity ? 4 * map->capacity : FIRST_CAPACITY);
    MapEntry *entry = find_entry(map, key);
    map->count += !entry->key;
    entry->key = key;
    return &entry->value;
}

typedef struct {
    void *value;
    char key[];
} BytesMapItem;

typedef struct BytesMapEntry {
    uint32_t hash, size;
    BytesMapItem *item;
} BytesMapEntry;

static void grow_bytes_map(Arena *arena, BytesMap *map) {
    BytesMap old = *map;
    map->capacity = old.capacity ? 4 * old.capacity : FIRST_CAPACITY;
    map->entries = NEW_ARRAY(arena, BytesMapEntry, map->capacity);
    uint32_t mask = map->capacity - 1;
    for (uint32_t i = 0; i < old.capacity; i++) {
        if (!old.entries[i].item)
            continue;
        uint32_t at = old.entries[i].hash & mask;
        while (map->entries[at].item)
            at = (at + 1) & mask;
        map->entries[at] = old.entries[i];
    }
}

void **bytes_map_slot(Arena *arena, BytesMap *map, const void *key, size_t size) {
    if (map->count >= map->capacity / 4 * 3)
        grow_bytes_map(arena, map);
    uint32_t hash = (uint32_t)XXH3_64bits(key, size), mask = map->capacity - 1, at = hash & mask;
    for (; map->entries[at].item; at = (at + 1) & mask) {
        BytesMapEntry *entry = &map->entries[at];
        if (entry->hash == hash && entry->size == size && !memcmp(entry->item->key, key, size))
            return &entry->item->value;
    }
    BytesMapItem *item = arena_alloc(arena, sizeof(BytesMapItem) + size);
    memcpy(item->key, key, size);
    map->entries[at] = (BytesMapEntry){hash, (uint32_t)size, item};
    map->count++;
    return &item->value;
}
