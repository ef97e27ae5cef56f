/* The types, globals and metadata of a DXIL module, without its code. LLVM's own reader cannot
 * serve here: it drops what a pointer points to, which is all that ties a resource to its type. */
#pragma once

#include "support/buffer.h"
#include "support/vec.h"

#include <stdbool.h>

typedef enum {
    SHAPE_OTHER,
    SHAPE_INTEGER,
    SHAPE_FLOAT,
    SHAPE_POINTER,
    SHAPE_ARRAY,
    SHAPE_VECTOR,
    SHAPE_STRUCT,
} Shape;

typedef struct OutlineType OutlineType;

/* No type contains itself. */
struct OutlineType {
    Shape shape;
    uint32_t size;              /* the bits of a scalar, or the length of an array or vector */
    uint32_t address_space;     /* of a pointer */
    uint32_t depth;             /* of the types within it */
    const OutlineType *element; /* of a pointer, array or vector; never NULL for those */
    const char *name;           /* of a struct; it may be empty */
    VEC(const OutlineType *) fields;
};

/* A string, a value or a list. What is missing or of another kind reads as an empty node, so that
 * a damaged module needs no check at each step. */
typedef struct Node {
    const char *text;
    const OutlineType *type; /* of a value, or NULL */
    uint64_t number;
    VEC(const struct Node *) operands;
} Node;

typedef struct NamedNode {
    const char *name;
    const Node *list;
} NamedNode;

typedef struct Outline {
    bool has_native_16bit;
    VEC(const OutlineType *) globals; /* each is a pointer */
    VEC(NamedNode) named;
} Outline;

/* False if the bitcode is damaged. */
bool outline_read(Arena *arena, Bytes bitcode, Outline *outline);

/* The list of nodes that has this name. */
const Node *outline_named(const Outline *outline, const char *name);
/* Whether it can tell which variables and columns are used, as modules since validator 1.5 do. */
bool outline_knows_usage(const Outline *outline);
const Node *node_at(const Node *list, uint32_t index);
/* In a list of tags and values, the value that follows this tag. */
const Node *node_tagged(const Node *list, uint32_t tag);

static inline uint32_t node_number(const Node *list, uint32_t index) {
    return (uint32_t)node_at(list, index)->number;
}

static inline const OutlineType *outline_without_arrays(const OutlineType *type) {
    while (type->shape == SHAPE_ARRAY)
        type = type->element;
    return type;
}
