#include "support/name.h"

#include "support/compiler.h"

#include <string.h>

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
