/* What DXC's scalar replacement does to the order of use lists. Each step takes a list from its
 * newest use on, and what it makes becomes the newest use of another. So each step reverses:
 *
 *     Set s = material; s.a; s.b;    the users of `s`, newest first     b a
 *     `material` replaces `s`        the users of `material`            a b
 *     parts of parts are merged      the users of the block             b a
 */
#include "sema/interface/member_order/use_graph.h"

#include "model/layout.h"

#include <string.h>

void node_link(Graph *g, Node *node) {
    if (node->pointer)
        VEC_PUSH(g->arena, node->pointer->users, node);
    if (node->source)
        VEC_PUSH(g->arena, node->source->users, node);
}

static Node *add_node(Graph *g, Node fields) {
    g->work += NODE_WORK;
    Node *node = arena_copy(g->arena, &fields, sizeof fields);
    node_link(g, node);
    return node;
}

static bool still_uses(const Node *user, const Node *node) {
    return user->kind != NODE_ERASED && (user->pointer == node || user->source == node);
}

/* The newest first. */
static Nodes users_of(Graph *g, const Node *node) {
    Nodes users = {0};
    g->work += node->users.count;
    for (uint32_t i = node->users.count; i-- > 0;) {
        Node *user = node->users.items[i];
        if (still_uses(user, node))
            VEC_PUSH(g->arena, users, user);
    }
    return users;
}

static void replace_node(Graph *g, Node *old, Node *new) {
    Nodes users = users_of(g, old);
    VEC_EACH (user, users) {
        *((*user)->pointer == old ? &(*user)->pointer : &(*user)->source) = new;
        VEC_PUSH(g->arena, new->users, *user);
    }
    old->kind = NODE_ERASED;
}

static Node *add_part(Graph *g, Node *whole, uint32_t position, const Type *type) {
    return add_node(g, (Node){NODE_PART, type, whole, .position = position});
}

/* The same, but a part of a part is addressed in one step. */
static Node *add_merged_part(Graph *g, Node *whole, uint32_t position, const Type *type) {
    if (whole->kind != NODE_PART)
        return add_part(g, whole, position, type);
    Node *part = add_part(g, whole->pointer, whole->position + position, type);
    part->global = whole->global;
    return part;
}

static void merge_parts(Graph *g, Node *whole) {
    Nodes users = users_of(g, whole);
    VEC_EACH (user, users) {
        Node *part = *user;
        if (part->kind != NODE_PART)
            continue;
        if (whole->kind == NODE_PART) {
            part = add_merged_part(g, whole, part->position, part->type);
            replace_node(g, *user, part);
        }
        merge_parts(g, part);
    }
}

/* ---- Copies ---- */

/* Field or element `index`, as a part without a pointer. */
static Node member_of(const Type *type, uint32_t index) {
    if (type->kind == TYPE_ARRAY)
        return (Node){NODE_PART, type->element, .position = index * type->element->scalar_count};
    const Field *field = &type->record->fields.items[index];
    return (Node){NODE_PART, field->type, .position = field->first_scalar};
}

static uint32_t member_count(const Type *type) {
    return type->kind == TYPE_ARRAY ? type->length : type->record->fields.count;
}

static void add_copy(Graph *g, Node *to, Node *from) {
    if (type_is_aggregate(to->type) && to->type->holds.objects) {
        add_node(g, (Node){NODE_COPY, to->type, to, from});
    } else {
        Node *store = add_node(g, (Node){NODE_STORE, to->type, to});
        add_node(g, (Node){NODE_LOAD, to->type, from, .store = store});
    }
}

static void split_copy(Graph *g, Node *copy) {
    for (uint32_t i = 0; i < member_count(copy->type); i++) {
        Node member = member_of(copy->type, i);
        Node *(*add)(Graph *, Node *, uint32_t, const Type *) =
            type_is_aggregate(member.type) ? add_merged_part : add_part;
        Node *to = add(g, copy->pointer, member.position, member.type);
        add_copy(g, to, add(g, copy->source, member.position, member.type));
    }
    copy->kind = NODE_ERASED;
}

/* The type of a struct's only field, or NULL. */
static const Type *wrapped_type(const Type *type) {
    return type->kind == TYPE_STRUCT && member_count(type) == 1 ? member_of(type, 0).type : NULL;
}

void narrow_copy(Graph *g, Node *copy) {
    const Type *type = copy->type;
    while (wrapped_type(type))
        type = wrapped_type(type);
    if (type == copy->type)
        return;
    Node *to = add_merged_part(g, copy->pointer, 0, type);
    add_copy(g, to, add_merged_part(g, copy->source, 0, type));
    copy->kind = NODE_ERASED;
}

typedef struct {
    uint32_t writes, reads;
} Accesses;

static void count_accesses(Graph *g, const Node *node, Accesses *accesses) {
    g->work += node->users.count;
    VEC_EACH (item, node->users) {
        const Node *user = *item;
        if (!still_uses(user, node))
            continue;
        if (user->kind == NODE_PART)
            count_accesses(g, user, accesses);
        else if (user->kind == NODE_LOAD || user->source == node)
            accesses->reads++;
        else
            accesses->writes++;
    }
}

static Accesses accesses_of(Graph *g, const Node *variable) {
    Accesses accesses = {0};
    count_accesses(g, variable, &accesses);
    return accesses;
}

static bool has_one_user(const Node *node) {
    uint32_t count = 0;
    for (uint32_t i = node->users.count; i-- > 0 && count < 2;)
        count += still_uses(node->users.items[i], node);
    return count == 1;
}

static bool is_in_block(const Node *node) {
    while (node->kind == NODE_PART)
        node = node->pointer;
    return node->kind == NODE_BLOCK;
}

/* Whether the source of a copy can stand for its destination, which nothing else writes. */
static bool can_forward(Graph *g, const Node *source) {
    if (source->kind != NODE_VARIABLE)
        return is_in_block(source);
    Accesses accesses = accesses_of(g, source);
    return accesses.writes <= 1 || accesses.reads == 1;
}

/* The copy that is all that writes the variable, or else all that reads it; or NULL. */
static Node *copy_to_forward(Graph *g, const Node *variable, Nodes users) {
    Accesses accesses = accesses_of(g, variable);
    Node *reading = NULL;
    VEC_EACH (item, users) {
        Node *user = *item;
        if (user->kind != NODE_COPY || user->pointer == user->source)
            continue;
        if (user->pointer == variable && accesses.writes == 1)
            return can_forward(g, user->source) ? user : NULL;
        if (user->source == variable && accesses.reads == 1)
            reading = user;
    }
    bool is_all_that_writes = reading && reading->pointer->kind == NODE_VARIABLE &&
                              accesses_of(g, reading->pointer).writes == 1;
    return is_all_that_writes ? reading : NULL;
}

/* Forwards what copies it can, which may erase the variable, and splits the others. */
static void lower_copies(Graph *g, Node *variable) {
    Nodes users = users_of(g, variable);
    Node *copy = copy_to_forward(g, variable, users);
    if (copy && !(has_one_user(copy->pointer) && has_one_user(copy->source))) {
        copy->kind = NODE_ERASED;
        replace_node(g, copy->pointer, copy->source);
        if (variable->kind == NODE_VARIABLE)
            lower_copies(g, variable);
        return;
    }
    VEC_EACH (user, users)
        if ((*user)->kind == NODE_COPY && !graph_is_too_large(g))
            split_copy(g, *user);
}

/* ---- Variables ---- */

/* Of DXC's LLVM type, in which an object has the members of its class. */
static uint64_t size_of(const Type *type) {
    if (!type->holds.objects)
        return layout_buffer_size(type);
    if (type->kind == TYPE_ARRAY)
        return type->length * size_of(type->element);
    if (type->kind == TYPE_OBJECT) {
        const ObjectInfo *info = &object_info[type->object.kind];
        bool has_mips = info->resource_class == CLASS_SRV && info->kind <= KIND_TEXTURE_CUBE_ARRAY;
        return (type->element ? size_of(type->element) : 4) + (has_mips ? 4 : 0);
    }
    uint64_t size = 0;
    VEC_EACH (field, type->record->fields)
        size += size_of(field->type);
    return size;
}

static uint32_t wrapping_depth(const Type *type) {
    return wrapped_type(type) ? 1 + wrapping_depth(wrapped_type(type)) : 0;
}

/* Among equals, a struct goes before its only field, and statics go first, by name. */
static bool is_smaller(const Node *a, const Node *b) {
    if (a->size != b->size)
        return a->size < b->size;
    if (wrapping_depth(a->type) != wrapping_depth(b->type))
        return wrapping_depth(a->type) < wrapping_depth(b->type);
    return b->global && (!a->global || strcmp(a->global->name->text, b->global->name->text) > 0);
}

static void sift_up(Node **items, uint32_t at, Node *node) {
    for (; at > 0 && is_smaller(items[(at - 1) / 2], node); at = (at - 1) / 2)
        items[at] = items[(at - 1) / 2];
    items[at] = node;
}

/* Among variables of one size, the order is that of a std::priority_queue. So these two take the
 * very steps that every C++ library takes. */
static void heap_push(Graph *g, Nodes *heap, Node *node) {
    node->size = size_of(node->type);
    VEC_PUSH(g->arena, *heap, node);
    sift_up(heap->items, heap->count - 1, node);
}

static Node *heap_pop(Nodes *heap) {
    Node **items = heap->items, *largest = items[0], *last = items[--heap->count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && !is_smaller(items[child + 1], items[child]);
        items[at] = items[child];
    }
    sift_up(items, at, last);
    return largest;
}

/* Makes a variable of each member. */
static void split_variable(Graph *g, Node *variable, Nodes *heap) {
    uint32_t count = member_count(variable->type);
    Node *members = NEW_ARRAY(g->arena, Node, count);
    for (uint32_t i = 0; i < count; i++) {
        members[i] = member_of(variable->type, i);
        members[i].kind = NODE_VARIABLE;
        members[i].global = variable->global;
        heap_push(g, heap, &members[i]);
    }
    Nodes users = users_of(g, variable);
    VEC_EACH (item, users) {
        Node *part = *item, *member = members + count - 1;
        if (part->kind != NODE_PART || !count)
            continue;
        for (; member->position > part->position; g->work++)
            member--;
        if (part->type->plain != member->type->plain)
            member = add_part(g, member, part->position - member->position, part->type);
        replace_node(g, part, member);
    }
}

void replace_variables(Graph *g, Nodes variables) {
    Nodes heap = {0};
    VEC_EACH (variable, variables) {
        heap_push(g, &heap, *variable);
        merge_parts(g, *variable);
    }
    while (heap.count && !graph_is_too_large(g)) {
        Node *variable = heap_pop(&heap);
        if (variable->type->kind != TYPE_STRUCT &&
            !(variable->type->kind == TYPE_ARRAY && variable->type->holds.objects))
            continue;
        lower_copies(g, variable);
        if (variable->kind == NODE_VARIABLE)
            split_variable(g, variable, &heap);
    }
}

/* Whether an object is loaded for more than to be copied to where nothing needs it. */
static bool is_needed(Graph *g, Node *pointer) {
    Nodes users = users_of(g, pointer);
    pointer->users.count = 0; /* copies may go round in a circle */
    bool is_found = false;
    VEC_EACH (user, users)
        is_found = is_found || ((*user)->kind == NODE_LOAD &&
                                (!(*user)->store || is_needed(g, (*user)->store->pointer)));
    if (is_found)
        pointer->users = users;
    return is_found;
}

Nodes loaded_objects(Graph *g, Node *block) {
    merge_parts(g, block);
    Nodes parts = users_of(g, block), loaded = {0};
    VEC_EACH (part, parts)
        if (type_is_resource((*part)->type) && is_needed(g, *part))
            VEC_PUSH(g->arena, loaded, *part);
    return loaded;
}
