/* Cooper, Harvey and Kennedy's algorithm, which needs one round here: every edge but a loop's goes
 * forward, so a dominator has the lower order. */
#include "codegen/analysis/dominators.h"

Node *common_dominator(Node *const *dominators, Node *a, Node *b) {
    while (a != b) {
        if (a->order > b->order)
            a = dominators[a->order];
        else
            b = dominators[b->order];
    }
    return a;
}

Node **dominators_of(const Graph *graph) {
    Node **dominators = NEW_ARRAY(&graph->b->c->arena, Node *, graph->nodes.count);
    VEC_EACH (node, graph->nodes) {
        Node **found = &dominators[(*node)->order];
        VEC_EACH (edge, (*node)->in)
            if (!edge_goes_back(*edge))
                *found =
                    *found ? common_dominator(dominators, *found, (*edge)->from) : (*edge)->from;
    }
    return dominators;
}

Subtree *dominator_subtrees(const Graph *graph) {
    Node **dominators = dominators_of(graph);
    Subtree *subtrees = NEW_ARRAY(&graph->b->c->arena, Subtree, graph->nodes.count);
    /* Until the second loop, `first` counts from the node's dominator. */
    for (uint32_t i = graph->nodes.count; --i;) {
        Subtree *above = &subtrees[dominators[i]->order];
        subtrees[i].first = above->count + 1;
        above->count += ++subtrees[i].count;
    }
    subtrees[0].count++;
    for (uint32_t i = 1; i < graph->nodes.count; i++)
        subtrees[i].first += subtrees[dominators[i]->order].first;
    return subtrees;
}
