/* Finishes translated code: drops what is dead, and packs its values into few registers. Each lane
 * has its own slot in a register, so a value lives just as long as it would in a single thread. */
#include "runner/translate/translate.h"

typedef struct Usage {
    uint32_t reads;
    Reading reading;
    bool is_seen, is_wide;
    uint32_t first, last; /* the positions between which it is live */
    Register assigned;
    Register next_ending; /* another that ends at the same position */
} Usage;

static bool has_effect(const Instruction *instruction) {
    if (instruction->op >= DX_OP_LIMIT)
        return instruction->op >= OP_FIRST_WITH_EFFECT;
    return dx_class_info[dx_op_info[instruction->op].op_class].effect > EFFECT_READS;
}

static bool is_needed(const Instruction *instruction, const Usage *usages) {
    for (uint32_t i = 0; i < instruction->result_count; i++)
        if (usages[instruction->results[i]].reads)
            return true;
    return has_effect(instruction);
}

static uint64_t operand_bits(Translator *t, const Instruction *instruction, uint32_t index) {
    return t->registers.items[instruction->operands[index]].bits;
}

/* What the instruction takes its operands for. */
static Reading reading_of_operands(Translator *t, const Instruction *instruction,
                                   const Usage *usages) {
    Reading result = instruction->result_count ? usages[instruction->results[0]].reading : 0;
    if (result == READ_UAV_INDEX && instruction->unit == UNIT_INTEGER)
        return result;
    switch (instruction->op) {
    case DX_CREATE_HANDLE:
        return operand_bits(t, instruction, 0) == CLASS_UAV ? READ_UAV_INDEX : READ_INTEGER;
    case DX_ANNOTATE_HANDLE:
        return operand_bits(t, instruction, 1) & PROPERTY_UAV ? READ_UAV_INDEX : READ_INTEGER;
    case DX_LEGACY_F16_TO_F32: return READ_HALVES;
    case DX_CREATE_HANDLE_FROM_BINDING:
    case DX_CREATE_HANDLE_FROM_HEAP:
    case DX_WAVE_READ_LANE_FIRST:
    case OP_COPY:
    case OP_SELECT: return result;
    case OP_LSHR:
    case OP_AND:
    case OP_ZEXT:
        if (result == READ_HALVES)
            return READ_HALVES;
        bool takes_upper_half = instruction->op == OP_LSHR && operand_bits(t, instruction, 1) == 16;
        return takes_upper_half ? READ_SHORTS : READ_INTEGER;
    case DX_STORE_OUTPUT: /* but not for a row that is chosen at run time */
        if (!t->registers.items[instruction->operands[1]].is_constant)
            return READ_INTEGER;
        break;
    case OP_STORE: break;
    default:
        if (instruction->unit != UNIT_FLOAT)
            return READ_INTEGER;
    }
    return reading_of_type(instruction->type);
}

static void note_readings(Translator *t, Instruction *instruction, Usage *usages) {
    Reading reading = reading_of_operands(t, instruction, usages);
    for (uint32_t i = 0; i < instruction->operand_count && reading != READ_INTEGER; i++)
        usages[instruction->operands[i]].reading = reading;
    if (instruction->unit != UNIT_BUFFER)
        return;
    instruction->readings = NEW_ARRAY(t->arena, Reading, instruction->result_count);
    for (uint32_t i = 0; i < instruction->result_count; i++)
        instruction->readings[i] = instruction->type != NUMBER_I32
                                       ? reading_of_type(instruction->type)
                                       : usages[instruction->results[i]].reading;
}

/* Returns, for each position, whether its instruction stays. */
static bool *find_needed(Translator *t, Usage *usages) {
    Program *program = t->program;
    VEC_EACH (instruction, program->code)
        for (uint32_t i = 0; i < instruction->operand_count; i++)
            usages[instruction->operands[i]].reads++;
    bool *needed = NEW_ARRAY(t->arena, bool, program->code.count);
    for (uint32_t position = program->code.count; position-- > 0;) {
        Instruction *instruction = &program->code.items[position];
        needed[position] = is_needed(instruction, usages);
        if (needed[position])
            note_readings(t, instruction, usages);
        else
            for (uint32_t i = 0; i < instruction->operand_count; i++)
                usages[instruction->operands[i]].reads--;
    }
    return needed;
}

/* Closes the gaps, and turns labels into positions. */
static void keep_only(Translator *t, const bool *needed) {
    Program *program = t->program;
    uint32_t *moved = NEW_ARRAY(t->arena, uint32_t, program->code.count), kept = 0;
    for (uint32_t position = 0; position < program->code.count; position++) {
        moved[position] = kept;
        if (needed[position])
            program->code.items[kept++] = program->code.items[position];
    }
    program->code.count = kept;
    VEC_EACH (branch, program->code)
        for (uint32_t i = 0; branch->op == OP_BRANCH && i < branch->operand_count; i++)
            branch->targets[i] = moved[t->label_positions.items[branch->targets[i]]];
}

typedef struct Loop {
    uint32_t start, end;
} Loop;

typedef VEC(Loop) Loops;

/* A value that comes from outside a loop must last through all of it. */
static void note_mention(Usage *usage, uint32_t position, const Loops *open) {
    if (!usage->is_seen)
        usage->first = position;
    usage->is_seen = true;
    for (uint32_t i = open->count; i > 0 && open->items[i - 1].start > usage->first; i--)
        position = open->items[i - 1].end;
    if (position > usage->last)
        usage->last = position;
}

/* For each position, the end of the loop that starts there, or 0. */
static uint32_t *find_loop_ends(Translator *t) {
    uint32_t *ends = NEW_ARRAY(t->arena, uint32_t, t->program->code.count);
    for (uint32_t position = 0; position < t->program->code.count; position++) {
        const Instruction *branch = &t->program->code.items[position];
        if (branch->op == OP_BRANCH && branch->targets[0] <= position)
            ends[branch->targets[0]] = position;
    }
    return ends;
}

static bool is_derivative(const Instruction *instruction) {
    return instruction->op < DX_OP_LIMIT && dx_op_info[instruction->op].traits == TRAITS_DERIVATIVE;
}

static void find_lifetimes(Translator *t, Usage *usages) {
    const Program *program = t->program;
    const uint32_t *loop_ends = find_loop_ends(t);
    Loops open = {0};
    for (uint32_t position = 0; position < program->code.count; position++) {
        const Instruction *instruction = &program->code.items[position];
        while (open.count && VEC_LAST(open).end < position)
            open.count--;
        if (loop_ends[position])
            VEC_PUSH(t->arena, open, (Loop){position, loop_ends[position]});
        for (uint32_t i = 0; i < instruction->operand_count; i++)
            note_mention(&usages[instruction->operands[i]], position, &open);
        for (uint32_t i = 0; i < instruction->result_count; i++)
            note_mention(&usages[instruction->results[i]], position, &open);
        /* A derivative reads lanes that have gone another way, so nothing may replace its operands.
         */
        for (uint32_t i = 0; i < instruction->operand_count && is_derivative(instruction); i++)
            usages[instruction->operands[i]].last = program->code.count - 1;
    }
}

static Register add_register(Translator *t, bool is_wide) {
    VEC_PUSH(t->arena, t->program->is_wide, is_wide);
    return t->program->is_wide.count - 1;
}

static void assign_constants(Translator *t, Usage *usages) {
    Program *program = t->program;
    usages[REGISTER_UNDEFINED].assigned = REGISTER_UNDEFINED;
    while (program->is_wide.count < FIRST_CONSTANT_REGISTER)
        add_register(t, false);
    for (Register r = FIRST_CONSTANT_REGISTER; r < t->registers.count; r++) {
        if (!t->registers.items[r].is_constant || !usages[r].reads)
            continue;
        usages[r].assigned = add_register(t, t->registers.items[r].bits > UINT32_MAX);
        VEC_PUSH(t->arena, program->constants, t->registers.items[r].bits);
    }
}

/* A result never shares a register with an operand of its instruction. */
static void assign_values(Translator *t, Usage *usages) {
    Program *program = t->program;
    Register *ending = NEW_ARRAY(t->arena, Register, program->code.count);
    VEC(Register) spares[2] = {0}; /* narrow and wide */
    for (uint32_t position = 0; position < program->code.count; position++) {
        Instruction *instruction = &program->code.items[position];
        for (uint32_t i = 0; i < instruction->operand_count; i++)
            instruction->operands[i] = usages[instruction->operands[i]].assigned;
        for (uint32_t i = 0; i < instruction->result_count; i++) {
            Usage *usage = &usages[instruction->results[i]];
            if (usage->reads && !usage->assigned) {
                bool is_wide = usage->is_wide = number_width(instruction->result_type) == 64;
                usage->assigned = spares[is_wide].count
                                      ? spares[is_wide].items[--spares[is_wide].count]
                                      : add_register(t, is_wide);
                usage->next_ending = ending[usage->last];
                ending[usage->last] = instruction->results[i];
            }
            instruction->results[i] = usage->assigned;
        }
        for (Register r = ending[position]; r; r = usages[r].next_ending)
            VEC_PUSH(t->arena, spares[usages[r].is_wide], usages[r].assigned);
    }
}

void allocate_registers(Translator *t) {
    Usage *usages = NEW_ARRAY(t->arena, Usage, t->registers.count);
    keep_only(t, find_needed(t, usages));
    find_lifetimes(t, usages);
    assign_constants(t, usages);
    assign_values(t, usages);
}
