#include "codegen/analysis/dependence.h"

/* A node of the post-dominator tree, whose root is the function's end. */
typedef struct PostDominator {
    struct PostDominator *parent;
    uint32_t rank; /* from 1, and above its parent's; 0 if it never gets to the end */
} PostDominator;

/* A breadth-first search back from the end, whose tree is the first guess at the post-dominators.
 */
static void search_from_end(const Graph *graph, Dependence *dependences, PostDominator *tree) {
    Node **queue = NEW_ARRAY(&graph->b->c->arena, Node *, graph->nodes.count);
    Node *end = queue[0] = VEC_LAST(graph->nodes);
    uint32_t count = tree[end->order].rank = !end->out.count;
    for (uint32_t next = 0; next < count; next++) {
        VEC_EACH (edge, queue[next]->in) {
            Node *from = (*edge)->from;
            if (tree[from->order].rank)
                continue;
            queue[count++] = from;
            tree[from->order] = (PostDominator){&tree[queue[next]->order], count};
            dependences[from->order].way_out = *edge;
        }
    }
}

static PostDominator *common_ancestor(PostDominator *a, PostDominator *b) {
    while (a != b) {
        if (a->rank > b->rank)
            a = a->parent;
        else
            b = b->parent;
    }
    return a;
}

/* One round of the iteration of Cooper, Harvey and Kennedy. Returns whether anything changed. */
static bool refine(const Graph *graph, PostDominator *tree) {
    bool has_changed = false;
    for (uint32_t i = graph->nodes.count; i--;) {
        PostDominator *parent = tree[i].parent;
        VEC_EACH (edge, graph->nodes.items[i]->out)
            if (tree[edge->to->order].rank)
                parent = common_ancestor(parent, &tree[edge->to->order]);
        has_changed |= parent != tree[i].parent;
        tree[i].parent = parent;
    }
    return has_changed;
}

/* What follows each edge depends on the branch, up to the block where its edges meet again. */
static void add_branch(const Graph *graph, Node *branch, const PostDominator *tree,
                       Dependence *dependences) {
    const PostDominator *meeting = tree[branch->order].parent;
    VEC_EACH (edge, branch->out) {
        for (const PostDominator *at = &tree[edge->to->order]; at->rank && at != meeting;
             at = at->parent) {
            Dependence *dependence = &dependences[at - tree];
            if (dependence->branches.count && VEC_LAST(dependence->branches) == branch)
                break;
            VEC_PUSH(&graph->b->c->arena, dependence->branches, branch);
        }
    }
}

Dependence *dependence_of(const Graph *graph) {
    Arena *arena = &graph->b->c->arena;
    Dependence *dependences = NEW_ARRAY(arena, Dependence, graph->nodes.count);
    PostDominator *tree = NEW_ARRAY(arena, PostDominator, graph->nodes.count);
    search_from_end(graph, dependences, tree);
    while (refine(graph, tree))
        continue;
    VEC_EACH (node, graph->nodes)
        if ((*node)->out.count > 1)
            add_branch(graph, *node, tree, dependences);
    return dependences;
}
