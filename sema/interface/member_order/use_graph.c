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

void node_link(Arena *arena, Node *node) {
    if (node->pointer)
        VEC_PUSH(arena, node->pointer->users, node);
    if (node->source)
        VEC_PUSH(arena, node->source->users, node);
}

static Node *add_node(Arena *arena, Node fields) {
    Node *node = arena_copy(arena, &fields, sizeof fields);
    node_link(arena, node);
    return node;
}

static bool still_uses(const Node *user, const Node *node) {
    return user->kind != NODE_ERASED && (user->pointer == node || user->source == node);
}

/* The newest first. */
static Nodes users_of(Arena *arena, const Node *node) {
    Nodes users = {0};
    for (uint32_t i = node->users.count; i-- > 0;) {
        Node *user = node->users.items[i];
        if (still_uses(user, node))
            VEC_PUSH(arena, users, user);
    }
    return users;
}

static void replace_node(Arena *arena, Node *old, Node *new) {
    Nodes users = users_of(arena, old);
    VEC_EACH (user, users) {
        *((*user)->pointer == old ? &(*user)->pointer : &(*user)->source) = new;
        VEC_PUSH(arena, new->users, *user);
    }
    old->kind = NODE_ERASED;
}

static Node *add_part(Arena *arena, Node *whole, uint32_t position, const Type *type) {
    return add_node(arena, (Node){NODE_PART, type, whole, .position = position});
}

/* The same, but a part of a part is addressed in one step. */
static Node *add_merged_part(Arena *arena, Node *whole, uint32_t position, const Type *type) {
    if (whole->kind != NODE_PART)
        return add_part(arena, whole, position, type);
    Node *part = add_part(arena, whole->pointer, whole->position + position, type);
    part->global = whole->global;
    return part;
}

static void merge_parts(Arena *arena, Node *whole) {
    Nodes users = users_of(arena, whole);
    VEC_EACH (user, users) {
        Node *part = *user;
        if (part->kind != NODE_PART)
            continue;
        if (whole->kind == NODE_PART) {
            part = add_merged_part(arena, whole, part->position, part->type);
            replace_node(arena, *user, part);
        }
        merge_parts(arena, part);
    }
}

/* ---- Copies ---- */

static bool is_aggregate(const Type *type) {
    return type->kind == TYPE_STRUCT || type->kind == TYPE_ARRAY;
}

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

static void split_copy(Arena *arena, Node *copy) {
    for (uint32_t i = 0; i < member_count(copy->type); i++) {
        Node member = member_of(copy->type, i);
        bool is_copied = is_aggregate(member.type) && member.type->holds_objects;
        Node *(*add)(Arena *, Node *, uint32_t, const Type *) =
            is_copied ? add_merged_part : add_part;
        Node *to = add(arena, copy->pointer, member.position, member.type);
        Node *from = add(arena, copy->source, member.position, member.type);
        if (is_copied) {
            add_node(arena, (Node){NODE_COPY, member.type, to, from});
        } else {
            Node *store = add_node(arena, (Node){NODE_STORE, member.type, to});
            add_node(arena, (Node){NODE_LOAD, member.type, from, .store = store});
        }
    }
    copy->kind = NODE_ERASED;
}

typedef struct {
    uint32_t writes, reads;
} Accesses;

static void count_accesses(const Node *node, Accesses *accesses) {
    VEC_EACH (item, node->users) {
        const Node *user = *item;
        if (!still_uses(user, node))
            continue;
        if (user->kind == NODE_PART)
            count_accesses(user, accesses);
        else if (user->kind == NODE_LOAD || user->source == node)
            accesses->reads++;
        else
            accesses->writes++;
    }
}

static Accesses accesses_of(const Node *variable) {
    Accesses accesses = {0};
    count_accesses(variable, &accesses);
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
static bool can_forward(const Node *source) {
    if (source->kind != NODE_VARIABLE)
        return is_in_block(source);
    Accesses accesses = accesses_of(source);
    return accesses.writes <= 1 || accesses.reads == 1;
}

/* The copy that is all that writes the variable, or else all that reads it; or NULL. */
static Node *copy_to_forward(const Node *variable, Nodes users) {
    Accesses accesses = accesses_of(variable);
    Node *reading = NULL;
    VEC_EACH (item, users) {
        Node *user = *item;
        if (user->kind != NODE_COPY || user->pointer == user->source)
            continue;
        if (user->pointer == variable && accesses.writes == 1)
            return can_forward(user->source) ? user : NULL;
        if (user->source == variable && accesses.reads == 1)
            reading = user;
    }
    bool is_all_that_writes = reading && reading->pointer->kind == NODE_VARIABLE &&
                              accesses_of(reading->pointer).writes == 1;
    return is_all_that_writes ? reading : NULL;
}

/* Forwards what copies it can, which may erase the variable, and splits the others. */
static void lower_copies(Arena *arena, Node *variable) {
    Nodes users = users_of(arena, variable);
    Node *copy = copy_to_forward(variable, users);
    if (copy && !(has_one_user(copy->pointer) && has_one_user(copy->source))) {
        copy->kind = NODE_ERASED;
        replace_node(arena, copy->pointer, copy->source);
        if (variable->kind == NODE_VARIABLE)
            lower_copies(arena, variable);
        return;
    }
    VEC_EACH (user, users)
        if ((*user)->kind == NODE_COPY)
            split_copy(arena, *user);
}

/* ---- Variables ---- */

/* Of DXC's LLVM type, in which an object has the members of its class. */
static uint64_t size_of(const Type *type) {
    if (!type->holds_objects)
        return layout_buffer_size(type);
    if (type->kind == TYPE_ARRAY)
        return type->length * size_of(type->element);
    if (type->kind == TYPE_OBJECT) {
        const ObjectInfo *info = &object_info[type->object];
        bool has_mips = info->resource_class == CLASS_SRV && info->kind <= KIND_TEXTURE_CUBE_ARRAY;
        return (type->element ? size_of(type->element) : 4) + (has_mips ? 4 : 0);
    }
    uint64_t size = 0;
    VEC_EACH (field, type->record->fields)
        size += size_of(field->type);
    return size;
}

/* Among equals, statics go first, by name. */
static bool is_smaller(const Node *a, const Node *b) {
    if (a->size != b->size)
        return a->size < b->size;
    return b->global && (!a->global || strcmp(a->global->name->text, b->global->name->text) > 0);
}

static void sift_up(Node **items, uint32_t at, Node *node) {
    for (; at > 0 && is_smaller(items[(at - 1) / 2], node); at = (at - 1) / 2)
        items[at] = items[(at - 1) / 2];
    items[at] = node;
}

/* Among variables of one size, the order is that of a std::priority_queue. So these two take the
 * very steps that every C++ library takes. */
static void heap_push(Arena *arena, Nodes *heap, Node *node) {
    node->size = size_of(node->type);
    VEC_PUSH(arena, *heap, node);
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
static void split_variable(Arena *arena, Node *variable, Nodes *heap) {
    uint32_t count = member_count(variable->type);
    Node *members = NEW_ARRAY(arena, Node, count);
    for (uint32_t i = 0; i < count; i++) {
        members[i] = member_of(variable->type, i);
        members[i].kind = NODE_VARIABLE;
        members[i].global = variable->global;
        heap_push(arena, heap, &members[i]);
    }
    Nodes users = users_of(arena, variable);
    VEC_EACH (item, users) {
        Node *part = *item, *member = members + count - 1;
        if (part->kind != NODE_PART || !count)
            continue;
        while (member->position > part->position)
            member--;
        if (part->type->plain != member->type->plain)
            member = add_part(arena, member, part->position - member->position, part->type);
        replace_node(arena, part, member);
    }
}

void replace_variables(Arena *arena, Nodes variables) {
    Nodes heap = {0};
    VEC_EACH (variable, variables) {
        heap_push(arena, &heap, *variable);
        merge_parts(arena, *variable);
    }
    while (heap.count) {
        Node *variable = heap_pop(&heap);
        if (!is_aggregate(variable->type) || !variable->type->holds_objects)
            continue;
        lower_copies(arena, variable);
        if (variable->kind == NODE_VARIABLE)
            split_variable(arena, variable, &heap);
    }
}

/* Whether an object is loaded for more than to be copied to where nothing needs it. */
static bool is_needed(Arena *arena, Node *pointer) {
    Nodes users = users_of(arena, pointer);
    pointer->users.count = 0; /* copies may go round in a circle */
    bool is_found = false;
    VEC_EACH (user, users)
        is_found = is_found || ((*user)->kind == NODE_LOAD &&
                                (!(*user)->store || is_needed(arena, (*user)->store->pointer)));
    if (is_found)
        pointer->users = users;
    return is_found;
}

Nodes loaded_objects(Arena *arena, Node *block) {
    merge_parts(arena, block);
    Nodes parts = users_of(arena, block), loaded = {0};
    VEC_EACH (part, parts)
        if (type_is_resource((*part)->type) && is_needed(arena, *part))
            VEC_PUSH(arena, loaded, *part);
    return loaded;
}
