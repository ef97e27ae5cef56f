/* Writes a root signature in its own language again. */
#include "rootsig/part.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

/* A comma, unless nothing has come since the start or the last parenthesis. */
static void separate(Buffer *out) {
    if (out->size && out->data[out->size - 1] != '(')
        buffer_print(out, ", ");
}

static bool reads_back_as(const char *text, float value) {
    double read = strtod(text, NULL);
    return fabs(read) <= FLT_MAX && (float)read == value;
}

/* The fewest digits that are read back as this float. The suffix keeps the sign of -0. */
static void print_float(Buffer *out, float value) {
    const char *text;
    int digits = FLT_DIG;
    do
        text = arena_format(out->arena, "%.*g", digits++, value);
    while (digits <= DBL_DECIMAL_DIG && !reads_back_as(text, value));
    buffer_print(out, "%sf", text);
}

static void print_flags(Buffer *out, RootField field, uint32_t flags) {
    const char *separator = "";
    for (const RootWord *word = NULL; (word = root_next_word(field, word));) {
        if (!(flags & word->value))
            continue;
        buffer_print(out, "%s%s", separator, word->name);
        flags &= ~word->value;
        separator = " | ";
    }
    if (flags || !*separator)
        buffer_print(out, "%s%#x", separator, flags);
}

static void print_value(Buffer *out, RootField field, uint32_t value) {
    const RootWord *word = root_word_of(field, value);
    if (word)
        buffer_print(out, "%s", word->name);
    else if (root_field_is_flags(field))
        print_flags(out, field, value);
    else if (root_fields[field].values == VALUES_FLOAT)
        print_float(out, (RootFloat){value}.value);
    else
        buffer_print(out, "%u", value);
}

static void print_clause(Buffer *out, const RootClause *clause) {
    const RootKindInfo *kind = &root_kinds[clause->kind];
    separate(out);
    buffer_print(out, "%s(", kind->name);
    if (clause->kind != ROOT_TABLE)
        buffer_print(out, "%c%u", resource_class_letter(kind->resource_class),
                     clause->fields[SETTING_REGISTER]);
    VEC_EACH (range, clause->ranges)
        print_clause(out, range);
    for (RootField field = SETTING_REGISTER + 1; field < ROOT_FIELD_COUNT; field++) {
        /* The parentheses of a table with no ranges cannot be empty. */
        bool is_needed = field == SETTING_CONSTANT_COUNT ||
                         (clause->kind == ROOT_TABLE && !clause->ranges.count);
        if (!root_kind_has(clause->kind, field) ||
            (clause->fields[field] == root_fields[field].initial && !is_needed))
            continue;
        separate(out);
        buffer_print(out, "%s=", root_fields[field].name);
        print_value(out, field, clause->fields[field]);
    }
    buffer_u8(out, ')');
}

const char *root_signature_text(Arena *arena, const RootSignature *signature) {
    Buffer out = {.arena = arena};
    if (signature->flags || (!signature->parameters.count && !signature->samplers.count)) {
        buffer_print(&out, "RootFlags(");
        print_flags(&out, SETTING_ROOT_FLAGS, signature->flags);
        buffer_u8(&out, ')');
    }
    VEC_EACH (parameter, signature->parameters)
        print_clause(&out, parameter);
    VEC_EACH (sampler, signature->samplers)
        print_clause(&out, sampler);
    return buffer_text(&out);
}
