/* The pointers into structs that hold objects, as DXC's early IR has them, with their use lists. */
#pragma once

#include "model/program.h"
#include "support/limits.h"

typedef enum {
    NODE_BLOCK,    /* one function's pointer to a cbuffer */
    NODE_VARIABLE, /* an alloca or a static */
    NODE_PART,     /* a getelementptr on `pointer` */
    NODE_LOAD,     /* from `pointer` */
    NODE_STORE,    /* to `pointer` */
    NODE_COPY,     /* a memcpy from `source` to `pointer` */
    NODE_ERASED,
} NodeKind;

typedef struct Node Node;
typedef VEC(Node *) Nodes;

struct Node {
    NodeKind kind;
    const Type *type; /* what is pointed to */
    Node *pointer, *source;
    /* A part's first scalar or object, counted as an initialiser list does: from the start of its
     * uniform if it is a part of a block, and otherwise from that of `pointer`. */
    uint32_t position;
    const Var *global; /* that uniform; or the static that a variable is, or was split from */
    uint64_t size;     /* of a variable */
    Node *store;       /* of a load that is half of a copy: the other half */
    Nodes users;       /* the oldest first; it may still list some that have gone */
};

/* What has been spent on one graph, in visits of a use. */
typedef struct Graph {
    Arena *arena;
    uint64_t work;
} Graph;

enum { NODE_WORK = 16 };

/* Work on it stops then, and the order that it gives may not be DXC's. */
static inline bool graph_is_too_large(const Graph *g) {
    return g->work > LIMIT_MEMBER_ORDER_WORK;
}

/* Makes the node the newest user of its operands. */
void node_link(Graph *g, Node *node);
/* Makes the copy of a struct with one field a copy of that field. */
void narrow_copy(Graph *g, Node *copy);
/* Does away with the variables and the copies between them. They are given in the order in which
 * they stand in the function. */
void replace_variables(Graph *g, Nodes variables);
/* The parts of a block from which an object is loaded, in the order in which DXC comes to them. */
Nodes loaded_objects(Graph *g, Node *block);
