/* Hash tables in an arena. A zeroed table is empty. A Map cannot be iterated, which keeps pointer
 * order out of the output. A table stays whole if memory runs out, since threads may share it. */
#pragma once

#include "support/arena.h"

/* Keyed by a pointer or another non-zero word. */
typedef struct Map {
    struct MapEntry *entries;
    uint32_t count, capacity;
} Map;

/* NULL when the key is absent. */
void *map_get(const Map *map, const void *key);
/* The key's value, NULL at first. The address holds until the next key is added. */
void **map_slot(Arena *arena, Map *map, const void *key);
/* Makes room for `extra` more keys at once. */
void map_reserve(Arena *arena, Map *map, uint32_t extra);

/* Keyed by bytes, which are copied when they are new. Zero the padding of a struct key. */
typedef struct BytesMap {
    struct BytesMapEntry *entries;
    uint32_t count, capacity;
} BytesMap;

/* The key's record: `header_size` bytes that are zero at first, then the key and a NUL. A map's
 * headers all have one size. The address holds for as long as the arena. */
void *bytes_map_record(Arena *arena, BytesMap *map, const void *key, size_t size,
                       size_t header_size);
/* The same, but NULL when the key is absent. */
void *bytes_map_find(const BytesMap *map, const void *key, size_t size, size_t header_size);
/* For an `index` below the capacity: a record, or NULL. */
void *bytes_map_record_at(const BytesMap *map, uint32_t index);
/* `capacity` is a power of two, and more than the map has. */
void bytes_map_grow(Arena *arena, BytesMap *map, uint32_t capacity);

/* The key's value, NULL at first: a record whose header is one pointer. */
static inline void **bytes_map_slot(Arena *arena, BytesMap *map, const void *key, size_t size) {
    return (void **)bytes_map_record(arena, map, key, size, sizeof(void *));
}
