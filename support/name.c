#include "support/name.h"

#include "support/compiler.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum { FIRST_CAPACITY = 1024 };

Name *name_intern(Compiler *c, const char *text, size_t length) {
    if (!c->names.capacity)
        bytes_map_grow(&c->arena, &c->names, FIRST_CAPACITY);
    Name *name = bytes_map_record(&c->arena, &c->names, text, length, offsetof(Name, text));
    name->length = (uint32_t)length;
    return name;
}

Name *name_of(Compiler *c, const char *text) {
    return name_intern(c, text, strlen(text));
}

uint64_t name_compute_hash(Name *name) {
    return name->hash = XXH3_64bits(name->text, name->length);
}

#define EACH_NAME(name, c)                                \
    for (uint32_t at = 0; at < (c)->names.capacity; at++) \
        for (Name *name = bytes_map_record_at(&(c)->names, at); name; name = NULL)

void names_forget_macros(Compiler *c) {
    EACH_NAME (name, c)
        name->macro = NULL;
}

void names_forget_declarations(Compiler *c) {
    EACH_NAME (name, c) {
        name->name_class = NULL;
        name->symbol = NULL;
    }
}
