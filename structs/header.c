#include "structs/header.h"

#include "model/resource.h"
#include "structs/host_struct.h"

#include <inttypes.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { INDENT = 4 };

/* Prints the members of one struct. */
typedef struct Printer {
    Compiler *c;
    Buffer *out;
    Identifiers names; /* of the members, which padding must not take */
    int depth;
} Printer;

__attribute__((format(printf, 2, 3))) static void print_line(Printer *p, const char *format, ...) {
    buffer_print(p->out, "%*s", INDENT * p->depth, "");
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(p->out, format, arguments);
    va_end(arguments);
    buffer_u8(p->out, '\n');
}

static void print_padding(Printer *p, uint32_t from, uint32_t to) {
    if (from >= to)
        return;
    const char *name = arena_format(&p->c->arena, "padding_%u", from);
    print_line(p, "uint8_t %s[%u];", identifiers_take_like(&p->names, name), to - from);
}

static const char *hlsl_type(Compiler *c, const HostMember *member) {
    const Type *leaf = type_without_arrays(member->source);
    const char *orientation = leaf->row_major ? "row_major " : "column_major ";
    return arena_format(&c->arena, "%s%s%s", member->is_part ? "part of " : "",
                        leaf->kind == TYPE_MATRIX ? orientation : "", type_name(c, member->source));
}

static void print_unused_bits(Printer *p, const HostMember *member, uint32_t from, uint32_t to) {
    if (from < to)
        print_line(p, "%s : %u;", member->type, to - from);
}

/* A member, or the bit-fields that share one word. */
typedef struct Unit {
    const HostMember *first, *end;
} Unit;

typedef VEC(Unit) Units;

/* A word of bit-fields is filled, since compilers differ in what they put after a partial one. */
static void print_unit(Printer *p, Unit unit) {
    uint32_t bit = 0;
    for (const HostMember *member = unit.first; member < unit.end; member++) {
        print_unused_bits(p, member, bit, member->bit_offset);
        bit = member->bit_offset + member->bit_width;
        print_line(p, "%s %s%s; /* %s */", member->type, member->name,
                   bit ? arena_format(&p->c->arena, " : %u", member->bit_width)
                       : member->dimensions,
                   hlsl_type(p->c, member));
    }
    if (bit)
        print_unused_bits(p, unit.first, bit, 8 * unit.first->size);
}

static Units units_of(Arena *arena, const HostStruct *host) {
    Units units = {0};
    VEC_EACH (member, host->members) {
        const HostMember *before = units.count ? member - 1 : NULL;
        if (before && before->bit_width && before->offset == member->offset &&
            before->size == member->size &&
            before->bit_offset + before->bit_width <= member->bit_offset)
            VEC_LAST(units).end++;
        else
            VEC_PUSH(arena, units, (Unit){member, member + 1});
    }
    return units;
}

static uint32_t end_of(Unit unit) {
    return unit.first->offset + unit.first->size;
}

static void print_alternative(Printer *p, Unit unit, uint32_t start) {
    if (unit.first->offset == start && !unit.first->bit_width) {
        print_unit(p, unit);
        return;
    }
    print_line(p, "struct {");
    p->depth++;
    print_padding(p, start, unit.first->offset);
    print_unit(p, unit);
    p->depth--;
    print_line(p, "};");
}

static void print_union(Printer *p, const Unit *first, const Unit *end) {
    print_line(p, "union {");
    p->depth++;
    for (const Unit *unit = first; unit < end; unit++)
        print_alternative(p, *unit, first->first->offset);
    p->depth--;
    print_line(p, "};");
}

/* Returns whether the compiler's own alignment could move a member: one that `packoffset` has put
 * between its natural places, or one after a union. */
static bool print_members(Printer *p, const HostStruct *host) {
    Units units = units_of(&p->c->arena, host);
    bool needs_packing = false;
    uint32_t offset = 0;
    for (uint32_t first = 0, end; first < units.count; first = end) {
        const HostMember *member = units.items[first].first;
        print_padding(p, offset, member->offset);
        offset = end_of(units.items[first]);
        for (end = first + 1; end < units.count && units.items[end].first->offset < offset; end++)
            offset = end_of(units.items[end]) > offset ? end_of(units.items[end]) : offset;
        if (end - first > 1)
            print_union(p, units.items + first, units.items + end);
        else
            print_unit(p, units.items[first]);
        needs_packing |= end - first > 1 || member->offset % member->alignment;
    }
    print_padding(p, offset, host->size);
    return needs_packing;
}

static void print_assertions(Buffer *out, const HostStruct *host) {
    VEC_EACH (member, host->members)
        if (!member->bit_width)
            buffer_print(out, "static_assert(offsetof(%s, %s) == %u, \"not as in HLSL\");\n",
                         host->name, member->name, member->offset);
    buffer_print(out, "static_assert(sizeof(%s) == %u, \"not as in HLSL\");\n", host->name,
                 host->size);
}

static Buffer definition_of(Compiler *c, const HostStruct *host) {
    Buffer members = {.arena = &c->arena}, text = {.arena = &c->arena};
    Printer printer = {c, &members, {&c->arena}, .depth = 1};
    VEC_EACH (member, host->members)
        identifiers_take(&printer.names, member->name);
    bool is_packed = print_members(&printer, host);
    buffer_print(&text, "%stypedef struct %s {\n%s} %s;\n%s",
                 is_packed ? "#pragma pack(push, 1)\n" : "", host->name, buffer_text(&members),
                 host->name, is_packed ? "#pragma pack(pop)\n" : "");
    print_assertions(&text, host);
    return text;
}

/* Its guard has a hash of its text. So several headers may repeat a struct, but the compiler
 * refuses two of one name that differ. */
static void print_struct(Compiler *c, Buffer *out, const HostStruct *host) {
    Buffer definition = definition_of(c, host);
    const char *guard = arena_format(&c->arena, "HLSLC_STRUCT_%016" PRIX64,
                                     (uint64_t)XXH3_64bits(definition.data, definition.size));
    buffer_print(out, "\n/* %s, as a %s buffer holds it */\n#ifndef %s\n#define %s\n%s#endif\n",
                 host->record->name->text,
                 host->packing == PACKING_CBUFFER ? "constant" : "structured", guard, guard,
                 buffer_text(&definition));
}

static void add_contents(HostStructs *structs, const Type *object, bool is_block) {
    bool is_structured = object_info[object->object.kind].kind == KIND_STRUCTURED_BUFFER;
    if (!is_structured && !type_has_contents(object))
        return;
    Packing packing = is_structured ? PACKING_STRUCTURED : PACKING_CBUFFER;
    const Type *contents = type_without_arrays(object->element);
    if (contents->kind == TYPE_STRUCT)
        host_structs_add(structs, contents->record, packing,
                         is_block ? "" : packing_suffix(packing));
}

Bytes structs_header(Compiler *c, const Program *program) {
    HostStructs structs = {c, {&c->arena}};
    VEC_EACH (resource, program->resources)
        add_contents(&structs, (*resource)->type, (*resource)->is_block);
    VEC_EACH (type, program->heap_types)
        add_contents(&structs, *type, false);

    Buffer out = {.arena = &c->arena};
    buffer_print(&out, "/* The structs of a shader's buffers, for C11 and C++11. hlslc wrote this "
                       "file. */\n#include <assert.h>\n#include <stddef.h>\n#include <stdint.h>\n");
    VEC_EACH (host, structs.all)
        print_struct(c, &out, *host);
    return buffer_text_bytes(&out);
}
