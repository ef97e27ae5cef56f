/* Prints the loads, stores and branches of one thread, as it runs. */
#include "runner/machine/machine.h"
#include "support/system.h"

#include <inttypes.h>

/* How far past a branch to look for an instruction that has a line. */
enum { MOST_WITHOUT_LINE = 1000 };

static void print_line(Machine *m, Arena *arena, LLVMValueRef source, const char *text) {
    Buffer line = {arena};
    buffer_print(&line, "%s: note: %s\n", program_place(arena, m->program, source), text);
    progress_erase(m->dispatch.observer);
    system_write_stream(STREAM_ERROR, buffer_bytes(&line));
}

/* DXIL does not say whether an integer is signed, so one that is not small is shown both ways. */
static void print_number(Buffer *out, NumberType type, uint64_t bits) {
    bits &= number_mask(type);
    if (number_is_float(type))
        buffer_print(out, "%.*g", type == NUMBER_F64 ? DBL_DECIMAL_DIG : FLT_DECIMAL_DIG,
                     number_to_double(type, bits));
    else if (bits <= INT16_MAX)
        buffer_print(out, "%" PRIu64, bits);
    else
        buffer_print(out, "%" PRId64 " (0x%" PRIX64 ")", number_signed(type, bits), bits);
}

/* A component that the shader has no use for is `_`, and none of those ends the list. */
static const char *values_text(Arena *arena, Lane lane, const Register *registers, uint32_t count) {
    Buffer text = {arena};
    while (count > 1 && registers[count - 1] == REGISTER_UNUSED)
        count--;
    for (uint32_t i = 0; i < count; i++) {
        buffer_print(&text, "%s", i ? ", " : "");
        if (registers[i] == REGISTER_UNUSED)
            buffer_print(&text, "_");
        else
            print_number(&text, lane.in->type,
                         row_get(register_row(lane.m, registers[i]), lane.index));
    }
    return count > 1 ? arena_format(arena, "(%s)", buffer_text(&text)) : buffer_text(&text);
}

static const char *load_text(Arena *arena, Lane lane) {
    const Instruction *in = lane.in;
    uint32_t count = in->unit == UNIT_MEMORY ? 1 : loaded_components(in);
    return arena_format(arena, "loads %s from %s", values_text(arena, lane, in->results, count),
                        target_text(arena, lane));
}

static const char *store_text(Arena *arena, Lane lane, uint32_t first, uint32_t count) {
    return arena_format(arena, "stores %s to %s",
                        values_text(arena, lane, lane.in->operands + first, count),
                        target_text(arena, lane));
}

/* A typed store has four values, however few channels there are. */
static const char *resource_store_text(Arena *arena, Lane lane) {
    const View *view = lane_view(lane, 0);
    uint32_t count = texture_form(view->shape.kind).dimensions ? view->resource->format.channels
                                                               : stored_components(lane);
    return store_text(
        arena, lane, first_stored_operand(lane.in),
        count < MAX_CHANNELS || lane.in->op == DX_RAW_BUFFER_VECTOR_STORE ? count : MAX_CHANNELS);
}

static const char *atomic_name(Lane lane) {
    static const char *const names[] = {[ATOMIC_ADD] = "InterlockedAdd",
                                        [ATOMIC_AND] = "InterlockedAnd",
                                        [ATOMIC_OR] = "InterlockedOr",
                                        [ATOMIC_XOR] = "InterlockedXor",
                                        [ATOMIC_IMIN] = "InterlockedMin",
                                        [ATOMIC_IMAX] = "InterlockedMax",
                                        [ATOMIC_UMIN] = "InterlockedMin",
                                        [ATOMIC_UMAX] = "InterlockedMax",
                                        [ATOMIC_EXCHANGE] = "InterlockedExchange"};
    switch (lane.in->op) {
    case OP_ATOMIC: return names[lane.in->detail];
    case DX_ATOMIC_BIN_OP: return names[lane_operand(lane, 1) % COUNT_OF(names)];
    default: return "InterlockedCompareExchange";
    }
}

static const char *atomic_text(Arena *arena, Lane lane) {
    const Instruction *in = lane.in;
    const char *text =
        arena_format(arena, "does %s of %s on %s", atomic_name(lane),
                     values_text(arena, lane, in->operands + in->operand_count - 1, 1),
                     target_text(arena, lane));
    if (!result_is_used(in, 0))
        return text;
    return arena_format(arena, "%s, which was %s", text, values_text(arena, lane, in->results, 1));
}

static const char *counter_text(Arena *arena, Lane lane) {
    return arena_format(arena, "%s %s, and gets %s",
                        (int8_t)lane_operand(lane, 1) > 0 ? "increments" : "decrements",
                        target_text(arena, lane), values_text(arena, lane, lane.in->results, 1));
}

static const char *signature_text(Arena *arena, Lane lane) {
    const Instruction *in = lane.in;
    bool is_output = in->op == DX_STORE_OUTPUT;
    const Program *program = lane.m->program;
    const Semantic *row = signature_row(is_output ? &program->outputs : &program->inputs,
                                        lane_operand(lane, 0), lane_operand(lane, 1));
    if (!row)
        return NULL;
    return arena_format(arena, is_output ? "stores %s to %s%u.%c" : "loads %s from %s%u.%c",
                        values_text(arena, lane, is_output ? in->operands + 3 : in->results, 1),
                        one_line(arena, row->name), row->index,
                        "xyzw"[lane_operand(lane, 2) % ROW_COMPONENTS]);
}

/* The copies that stand for phis have no line of their own. */
static LLVMValueRef first_with_line(const Program *program, uint32_t position) {
    for (uint32_t i = 0; i < MOST_WITHOUT_LINE; i++) {
        const Instruction *in = &program->code.items[position];
        bool jumps = in->op == OP_BRANCH && in->operand_count == 1;
        if (in->op == OP_RETURN || (!jumps && in->op != OP_COPY && source_has_line(in->source)))
            return in->source;
        position = jumps ? in->targets[0] : position + 1;
    }
    return NULL;
}

/* A compiler may invert a condition, so its value is shown only for want of a line. */
static const char *branch_text(Arena *arena, Lane lane) {
    const Program *program = lane.m->program;
    LLVMValueRef next = first_with_line(program, lane.m->wave->positions[lane.index]);
    if (source_has_line(next))
        return arena_format(arena, "branches to %s", program_place(arena, program, next));
    return arena_format(arena, "branches on %s", values_text(arena, lane, lane.in->operands, 1));
}

static const char *control_text(Arena *arena, Lane lane) {
    switch (lane.in->op) {
    case OP_BRANCH: return lane.in->operand_count > 1 ? branch_text(arena, lane) : NULL;
    case OP_RETURN: return "ends";
    case DX_DISCARD: return lane_operand(lane, 0) ? "discards its pixel" : NULL;
    default:
        return lane.m->wave->positions[lane.index] & WAITING ? "waits for its group at a barrier"
                                                             : "passes a memory barrier";
    }
}

/* NULL for an instruction that only computes. */
static const char *deed_text(Arena *arena, Lane lane) {
    const Instruction *in = lane.in;
    switch (in->op) {
    case OP_LOAD:
    case DX_TEXTURE_LOAD: return load_text(arena, lane);
    case OP_STORE: return store_text(arena, lane, 1, 1);
    case OP_ATOMIC:
    case OP_COMPARE_EXCHANGE:
    case DX_ATOMIC_BIN_OP:
    case DX_ATOMIC_COMPARE_EXCHANGE: return atomic_text(arena, lane);
    case DX_BUFFER_UPDATE_COUNTER: return counter_text(arena, lane);
    default: break;
    }
    bool writes = writes_resource(in->unit, in->op);
    switch (in->unit) {
    case UNIT_CONTROL: return control_text(arena, lane);
    case UNIT_STAGE: return dx_op_uses_signature(in->op) ? signature_text(arena, lane) : NULL;
    case UNIT_SAMPLER: return writes || in->op == DX_CALCULATE_LOD ? NULL : load_text(arena, lane);
    case UNIT_BUFFER: return writes ? resource_store_text(arena, lane) : load_text(arena, lane);
    case UNIT_TEXTURE: return writes ? resource_store_text(arena, lane) : NULL;
    default: return NULL;
    }
}

void follow_instruction(Machine *m, const Instruction *in) {
    Arena arena = {0};
    EACH_LANE (lane, m) {
        const char *text = m->wave->first_thread + lane == m->followed_thread
                               ? deed_text(&arena, (Lane){m, in, lane})
                               : NULL;
        if (text)
            print_line(m, &arena, in->source, text);
    }
    arena_free(&arena);
}

void follow_prepare(Machine *m) {
    const Program *program = m->program;
    const uint32_t *id = m->dispatch.observer->followed, *count = m->dispatch.group_count;
    uint32_t group[3], thread[3];
    bool is_inside = true;
    for (uint32_t axis = 0; axis < 3; axis++) {
        group[axis] = id[axis] / program->group_size[axis];
        thread[axis] = id[axis] % program->group_size[axis];
        is_inside &= group[axis] < count[axis];
    }
    while (memcmp(m->threads[m->followed_thread].id, thread, sizeof thread) != 0)
        m->followed_thread++;
    if (is_inside)
        m->followed_group = ((uint64_t)group[2] * count[1] + group[1]) * count[0] + group[0];
    const char *name = thread_text(m->arena, program, group, thread);
    print_line(m, m->arena, NULL,
               !is_inside ? arena_format(m->arena, "%s does not run", name)
               : program->has_lines
                   ? arena_format(m->arena, "following %s", name)
                   : arena_format(m->arena, "following %s (" HOW_TO_GET_LINES ")", name));
}
