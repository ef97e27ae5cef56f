/* Orders a function's blocks so that lanes reconverge by a simple rule: the lanes that are least
 * far along run next. */
#include "runner/translate/translate.h"

typedef struct Node Node;
typedef VEC(Node *) Nodes;

struct Node {
    LLVMBasicBlockRef block;
    uint32_t next_successor;
    bool is_open; /* on the path of the search */
    Nodes predecessors, latches;
    Node *loop;    /* the header of the innermost loop around it, itself aside */
    Nodes members; /* of the loop that it heads, inner loops by their headers */
};

static Node *new_node(Arena *arena, LLVMBasicBlockRef block) {
    Node *node = NEW(arena, Node);
    node->block = block;
    node->is_open = true;
    return node;
}

/* Successors are searched last to first, so that the reverse order has them first to last. */
static LLVMBasicBlockRef take_successor(Translator *t, Node *node) {
    LLVMValueRef terminator = LLVMGetBasicBlockTerminator(node->block);
    if (!terminator)
        TRANSLATE_FAIL(t, "a block has no terminator");
    uint32_t count = LLVMGetNumSuccessors(terminator);
    if (node->next_successor == count)
        return NULL;
    return LLVMGetSuccessor(terminator, count - ++node->next_successor);
}

static Nodes postorder(Translator *t, LLVMBasicBlockRef entry) {
    Map nodes = {0};
    Nodes path = {0}, order = {0};
    VEC_PUSH(t->arena, path, new_node(t->arena, entry));
    *map_slot(t->arena, &nodes, entry) = VEC_LAST(path);
    while (path.count) {
        Node *node = VEC_LAST(path);
        LLVMBasicBlockRef block = take_successor(t, node);
        if (!block) {
            node->is_open = false;
            VEC_PUSH(t->arena, order, node);
            path.count--;
            continue;
        }
        Node *successor = map_get(&nodes, block);
        if (successor && successor->is_open) {
            VEC_PUSH(t->arena, successor->latches, node);
            continue;
        }
        if (!successor) {
            *map_slot(t->arena, &nodes, block) = successor = new_node(t->arena, block);
            VEC_PUSH(t->arena, path, successor);
        }
        VEC_PUSH(t->arena, successor->predecessors, node);
    }
    return order;
}

/* A loop is what reaches its latches without passing its header. Inner loops are known already. */
static void gather_loop(Translator *t, Node *header) {
    Nodes pending = {0};
    VEC_EACH (latch, header->latches)
        VEC_PUSH(t->arena, pending, *latch);
    while (pending.count) {
        Node *node = pending.items[--pending.count];
        while (node->loop)
            node = node->loop;
        if (node == header)
            continue;
        if (!node->predecessors.count)
            TRANSLATE_FAIL(t, "a loop has more than one entry");
        node->loop = header;
        VEC_EACH (predecessor, node->predecessors)
            VEC_PUSH(t->arena, pending, *predecessor);
    }
}

static void place_members(Arena *arena, const Node *loop, BlockOrder *order) {
    VEC_EACH (member, loop->members) {
        VEC_PUSH(arena, *order, (OrderedBlock){(*member)->block, .is_loop_end = false});
        place_members(arena, *member, order);
        if ((*member)->latches.count)
            VEC_PUSH(arena, *order, (OrderedBlock){(*member)->block, .is_loop_end = true});
    }
}

BlockOrder order_blocks(Translator *t, LLVMValueRef function) {
    Nodes nodes = postorder(t, LLVMGetEntryBasicBlock(function));
    VEC_EACH (node, nodes)
        gather_loop(t, *node);
    Node whole = {0};
    for (uint32_t i = nodes.count; i-- > 0;) {
        Node *loop = nodes.items[i]->loop ? nodes.items[i]->loop : &whole;
        VEC_PUSH(t->arena, loop->members, nodes.items[i]);
    }
    BlockOrder order = {0};
    place_members(t->arena, &whole, &order);
    return order;
}
