/* Reads the types, globals and metadata of an LLVM 3.7 module from its records. */
#include "reflection/outline.h"

#include "container/bitcode/codes.h"
#include "reflection/records.h"

#include <string.h>

enum { DEEPEST_TYPE = 1024 };

static const OutlineType unknown_type = {.name = ""};
static const Node empty_node = {.text = ""};

/* A list may name nodes that come after it, so its operands are filled in at the end. */
typedef struct PendingList {
    Node *list;
    const uint64_t *indices;
    uint32_t bias; /* 1 where 0 stands for null */
} PendingList;

typedef struct Reader {
    Arena *arena;
    Outline *outline;
    VEC(const OutlineType *) types;
    VEC(uint64_t) values; /* that of each integer, and 0 for the others */
    VEC(const Node *) nodes;
    VEC(PendingList) pending;
    const char *name; /* of the struct or named list that comes next */
    bool is_too_deep;
} Reader;

static uint64_t operand(const BitRecord *record, uint32_t index) {
    return index < record->operands.count ? record->operands.items[index] : 0;
}

static const char *record_text(Reader *r, const BitRecord *record) {
    char *text = arena_alloc(r->arena, record->operands.count + 1);
    for (uint32_t i = 0; i < record->operands.count; i++)
        text[i] = (char)record->operands.items[i];
    return text;
}

static const OutlineType *type_at(const Reader *r, uint64_t index) {
    return index < r->types.count ? r->types.items[index] : &unknown_type;
}

static const OutlineType *inner_type(Reader *r, OutlineType *outer, uint64_t index) {
    const OutlineType *inner = type_at(r, index);
    if (inner->depth >= outer->depth)
        outer->depth = inner->depth + 1;
    r->is_too_deep |= outer->depth > DEEPEST_TYPE;
    return inner;
}

static void describe_type(Reader *r, const BitRecord *record, OutlineType *type) {
    switch (record->code) {
    case BC_HALF: *type = (OutlineType){SHAPE_FLOAT, 16}; break;
    case BC_FLOAT: *type = (OutlineType){SHAPE_FLOAT, 32}; break;
    case BC_DOUBLE: *type = (OutlineType){SHAPE_FLOAT, 64}; break;
    case BC_INTEGER: *type = (OutlineType){SHAPE_INTEGER, (uint32_t)operand(record, 0)}; break;
    case BC_POINTER:
        *type = (OutlineType){SHAPE_POINTER, .address_space = (uint32_t)operand(record, 1)};
        type->element = inner_type(r, type, operand(record, 0));
        break;
    case BC_ARRAY:
    case BC_VECTOR:
        type->shape = record->code == BC_ARRAY ? SHAPE_ARRAY : SHAPE_VECTOR;
        type->size = (uint32_t)operand(record, 0);
        type->element = inner_type(r, type, operand(record, 1));
        break;
    case BC_LITERAL_STRUCT:
    case BC_NAMED_STRUCT:
        type->shape = SHAPE_STRUCT;
        for (uint32_t i = 1; i < record->operands.count; i++)
            VEC_PUSH(r->arena, type->fields, inner_type(r, type, operand(record, i)));
        break;
    default: break;
    }
}

static void read_type(Reader *r, const BitRecord *record) {
    if (record->code == CODE_STRUCT_NAME) {
        r->name = record_text(r, record);
    } else if (record->code != CODE_TYPE_COUNT) {
        OutlineType *type = NEW(r->arena, OutlineType);
        describe_type(r, record, type);
        type->name = r->name;
        r->name = "";
        VEC_PUSH(r->arena, r->types, type);
    }
}

static void read_global(Reader *r, const BitRecord *record) {
    const OutlineType *type = type_at(r, operand(record, 0));
    if (operand(record, 1) & GLOBAL_HAS_VALUE_TYPE) {
        OutlineType pointer = {
            SHAPE_POINTER,
            .address_space = (uint32_t)(operand(record, 1) >> GLOBAL_ADDRESS_SPACE_SHIFT),
            .element = type,
        };
        type = arena_copy(r->arena, &pointer, sizeof pointer);
    }
    if (type->shape == SHAPE_POINTER)
        VEC_PUSH(r->arena, r->outline->globals, type);
}

static void read_module_record(Reader *r, const BitRecord *record) {
    if (record->code == CODE_DATA_LAYOUT)
        r->outline->has_native_16bit = strstr(record_text(r, record), "f16:16");
    if (record->code == CODE_GLOBAL)
        read_global(r, record);
    if (record->code == CODE_GLOBAL || record->code == CODE_FUNCTION)
        VEC_PUSH(r->arena, r->values, 0);
}

/* An integer has its sign in the lowest bit. */
static void read_constant(Reader *r, const BitRecord *record) {
    uint64_t coded = record->code == CODE_INTEGER ? operand(record, 0) : 0;
    if (record->code != CODE_SET_TYPE)
        VEC_PUSH(r->arena, r->values, coded & 1 ? -(coded >> 1) : coded >> 1);
}

static void defer_operands(Reader *r, Node *list, const BitRecord *record, uint32_t bias) {
    uint32_t count = record->operands.count;
    if (count == 0)
        return;
    VEC_RESERVE(r->arena, list->operands, count);
    list->operands.count = count;
    const uint64_t *indices = arena_copy(r->arena, record->operands.items, count * sizeof *indices);
    VEC_PUSH(r->arena, r->pending, (PendingList){list, indices, bias});
}

static void read_metadata(Reader *r, const BitRecord *record) {
    if (record->code == CODE_NAME)
        r->name = record_text(r, record);
    if (record->code == CODE_NAME || record->code == CODE_KIND)
        return;
    Node *node = arena_copy(r->arena, &empty_node, sizeof empty_node);
    if (record->code == CODE_NAMED_NODE) {
        defer_operands(r, node, record, 0);
        VEC_PUSH(r->arena, r->outline->named, (NamedNode){r->name, node});
        return;
    }
    if (record->code == CODE_STRING)
        node->text = record_text(r, record);
    if (record->code == CODE_NODE)
        defer_operands(r, node, record, 1);
    if (record->code == CODE_VALUE) {
        node->type = type_at(r, operand(record, 0));
        node->number =
            operand(record, 1) < r->values.count ? r->values.items[operand(record, 1)] : 0;
    }
    VEC_PUSH(r->arena, r->nodes, node);
}

static bool wants_block(uint32_t block) {
    return block == BLOCK_MODULE || block == BLOCK_TYPES || block == BLOCK_CONSTANTS ||
           block == BLOCK_METADATA;
}

static void visit(void *reader, const BitRecord *record) {
    switch (record->block) {
    case BLOCK_MODULE: read_module_record(reader, record); break;
    case BLOCK_TYPES: read_type(reader, record); break;
    case BLOCK_CONSTANTS: read_constant(reader, record); break;
    case BLOCK_METADATA: read_metadata(reader, record); break;
    default: break;
    }
}

bool outline_read(Arena *arena, Bytes bitcode, Outline *outline) {
    *outline = (Outline){0};
    Reader r = {.arena = arena, .outline = outline, .name = ""};
    if (!records_read(arena, bitcode, (RecordVisitor){wants_block, visit, &r}) || r.is_too_deep)
        return false;
    VEC_EACH (pending, r.pending) {
        for (uint32_t i = 0; i < pending->list->operands.count; i++) {
            uint64_t index = pending->indices[i] - pending->bias;
            pending->list->operands.items[i] =
                index < r.nodes.count ? r.nodes.items[index] : &empty_node;
        }
    }
    return true;
}

const Node *outline_named(const Outline *outline, const char *name) {
    VEC_EACH (named, outline->named)
        if (strcmp(named->name, name) == 0)
            return named->list;
    return &empty_node;
}

const Node *node_at(const Node *list, uint32_t index) {
    return index < list->operands.count ? list->operands.items[index] : &empty_node;
}

const Node *node_tagged(const Node *list, uint32_t tag) {
    for (uint32_t i = 0; i < list->operands.count; i += 2)
        if (node_number(list, i) == tag)
            return node_at(list, i + 1);
    return &empty_node;
}

/* Version 0.0 stands for the newest. */
bool outline_knows_usage(const Outline *outline) {
    enum { FIRST_VALIDATOR_WITH_USAGE = 5 };
    const Node *validator = node_at(outline_named(outline, "dx.valver"), 0);
    return node_number(validator, 0) != 1 ||
           node_number(validator, 1) >= FIRST_VALIDATOR_WITH_USAGE;
}
