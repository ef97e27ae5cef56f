/* Identities of comparisons and selections. */
#include "codegen/builder/fold.h"
#include "codegen/builder/simplify.h"

static LLVMIntPredicate opposite(LLVMIntPredicate test) {
    static const LLVMIntPredicate opposites[] = {
        LLVMIntNE,  LLVMIntEQ,  LLVMIntULE, LLVMIntULT, LLVMIntUGE,
        LLVMIntUGT, LLVMIntSLE, LLVMIntSLT, LLVMIntSGE, LLVMIntSGT,
    };
    return opposites[test - LLVMIntEQ];
}

/* The test that gives the same for swapped operands. */
static LLVMIntPredicate mirrored(LLVMIntPredicate test) {
    static const LLVMIntPredicate mirrors[] = {
        LLVMIntEQ,  LLVMIntNE,  LLVMIntULT, LLVMIntULE, LLVMIntUGT,
        LLVMIntUGE, LLVMIntSLT, LLVMIntSLE, LLVMIntSGT, LLVMIntSGE,
    };
    return mirrors[test - LLVMIntEQ];
}

LLVMValueRef invert_comparison(Builder *b, LLVMValueRef value) {
    LLVMOpcode opcode = ir_opcode(value);
    if (opcode != LLVMICmp && opcode != LLVMFCmp)
        return NULL;
    LLVMValueRef left = LLVMGetOperand(value, 0), right = LLVMGetOperand(value, 1);
    if (opcode == LLVMICmp)
        return build_icmp(b, opposite(LLVMGetICmpPredicate(value)), left, right);
    bool was_exact = b->is_exact;
    b->is_exact |= !LLVMGetFastMathFlags(value);
    value = build_fcmp(b, LLVMRealPredicateTrue - LLVMGetFCmpPredicate(value), left, right);
    b->is_exact = was_exact;
    return value;
}

TwoConstants as_two_constants(Builder *b, LLVMValueRef value) {
    LLVMOpcode opcode = ir_opcode(value);
    bool widens = opcode == LLVMZExt || opcode == LLVMSExt || opcode == LLVMUIToFP;
    if (widens && LLVMTypeOf(LLVMGetOperand(value, 0)) == b->i1)
        return (TwoConstants){LLVMGetOperand(value, 0),
                              const_like(value, opcode == LLVMSExt ? -1 : 1), const_like(value, 0)};
    if (opcode == LLVMSelect && ir_is_number(LLVMGetOperand(value, 1)) &&
        ir_is_number(LLVMGetOperand(value, 2)))
        return (TwoConstants){LLVMGetOperand(value, 0), LLVMGetOperand(value, 1),
                              LLVMGetOperand(value, 2)};
    if (LLVMTypeOf(value) == b->i1)
        return (TwoConstants){value, const_bool(b, true), const_bool(b, false)};
    return (TwoConstants){0};
}

/* Decides a test against a constant by the range that the value's possible bits allow. */
static LLVMValueRef decide_by_range(Builder *b, LLVMIntPredicate test, LLVMValueRef value,
                                    LLVMValueRef constant) {
    uint64_t possible = possible_bits(value);
    if (test == LLVMIntEQ || test == LLVMIntNE)
        return LLVMConstIntGetZExtValue(constant) & ~possible ? const_bool(b, test == LLVMIntNE)
                                                              : NULL;
    if (test >= LLVMIntSGT && possible >> (ir_width(value) - 1))
        return NULL;
    LLVMValueRef lowest = build_icmp(b, test, const_like(value, 0), constant);
    LLVMValueRef highest = build_icmp(b, test, const_bits(LLVMTypeOf(value), possible), constant);
    return lowest == highest ? lowest : NULL;
}

static LLVMValueRef simplify_equality(Builder *b, LLVMIntPredicate test, LLVMValueRef value,
                                      LLVMValueRef constant) {
    WithConstant inner = split_constant(value);
    if (inner.opcode == LLVMAdd)
        return build_icmp(b, test, inner.variable,
                          build_binary(b, LLVMSub, constant, inner.constant));
    bool is_one_bit =
        ir_opcode(value) == LLVMShl && LLVMGetOperand(value, 0) == const_like(value, 1);
    if (LLVMIsNull(constant) && is_one_bit)
        return const_bool(b, test == LLVMIntNE);
    if (LLVMIsNull(constant) && (ir_opcode(value) == LLVMSub || ir_opcode(value) == LLVMXor))
        return build_icmp(b, test, LLVMGetOperand(value, 0), LLVMGetOperand(value, 1));
    return NULL;
}

LLVMValueRef simplify_icmp(Builder *b, LLVMIntPredicate test, LLVMValueRef left,
                           LLVMValueRef right) {
    if (ir_is_vector(left))
        return simplify_vector(
            b, &(VectorOperation){LLVMICmp, (LLVMValueRef[]){left, right}, 2, .test = test});
    if (ir_is_int(left) && ir_is_int(right))
        return fold_icmp(b, test, left, right);
    if (ir_is_int(left))
        return build_icmp(b, mirrored(test), right, left);
    if (left == right)
        return build_icmp(b, test, const_i32(b, 0), const_i32(b, 0));
    if (!ir_is_int(right))
        return NULL;
    TwoConstants two = as_two_constants(b, left);
    if (two.condition)
        return build_select(b, two.condition, build_icmp(b, test, two.yes, right),
                            build_icmp(b, test, two.no, right));
    LLVMValueRef decided = decide_by_range(b, test, left, right);
    if (decided)
        return decided;
    if (test == LLVMIntUGT && LLVMIsNull(right))
        return build_icmp(b, LLVMIntNE, left, right);
    return test == LLVMIntEQ || test == LLVMIntNE ? simplify_equality(b, test, left, right) : NULL;
}

LLVMValueRef simplify_fcmp(Builder *b, LLVMRealPredicate test, LLVMValueRef left,
                           LLVMValueRef right) {
    if (!ir_is_float(right))
        return NULL;
    if (ir_is_float(left))
        return fold_fcmp(b, test, left, right);
    TwoConstants two = as_two_constants(b, left);
    if (!two.condition)
        return NULL;
    return build_select(b, two.condition, build_fcmp(b, test, two.yes, right),
                        build_fcmp(b, test, two.no, right));
}

LLVMValueRef simplify_two_constants(Builder *b, LLVMOpcode opcode, LLVMValueRef left,
                                    LLVMValueRef right) {
    if (!ir_is_number(right) || LLVMTypeOf(left) == b->i1)
        return NULL;
    TwoConstants two = as_two_constants(b, left);
    if (!two.condition)
        return NULL;
    return build_select(b, two.condition, build_binary(b, opcode, two.yes, right),
                        build_binary(b, opcode, two.no, right));
}

static LLVMValueRef simplify_bool_select(Builder *b, LLVMValueRef condition, LLVMValueRef yes,
                                         LLVMValueRef no) {
    if (yes == condition || yes == const_bool(b, true))
        return build_binary(b, LLVMOr, condition, no);
    if (no == condition || no == const_bool(b, false))
        return build_binary(b, LLVMAnd, condition, yes);
    if (yes == const_bool(b, false) && ir_is_int(no))
        return build_not(b, condition);
    return NULL;
}

LLVMValueRef simplify_select(Builder *b, LLVMValueRef condition, LLVMValueRef yes,
                             LLVMValueRef no) {
    if (ir_is_int(condition))
        return LLVMIsNull(condition) ? no : yes;
    if (yes == no || LLVMIsUndef(no))
        return yes;
    if (LLVMIsUndef(yes))
        return no;
    WithConstant inverted = split_constant(condition);
    if (inverted.opcode == LLVMXor)
        return build_select(b, inverted.variable, no, yes);
    if (ir_opcode(yes) == LLVMSelect && LLVMGetOperand(yes, 0) == condition)
        return build_select(b, condition, LLVMGetOperand(yes, 1), no);
    if (ir_opcode(no) == LLVMSelect && LLVMGetOperand(no, 0) == condition)
        return build_select(b, condition, yes, LLVMGetOperand(no, 2));
    if (LLVMTypeOf(yes) == b->i1)
        return simplify_bool_select(b, condition, yes, no);
    if (ir_is_int(yes) && LLVMConstIntGetZExtValue(yes) == 1 && LLVMIsNull(no))
        return build_cast(b, LLVMZExt, condition, LLVMTypeOf(yes));
    return NULL;
}

/* A constant agrees with `undef`; another value might not be at hand on that path. */
LLVMValueRef simplify_phi(const LLVMValueRef *incoming, uint32_t count) {
    LLVMValueRef common = NULL;
    bool has_undef = false;
    for (uint32_t i = 0; i < count; i++) {
        if (LLVMIsUndef(incoming[i]))
            has_undef = true;
        else if (common && common != incoming[i])
            return NULL;
        else
            common = incoming[i];
    }
    if (!common)
        return incoming[0];
    return has_undef && ir_opcode(common) ? NULL : common;
}
