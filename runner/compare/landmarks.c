/* Finds landmarks by walking back from each comparison with a constant to the loads that feed it,
 * and undoing the arithmetic on the way. From
 *
 *     ((In[i].flags >> 8) & 0xff) + 1 == 5
 *
 * comes the landmark 0x400 under the mask 0xff00, for the offset of `flags`. A landmark is only a
 * guess, so the walk may be rough: it passes unchanged through whatever it cannot undo. */
#include "runner/compare/landmarks.h"

#include "runner/machine/dispatch.h"

/* A step back takes one, and a fork halves what is left. */
enum { FUEL = 16 };
enum { TRACED_OPERANDS = 3 };

/* The last result before an instruction that went to a register. */
typedef struct Source {
    const Instruction *instruction;
    uint32_t result;
} Source;

typedef struct Finder {
    Arena *arena;
    Landmarks *landmarks;
    const Program *program;
    Source (*sources)[TRACED_OPERANDS]; /* by position */
} Finder;

typedef VEC(Landmark) LandmarkList;

static const void *field_key(Field field) {
    return (void *)((uintptr_t)field.offset << 5 | field.kind << 2 | field.is_float << 1 | 1);
}

static void record_word(Finder *f, Field field, uint32_t bits, uint32_t mask) {
    Landmark landmark = {bits & mask, mask};
    uint64_t key[] = {(uintptr_t)field_key(field), landmark.bits, mask};
    void **known = bytes_map_slot(f->arena, &f->landmarks->known, key, sizeof key);
    if (*known || !mask)
        return;
    void **slot = map_slot(f->arena, &f->landmarks->lists, field_key(field));
    LandmarkList *list = *known = *slot = *slot ? *slot : NEW(f->arena, LandmarkList);
    VEC_PUSH(f->arena, *list, landmark);
}

/* A value may take half of a word, or two. */
static void record(Finder *f, Field field, Landmark landmark) {
    uint32_t shift = field.offset % WORD_SIZE * 8;
    field.offset -= field.offset % WORD_SIZE;
    record_word(f, field, landmark.bits << shift, landmark.mask << shift);
    field.offset += field.kind == FIELD_ANYWHERE ? 0 : WORD_SIZE;
    record_word(f, field, landmark.bits >> 32, landmark.mask >> 32);
}

static void record_buffer_load(Finder *f, Source load, Landmark landmark) {
    const Instruction *in = load.instruction;
    const uint64_t *index = constant_operand(f->program, in, 1),
                   *offset = constant_operand(f->program, in, 2);
    uint32_t component = load.result * number_size(in->type);
    bool is_float = in->readings[load.result] == READ_FLOAT;
    if (index && in->op == DX_CBUFFER_LOAD_LEGACY)
        record(f, (Field){FIELD_IN_CBUFFER, *index * CBUFFER_ROW_SIZE + component, is_float},
               landmark);
    else if (offset)
        record(f, (Field){FIELD_IN_ELEMENT, *offset + component, is_float}, landmark);
    else
        record(f, (Field){FIELD_ANYWHERE, 0, is_float}, landmark);
    /* If the buffer is a raw one, that is an address. */
    if (index && offset && *index % WORD_SIZE == 0)
        record(f, (Field){FIELD_IN_ELEMENT, *index + component, is_float}, landmark);
}

static void record_id(Finder *f, const Instruction *in, Landmark landmark) {
    const uint64_t *axis = constant_operand(f->program, in, 0);
    if (!axis || *axis >= 3 || (in->op != DX_THREAD_ID && in->op != DX_GROUP_ID))
        return;
    uint32_t threads = in->op == DX_THREAD_ID ? f->program->group_size[*axis] : 1;
    record_word(f, (Field){FIELD_GROUP_ID, *axis}, landmark.bits / threads, UINT32_MAX);
}

static void record_point(Finder *f, uint32_t axis, NumberType type, uint64_t bits) {
    double place = number_is_float(type) ? number_to_double(type, bits) : (double)bits;
    if (place >= 0 && place <= UINT32_MAX)
        record_word(f, (Field){FIELD_GROUP_ID, axis},
                    (uint32_t)place / f->program->group_size[axis], UINT32_MAX);
}

static void record_input(Finder *f, const Instruction *in, Landmark landmark) {
    if (!dx_op_uses_signature(in->op)) {
        Semantic semantic = semantic_of_operation(in->op);
        record(f, field_of_input(&semantic, 0, in->result_type), landmark);
        return;
    }
    const uint64_t *element = constant_operand(f->program, in, 0),
                   *row = constant_operand(f->program, in, 1);
    const uint64_t *column = constant_operand(f->program, in, 2);
    const Semantic *semantic =
        element && row ? signature_row(&f->program->inputs, *element, *row) : NULL;
    if (!semantic || !column)
        record(f, (Field){FIELD_ANYWHERE, 0, in->type == NUMBER_F32}, landmark);
    else if (tells_point(semantic, *column))
        record_point(f, *column % 2, in->type, landmark.bits);
    else
        record(f, field_of_input(semantic, *column, in->type), landmark);
}

/* What the other operand must be, where operand `index` is `constant`. */
static Landmark undo_integer_op(const Instruction *in, uint32_t index, uint64_t constant,
                                Landmark result) {
    uint64_t bits = result.bits, mask = result.mask, shift = constant % number_width(in->type);
    int64_t factor = number_signed(in->type, constant);
    switch (in->op) {
    case OP_ADD: return (Landmark){bits - constant, mask};
    case OP_SUB: return (Landmark){index ? bits + constant : constant - bits, mask};
    case OP_XOR: return (Landmark){bits ^ constant, mask};
    case OP_AND: return (Landmark){bits, mask & constant};
    case OP_OR: return (Landmark){bits, mask & ~constant};
    case OP_MUL:
        return factor > 0 ? (Landmark){number_signed(in->type, bits) / factor, mask} : result;
    case OP_UDIV:
    case OP_SDIV: return index ? (Landmark){bits * constant, mask} : result;
    case OP_SHL: return index ? (Landmark){bits >> shift, mask >> shift} : result;
    case OP_LSHR:
    case OP_ASHR: return index ? (Landmark){bits << shift, mask << shift} : result;
    default: return result;
    }
}

static Landmark float_landmark(NumberType type, double value) {
    return (Landmark){number_from_double(type, value), number_mask(type)};
}

static Landmark undo_float_op(const Instruction *in, uint32_t index, uint64_t constant,
                              Landmark result) {
    double c = number_to_double(in->type, constant), x = number_to_double(in->type, result.bits);
    switch (in->op) {
    case OP_FADD: return float_landmark(in->type, x - c);
    case OP_FSUB: return float_landmark(in->type, index ? x + c : c - x);
    case OP_FMUL: return c == 0 ? result : float_landmark(in->type, x / c);
    case OP_FDIV: return index ? float_landmark(in->type, x * c) : result;
    default: return result;
    }
}

static Landmark undo_conversion(const Instruction *in, Landmark result) {
    NumberType from = in->op == DX_LEGACY_F16_TO_F32 ? NUMBER_F16 : in->type;
    NumberType to = in->op == DX_LEGACY_F32_TO_F16 ? NUMBER_F16 : in->result_type;
    double value = number_is_float(to) ? number_to_double(to, result.bits)
                                       : (double)number_signed(to, result.bits);
    if (number_is_float(from))
        return float_landmark(from, value);
    return (Landmark){fabs(value) < 0x1p63 ? (int64_t)value : 0, number_mask(from)};
}

/* What the operands that are not constants must be, for the instruction to give `result`. */
static Landmark undo(const Finder *f, const Instruction *in, Landmark result) {
    if (in->unit == UNIT_FLOAT && in->type != in->result_type)
        return undo_conversion(in, result);
    for (uint32_t i = 0; i < 2; i++) {
        const uint64_t *constant = constant_operand(f->program, in, i);
        if (constant && in->unit == UNIT_FLOAT)
            return undo_float_op(in, i, *constant, result);
        if (constant)
            return undo_integer_op(in, i, *constant, result);
    }
    return result;
}

static void trace_operands(Finder *f, const Instruction *in, Landmark landmark, uint32_t fuel);

static void trace(Finder *f, Source source, Landmark landmark, uint32_t fuel) {
    const Instruction *in = source.instruction;
    /* A comparison has landmarks of its own. */
    if (in->result_type == NUMBER_I1)
        return;
    landmark.mask &= number_mask(in->result_type);
    landmark.bits &= landmark.mask;
    bool is_float = in->type == NUMBER_F32;
    if (in->unit == UNIT_BUFFER)
        record_buffer_load(f, source, landmark);
    else if (in->unit == UNIT_TEXTURE || in->unit == UNIT_SAMPLER)
        record(f, (Field){FIELD_IN_ELEMENT, source.result * WORD_SIZE, is_float}, landmark);
    else if (in->unit == UNIT_THREAD)
        record_id(f, in, landmark);
    else if (in->unit == UNIT_STAGE)
        record_input(f, in, landmark);
    else if (in->unit == UNIT_MEMORY || !fuel)
        record(f, (Field){FIELD_ANYWHERE, 0, is_float}, landmark);
    else
        trace_operands(f, in, undo(f, in, landmark), fuel - 1);
}

static void trace_operands(Finder *f, const Instruction *in, Landmark landmark, uint32_t fuel) {
    const Source *sources = f->sources[in - f->program->code.items];
    uint32_t ways = 0;
    for (uint32_t i = 0; i < TRACED_OPERANDS; i++)
        ways += sources[i].instruction != NULL;
    for (uint32_t i = 0; i < TRACED_OPERANDS; i++)
        if (sources[i].instruction)
            trace(f, sources[i], landmark, fuel / ways);
}

/* The constant, and a value on each side of it. */
static void trace_around(Finder *f, const Instruction *in, uint64_t constant) {
    const double share = 0.125;
    for (int side = -1; side <= 1; side++) {
        Landmark landmark = {constant + side, number_mask(in->type)};
        if (number_is_float(in->type)) {
            double value = number_to_double(in->type, constant);
            landmark = float_landmark(in->type, value + side * share * (value == 0 ? 1 : value));
        }
        trace_operands(f, in, landmark, FUEL);
    }
}

static void trace_comparison(Finder *f, const Instruction *in) {
    switch (in->op) {
    case DX_IS_NAN: trace_operands(f, in, float_landmark(in->type, NAN), FUEL); return;
    case DX_IS_INF:
    case DX_IS_FINITE: trace_operands(f, in, float_landmark(in->type, INFINITY), FUEL); return;
    case OP_BRANCH:
    case OP_ICMP:
    case OP_FCMP:
    case DX_IMIN:
    case DX_IMAX:
    case DX_UMIN:
    case DX_UMAX:
    case DX_FMIN:
    case DX_FMAX: break;
    default: return;
    }
    for (uint32_t i = 0; i < in->operand_count; i++)
        if (constant_operand(f->program, in, i))
            trace_around(f, in, *constant_operand(f->program, in, i));
}

void landmarks_add(Arena *arena, Landmarks *landmarks, const Program *program) {
    Finder f = {arena, landmarks, program,
                arena_alloc(arena, program->code.count * sizeof *f.sources)};
    Source *latest = NEW_ARRAY(arena, Source, program->is_wide.count);
    VEC_EACH (in, program->code) {
        for (uint32_t i = 0; i < in->operand_count && i < TRACED_OPERANDS; i++)
            f.sources[in - program->code.items][i] = latest[in->operands[i]];
        for (uint32_t i = 0; i < in->result_count; i++)
            latest[in->results[i]] = (Source){in, i};
        trace_comparison(&f, in);
    }
}

uint32_t landmarks_apply(const Landmarks *landmarks, Field field, uint32_t word, uint64_t random) {
    const LandmarkList *list = map_get(&landmarks->lists, field_key(field));
    if (!list)
        return word;
    Landmark landmark = list->items[random % list->count];
    return (word & ~landmark.mask) | landmark.bits;
}
