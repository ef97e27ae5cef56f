/* Finds the loads of group-shared memory that cannot race, so that they need no watching.
 *
 * An interval is a connected part of the code, once it is cut at each barrier that orders that
 * memory; they are found by union-find. In
 *
 *     tile[i] = x;  GroupMemoryBarrierWithGroupSync();  sums[i] = tile[i - 1] + tile[i + 1];
 *
 * the second interval writes only `sums`, so its loads from `tile` meet no write. */
#include "runner/translate/translate.h"

static bool orders_group_memory(const Program *program, const Instruction *in) {
    const uint64_t *memory = constant_operand(program, in, 0);
    const uint64_t *scope = constant_operand(program, in, 1);
    if (in->op == DX_BARRIER)
        return memory && *memory & FENCE_SYNC && *memory & FENCE_GROUPSHARED;
    return in->op == DX_BARRIER_BY_MEMORY_TYPE && memory && *memory & MEMORY_GROUPSHARED && scope &&
           *scope & SCOPE_SYNC;
}

static bool is_end(const Program *program, uint32_t position) {
    const Instruction *in = &program->code.items[position];
    if (in->op == OP_BRANCH && in->operand_count == 1)
        in = &program->code.items[in->targets[0]];
    return in->op == OP_RETURN;
}

static uint32_t find_interval(uint32_t *parents, uint32_t position) {
    while (parents[position] != position)
        position = parents[position] = parents[parents[position]];
    return position;
}

static void join(uint32_t *parents, uint32_t from, uint32_t to) {
    uint32_t interval = find_interval(parents, from);
    parents[find_interval(parents, to)] = interval;
}

static uint32_t *find_intervals(Arena *arena, const Program *program) {
    uint32_t *parents = NEW_ARRAY(arena, uint32_t, program->code.count);
    for (uint32_t position = 0; position < program->code.count; position++)
        parents[position] = position;
    for (uint32_t position = 0; position < program->code.count; position++) {
        const Instruction *in = &program->code.items[position];
        if (in->op == OP_BRANCH) {
            /* A return leads to no access, and so need not join the ways to it. */
            for (uint32_t i = 0; i < in->operand_count; i++)
                if (!is_end(program, in->targets[i]))
                    join(parents, position, in->targets[i]);
        } else if (in->op != OP_RETURN && !orders_group_memory(program, in)) {
            join(parents, position, position + 1);
        }
    }
    return parents;
}

void mark_quiet_loads(Translator *t) {
    Program *program = t->program;
    Instruction *code = program->code.items;
    uint32_t *parents = find_intervals(t->arena, program);
    VariableSet *written = NEW_ARRAY(t->arena, VariableSet, program->code.count);
    for (uint32_t position = 0; position < program->code.count; position++)
        if (code[position].unit == UNIT_MEMORY && code[position].op != OP_LOAD)
            written[find_interval(parents, position)] |= code[position].variables;
    for (uint32_t position = 0; position < program->code.count; position++)
        code[position].meets_no_write =
            code[position].op == OP_LOAD &&
            !(written[find_interval(parents, position)] & code[position].variables);
}
