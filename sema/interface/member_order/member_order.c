/* Finds the order in which DXC gives registers to the objects inside uniform structs and blocks.
 *
 * DXC has no rule for it. It makes a resource of such an object when it lowers the first load of
 * it, and it comes to the loads by way of LLVM's use lists, whose order follows from all that has
 * been done to the code. So this folder does the same to a graph of just the pointers:
 *
 *     survey.c      the front end's order of constants and declarations
 *     sketch.c      the pointers of each function, and inlining
 *     use_graph.c   scalar replacement, and the way to the loads
 */
#include "sema/interface/member_order/member_order.h"

#include "model/resource.h"
#include "sema/interface/member_order/sketch.h"

#include <stdlib.h>

/* DXC takes copies of one size in an order that any other variable can change, and a sketch may
 * lack some of its temporaries. So a few variants are drawn, each with one more. */
enum { VARIANT_COUNT = 4 };

typedef struct Linker {
    Graph *graph;
    Nodes blocks; /* the oldest first */
} Linker;

static void link_steps(Linker *linker, const Trace *trace) {
    VEC_EACH (step, trace->steps) {
        node_link(linker->graph, step->node);
        if (step->node->kind == NODE_BLOCK)
            VEC_PUSH(linker->graph->arena, linker->blocks, step->node);
    }
}

static void link_clone(Linker *linker, const Trace *trace) {
    link_steps(linker, trace);
    for (uint32_t i = trace->deferred.count; i-- > 0;)
        link_clone(linker, trace->deferred.items[i]);
}

static int compare_steps(const void *left, const void *right) {
    const Step *a = left, *b = right;
    if (a->phase != b->phase)
        return a->phase < b->phase ? -1 : 1;
    if (a->time != b->time)
        return a->time < b->time ? -1 : 1;
    return (a->node->position > b->node->position) - (a->node->position < b->node->position);
}

static void link_entry(Linker *linker, const Trace *entry) {
    VEC_SORT(linker->graph->arena, entry->steps, compare_steps);
    link_steps(linker, entry);
    VEC_EACH (call, entry->deferred)
        link_clone(linker, *call);
}

/* The inliner puts the variables of each callee before all others. */
static void list_variables(Arena *arena, const Frame *frame, Nodes *list) {
    for (uint32_t i = frame->callees.count; i-- > 0;)
        list_variables(arena, frame->callees.items[i], list);
    for (uint32_t i = frame->temporaries.count; i-- > 0;)
        VEC_PUSH(arena, *list, frame->temporaries.items[i]);
    VEC_EACH (local, frame->locals)
        VEC_PUSH(arena, *list, *local);
}

/* The pointers to blocks that are left, the oldest first. */
static Nodes play_variant(Graph *graph, Survey *survey, uint32_t variant) {
    Sema *s = survey->walker.s;
    Linker linker = {graph};
    Node *extra = NEW(s->arena, Node);
    *extra = (Node){NODE_VARIABLE, type_scalar(s->c, SCALAR_INT)};
    VEC_EACH (entry, s->program->entries) {
        const Sketch *sketch = sketch_entry(graph, survey, entry->function, variant % 2);
        link_entry(&linker, &sketch->trace);
        VEC_EACH (copy, sketch->copies)
            narrow_copy(graph, *copy);
        Nodes variables = sketch->statics;
        for (uint32_t i = 0; i < variant; i++)
            VEC_PUSH(s->arena, variables, extra);
        list_variables(s->arena, &sketch->entry, &variables);
        replace_variables(graph, variables);
    }
    return linker.blocks;
}

/* Numbers the objects of each class from 1, and returns them in that order. */
static Nodes give_turns(Graph *graph, Survey *survey, uint32_t variant, BytesMap *turns) {
    Arena *arena = graph->arena;
    Nodes blocks = play_variant(graph, survey, variant);
    uint32_t counts[CLASS_NONE] = {0};
    Nodes objects = {0};
    for (uint32_t i = blocks.count; i-- > 0;) {
        Nodes loaded = loaded_objects(graph, blocks.items[i]);
        VEC_EACH (part, loaded) {
            uint32_t *turn = member_turn_slot(arena, turns, (*part)->global, (*part)->position);
            if (*turn)
                continue;
            *turn = ++counts[object_info[(*part)->type->object.kind].resource_class];
            VEC_PUSH(arena, objects, *part);
        }
    }
    return objects;
}

static bool has_implicit_registers(const Var *uniform) {
    VEC_EACH (resource, uniform->resources)
        if (!(*resource)->has_register)
            return true;
    return false;
}

/* The first uniform with implicit registers whose objects have other turns in a variant, or NULL.
 */
static const Var *first_reordered(Sema *s, Survey *survey, uint32_t variant) {
    BytesMap turns = {0};
    Nodes objects = give_turns(&(Graph){s->arena}, survey, variant, &turns);
    const Var *harmless = NULL;
    VEC_EACH (object, objects) {
        const Var *owner = (*object)->global;
        uint32_t position = (*object)->position;
        if (owner == harmless ||
            *member_turn_slot(s->arena, &turns, owner, position) ==
                *member_turn_slot(s->arena, &s->program->member_turns, owner, position))
            continue;
        if (has_implicit_registers(owner))
            return owner;
        harmless = owner;
    }
    return NULL;
}

void order_member_objects(Sema *s) {
    uint64_t count = 0, implicit_count = 0;
    const Var *first_implicit = NULL;
    VEC_EACH (item, s->program->resources) {
        const Resource *resource = *item;
        count += resource->is_member ? resource->count : 0;
        if (resource->is_member && !resource->has_register) {
            implicit_count += resource->count;
            first_implicit = first_implicit ? first_implicit : resource->owner;
        }
    }
    if (count < 2)
        return;
    Survey survey = survey_new(s);
    Graph graph = {s->arena};
    give_turns(&graph, &survey, 0, &s->program->member_turns);
    if (implicit_count < 2)
        return;
    const Var *doubtful = graph_is_too_large(&graph) ? first_implicit : NULL;
    for (uint32_t variant = 1; variant < VARIANT_COUNT && !doubtful; variant++)
        doubtful = first_reordered(s, &survey, variant);
    if (doubtful)
        diag_warning(s->c, WARN_DXC_REGISTER_ORDER, doubtful->loc,
                     "DXC may give the resources in '%s' other registers, since its order for them "
                     "changes with unrelated code; name their registers",
                     doubtful->name->text);
}
