/* Translates types, constants and variables. Memory is private to the runner, so scalars lie in it
 * end to end. */
#include "runner/translate/translate.h"

#include <string.h>

enum { MAX_MEMORY_SIZE = 1 << 22, MAX_VARIABLES = 1 << (63 - POINTER_OFFSET_BITS) };
enum { ADDRESS_SPACE_GROUP_SHARED = 3 };

static bool is_aggregate(LLVMTypeRef type) {
    LLVMTypeKind kind = LLVMGetTypeKind(type);
    return kind == LLVMStructTypeKind || kind == LLVMArrayTypeKind || kind == LLVMVectorTypeKind;
}

static bool is_struct(LLVMTypeRef type) {
    return LLVMGetTypeKind(type) == LLVMStructTypeKind;
}

static uint32_t member_count(LLVMTypeRef type) {
    switch (LLVMGetTypeKind(type)) {
    case LLVMStructTypeKind: return LLVMCountStructElementTypes(type);
    case LLVMArrayTypeKind: return LLVMGetArrayLength(type);
    case LLVMVectorTypeKind: return LLVMGetVectorSize(type);
    default: return 0;
    }
}

static NumberType number_type(Translator *t, LLVMTypeRef type) {
    switch (LLVMGetTypeKind(type)) {
    case LLVMHalfTypeKind: return NUMBER_F16;
    case LLVMFloatTypeKind: return NUMBER_F32;
    case LLVMDoubleTypeKind: return NUMBER_F64;
    case LLVMPointerTypeKind: return NUMBER_I64;
    case LLVMIntegerTypeKind:
        for (NumberType number = NUMBER_I1; number <= NUMBER_I64; number++)
            if (number_width(number) == LLVMGetIntTypeWidth(type))
                return number;
        break;
    default: break;
    }
    TRANSLATE_FAIL(t, "a value has a type that DXIL does not have");
}

LLVMTypeRef type_member(Translator *t, LLVMTypeRef type, uint32_t index) {
    if (!is_aggregate(type) || (is_struct(type) && index >= member_count(type)))
        TRANSLATE_FAIL(t, "a type has no member %u", index);
    return is_struct(type) ? LLVMStructGetTypeAtIndex(type, index) : LLVMGetElementType(type);
}

uint32_t type_measure_before(Translator *t, LLVMTypeRef type, uint32_t index,
                             uint32_t measure(Translator *, LLVMTypeRef)) {
    uint64_t sum = 0;
    if (is_struct(type))
        for (uint32_t i = 0; i < index; i++)
            sum += measure(t, type_member(t, type, i));
    else
        sum = (uint64_t)index * measure(t, type_member(t, type, 0));
    if (sum > MAX_MEMORY_SIZE)
        TRANSLATE_FAIL(t, "a type is larger than %d bytes", MAX_MEMORY_SIZE);
    return sum;
}

uint32_t type_scalar_count(Translator *t, LLVMTypeRef type) {
    if (is_aggregate(type))
        return type_measure_before(t, type, member_count(type), type_scalar_count);
    return LLVMGetTypeKind(type) != LLVMVoidTypeKind;
}

uint32_t type_size(Translator *t, LLVMTypeRef type) {
    if (is_aggregate(type))
        return type_measure_before(t, type, member_count(type), type_size);
    return number_size(number_type(t, type));
}

ScalarPlace type_scalar(Translator *t, LLVMTypeRef type, uint32_t index) {
    if (!is_aggregate(type))
        return (ScalarPlace){number_type(t, type), 0};
    uint32_t member = 0, count = type_scalar_count(t, type_member(t, type, 0));
    if (!is_struct(type) && count) {
        member = index / count;
        index %= count;
    }
    while (is_struct(type) && index >= count) {
        index -= count;
        count = type_scalar_count(t, type_member(t, type, ++member));
    }
    ScalarPlace place = type_scalar(t, type_member(t, type, member), index);
    place.offset += type_measure_before(t, type, member, type_size);
    return place;
}

NumberType value_number_type(Translator *t, LLVMValueRef value) {
    return type_scalar(t, LLVMTypeOf(value), 0).type;
}

Register new_register(Translator *t) {
    VEC_PUSH(t->arena, t->registers, (VirtualRegister){0});
    return t->registers.count - 1;
}

Register constant_register(Translator *t, uint64_t bits) {
    void **slot = bytes_map_slot(t->arena, &t->constant_registers, &bits, sizeof bits);
    if (!*slot) {
        *slot = (void *)(uintptr_t)t->registers.count;
        VEC_PUSH(t->arena, t->registers, (VirtualRegister){.is_constant = true, .bits = bits});
    }
    return (uintptr_t)*slot;
}

Scalars new_scalars(Translator *t, uint32_t count) {
    Scalars scalars = {NEW_ARRAY(t->arena, Register, count), count};
    for (uint32_t i = 0; i < count; i++)
        scalars.registers[i] = new_register(t);
    return scalars;
}

Scalars single_scalar(Translator *t, Register only) {
    return (Scalars){arena_copy(t->arena, &only, sizeof only), 1};
}

Register scalar_at(Translator *t, Scalars scalars, uint32_t index) {
    if (scalars.count != 1 && index >= scalars.count)
        TRANSLATE_FAIL(t, "an operand has too few elements");
    return scalars.registers[scalars.count == 1 ? 0 : index];
}

static const uint8_t *initial_bytes(Translator *t, LLVMValueRef initializer, uint32_t size) {
    if (!initializer || LLVMIsUndef(initializer))
        return NULL;
    uint8_t *bytes = arena_alloc(t->arena, size);
    Scalars scalars = LLVMIsNull(initializer) ? NO_SCALARS : value_scalars(t, initializer);
    for (uint32_t i = 0; i < scalars.count; i++) {
        ScalarPlace place = type_scalar(t, LLVMTypeOf(initializer), i);
        memcpy(bytes + place.offset, &t->registers.items[scalars.registers[i]].bits,
               number_size(place.type));
    }
    return bytes;
}

/* DXC names a global `\01?name@@` and its type. */
static const char *plain_name(Translator *t, LLVMValueRef value) {
    const char *name = LLVMGetValueName2(value, &(size_t){0});
    name += strspn(name, "\1?");
    return one_line(t->arena, arena_string(t->arena, name, strcspn(name, "@")));
}

Register new_variable(Translator *t, LLVMValueRef name, MemorySpace space, LLVMTypeRef type,
                      LLVMValueRef initializer) {
    Program *program = t->program;
    uint32_t size = type_size(t, type), offset = program->memory_size[space];
    if (size > MAX_MEMORY_SIZE - offset || program->variables.count == MAX_VARIABLES)
        TRANSLATE_FAIL(t, "its variables take more than %d bytes", MAX_MEMORY_SIZE);
    program->memory_size[space] += size;
    VEC_PUSH(
        t->arena, program->variables,
        (Variable){plain_name(t, name), space, offset, size, initial_bytes(t, initializer, size)});
    return constant_register(t, (uint64_t)(program->variables.count - 1) << POINTER_OFFSET_BITS);
}

static Register translate_global(Translator *t, LLVMValueRef global) {
    MemorySpace space = LLVMIsGlobalConstant(global) ? SPACE_CONSTANT : SPACE_THREAD;
    if (LLVMGetPointerAddressSpace(LLVMTypeOf(global)) == ADDRESS_SPACE_GROUP_SHARED)
        space = SPACE_GROUP;
    return new_variable(t, global, space, LLVMGlobalGetValueType(global),
                        LLVMGetInitializer(global));
}

/* A NaN keeps its payload only as bits. */
static uint64_t float_bits(Translator *t, LLVMValueRef constant) {
    uint32_t width = number_width(value_number_type(t, constant));
    return LLVMConstIntGetZExtValue(
        LLVMConstBitCast(constant, LLVMIntTypeInContext(t->session->llvm, width)));
}

static Register translate_scalar_constant(Translator *t, LLVMValueRef constant) {
    if (LLVMIsUndef(constant))
        return REGISTER_UNDEFINED;
    if (LLVMIsAConstantInt(constant) && !number_is_float(value_number_type(t, constant)))
        return constant_register(t, LLVMConstIntGetZExtValue(constant));
    if (LLVMIsAConstantFP(constant))
        return constant_register(t, float_bits(t, constant));
    if (LLVMIsNull(constant))
        return constant_register(t, 0);
    if (LLVMIsAGlobalVariable(constant))
        return translate_global(t, constant);
    LLVMOpcode opcode = LLVMIsAConstantExpr(constant) ? LLVMGetConstOpcode(constant) : 0;
    if (opcode == LLVMGetElementPtr)
        return translate_address(t, constant);
    if (opcode == LLVMBitCast || opcode == LLVMAddrSpaceCast)
        return scalar_at(t, operand_scalars(t, constant, 0), 0);
    TRANSLATE_FAIL(t, "a constant is of a kind that DXIL does not have");
}

static Register *flatten_constant(Translator *t, LLVMValueRef constant, Register *next) {
    LLVMTypeRef type = LLVMTypeOf(constant);
    if (!is_aggregate(type))
        *next++ = translate_scalar_constant(t, constant);
    for (uint32_t i = 0; i < member_count(type); i++) {
        LLVMValueRef member = LLVMGetAggregateElement(constant, i);
        if (!member)
            TRANSLATE_FAIL(t, "a constant has no member %u", i);
        next = flatten_constant(t, member, next);
    }
    return next;
}

static Scalars constant_scalars(Translator *t, LLVMValueRef constant) {
    Scalars *scalars = map_get(&t->constant_values, constant);
    if (scalars)
        return *scalars;
    *map_slot(t->arena, &t->constant_values, constant) = scalars = NEW(t->arena, Scalars);
    scalars->count = type_scalar_count(t, LLVMTypeOf(constant));
    scalars->registers = NEW_ARRAY(t->arena, Register, scalars->count);
    flatten_constant(t, constant, scalars->registers);
    return *scalars;
}

Scalars value_scalars(Translator *t, LLVMValueRef value) {
    if (LLVMIsAConstant(value))
        return constant_scalars(t, value);
    const Scalars *scalars = map_get(&t->frame->values, value);
    if (!scalars)
        TRANSLATE_FAIL(t, "a value is used before it is defined");
    return *scalars;
}

Scalars operand_scalars(Translator *t, LLVMValueRef user, uint32_t index) {
    if (index >= (uint32_t)LLVMGetNumOperands(user))
        TRANSLATE_FAIL(t, "an instruction has too few operands");
    return value_scalars(t, LLVMGetOperand(user, index));
}
