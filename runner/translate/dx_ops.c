/* Translates calls of dx.op functions. */
#include "runner/translate/translate.h"

#include <string.h>

typedef struct DxCall {
    DxOp op;
    const char *signature;
    NumberType type, result_type;
    Scalars *arguments;
    uint32_t argument_count, result_count;
} DxCall;

static bool is_graphics_op(DxOp op) {
    return dx_op_uses_signature(op) || !(dx_op_info[op].stages & (IN_COMPUTE | IN_LIBRARY));
}

/* Fails for what the machine does not model. */
static Unit unit_of(Translator *t, const DxCall *call) {
    const DxOpInfo *info = &dx_op_info[call->op];
    DxClass op_class = info->op_class;
    switch (op_class) {
    case DX_CLASS_CREATE_HANDLE:
    case DX_CLASS_CREATE_HANDLE_FROM_BINDING:
    case DX_CLASS_CREATE_HANDLE_FROM_HEAP:
    case DX_CLASS_ANNOTATE_HANDLE: return UNIT_HANDLE;
    case DX_CLASS_THREAD_ID:
    case DX_CLASS_GROUP_ID:
    case DX_CLASS_THREAD_ID_IN_GROUP:
    case DX_CLASS_FLATTENED_THREAD_ID_IN_GROUP:
    case DX_CLASS_IS_HELPER_LANE: return UNIT_THREAD;
    case DX_CLASS_CBUFFER_LOAD:
    case DX_CLASS_CBUFFER_LOAD_LEGACY:
    case DX_CLASS_BUFFER_LOAD:
    case DX_CLASS_BUFFER_STORE:
    case DX_CLASS_RAW_BUFFER_LOAD:
    case DX_CLASS_RAW_BUFFER_STORE:
    case DX_CLASS_RAW_BUFFER_VECTOR_LOAD:
    case DX_CLASS_RAW_BUFFER_VECTOR_STORE:
    case DX_CLASS_BUFFER_UPDATE_COUNTER:
    case DX_CLASS_ATOMIC_BIN_OP:
    case DX_CLASS_ATOMIC_COMPARE_EXCHANGE: return UNIT_BUFFER;
    case DX_CLASS_TEXTURE_LOAD:
    case DX_CLASS_TEXTURE_STORE:
    case DX_CLASS_TEXTURE_STORE_SAMPLE:
    case DX_CLASS_GET_DIMENSIONS:
    case DX_CLASS_TEXTURE_2D_MS_GET_SAMPLE_POSITION: return UNIT_TEXTURE;
    case DX_CLASS_BARRIER:
    case DX_CLASS_BARRIER_BY_MEMORY_TYPE:
    case DX_CLASS_BARRIER_BY_MEMORY_HANDLE: return UNIT_CONTROL;
    case DX_CLASS_CREATE_HANDLE_FOR_LIB:
        TRANSLATE_FAIL(t, "dx.op.%s is not supported", dx_class_info[op_class].name);
    case DX_CLASS_ALLOCATE_RAY_QUERY2: return UNIT_RAY_QUERY;
    default: break;
    }
    if (is_graphics_op(call->op)) {
        if (t->program->stage == STAGE_COMPUTE)
            TRANSLATE_FAIL(t, "a compute shader calls dx.op.%s", dx_class_info[op_class].name);
        return call->op == DX_DISCARD ? UNIT_CONTROL : UNIT_STAGE;
    }
    if (op_class >= DX_CLASS_ALLOCATE_RAY_QUERY && op_class <= DX_CLASS_RAY_QUERY_STATE_VECTOR)
        return UNIT_RAY_QUERY;
    /* The first two operands are handles: a texture and a sampler. */
    if (strstr(call->signature, ":HH"))
        return UNIT_SAMPLER;
    if (info->traits != TRAITS_PLAIN)
        return UNIT_WAVE;
    bool has_floats = number_is_float(call->type) || number_is_float(call->result_type);
    bool moves_bits = op_class == DX_CLASS_MAKE_DOUBLE || op_class == DX_CLASS_SPLIT_DOUBLE;
    return has_floats && !moves_bits ? UNIT_FLOAT : UNIT_INTEGER;
}

static bool is_known(uint64_t opcode) {
    switch (opcode) {
#define DX_OP(id, ...) case DX_##id:
#include "dxil/ops.def"
#undef DX_OP
        return true;
    default: return false;
    }
}

/* The fewest scalars that a letter of a signature stands for. */
static uint32_t least_scalars(char letter) {
    switch (letter) {
    case 'v': return 0;
    case 'R':
    case 'C':
    case 'A':
    case 'P':
    case 'K':
    case 'S':
    case '2': return 2;
    case 'B':
    case 'D':
    case 'V':
    case '4': return 4;
    default: return 1;
    }
}

/* The machine trusts the counts that are checked here. */
static DxCall read_call(Translator *t, LLVMValueRef instruction) {
    LLVMValueRef opcode = LLVMGetOperand(instruction, 0);
    if (!LLVMIsAConstantInt(opcode) || !is_known(LLVMConstIntGetZExtValue(opcode)))
        TRANSLATE_FAIL(t, "'%s' is not supported",
                       LLVMGetValueName2(LLVMGetCalledValue(instruction), &(size_t){0}));
    DxCall call = {.op = LLVMConstIntGetZExtValue(opcode)};
    const DxClassInfo *info = &dx_class_info[dx_op_info[call.op].op_class];
    const char *parameters = info->signature + strlen("R:");
    call.signature = info->signature;
    call.argument_count = LLVMGetNumArgOperands(instruction) - 1;
    call.result_count = type_scalar_count(t, LLVMTypeOf(instruction));
    call.arguments = NEW_ARRAY(t->arena, Scalars, call.argument_count);

    bool fits = call.argument_count == strlen(parameters) &&
                call.result_count >= least_scalars(call.signature[0]);
    for (uint32_t i = 0; fits && i < call.argument_count; i++) {
        call.arguments[i] = operand_scalars(t, instruction, i + 1);
        fits = call.arguments[i].count >= least_scalars(parameters[i]);
    }
    if (!fits)
        TRANSLATE_FAIL(t, "a call of dx.op.%s has the wrong signature", info->name);

    const char *typed = call.argument_count == 1 ? parameters : strchr(parameters, 'T');
    call.result_type = call.result_count ? value_number_type(t, instruction) : NUMBER_I32;
    call.type = call.result_type;
    if (typed)
        call.type = value_number_type(t, LLVMGetOperand(instruction, typed - parameters + 1));
    return call;
}

static Register emit_binary(Translator *t, uint32_t op, NumberType type, Register a, Register b) {
    return emit_arithmetic(t, op, type, SCALARS(a, b));
}

/* Sums products of the first half of the operands with the second. Each step rounds. */
static Register translate_dot(Translator *t, NumberType type, Scalars operands) {
    uint32_t length = operands.count / 2;
    const Register *left = operands.registers, *right = left + length;
    Register sum = emit_binary(t, OP_FMUL, type, left[0], right[0]);
    for (uint32_t i = 1; i < length; i++)
        sum = emit_binary(t, OP_FADD, type, sum, emit_binary(t, OP_FMUL, type, left[i], right[i]));
    return sum;
}

static Register translate_dot2_add_half(Translator *t, Scalars operands) {
    Scalars halves = {operands.registers + 1, operands.count - 1};
    for (uint32_t i = 0; i < halves.count; i++) {
        halves.registers[i] =
            emit_arithmetic(t, OP_FLOAT_TO_FLOAT, NUMBER_F16, SCALARS(halves.registers[i]));
        VEC_LAST(t->program->code).result_type = NUMBER_F32;
    }
    return emit_binary(t, OP_FADD, NUMBER_F32, operands.registers[0],
                       translate_dot(t, NUMBER_F32, halves));
}

static Register translate_reduction(Translator *t, Op op, NumberType type, Scalars operands) {
    Register all = operands.registers[0];
    for (uint32_t i = 1; i < operands.count; i++)
        all = emit_binary(t, op, type, all, operands.registers[i]);
    return all;
}

/* Some operations are a few simpler ones. Returns REGISTER_UNUSED for the others. */
static Register translate_compound(Translator *t, const DxCall *call, Scalars operands) {
    switch (call->op) {
    case DX_DOT2:
    case DX_DOT3:
    case DX_DOT4:
    case DX_FDOT: return translate_dot(t, call->type, operands);
    case DX_DOT2_ADD_HALF: return translate_dot2_add_half(t, operands);
    case DX_VECTOR_REDUCE_AND: return translate_reduction(t, OP_AND, call->type, operands);
    case DX_VECTOR_REDUCE_OR: return translate_reduction(t, OP_OR, call->type, operands);
    /* The status that a load gives here is already the answer. */
    case DX_CHECK_ACCESS_FULLY_MAPPED: return operands.registers[0];
    default: return REGISTER_UNUSED;
    }
}

static Scalars all_operands(Translator *t, const DxCall *call) {
    VEC(Register) operands = {0};
    for (uint32_t i = 0; i < call->argument_count; i++)
        for (uint32_t k = 0; k < call->arguments[i].count; k++)
            VEC_PUSH(t->arena, operands, call->arguments[i].registers[k]);
    return (Scalars){operands.items, operands.count};
}

static bool is_precise(Translator *t) {
    static const char name[] = "dx.precise";
    return LLVMGetMetadata(t->source,
                           LLVMGetMDKindIDInContext(t->session->llvm, name, strlen(name)));
}

static void emit_call(Translator *t, const DxCall *call, Unit unit, Scalars operands,
                      Scalars results) {
    /* A resource operation leaves undefined the coordinates and offsets that it has no use for. */
    if (strchr(call->signature, 'H'))
        for (uint32_t i = 0; i < operands.count; i++)
            if (operands.registers[i] == REGISTER_UNDEFINED)
                operands.registers[i] = constant_register(t, 0);
    Instruction *instruction = emit(t, unit, call->op, call->type, operands, results);
    instruction->result_type = call->result_type;
    if (call->op == DX_ALLOCATE_RAY_QUERY || call->op == DX_ALLOCATE_RAY_QUERY2)
        instruction->detail = t->program->ray_query_count++;
    else if (call->op == DX_FMAD)
        instruction->detail = is_precise(t);
}

/* Shader model 6.9 overloads these on vectors. */
static bool is_elementwise(const DxCall *call) {
    return call->argument_count && call->arguments[0].count > 1 && call->signature[2] == 'T' &&
           call->op != DX_WAVE_MATCH;
}

static void emit_each_element(Translator *t, const DxCall *call, Unit unit, Scalars results) {
    Scalars operands = new_scalars(t, call->argument_count);
    for (uint32_t element = 0; element < results.count; element++) {
        for (uint32_t i = 0; i < operands.count; i++)
            operands.registers[i] = scalar_at(t, call->arguments[i], element);
        emit_call(t, call, unit, operands, SCALARS(results.registers[element]));
    }
}

static void note_needs(Program *program, const DxCall *call, Unit unit) {
    const DxOpInfo *info = &dx_op_info[call->op];
    program->has_barriers |= unit == UNIT_CONTROL && call->op != DX_DISCARD;
    program->has_stores |=
        writes_resource(unit, call->op) || call->op == DX_STORE_OUTPUT || call->op == DX_DISCARD;
    program->uses_waves |= info->traits != TRAITS_PLAIN;
    program->uses_quads |= works_in_quads(call->op);
}

/* NULL for what is no UAV, and for one in the heap. */
static ResourceRange *range_of_handle(Translator *t, DxOp op, Scalars operands) {
    const VirtualRegister *known = t->registers.items;
    const Register *r = operands.registers;
    if (op == DX_ANNOTATE_HANDLE)
        return known[r[0]].range;
    VEC_EACH (range, t->program->ranges[CLASS_UAV]) {
        if (op == DX_CREATE_HANDLE && known[r[RANGE_CLASS]].bits == CLASS_UAV &&
            known[r[RANGE_ID]].bits == (uint64_t)(range - t->program->ranges[CLASS_UAV].items))
            return range;
        if (op == DX_CREATE_HANDLE_FROM_BINDING && known[r[BINDING_CLASS]].bits == CLASS_UAV &&
            known[r[BINDING_SPACE]].bits == range->space &&
            known[r[BINDING_FIRST]].bits == range->first)
            return range;
    }
    return NULL;
}

static void note_write(Translator *t, Register handle) {
    ResourceRange *range = t->registers.items[handle].range;
    if (range)
        range->is_written = true;
    t->program->writes_any_uav |= !range || range->count > 1;
}

Scalars translate_dx_op(Translator *t, LLVMValueRef instruction) {
    DxCall call = read_call(t, instruction);
    Scalars operands = all_operands(t, &call);
    Register compound = translate_compound(t, &call, operands);
    if (compound != REGISTER_UNUSED)
        return single_scalar(t, compound);

    Unit unit = unit_of(t, &call);
    Scalars results = new_scalars(t, call.result_count);
    note_needs(t->program, &call, unit);
    if (unit == UNIT_HANDLE)
        t->registers.items[results.registers[0]].range = range_of_handle(t, call.op, operands);
    else if (writes_resource(unit, call.op))
        note_write(t, operands.registers[0]);
    if (is_elementwise(&call))
        emit_each_element(t, &call, unit, results);
    else
        emit_call(t, &call, unit, operands, results);
    return results;
}
