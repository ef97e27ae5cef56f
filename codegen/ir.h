/* Reading LLVM IR. */
#pragma once

#include "dxil/models.h"
#include "dxil/ops.h"
#include "support/compiler.h"

#include <llvm-c/Core.h>

/* The current item may be erased. */
#define IR_EACH(T, item, first, next)                                    \
    for (T item = (first), item##_next = item ? next(item) : NULL; item; \
         item = item##_next, item##_next = item ? next(item) : NULL)
#define EACH_FUNCTION(function, module) \
    IR_EACH(LLVMValueRef, function, LLVMGetFirstFunction(module), LLVMGetNextFunction)
#define EACH_BLOCK(block, function) \
    IR_EACH(LLVMBasicBlockRef, block, LLVMGetFirstBasicBlock(function), LLVMGetNextBasicBlock)
#define EACH_INSTRUCTION(instruction, block) \
    IR_EACH(LLVMValueRef, instruction, LLVMGetFirstInstruction(block), LLVMGetNextInstruction)
#define EACH_USE(use, value) IR_EACH(LLVMUseRef, use, LLVMGetFirstUse(value), LLVMGetNextUse)

/* The operation that a value is a call of, or DX_NONE. Operand 0 of such a call is the opcode. */
DxOp ir_dx_op(LLVMValueRef value);
/* Of a barrier whose flags are constants: whether it means anything only in a thread group. */
bool ir_barrier_requires_group(LLVMValueRef call, DxOp op);
/* Whether a call is one of build_pure_call. */
bool ir_is_placeholder_call(LLVMValueRef call);

/* Where an instruction came from, or NO_LOC. Under -Zi all have a place; otherwise only handles,
 * divisions, calls that touch memory, and branches that close a loop. */
static inline SourceLoc ir_location(LLVMValueRef instruction) {
    return LLVMGetDebugLocLine(instruction);
}

static inline const char *ir_name(LLVMValueRef value) {
    size_t length;
    return LLVMGetValueName2(value, &length);
}

/* NULL unless the instruction has exactly one use. */
static inline LLVMValueRef ir_only_user(LLVMValueRef instruction) {
    LLVMUseRef use = LLVMGetFirstUse(instruction);
    return use && !LLVMGetNextUse(use) ? LLVMGetUser(use) : NULL;
}

/* An operand that is known to be a constant integer. */
static inline uint32_t ir_number_at(LLVMValueRef call, int operand) {
    return (uint32_t)LLVMConstIntGetZExtValue(LLVMGetOperand(call, operand));
}

static inline bool ir_is_int(LLVMValueRef value) {
    return LLVMGetValueKind(value) == LLVMConstantIntValueKind;
}

static inline bool ir_is_float(LLVMValueRef value) {
    return LLVMGetValueKind(value) == LLVMConstantFPValueKind;
}

static inline double ir_float(LLVMValueRef constant) {
    LLVMBool inexact;
    return LLVMConstRealGetDouble(constant, &inexact);
}

/* 0 for a value that is no instruction. */
static inline LLVMOpcode ir_opcode(LLVMValueRef value) {
    return LLVMGetInstructionOpcode(value);
}

static inline bool ir_is_binary(LLVMOpcode opcode) {
    return opcode >= LLVMAdd && opcode <= LLVMXor;
}

static inline bool ir_is_cast(LLVMOpcode opcode) {
    return opcode >= LLVMTrunc && opcode <= LLVMBitCast;
}

/* A pointer that is derived from another. */
static inline bool ir_is_address(LLVMValueRef value) {
    return ir_opcode(value) == LLVMGetElementPtr || LLVMIsAConstantExpr(value);
}

static inline bool ir_is_number(LLVMValueRef value) {
    LLVMValueKind kind = LLVMGetValueKind(value);
    return kind == LLVMConstantIntValueKind || kind == LLVMConstantFPValueKind;
}

static inline unsigned ir_width(LLVMValueRef integer) {
    return LLVMGetIntTypeWidth(LLVMTypeOf(integer));
}

/* The type may be NULL. */
static inline bool ir_is_vector_type(LLVMTypeRef type) {
    return type && LLVMGetTypeKind(type) == LLVMVectorTypeKind;
}

static inline bool ir_is_vector(LLVMValueRef value) {
    return LLVMGetTypeKind(LLVMTypeOf(value)) == LLVMVectorTypeKind;
}

static inline unsigned ir_lane_count(LLVMValueRef vector) {
    return LLVMGetVectorSize(LLVMTypeOf(vector));
}

/* The type itself, or that of a vector's lanes. */
static inline LLVMTypeRef ir_scalar_type(LLVMTypeRef type) {
    return ir_is_vector_type(type) ? LLVMGetElementType(type) : type;
}

/* The scalar type, or a vector of it if `like` is a vector. */
static inline LLVMTypeRef ir_type_like(LLVMTypeRef like, LLVMTypeRef scalar) {
    return ir_is_vector_type(like) ? LLVMVectorType(scalar, LLVMGetVectorSize(like)) : scalar;
}

LLVMValueRef ir_constant_splat(LLVMValueRef scalar, unsigned count);

/* Of a scalar, or of a vector's lanes. */
bool ir_is_float_type(LLVMTypeRef type);
/* Of a scalar, a vector or an array of either, in bytes. */
uint32_t ir_size(LLVMTypeRef type);
/* The global or alloca that a pointer points into. */
LLVMValueRef ir_pointer_base(LLVMValueRef pointer);
/* Whether a getelementptr instruction has a constant index beyond its array. */
bool ir_is_outside_array(LLVMValueRef address);
LLVMValueRef ir_first_after_allocas(LLVMValueRef function);
/* A phi uses an operand in the block that it comes from. NULL if there are too many to search. */
LLVMBasicBlockRef ir_block_of_use(LLVMUseRef use);
/* Whether an instruction's result follows from its operands alone, so that it may run anywhere.
 * Until lowering, a division that may be by zero is a call, and does not count. */
bool ir_only_computes(LLVMValueRef instruction);
bool ir_has_metadata(LLVMValueRef instruction, const char *kind);
/* A call that is marked so, or a float instruction that is not fast. */
bool ir_is_precise(LLVMValueRef instruction);
enum { MOST_METADATA_NUMBERS = 2 };
/* Attaches a node of these numbers, each an i32. */
void ir_set_metadata(LLVMValueRef instruction, const char *kind, const uint32_t *numbers,
                     uint32_t count);

/* Erases the instruction, and gives its users the value. */
void ir_replace(LLVMValueRef instruction, LLVMValueRef value);
/* Erases an instruction whose users, if it has any, are dead too. */
void ir_erase(LLVMValueRef instruction);

/* DXIL computes nothing from `undef`, which may stand for any value, so zero takes its place. */
static inline LLVMValueRef ir_defined(LLVMValueRef value) {
    LLVMValueKind kind = LLVMGetValueKind(value);
    bool is_undefined = kind == LLVMUndefValueValueKind || kind == LLVMPoisonValueValueKind;
    return is_undefined ? LLVMConstNull(LLVMTypeOf(value)) : value;
}
