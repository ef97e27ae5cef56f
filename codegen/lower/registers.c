/* Gives registers to the resources that the optimised code uses, as DXC does: each class on its
 * own, in the order of declaration, each at the lowest registers that are free. */
#include "codegen/lower/registers.h"

#include "codegen/lower/resource_rules.h"
#include "model/resource.h"
#include "support/diagnostics.h"
#include "support/map.h"

#include <assert.h>
#include <stdlib.h>

static const uint64_t REGISTER_LIMIT = (uint64_t)UINT32_MAX + 1;

typedef struct Gap {
    uint64_t start, end;
} Gap;

/* The free registers of one class in one space. The last gap reaches REGISTER_LIMIT. */
typedef struct Space {
    VEC(Gap) gaps;
    uint32_t first_open; /* the gaps before it are used up */
    const Resource *unbounded;
} Space;

typedef struct Binder {
    Compiler *c;
    Map spaces; /* by number + 1 */
} Binder;

Resource *add_member_element(Compiler *c, Module *module, const Resource *member,
                             uint32_t element) {
    assert(member->is_member && element < member->count);
    const char *subscripts = "";
    VEC(uint32_t) lengths = {0};
    for (const Type *type = member->declared; type->kind == TYPE_ARRAY; type = type->element)
        VEC_PUSH(&c->arena, lengths, type->length);
    for (uint32_t i = lengths.count, rest = element; i-- > 0; rest /= lengths.items[i])
        subscripts = arena_format(&c->arena, ".%u%s", rest % lengths.items[i], subscripts);

    Name *name = name_of(c, arena_format(&c->arena, "%s%s", member->name->text, subscripts));
    Resource *resource = resource_new(c, &module->resources, name, member->loc, member->type);
    resource->rank = member->rank;
    resource->turn = member_turn(module->program, member, element);
    resource->has_register = member->has_register;
    resource->has_space = member->has_space;
    resource->lower_bound = member->lower_bound + element;
    return resource;
}

static Space *space_of(Binder *binder, uint32_t number) {
    Arena *arena = &binder->c->arena;
    Space **space = (Space **)map_slot(arena, &binder->spaces, (void *)((uintptr_t)number + 1));
    if (!*space) {
        *space = NEW(arena, Space);
        VEC_PUSH(arena, (*space)->gaps, (Gap){0, REGISTER_LIMIT});
    }
    return *space;
}

static uint64_t end_of(const Resource *resource) {
    return resource->count == UNBOUNDED ? REGISTER_LIMIT
                                        : (uint64_t)resource->lower_bound + resource->count;
}

static int compare_registers(const void *left, const void *right) {
    const Resource *a = *(Resource *const *)left, *b = *(Resource *const *)right;
    if (a->space != b->space)
        return a->space < b->space ? -1 : 1;
    if (a->lower_bound != b->lower_bound)
        return a->lower_bound < b->lower_bound ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

static void report_overlap(Compiler *c, const Resource *a, const Resource *b) {
    const Resource *earlier = a->index < b->index ? a : b, *later = earlier == a ? b : a;
    char letter = resource_class_letter(resource_class(a));
    diag_error(c, later->loc, "resource '%s' at register %c%u overlaps with '%s' at %c%u, space %u",
               later->name->text, letter, later->lower_bound, earlier->name->text, letter,
               earlier->lower_bound, a->space);
    diag_note(c, earlier->loc, "'%s' is declared here", earlier->name->text);
}

/* Ranges must be reserved in ascending order. */
static void reserve(Binder *binder, const Resource *resource) {
    Space *space = space_of(binder, resource->space);
    Gap *last = &VEC_LAST(space->gaps);
    if (resource->count == UNBOUNDED)
        space->unbounded = resource;
    if (resource->lower_bound > last->start) {
        last->end = resource->lower_bound;
        VEC_PUSH(&binder->c->arena, space->gaps, (Gap){end_of(resource), REGISTER_LIMIT});
    } else if (end_of(resource) > last->start) {
        last->start = end_of(resource);
    }
}

/* A resource that is not used gives up its registers, except under FXC's rule. */
static Resources explicit_resources(Compiler *c, const Module *module, ResourceClass class) {
    Resources found = {0};
    VEC_EACH (item, module->resources) {
        Resource *resource = *item;
        bool reserves = c->options->legacy_resource_reservation && !resource->is_member;
        if (resource->has_register && resource_class(resource) == class &&
            (resource->is_used || reserves))
            VEC_PUSH(&c->arena, found, resource);
    }
    VEC_SORT(&c->arena, found, compare_registers);
    return found;
}

static void reserve_explicit(Binder *binder, Resources sorted) {
    const Resource *previous = NULL;
    VEC_EACH (item, sorted) {
        const Resource *resource = *item;
        if (end_of(resource) > REGISTER_LIMIT) {
            diag_error(binder->c, resource->loc, "resource '%s' runs past the last register",
                       resource->name->text);
            continue;
        }
        reserve(binder, resource);
        if (!resource->is_used)
            continue;
        if (previous && previous->space == resource->space &&
            resource->lower_bound < end_of(previous))
            report_overlap(binder->c, previous, resource);
        previous = resource;
    }
}

static Gap *find_gap(Space *space, uint32_t count) {
    Gap *gaps = space->gaps.items, *last = &VEC_LAST(space->gaps);
    if (count == UNBOUNDED)
        return last->start < last->end ? last : NULL;
    while (gaps + space->first_open < last &&
           gaps[space->first_open].start == gaps[space->first_open].end)
        space->first_open++;
    for (Gap *gap = gaps + space->first_open; gap <= last; gap++)
        if (gap->end - gap->start >= count)
            return gap;
    return NULL;
}

static void bind_implicit(Binder *binder, Resource *resource) {
    Space *space = space_of(binder, resource->space);
    Gap *gap = find_gap(space, resource->count);
    if (!gap) {
        diag_error(binder->c, resource->loc, "no registers are left for resource '%s' in space %u",
                   resource->name->text, resource->space);
        if (space->unbounded)
            diag_note(binder->c, space->unbounded->loc, "the unbounded array '%s' takes the rest",
                      space->unbounded->name->text);
        return;
    }
    resource->lower_bound = (uint32_t)gap->start;
    gap->start = end_of(resource);
    if (resource->count == UNBOUNDED)
        space->unbounded = resource;
}

static void bind_class(Compiler *c, const Module *module, ResourceClass class, Resources used) {
    const Options *options = c->options;
    bool left_to_linker = options->stage == STAGE_LIBRARY && !options->has_auto_binding_space;
    Binder binder = {.c = c};
    reserve_explicit(&binder, explicit_resources(c, module, class));
    for (uint32_t id = 0; id < used.count; id++) {
        Resource *resource = used.items[id];
        resource->id = id;
        if (resource->has_register)
            continue;
        if (!resource->has_space)
            resource->space = left_to_linker ? UNBOUND : options->auto_binding_space;
        if (left_to_linker)
            resource->lower_bound = UNBOUND;
        else
            bind_implicit(&binder, resource);
    }
}

static int compare_ranks(const void *left, const void *right) {
    const Resource *a = *(Resource *const *)left, *b = *(Resource *const *)right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    if (a->turn != b->turn)
        return a->turn < b->turn ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

static UsedResources resources_used(Compiler *c, const Module *module) {
    UsedResources used = {0};
    VEC_EACH (resource, module->resources)
        if (resource_has_binding(*resource))
            VEC_PUSH(&c->arena, used.of_class[resource_class(*resource)], *resource);
    for (Resources *list = used.of_class; list < used.of_class + CLASS_NONE; list++)
        VEC_SORT(&c->arena, *list, compare_ranks);
    return used;
}

void bind_resources(Compiler *c, Module *module) {
    check_used_resources(c, module);
    module->used = resources_used(c, module);
    for (ResourceClass class = 0; class < CLASS_NONE; class ++)
        if (module->used.of_class[class].count > 0)
            bind_class(c, module, class, module->used.of_class[class]);
}
