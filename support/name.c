#include "support/name.h"

#include "support/compiler.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum { FIRST_CAPACITY = 1024 };

typedef struct NameEntry {
    uint32_t hash;
    Name *name;
} NameEntry;

static void grow(Arena *arena, NameTable *table) {
    NameTable old = *table;
    table->capacity = old.capacity ? 4 * old.capacity : FIRST_CAPACITY;
    table->entries = NEW_ARRAY(arena, NameEntry, table->capacity);
    uint32_t mask = table->capacity - 1;
    for (uint32_t i = 0; i < old.capacity; i++) {
        if (!old.entries[i].name)
            continue;
        uint32_t at = old.entries[i].hash & mask;
        while (table->entries[at].name)
            at = (at + 1) & mask;
        table->entries[at] = old.entries[i];
    }
}

Name *name_intern(Compiler *c, const char *text, size_t length) {
    NameTable *table = &c->names;
    if (table->count >= table->capacity / 4 * 3)
        grow(&c->arena, table);
    uint32_t hash = (uint32_t)XXH3_64bits(text, length), mask = table->capacity - 1;
    uint32_t at = hash & mask;
    for (Name *name; (name = table->entries[at].name); at = (at + 1) & mask)
        if (table->entries[at].hash == hash && name->length == length &&
            !memcmp(name->text, text, length))
            return name;
    Name *name = arena_alloc(&c->arena, offsetof(Name, text) + length + 1);
    name->length = (uint32_t)length;
    memcpy(name->text, text, length);
    table->entries[at] = (NameEntry){hash, name};
    table->count++;
    return name;
}

Name *name_of(Compiler *c, const char *text) {
    return name_intern(c, text, strlen(text));
}
