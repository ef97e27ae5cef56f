/* Draws the graph of an entry as DXC has it once every call is inlined. */
#pragma once

#include "sema/interface/member_order/survey.h"
#include "sema/interface/member_order/use_graph.h"

/* A node, and when it becomes a user of its operands. That matters only in the entry itself, since
 * cloning a function makes its uses anew from top to bottom. */
typedef struct Step {
    Node *node;
    uint32_t phase; /* above 0 where the node is made again, by merging */
    int64_t time;
} Step;

/* Code that the inliner clones in one go. It takes the last successor of each branch, and comes
 * back for the others when it has reached the end. */
typedef struct Trace {
    VEC(Step) steps;
    VEC(struct Trace *) deferred; /* of the entry's own trace: its calls */
} Trace;

/* The entry, or one inlined call. */
typedef struct Frame {
    Map pointers;  /* by Var, Address or block */
    Map arguments; /* the Expr for each parameter that is not tracked */
    Node *result;
    Nodes temporaries, locals;
    VEC(struct Frame *) callees;
} Frame;

typedef struct Sketch {
    Frame entry;
    Trace trace;
    Nodes statics;
    Nodes copies; /* as they stand in the function */
} Sketch;

/* DXC may have simplified a `switch` by then, and `defers_default` picks one of two outcomes. */
const Sketch *sketch_entry(Graph *graph, Survey *survey, const Function *entry,
                           bool defers_default);
