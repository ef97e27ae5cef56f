/* The inputs, outputs and discards of vertex and pixel shaders. Outputs are held back until a lane
 * ends, since a later discard cancels them. */
#include "runner/machine/machine.h"

enum { OPERAND_ELEMENT, OPERAND_ROW, OPERAND_COLUMN, OPERAND_REST };

typedef struct HeldOutput {
    uint64_t bits;
    NumberType type;
    bool is_stored;
} HeldOutput;

uint64_t point_value(const Access *input) {
    if (input->semantic->system_value == SV_VERTEX_ID)
        return input->point.x & number_mask(input->type);
    return number_from_double(input->type, (input->column ? input->point.y : input->point.x) + 0.5);
}

const char *point_name(Arena *arena, Stage stage, Point point) {
    return stage == STAGE_PIXEL ? arena_format(arena, "pixel (%u, %u)", point.x, point.y)
                                : arena_format(arena, "vertex %u", point.x);
}

static Point lane_point(const Machine *m, uint32_t lane) {
    return thread_point(m->program, m->group, m->threads[m->wave->first_thread + lane].id);
}

static size_t outputs_in_lane(const Machine *m) {
    return (size_t)m->program->outputs.rows.count * ROW_COMPONENTS;
}

static HeldOutput *held_output(const Machine *m, uint32_t lane, const Semantic *row,
                               uint64_t column) {
    size_t index = row - m->program->outputs.rows.items;
    return m->wave->outputs + lane * outputs_in_lane(m) + index * ROW_COMPONENTS +
           column % ROW_COMPONENTS;
}

/* Helpers run for as long as their quad has a pixel to help. */
static void end_idle_quad(Machine *m, uint32_t lane) {
    Wave *wave = m->wave;
    uint32_t first = lane - lane % QUAD_SIZE;
    uint32_t end = first + QUAD_SIZE < wave->lane_count ? first + QUAD_SIZE : wave->lane_count;
    for (uint32_t i = first; i < end; i++)
        if (!wave->is_helper[i])
            return;
    for (uint32_t i = first; i < end; i++)
        wave->positions[i] = ENDED;
}

/* A compiler may leave out the store of an undefined value. So an output that is stored on only
 * some paths is undefined on the others. */
static void leave_undefined(Machine *m, const Instruction *store) {
    const Signature *outputs = &m->program->outputs;
    const uint64_t *element = constant_operand(m->program, store, OPERAND_ELEMENT);
    const uint64_t *index = constant_operand(m->program, store, OPERAND_ROW);
    const uint64_t *column = constant_operand(m->program, store, OPERAND_COLUMN);
    const Semantic *row = element && index ? signature_row(outputs, *element, *index) : NULL;
    for (uint32_t lane = 0; row && column && lane < m->wave->lane_count; lane++)
        *held_output(m, lane, row, *column) = (HeldOutput){
            undefined_bits(m, NOISE_UNDEFINED, store->type), store->type, .is_stored = true};
}

void start_points(Machine *m) {
    const Draw *draw = &m->dispatch.draw;
    Wave *wave = m->wave;
    size_t outputs = m->dispatch.wave_size * outputs_in_lane(m);
    if (!wave->outputs)
        wave->outputs = NEW_ARRAY(m->arena, HeldOutput, outputs);
    for (size_t i = 0; i < outputs; i++)
        wave->outputs[i].is_stored = false;
    VEC_EACH (in, m->program->code)
        if (in->op == DX_STORE_OUTPUT)
            leave_undefined(m, in);
    for (uint32_t lane = 0; lane < wave->lane_count; lane++) {
        Presence presence = draw->presence(draw->context, lane_point(m, lane));
        wave->is_helper[lane] = presence != POINT_COVERED;
        if (presence == POINT_ABSENT)
            wave->positions[lane] = ENDED;
    }
    for (uint32_t lane = 0; lane < wave->lane_count; lane += QUAD_SIZE)
        end_idle_quad(m, lane);
}

static void write_row(Machine *m, uint32_t lane, const Semantic *row) {
    const Draw *draw = &m->dispatch.draw;
    for (uint32_t column = 0; column < ROW_COMPONENTS; column++) {
        const HeldOutput *held = held_output(m, lane, row, column);
        if (held->is_stored)
            draw->write(draw->context, &(Access){lane_point(m, lane), row, column, held->type},
                        held->bits);
    }
}

void finish_points(Machine *m) {
    for (uint32_t lane = 0; lane < m->wave->lane_count; lane++)
        if (!m->wave->is_helper[lane])
            VEC_EACH (row, m->program->outputs.rows)
                write_row(m, lane, row);
}

void run_discard(Machine *m, const Instruction *in) {
    const Draw *draw = &m->dispatch.draw;
    EACH_LANE (lane, m) {
        if (!operand_row(m, in, 0).low[lane] || m->wave->is_helper[lane])
            continue;
        m->wave->is_helper[lane] = true;
        draw->discard(draw->context, lane_point(m, lane));
        end_idle_quad(m, lane);
    }
}

/* A row outside its element is undefined, so under noise it is any of the element's. */
static const Semantic *lane_row(Lane lane, const Signature *signature) {
    uint64_t element = lane_operand(lane, OPERAND_ELEMENT);
    const Semantic *row = signature_row(signature, element, lane_operand(lane, OPERAND_ROW));
    if (row)
        return row;
    if (!signature_row(signature, element, 0))
        MACHINE_FAIL(lane.m, lane.in, "an element is used that the signature does not list");
    return signature_row(signature, element,
                         undefined_bits(lane.m, NOISE_UNDEFINED, NUMBER_I32) %
                             signature->elements.items[element].row_count);
}

static void store_output(Lane lane) {
    const Semantic *row = lane_row(lane, &lane.m->program->outputs);
    *held_output(lane.m, lane.index, row, lane_operand(lane, OPERAND_COLUMN)) =
        (HeldOutput){lane_operand(lane, OPERAND_REST), lane.in->type, .is_stored = true};
}

static Access lane_access(Lane lane, const Semantic *semantic, uint32_t column) {
    return (Access){lane_point(lane.m, lane.index), semantic, column, lane.in->result_type,
                    lane.in->op};
}

static void load_input(Lane lane) {
    const Draw *draw = &lane.m->dispatch.draw;
    const Signature *inputs = &lane.m->program->inputs;
    Access input = lane_access(lane, lane_row(lane, inputs),
                               lane_operand(lane, OPERAND_COLUMN) % ROW_COMPONENTS);
    if (input.op == DX_EVAL_SAMPLE_INDEX || input.op == DX_ATTRIBUTE_AT_VERTEX)
        input.where[0] = (int32_t)lane_operand(lane, OPERAND_REST);
    for (uint32_t axis = 0; axis < 2 && input.op == DX_EVAL_SNAPPED; axis++)
        input.where[axis] = lane_texel_offset(lane, OPERAND_REST + axis, OFFSET_BITS);
    lane_set(lane, 0, draw->read(draw->context, &input));
}

static void load_system_value(Lane lane, const Semantic *semantic) {
    const Draw *draw = &lane.m->dispatch.draw;
    for (uint32_t column = 0; column < lane.in->result_count; column++) {
        Access input = lane_access(lane, semantic, column);
        input.where[0] = lane.in->operand_count ? (int32_t)lane_operand(lane, 0) : 0;
        lane_set(lane, column, draw->read(draw->context, &input));
    }
}

void run_stage_op(Machine *m, const Instruction *in) {
    if (in->op == DX_STORE_OUTPUT) {
        run_each_lane(m, in, store_output);
    } else if (dx_op_uses_signature(in->op)) {
        run_each_lane(m, in, load_input);
    } else {
        Semantic semantic = semantic_of_operation(in->op);
        EACH_LANE (lane, m)
            load_system_value((Lane){m, in, lane}, &semantic);
    }
}
