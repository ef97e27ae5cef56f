/* The short pass list that follows a builder which has already folded, inlined and unrolled. */
#include "codegen/module.h"
#include "codegen/optimize/branches.h"
#include "codegen/optimize/dead_code.h"
#include "codegen/optimize/dead_operands.h"
#include "codegen/optimize/reassociate.h"
#include "codegen/optimize/refold.h"
#include "codegen/optimize/sink.h"

/* A round passes constants through all the code, but not round a loop. Shaders need one or two. */
enum { MOST_ROUNDS = 8 };

/* DXC keeps the stores to a groupshared array that nothing reads, and with them the bindings of the
 * resources that they come from. In a library, another module may do the reading. */
static bool erase_unread_groupshared(Compiler *c, const Module *module) {
    bool has_erased = false;
    VEC_EACH (array, module->shared_arrays)
        if (!array->is_in_array && c->options->stage != STAGE_LIBRARY)
            has_erased |= erase_unread_stores(array->global);
    return has_erased;
}

static void optimize_function(Compiler *c, Module *module, LLVMValueRef function) {
    Builder *b = module->builder;
    Graph *graph = graph_of(b, function);
    Slice live = {graph};
    do
        sweep_dead_code(&live);
    while (erase_unread_groupshared(c, module));
    /* Without branches or exact code, the builder has seen all that there is to fold. */
    bool may_fold = graph->nodes.count > 1 || b->has_exact_code;
    for (int round = 0; may_fold && round < MOST_ROUNDS; round++) {
        bool has_changed = simplify_branches(graph);
        has_changed |= refold_function(graph);
        if (!has_changed)
            break;
        sweep_dead_code(&live);
    }
    if (!b->optimizes)
        return;
    if (reassociate_function(graph))
        sweep_dead_code(&live);
    if (graph->nodes.count == 1)
        return;
    sink_instructions(graph);
    if (drop_dead_operands(graph))
        sweep_dead_code(&live);
}

void module_optimize(Compiler *c, Module *module) {
    for (uint32_t i = 0; i < module->program->entries.count; i++) {
        module->builder->keeps_rounding = entry_keeps_rounding(&module->program->entries.items[i]);
        optimize_function(c, module, module->functions[i]);
    }
}
