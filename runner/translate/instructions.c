/* Translates LLVM's own instructions, one scalar at a time. */
#include "runner/translate/translate.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_INSTRUCTIONS = 1 << POSITION_BITS, MAX_OPERANDS = 3 };

static Register *copy_registers(Translator *t, Scalars scalars) {
    Register *copy = NEW_ARRAY(t->arena, Register,
                               scalars.count < KERNEL_OPERANDS ? KERNEL_OPERANDS : scalars.count);
    for (uint32_t i = 0; i < scalars.count; i++)
        copy[i] = scalars.registers[i];
    return copy;
}

static VariableSet variables_of(const Translator *t, Register pointer) {
    VirtualRegister known = t->registers.items[pointer];
    if (!known.is_constant && !known.has_base)
        return ~(VariableSet)0;
    return (VariableSet)1 << pointer_variable(known.bits) % 64;
}

Instruction *emit(Translator *t, Unit unit, uint32_t op, NumberType type, Scalars operands,
                  Scalars results) {
    if (t->program->code.count == MAX_INSTRUCTIONS)
        TRANSLATE_FAIL(t, "it has more than %d instructions", MAX_INSTRUCTIONS);
    Instruction instruction = {
        .op = op,
        .unit = unit,
        .type = type,
        .result_type = type,
        .operand_count = operands.count,
        .result_count = results.count,
        .operands = copy_registers(t, operands),
        .results = copy_registers(t, results),
        .source = t->source,
    };
    if (unit == UNIT_MEMORY)
        instruction.variables = variables_of(t, operands.registers[0]);
    t->program->has_lines |= source_has_line(t->source);
    VEC_PUSH(t->arena, t->program->code, instruction);
    return &VEC_LAST(t->program->code);
}

static Instruction *emit_one(Translator *t, Unit unit, uint32_t op, NumberType type,
                             Scalars operands) {
    return emit(t, unit, op, type, operands, SCALARS(new_register(t)));
}

Register emit_arithmetic(Translator *t, uint32_t op, NumberType type, Scalars operands) {
    Unit unit = number_is_float(type) && op != OP_SELECT ? UNIT_FLOAT : UNIT_INTEGER;
    return emit_one(t, unit, op, type, operands)->results[0];
}

static Register emit_equals(Translator *t, Register left, Register right) {
    Instruction *compare = emit_one(t, UNIT_INTEGER, OP_ICMP, NUMBER_I64, SCALARS(left, right));
    compare->detail = LLVMIntEQ;
    compare->result_type = NUMBER_I1;
    return compare->results[0];
}

/* Those that work on each element by itself. */
static const uint16_t elementwise_ops[] = {
    [LLVMAdd] = OP_ADD,
    [LLVMSub] = OP_SUB,
    [LLVMMul] = OP_MUL,
    [LLVMUDiv] = OP_UDIV,
    [LLVMSDiv] = OP_SDIV,
    [LLVMURem] = OP_UREM,
    [LLVMSRem] = OP_SREM,
    [LLVMShl] = OP_SHL,
    [LLVMLShr] = OP_LSHR,
    [LLVMAShr] = OP_ASHR,
    [LLVMAnd] = OP_AND,
    [LLVMOr] = OP_OR,
    [LLVMXor] = OP_XOR,
    [LLVMICmp] = OP_ICMP,
    [LLVMTrunc] = OP_ZEXT,
    [LLVMZExt] = OP_ZEXT,
    [LLVMSExt] = OP_SEXT,
    [LLVMSelect] = OP_SELECT,
    [LLVMFAdd] = OP_FADD,
    [LLVMFSub] = OP_FSUB,
    [LLVMFMul] = OP_FMUL,
    [LLVMFDiv] = OP_FDIV,
    [LLVMFRem] = OP_FREM,
    [LLVMFCmp] = OP_FCMP,
    [LLVMFPTrunc] = OP_FLOAT_TO_FLOAT,
    [LLVMFPExt] = OP_FLOAT_TO_FLOAT,
    [LLVMFPToSI] = OP_FLOAT_TO_SINT,
    [LLVMFPToUI] = OP_FLOAT_TO_UINT,
    [LLVMSIToFP] = OP_SINT_TO_FLOAT,
    [LLVMUIToFP] = OP_UINT_TO_FLOAT,
};

static uint32_t predicate_of(Op op, LLVMValueRef instruction) {
    if (op == OP_ICMP)
        return LLVMGetICmpPredicate(instruction);
    return op == OP_FCMP ? LLVMGetFCmpPredicate(instruction) : 0;
}

static Scalars translate_elementwise(Translator *t, Op op, LLVMValueRef instruction) {
    Scalars results = new_scalars(t, type_scalar_count(t, LLVMTypeOf(instruction)));
    NumberType type = value_number_type(t, LLVMGetOperand(instruction, 0));
    for (uint32_t element = 0; element < results.count; element++) {
        Scalars operands = {(Register[MAX_OPERANDS]){0}, LLVMGetNumOperands(instruction)};
        for (uint32_t i = 0; i < operands.count; i++)
            operands.registers[i] = scalar_at(t, operand_scalars(t, instruction, i), element);
        Instruction *emitted = emit(t, op >= OP_FIRST_ON_FLOATS ? UNIT_FLOAT : UNIT_INTEGER, op,
                                    type, operands, SCALARS(results.registers[element]));
        emitted->result_type = type_scalar(t, LLVMTypeOf(instruction), element).type;
        emitted->detail = predicate_of(op, instruction);
    }
    return results;
}

static Register translate_index(Translator *t, Register pointer, Register index, NumberType type,
                                uint32_t stride) {
    VirtualRegister base = t->registers.items[pointer], offset = t->registers.items[index];
    if (offset.is_constant && offset.bits == 0)
        return pointer;
    if (base.is_constant && offset.is_constant)
        return constant_register(t,
                                 base.bits + (uint64_t)number_signed(type, offset.bits) * stride);
    Instruction *add = emit_one(t, UNIT_INTEGER, OP_INDEX, type, SCALARS(pointer, index));
    add->result_type = NUMBER_I64;
    add->detail = stride;
    t->registers.items[add->results[0]] =
        (VirtualRegister){.has_base = base.is_constant || base.has_base, .bits = base.bits};
    return add->results[0];
}

Register translate_address(Translator *t, LLVMValueRef gep) {
    Register pointer = scalar_at(t, operand_scalars(t, gep, 0), 0);
    LLVMTypeRef type = LLVMGetGEPSourceElementType(gep);
    for (int i = 1; i < LLVMGetNumOperands(gep); i++) {
        Register index = scalar_at(t, operand_scalars(t, gep, i), 0);
        if (i > 1 && LLVMGetTypeKind(type) == LLVMStructTypeKind) {
            uint32_t field = t->registers.items[index].bits;
            Register offset = constant_register(t, type_measure_before(t, type, field, type_size));
            pointer = translate_index(t, pointer, offset, NUMBER_I32, 1);
            type = type_member(t, type, field);
            continue;
        }
        type = i > 1 ? type_member(t, type, 0) : type;
        pointer = translate_index(t, pointer, index, value_number_type(t, LLVMGetOperand(gep, i)),
                                  type_size(t, type));
    }
    return pointer;
}

static Scalars translate_load(Translator *t, LLVMValueRef load) {
    Register pointer = scalar_at(t, operand_scalars(t, load, 0), 0);
    Scalars results = new_scalars(t, type_scalar_count(t, LLVMTypeOf(load)));
    for (uint32_t i = 0; i < results.count; i++) {
        ScalarPlace place = type_scalar(t, LLVMTypeOf(load), i);
        emit(t, UNIT_MEMORY, OP_LOAD, place.type, SCALARS(pointer), SCALARS(results.registers[i]))
            ->detail = place.offset;
    }
    return results;
}

static Scalars translate_store(Translator *t, LLVMValueRef store) {
    Scalars values = operand_scalars(t, store, 0);
    Register pointer = scalar_at(t, operand_scalars(t, store, 1), 0);
    for (uint32_t i = 0; i < values.count; i++) {
        ScalarPlace place = type_scalar(t, LLVMTypeOf(LLVMGetOperand(store, 0)), i);
        emit(t, UNIT_MEMORY, OP_STORE, place.type, SCALARS(pointer, values.registers[i]),
             NO_SCALARS)
            ->detail = place.offset;
    }
    return NO_SCALARS;
}

static AtomicKind atomic_op(Translator *t, LLVMValueRef instruction) {
    switch (LLVMGetAtomicRMWBinOp(instruction)) {
    case LLVMAtomicRMWBinOpXchg: return ATOMIC_EXCHANGE;
    case LLVMAtomicRMWBinOpAdd: return ATOMIC_ADD;
    case LLVMAtomicRMWBinOpAnd: return ATOMIC_AND;
    case LLVMAtomicRMWBinOpOr: return ATOMIC_OR;
    case LLVMAtomicRMWBinOpXor: return ATOMIC_XOR;
    case LLVMAtomicRMWBinOpMax: return ATOMIC_IMAX;
    case LLVMAtomicRMWBinOpMin: return ATOMIC_IMIN;
    case LLVMAtomicRMWBinOpUMax: return ATOMIC_UMAX;
    case LLVMAtomicRMWBinOpUMin: return ATOMIC_UMIN;
    default: TRANSLATE_FAIL(t, "an atomic operation is one that DXIL does not have");
    }
}

static Scalars translate_atomic(Translator *t, LLVMValueRef instruction) {
    Scalars operands = SCALARS(scalar_at(t, operand_scalars(t, instruction, 0), 0),
                               scalar_at(t, operand_scalars(t, instruction, 1), 0));
    Scalars original = new_scalars(t, 1);
    emit(t, UNIT_MEMORY, OP_ATOMIC, value_number_type(t, instruction), operands, original)->detail =
        atomic_op(t, instruction);
    return original;
}

/* The result is the original value, and whether that was the expected one. */
static Scalars translate_compare_exchange(Translator *t, LLVMValueRef instruction) {
    Scalars operands = {(Register[MAX_OPERANDS]){0}, MAX_OPERANDS}, results = new_scalars(t, 2);
    for (uint32_t i = 0; i < operands.count; i++)
        operands.registers[i] = scalar_at(t, operand_scalars(t, instruction, i), 0);
    emit(t, UNIT_MEMORY, OP_COMPARE_EXCHANGE, value_number_type(t, instruction), operands,
         SCALARS(results.registers[0]));
    results.registers[1] = emit_equals(t, results.registers[0], operands.registers[1]);
    return results;
}

/* The part of `whole` that an extractvalue or an insertvalue names. */
static Scalars named_member(Translator *t, LLVMValueRef instruction, Scalars whole) {
    LLVMTypeRef type = LLVMTypeOf(LLVMGetOperand(instruction, 0));
    for (uint32_t i = 0; i < LLVMGetNumIndices(instruction); i++) {
        uint32_t index = LLVMGetIndices(instruction)[i];
        whole.registers += type_measure_before(t, type, index, type_scalar_count);
        type = type_member(t, type, index);
    }
    return (Scalars){whole.registers, type_scalar_count(t, type)};
}

static Scalars copy_of_operand(Translator *t, LLVMValueRef instruction) {
    Scalars original = operand_scalars(t, instruction, 0);
    return (Scalars){copy_registers(t, original), original.count};
}

static Scalars translate_insert_value(Translator *t, LLVMValueRef instruction) {
    Scalars whole = copy_of_operand(t, instruction), member = named_member(t, instruction, whole);
    for (uint32_t i = 0; i < member.count; i++)
        member.registers[i] = scalar_at(t, operand_scalars(t, instruction, 1), i);
    return whole;
}

static Register choose_at(Translator *t, Register index, uint32_t position, Register there,
                          Register elsewhere) {
    VirtualRegister known = t->registers.items[index];
    if (known.is_constant)
        return known.bits == position ? there : elsewhere;
    Register is_there = emit_equals(t, index, constant_register(t, position));
    return emit_arithmetic(t, OP_SELECT, NUMBER_I64, SCALARS(is_there, there, elsewhere));
}

static Scalars translate_extract_element(Translator *t, LLVMValueRef instruction) {
    Scalars vector = operand_scalars(t, instruction, 0);
    Register index = scalar_at(t, operand_scalars(t, instruction, 1), 0);
    Register chosen = REGISTER_UNDEFINED;
    for (uint32_t i = 0; i < vector.count; i++)
        chosen = choose_at(t, index, i, vector.registers[i], chosen);
    return single_scalar(t, chosen);
}

static Scalars translate_insert_element(Translator *t, LLVMValueRef instruction) {
    Scalars vector = copy_of_operand(t, instruction);
    Register element = scalar_at(t, operand_scalars(t, instruction, 1), 0);
    Register index = scalar_at(t, operand_scalars(t, instruction, 2), 0);
    for (uint32_t i = 0; i < vector.count; i++)
        vector.registers[i] = choose_at(t, index, i, element, vector.registers[i]);
    return vector;
}

static Scalars translate_shuffle(Translator *t, LLVMValueRef shuffle) {
    Scalars left = operand_scalars(t, shuffle, 0), right = operand_scalars(t, shuffle, 1);
    Scalars results = new_scalars(t, LLVMGetNumMaskElements(shuffle));
    for (uint32_t i = 0; i < results.count; i++) {
        int from = LLVMGetMaskValue(shuffle, i);
        if (from == LLVMGetUndefMaskElem())
            results.registers[i] = REGISTER_UNDEFINED;
        else if ((uint32_t)from < left.count)
            results.registers[i] = left.registers[from];
        else
            results.registers[i] = scalar_at(t, right, from - left.count);
    }
    return results;
}

static Register emit_on_bits(Translator *t, Op op, Register left, Register right) {
    return emit_arithmetic(t, op, NUMBER_I64, SCALARS(left, right));
}

/* Registers hold bits, so a cast that keeps the number of elements does nothing. Any other divides
 * the same row of bits anew. */
static Scalars translate_bitcast(Translator *t, LLVMValueRef cast) {
    Scalars value = operand_scalars(t, cast, 0);
    uint32_t count = type_scalar_count(t, LLVMTypeOf(cast));
    if (value.count == count)
        return value;
    NumberType type = value_number_type(t, cast);
    int from = number_width(value_number_type(t, LLVMGetOperand(cast, 0))), to = number_width(type);
    Scalars results = new_scalars(t, count);
    for (int start = 0; start < (int)count * to; start += to) {
        Register bits = constant_register(t, 0);
        for (int i = start / from; i * from < start + to; i++) {
            int shift = i * from - start;
            Register part = emit_on_bits(t, shift < 0 ? OP_LSHR : OP_SHL, scalar_at(t, value, i),
                                         constant_register(t, abs(shift)));
            bits = emit_on_bits(t, OP_OR, bits, part);
        }
        results.registers[start / to] =
            emit_on_bits(t, OP_AND, bits, constant_register(t, number_mask(type)));
    }
    return results;
}

Scalars translate_instruction(Translator *t, LLVMValueRef instruction) {
    LLVMOpcode opcode = LLVMGetInstructionOpcode(instruction);
    if (opcode < COUNT_OF(elementwise_ops) && elementwise_ops[opcode])
        return translate_elementwise(t, elementwise_ops[opcode], instruction);
    switch (opcode) {
    case LLVMAlloca:
        return single_scalar(
            t, new_variable(t, instruction, SPACE_THREAD, LLVMGetAllocatedType(instruction), NULL));
    case LLVMGetElementPtr: return single_scalar(t, translate_address(t, instruction));
    case LLVMLoad: return translate_load(t, instruction);
    case LLVMStore: return translate_store(t, instruction);
    case LLVMAtomicRMW: return translate_atomic(t, instruction);
    case LLVMAtomicCmpXchg: return translate_compare_exchange(t, instruction);
    case LLVMExtractValue: return named_member(t, instruction, operand_scalars(t, instruction, 0));
    case LLVMInsertValue: return translate_insert_value(t, instruction);
    case LLVMExtractElement: return translate_extract_element(t, instruction);
    case LLVMInsertElement: return translate_insert_element(t, instruction);
    case LLVMShuffleVector: return translate_shuffle(t, instruction);
    case LLVMBitCast:
    case LLVMAddrSpaceCast: return translate_bitcast(t, instruction);
    default: TRANSLATE_FAIL(t, "LLVM's instruction %d is not part of DXIL", opcode);
    }
}
