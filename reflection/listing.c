/* Writes a container as text: comments in the form of DXC's, which tools parse, and then the IR. */
#include "reflection/reflection.h"

#include "dxil/load.h"
#include "dxil/ops.h"
#include "reflection/signatures.h"
#include "support/text.h"

#include <ctype.h>
#include <llvm-c/Core.h>
#include <stdlib.h>
#include <string.h>

enum { MEMBER_INDENT = 3, NESTED_INDENT = 4, OFFSET_COLUMN = 53 };

typedef struct Listing {
    Arena *arena;
    Buffer *text;
    bool in_cbuffer; /* which of its two offsets a member has */
} Listing;

/* One line of comment. Names come from the container, and none may end the line early. */
static void __attribute__((format(HOST_PRINTF, 2, 3)))
comment(Listing *l, const char *format, ...) {
    Buffer line = {.arena = l->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&line, format, arguments);
    va_end(arguments);
    buffer_u8(l->text, ';');
    text_print_on_one_line(l->text, buffer_text(&line));
    buffer_u8(l->text, '\n');
}

static void blank(Listing *l) {
    buffer_print(l->text, ";\n");
}

static void print_requirements(Listing *l, ShaderFlags requirements) {
    if (!requirements)
        return;
    blank(l);
    comment(l, " Note: shader requires additional functionality:");
    for (Flag flag = 0; flag < FLAG_COUNT; flag++)
        if (flags_have(requirements, flag))
            comment(l, "       %s", flag_info[flag].description);
    blank(l);
}

/* The column "Format". */
static const char *component_name(const ReflectedElement *element) {
    switch (element->component) {
    case COMPONENT_I1: return "uint";
    case COMPONENT_I16: return "int16";
    case COMPONENT_U16: return "uint16";
    case COMPONENT_F16: return "fp16";
    default: return component_info[element->component].spelling;
    }
}

/* Of an element that has no row. */
static const char *special_register(SystemValue value) {
    switch (value) {
    case SV_DEPTH: return "oDepth";
    case SV_DEPTH_LESS_EQUAL: return "oDepthLE";
    case SV_DEPTH_GREATER_EQUAL: return "oDepthGE";
    case SV_COVERAGE: return "oMask";
    case SV_STENCIL_REF: return "oStencilRef";
    default: return "special";
    }
}

static void print_element(Listing *l, const ReflectedElement *element) {
    Arena *arena = l->arena;
    bool is_packed = element->row != UINT32_MAX;
    const char *mask = is_packed ? mask_letters(arena, element->mask, true) : "N/A";
    const char *used = is_packed            ? mask_letters(arena, element->used_mask, true)
                       : element->used_mask ? "YES"
                                            : "NO";
    for (uint32_t i = 0; i < element->semantic_indices.count; i++)
        comment(l, " %-20s %5u %6s %8s %8s %7s %6s", element->semantic,
                element->semantic_indices.items[i], mask,
                is_packed ? arena_format(arena, "%u", element->row + i)
                          : special_register(element->system_value),
                semantic_info[element->system_value].abbreviation, component_name(element), used);
}

static void print_signature(Listing *l, const char *title, ReflectedSignature signature) {
    if (!signature.count)
        return;
    blank(l);
    comment(l, " %s signature:", title);
    blank(l);
    comment(l, " Name                 Index   Mask Register SysValue  Format   Used");
    comment(l, " -------------------- ----- ------ -------- -------- ------- ------");
    VEC_EACH (element, signature)
        print_element(l, element);
    blank(l);
    comment(l, " Name                 Index             InterpMode DynIdx");
    comment(l, " -------------------- ----- ---------------------- ------");
    VEC_EACH (element, signature)
        comment(l, " %-20s %5u %22s %6s", element->semantic,
                element->semantic_indices.count ? element->semantic_indices.items[0] : 0,
                interpolation_name(element->interpolation),
                mask_letters(l->arena, element->indexed_mask, false));
}

static void print_summary(Listing *l, const Reflection *reflection) {
    if (reflection->debug_name)
        comment(l, " shader debug name: %s", reflection->debug_name);
    if (reflection->hash)
        comment(l, " shader hash: %s%s", reflection->hash,
                reflection->hash_includes_source ? " (includes source)" : "");
    VEC_EACH (entry, reflection->entries) {
        blank(l);
        comment(l, " EntryFunctionName: %s", entry->name);
        if (entry->threads[0])
            comment(l, " NumThreads=(%u,%u,%u)", entry->threads[0], entry->threads[1],
                    entry->threads[2]);
        print_signature(l, "Input", entry->signatures[SIGNATURE_INPUT]);
        print_signature(l, "Output", entry->signatures[SIGNATURE_OUTPUT]);
    }
    blank(l);
}

/* What follows the type: `name[2][3]`, or `name : 5`. */
static const char *declarator(Listing *l, const ReflectedField *field) {
    Buffer text = {.arena = l->arena};
    buffer_print(&text, "%s", field->name);
    for (const ReflectedType *type = field->type; type->form == FORM_ARRAY; type = type->element)
        buffer_print(&text, "[%u]", type->length);
    if (field->bit_width)
        buffer_print(&text, " : %u", field->bit_width);
    return buffer_text(&text);
}

static void print_member(Listing *l, const ReflectedField *field, uint32_t start, int indent) {
    Arena *arena = l->arena;
    const ReflectedType *leaf = reflected_without_arrays(field->type);
    uint32_t offset = start + (l->in_cbuffer ? field->cbuffer_offset : field->buffer_offset);
    const char *type = leaf->name;
    if (leaf->form == FORM_MATRIX)
        type = arena_format(arena, "%s %s", leaf->row_major ? "row_major" : "column_major", type);
    if (leaf->form == FORM_STRUCT) {
        comment(l, "%*sstruct %s", indent, "", type);
        comment(l, "%*s{", indent, "");
        VEC_EACH (member, leaf->members)
            print_member(l, member, offset, indent + NESTED_INDENT);
        type = "}";
    }
    const char *line = arena_format(arena, "%*s%s %s;", indent, "", type, declarator(l, field));
    uint32_t size = l->in_cbuffer ? field->type->cbuffer_size : field->type->buffer_size;
    comment(l, "%-*s; Offset:%5u Size: %5u", OFFSET_COLUMN, line, offset, size);
}

static void print_buffer(Listing *l, const ReflectedResource *resource) {
    ResourceKind kind = resource->slot.kind;
    if (kind != KIND_CBUFFER && kind != KIND_TBUFFER && kind != KIND_STRUCTURED_BUFFER)
        return;
    l->in_cbuffer = kind != KIND_STRUCTURED_BUFFER;
    const char *title = kind == KIND_CBUFFER   ? "cbuffer"
                        : kind == KIND_TBUFFER ? "tbuffer"
                                               : "Resource bind info for";
    ReflectedField contents = {
        .name = l->in_cbuffer ? resource->slot.name : "$Element",
        .type = resource->contents,
    };
    comment(l, " %s %s", title, resource->slot.name);
    comment(l, " {");
    print_member(l, &contents, 0, MEMBER_INDENT);
    comment(l, " }");
    blank(l);
}

static const char *format_name(const ReflectedResource *resource) {
    ResourceKind kind = resource->slot.kind;
    if (kind == KIND_CBUFFER || kind == KIND_SAMPLER)
        return "NA";
    if (kind == KIND_RAW_BUFFER)
        return "byte";
    return kind == KIND_STRUCTURED_BUFFER ? "struct" : component_info[resource->component].format;
}

static const char *dimension_name(Listing *l, const ReflectedResource *resource) {
    static const char kinds[][13] = {
        "invalid", "1d",        "2d",        "2dMS",    "3d",           "cube", "1darray",
        "2darray", "2darrayMS", "cubearray", "buf",     "r/o",          "r/o",  "NA",
        "NA",      "tbuffer",   "ras",       "fbtex2d", "fbtex2darray",
    };
    ResourceKind kind = resource->slot.kind;
    if (resource->slot.class == CLASS_UAV &&
        (kind == KIND_RAW_BUFFER || kind == KIND_STRUCTURED_BUFFER))
        return resource->slot.has_counter ? "r/w+cnt" : "r/w";
    uint32_t samples = resource->samples;
    return samples ? arena_format(l->arena, "%s%u", kinds[kind], samples) : kinds[kind];
}

static void print_binding(Listing *l, const ReflectedResource *resource) {
    static const struct {
        char type[8], id[3], bind[3];
    } classes[] = {
        [CLASS_SRV] = {"texture", "T", "t"},
        [CLASS_UAV] = {"UAV", "U", "u"},
        [CLASS_CBUFFER] = {"cbuffer", "CB", "cb"},
        [CLASS_SAMPLER] = {"sampler", "S", "s"},
    };
    Arena *arena = l->arena;
    ResourceClass class = resource->slot.class;
    const char *bind = arena_format(arena, "%s%u", classes[class].bind, resource->slot.lower_bound);
    if (resource->slot.space)
        bind = arena_format(arena, "%s,space%u", bind, resource->slot.space);
    comment(l, " %-30s %10s %7s %11s %7s %14s %5s", resource->slot.name, classes[class].type,
            format_name(resource), dimension_name(l, resource),
            arena_format(arena, "%s%u", classes[class].id, resource->id),
            resource->slot.lower_bound == UNBOUND ? "unbound" : bind,
            resource->slot.count == UNBOUNDED ? "unbounded"
                                              : arena_format(arena, "%u", resource->slot.count));
}

static void print_resources(Listing *l, const Reflection *reflection) {
    comment(l, " Buffer Definitions:");
    blank(l);
    VEC_EACH (resource, reflection->resources)
        print_buffer(l, resource);
    blank(l);
    comment(l, " Resource Bindings:");
    blank(l);
    comment(l, " Name                                 Type  Format         Dim      ID      "
               "HLSL Bind  Count");
    comment(l, " ------------------------------ ---------- ------- ----------- ------- "
               "-------------- ------");
    VEC_EACH (resource, reflection->resources)
        print_binding(l, resource);
    blank(l);
}

static void print_root_signature(Listing *l, const char *text) {
    comment(l, " Root Signature:");
    blank(l);
    while (*text) {
        const char *end = strstr(text, "), ");
        size_t length = end ? (size_t)(end - text) + strlen("),") : strlen(text);
        comment(l, "   %.*s", (int)length, text);
        text += length + (end != NULL);
    }
    blank(l);
}

/* The name of the operation that a line of IR calls, which its opcode alone does not tell. */
static void print_operation(Listing *l, const char *line, size_t length) {
    static const char call[] = " @dx.op.", first_argument[] = "(i32 ";
    static const char names[DX_OP_LIMIT][64] = {
#define DX_OP(id, opcode, ...) [opcode] = #id,
#include "dxil/ops.def"
#undef DX_OP
    };
    const char *callee = line[0] == ' ' ? memmem(line, length, call, strlen(call)) : NULL;
    const char *open = callee ? memchr(callee, '(', length - (size_t)(callee - line)) : NULL;
    if (!open || !text_take_prefix(&open, first_argument))
        return;
    unsigned long opcode = strtoul(open, NULL, 10);
    if (opcode >= DX_OP_LIMIT || !names[opcode][0])
        return;
    buffer_print(l->text, "  ; ");
    for (const char *letter = names[opcode]; *letter; letter++)
        if (*letter != '_')
            buffer_u8(l->text,
                      letter == names[opcode] || letter[-1] == '_' ? *letter : tolower(*letter));
}

static void print_ir(Listing *l, LLVMModuleRef module) {
    char *ir = LLVMPrintModuleToString(module);
    for (const char *line = dxil_restore_data_layout(ir); *line;) {
        size_t length = strcspn(line, "\n");
        buffer_append(l->text, line, length);
        print_operation(l, line, length);
        buffer_u8(l->text, '\n');
        line += length + (line[length] == '\n');
    }
    LLVMDisposeMessage(ir);
}

/* In a context of its own, where the names of the module's structs are not taken. */
static const char *print_program(Listing *l, Bytes container) {
    LLVMContextRef context = LLVMContextCreate();
    LoadedContainer loaded;
    const char *problem = dxil_load(l->arena, context, container, &loaded);
    if (!problem)
        print_ir(l, loaded.module);
    LLVMContextDispose(context);
    return problem;
}

const char *listing_write(Bytes container, Buffer *listing) {
    Reflection reflection;
    const char *problem = reflection_read(listing->arena, container, (Bytes){0}, &reflection);
    if (problem)
        return problem;
    Listing l = {.arena = listing->arena, .text = listing};
    print_requirements(&l, reflection.requirements);
    print_summary(&l, &reflection);
    if (reflection.target)
        print_resources(&l, &reflection);
    if (reflection.root_signature)
        print_root_signature(&l, reflection.root_signature);
    return reflection.target ? print_program(&l, container) : NULL;
}
