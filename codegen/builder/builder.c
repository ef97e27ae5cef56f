#include "codegen/builder/builder.h"

#include "codegen/builder/flow.h"
#include "codegen/builder/instruction.h"
#include "codegen/builder/simplify.h"

#include <string.h>

/* Never `nnan` or `ninf`, under which an operation on an infinity is poison. */
enum {
    FAST_MATH = LLVMFastMathAllowReassoc | LLVMFastMathNoSignedZeros | LLVMFastMathAllowReciprocal |
                LLVMFastMathAllowContract
};

Builder *builder_new(Compiler *c) {
    c->llvm = LLVMContextCreate();
    c->llvm_builder = LLVMCreateBuilderInContext(c->llvm);
    Builder *b = NEW(&c->arena, Builder);
    b->c = c;
    b->module = LLVMModuleCreateWithNameInContext("", c->llvm);
    b->llvm = c->llvm_builder;
    b->void_type = LLVMVoidTypeInContext(c->llvm);
    b->i1 = LLVMInt1TypeInContext(c->llvm);
    b->i8 = LLVMInt8TypeInContext(c->llvm);
    b->i16 = LLVMInt16TypeInContext(c->llvm);
    b->i32 = LLVMInt32TypeInContext(c->llvm);
    b->i64 = LLVMInt64TypeInContext(c->llvm);
    b->f16 = LLVMHalfTypeInContext(c->llvm);
    b->f32 = LLVMFloatTypeInContext(c->llvm);
    b->f64 = LLVMDoubleTypeInContext(c->llvm);
    b->handle = LLVMStructCreateNamed(c->llvm, "dx.types.Handle");
    LLVMStructSetBody(b->handle, &(LLVMTypeRef){LLVMPointerTypeInContext(c->llvm, 0)}, 1, false);
    b->optimizes = c->options->optimization_level > 0;
    b->is_exact = b->has_exact_code = c->options->ieee_strict;
    return b;
}

void builder_insert_before(Builder *b, LLVMValueRef instruction) {
    b->mode = MODE_INSERTING;
    b->loc = ir_location(instruction);
    LLVMPositionBuilderBefore(b->llvm, instruction);
}

void builder_move_before(Builder *b, LLVMValueRef instruction, LLVMValueRef next) {
    LLVMPositionBuilderBefore(b->llvm, next);
    LLVMSetCurrentDebugLocation2(b->llvm, NULL);
    LLVMInstructionRemoveFromParent(instruction);
    LLVMInsertIntoBuilder(b->llvm, instruction);
}

LLVMValueRef const_like(LLVMValueRef like, double value) {
    LLVMTypeRef type = LLVMTypeOf(like);
    if (ir_is_vector_type(type)) {
        LLVMValueRef lane = LLVMGetUndef(LLVMGetElementType(type));
        return ir_constant_splat(const_like(lane, value), LLVMGetVectorSize(type));
    }
    if (ir_is_float_type(type))
        return LLVMConstReal(type, value);
    return const_bits(type, (uint64_t)(int64_t)value);
}

LLVMValueRef const_bits(LLVMTypeRef type, uint64_t bits) {
    return LLVMConstInt(type, bits & (UINT64_MAX >> (64 - LLVMGetIntTypeWidth(type))), false);
}

static bool is_float_arithmetic(LLVMOpcode opcode) {
    return opcode == LLVMFAdd || opcode == LLVMFSub || opcode == LLVMFMul || opcode == LLVMFDiv ||
           opcode == LLVMFRem;
}

void builder_allow_fast_math(LLVMValueRef instruction) {
    LLVMOpcode opcode = ir_opcode(instruction);
    if (is_float_arithmetic(opcode) || opcode == LLVMFCmp)
        LLVMSetFastMathFlags(instruction, FAST_MATH);
}

static LLVMValueRef allow_fast_math(const Builder *b, LLVMValueRef value) {
    if (!b->is_exact)
        builder_allow_fast_math(value);
    return value;
}

static bool is_commutative(LLVMOpcode opcode) {
    return opcode == LLVMAdd || opcode == LLVMMul || opcode == LLVMAnd || opcode == LLVMOr ||
           opcode == LLVMXor || opcode == LLVMFAdd || opcode == LLVMFMul;
}

LLVMValueRef simplify_binary(Builder *b, LLVMOpcode opcode, LLVMValueRef *left,
                             LLVMValueRef *right) {
    LLVMValueRef first = ir_defined(*left), second = ir_defined(*right);
    bool swaps = is_commutative(opcode) && LLVMIsConstant(first) && !LLVMIsConstant(second);
    *left = swaps ? second : first;
    *right = swaps ? first : second;
    if (ir_is_vector(first))
        return simplify_vector(b, &(VectorOperation){opcode, (LLVMValueRef[]){*left, *right}, 2});
    LLVMValueRef simpler = is_float_arithmetic(opcode) ? simplify_float(b, opcode, *left, *right)
                                                       : simplify_integer(b, opcode, *left, *right);
    return simpler ? simpler : simplify_two_constants(b, opcode, *left, *right);
}

/* Until lowering, a division by a variable or by zero is a call. So it is never folded before it
 * can be reported, and never leaves its guard: to a driver, a path that divides by zero cannot be
 * taken. */
static LLVMValueRef build_division(Builder *b, LLVMOpcode opcode, LLVMValueRef left,
                                   LLVMValueRef right) {
    LLVMValueRef arguments[] = {const_i32(b, opcode), ir_defined(left), ir_defined(right)};
    LLVMTypeRef type = LLVMTypeOf(left);
    LLVMValueRef *placeholder = (LLVMValueRef *)map_slot(&b->c->arena, &b->division_of_type, type);
    bool is_first = !*placeholder;
    LLVMValueRef call =
        build_pure_call(b, placeholder, "hlsl.divide", type, arguments, COUNT_OF(arguments), STAYS);
    if (is_first)
        VEC_PUSH(&b->c->arena, b->divisions, *placeholder);
    if (ir_location(call) == NO_LOC)
        instruction_locate(b, call);
    return call;
}

bool builder_is_division(const Builder *b, LLVMValueRef call) {
    return LLVMGetCalledValue(call) == map_get(&b->division_of_type, LLVMTypeOf(call));
}

LLVMValueRef build_division_of(Builder *b, LLVMValueRef call) {
    return build_binary(b, (LLVMOpcode)ir_number_at(call, 0), LLVMGetOperand(call, 1),
                        LLVMGetOperand(call, 2));
}

LLVMValueRef build_binary(Builder *b, LLVMOpcode opcode, LLVMValueRef left, LLVMValueRef right) {
    if (is_integer_division(opcode) && b->mode == MODE_APPENDING &&
        !(b->in_speculative_unroll && ir_is_int(right)) && !is_safe_divisor(right))
        return build_division(b, opcode, left, right);
    LLVMValueRef simpler = simplify_binary(b, opcode, &left, &right);
    if (simpler)
        return simpler;

    uintptr_t first = (uintptr_t)left, second = (uintptr_t)right;
    bool is_swapped = is_commutative(opcode) && first > second;
    Available *entry = INSTRUCTION_FIND(b, MAY_MOVE_UP, opcode, is_swapped ? second : first,
                                        is_swapped ? first : second);
    if (entry->value)
        return entry->value;
    LLVMValueRef value = LLVMBuildBinOp(b->llvm, opcode, left, right, "");
    return instruction_add(b, entry, allow_fast_math(b, value));
}

LLVMValueRef build_icmp(Builder *b, LLVMIntPredicate test, LLVMValueRef left, LLVMValueRef right) {
    LLVMValueRef simpler = simplify_icmp(b, test, left, right);
    if (simpler)
        return simpler;
    Available *entry =
        INSTRUCTION_FIND(b, MAY_MOVE_UP, LLVMICmp, (uintptr_t)left, (uintptr_t)right, test);
    if (entry->value)
        return entry->value;
    return instruction_add(b, entry, LLVMBuildICmp(b->llvm, test, left, right, ""));
}

LLVMValueRef build_fcmp(Builder *b, LLVMRealPredicate test, LLVMValueRef left, LLVMValueRef right) {
    LLVMValueRef simpler = simplify_fcmp(b, test, left, right);
    if (simpler)
        return simpler;
    Available *entry =
        INSTRUCTION_FIND(b, MAY_MOVE_UP, LLVMFCmp, (uintptr_t)left, (uintptr_t)right, test);
    if (entry->value)
        return entry->value;
    LLVMValueRef value = LLVMBuildFCmp(b->llvm, test, left, right, "");
    return instruction_add(b, entry, allow_fast_math(b, value));
}

LLVMValueRef build_cast(Builder *b, LLVMOpcode opcode, LLVMValueRef value, LLVMTypeRef type) {
    if (ir_is_vector(value))
        type = ir_type_like(LLVMTypeOf(value), ir_scalar_type(type));
    if (LLVMTypeOf(value) == type)
        return value;
    LLVMValueRef simpler = simplify_cast(b, opcode, value, type);
    if (simpler)
        return simpler;
    Available *entry = INSTRUCTION_FIND(b, MAY_MOVE_UP, opcode, (uintptr_t)value, (uintptr_t)type);
    if (entry->value)
        return entry->value;
    return instruction_add(b, entry, LLVMBuildCast(b->llvm, opcode, value, type, ""));
}

LLVMValueRef build_select(Builder *b, LLVMValueRef condition, LLVMValueRef yes, LLVMValueRef no) {
    LLVMValueRef simpler = simplify_select(b, condition, yes, no);
    if (simpler)
        return simpler;
    Available *entry = INSTRUCTION_FIND(b, MAY_MOVE_UP, LLVMSelect, (uintptr_t)condition,
                                        (uintptr_t)yes, (uintptr_t)no);
    if (entry->value)
        return entry->value;
    return instruction_add(b, entry, LLVMBuildSelect(b->llvm, condition, yes, no, ""));
}

LLVMValueRef build_not(Builder *b, LLVMValueRef integer) {
    return build_binary(b, LLVMXor, integer, LLVMConstAllOnes(LLVMTypeOf(integer)));
}

/* DXIL has no `fneg`. */
LLVMValueRef build_negate(Builder *b, LLVMValueRef number) {
    LLVMOpcode subtract = ir_is_float_type(LLVMTypeOf(number)) ? LLVMFSub : LLVMSub;
    return build_binary(b, subtract, const_like(number, -0.0), number);
}

LLVMValueRef build_extract(Builder *b, LLVMValueRef aggregate, unsigned index) {
    Available *entry =
        INSTRUCTION_FIND(b, MAY_MOVE_UP, LLVMExtractValue, (uintptr_t)aggregate, index);
    if (entry->value)
        return entry->value;
    return instruction_add(b, entry, LLVMBuildExtractValue(b->llvm, aggregate, index, ""));
}

LLVMValueRef build_atomic(Builder *b, LLVMAtomicRMWBinOp op, LLVMValueRef pointer,
                          LLVMValueRef value) {
    b->shared_epoch++;
    LLVMValueRef old = LLVMBuildAtomicRMW(b->llvm, op, pointer, value,
                                          LLVMAtomicOrderingSequentiallyConsistent, false);
    instruction_locate(b, old);
    return instruction_add(b, NULL, old);
}

LLVMValueRef build_compare_exchange(Builder *b, LLVMValueRef pointer, LLVMValueRef expected,
                                    LLVMValueRef value) {
    b->shared_epoch++;
    LLVMAtomicOrdering ordering = LLVMAtomicOrderingSequentiallyConsistent;
    LLVMValueRef outcome =
        LLVMBuildAtomicCmpXchg(b->llvm, pointer, expected, value, ordering, ordering, false);
    instruction_locate(b, outcome);
    return build_extract(b, instruction_add(b, NULL, outcome), 0);
}

LLVMValueRef build_element_pointer(Builder *b, LLVMTypeRef array_type, LLVMValueRef array,
                                   LLVMValueRef index) {
    Available *entry =
        INSTRUCTION_FIND(b, MAY_MOVE_UP, LLVMGetElementPtr, (uintptr_t)array, (uintptr_t)index);
    if (entry->value)
        return entry->value;
    LLVMValueRef indices[] = {const_i32(b, 0), index};
    return instruction_add(b, entry, LLVMBuildGEP2(b->llvm, array_type, array, indices, 2, ""));
}

/* An access at a constant address may later be reported as out of bounds. */
static LLVMValueRef add_access(Builder *b, LLVMValueRef access, LLVMValueRef pointer,
                               LLVMTypeRef type) {
    LLVMSetAlignment(access, ir_size(ir_scalar_type(type)));
    if (!ir_opcode(pointer))
        instruction_locate(b, access);
    return instruction_add(b, NULL, access);
}

LLVMValueRef build_load(Builder *b, LLVMTypeRef type, LLVMValueRef pointer, uint64_t version) {
    Available *entry = INSTRUCTION_FIND(b, STAYS, LLVMLoad, (uintptr_t)pointer, version);
    if (!entry->value) {
        LLVMValueRef load = LLVMBuildLoad2(b->llvm, type, pointer, "");
        *entry = (Available){add_access(b, load, pointer, type), b->block};
    }
    return entry->value;
}

void build_store(Builder *b, LLVMValueRef pointer, LLVMValueRef value, uint64_t version) {
    add_access(b, LLVMBuildStore(b->llvm, value, pointer), pointer, LLVMTypeOf(value));
    *INSTRUCTION_FIND(b, STAYS, LLVMLoad, (uintptr_t)pointer, version) =
        (Available){value, b->block};
}

LLVMValueRef build_alloca(Builder *b, LLVMTypeRef type) {
    LLVMPositionBuilder(b->llvm, b->entry->llvm, LLVMGetFirstInstruction(b->entry->llvm));
    LLVMValueRef memory = LLVMBuildAlloca(b->llvm, type, "");
    LLVMSetAlignment(memory, ir_size(ir_scalar_type(LLVMGetElementType(type))));
    flow_resume(b);
    return memory;
}

LLVMValueRef builder_add_global(Builder *b, const char *name, LLVMTypeRef type, unsigned space) {
    LLVMValueRef global = LLVMAddGlobalInAddressSpace(b->module, type, name, space);
    LLVMSetAlignment(global, ir_size(ir_scalar_type(LLVMGetElementType(type))));
    return global;
}

LLVMValueRef builder_add_constant(Builder *b, const char *name, LLVMValueRef array) {
    LLVMValueRef global = builder_add_global(b, name, LLVMTypeOf(array), 0);
    LLVMSetInitializer(global, array);
    LLVMSetGlobalConstant(global, true);
    LLVMSetLinkage(global, LLVMInternalLinkage);
    return global;
}
