#include "codegen/builder/lanes.h"

#include "codegen/builder/instruction.h"

enum { INSERT_VECTOR, INSERT_SCALAR, INSERT_INDEX };

/* LLVM keeps every constant vector that it has made, so making one counts by its size. */
enum { CONSTANT_LANES_PER_STEP = 32 };

static LLVMValueRef add_constant(Builder *b, LLVMValueRef vector) {
    b->steps += ir_lane_count(vector) / CONSTANT_LANES_PER_STEP;
    return vector;
}

/* The mask takes the first lanes of the vector in order, or else repeats the very first. */
static LLVMValueRef build_shuffle(Builder *b, LLVMValueRef vector, uint32_t count, bool repeats) {
    Available *entry =
        INSTRUCTION_FIND(b, MAY_MOVE_UP, LLVMShuffleVector, (uintptr_t)vector, count, repeats);
    if (entry->value)
        return entry->value;
    LLVMValueRef mask = LLVMConstNull(LLVMVectorType(b->i32, count));
    if (!repeats) {
        LLVMValueRef lanes[MOST_LANES];
        for (uint32_t i = 0; i < count; i++)
            lanes[i] = const_i32(b, i);
        mask = LLVMConstVector(lanes, count);
    }
    LLVMValueRef unused = LLVMGetUndef(LLVMTypeOf(vector));
    return instruction_add(b, entry, LLVMBuildShuffleVector(b->llvm, vector, unused, mask, ""));
}

LLVMValueRef build_splat(Builder *b, LLVMValueRef scalar, uint32_t count) {
    LLVMValueRef undefined = LLVMGetUndef(LLVMVectorType(LLVMTypeOf(scalar), count));
    if (LLVMIsUndef(scalar))
        return undefined;
    if (LLVMIsConstant(scalar))
        return add_constant(b, ir_constant_splat(scalar, count));
    return build_shuffle(b, build_insert_lane(b, undefined, const_i32(b, 0), scalar), count, true);
}

LLVMValueRef build_splat_like(Builder *b, LLVMValueRef like, LLVMValueRef scalar) {
    return ir_is_vector(like) ? build_splat(b, scalar, ir_lane_count(like)) : scalar;
}

LLVMValueRef build_vector(Builder *b, const LLVMValueRef *lanes, uint32_t count) {
    LLVMValueRef constants[MOST_LANES], zero = LLVMConstNull(LLVMTypeOf(lanes[0]));
    for (uint32_t i = 0; i < count; i++)
        constants[i] = ir_is_number(lanes[i]) ? lanes[i] : zero;
    LLVMValueRef vector = add_constant(b, LLVMConstVector(constants, count));
    for (uint32_t i = 0; i < count; i++)
        if (!ir_is_number(lanes[i]))
            vector = build_insert_lane(b, vector, const_i32(b, i), lanes[i]);
    return vector;
}

LLVMValueRef build_first_lanes(Builder *b, LLVMValueRef vector, uint32_t count) {
    LLVMValueRef scalar = splat_scalar(vector);
    return scalar ? build_splat(b, scalar, count) : build_shuffle(b, vector, count, false);
}

LLVMValueRef splat_scalar(LLVMValueRef vector) {
    if (LLVMIsUndef(vector))
        return LLVMGetAggregateElement(vector, 0);
    if (LLVMIsConstant(vector)) {
        LLVMValueRef first = LLVMGetAggregateElement(vector, 0);
        bool repeats = LLVMGetAggregateElement(vector, 1) == first &&
                       ir_constant_splat(first, ir_lane_count(vector)) == vector;
        return repeats ? first : NULL;
    }
    /* Of the two masks that build_shuffle makes, one has the first lane in second place. */
    if (ir_opcode(vector) != LLVMShuffleVector || LLVMGetMaskValue(vector, 1))
        return NULL;
    LLVMValueRef seed = LLVMGetOperand(vector, 0);
    return ir_opcode(seed) == LLVMInsertElement ? LLVMGetOperand(seed, INSERT_SCALAR) : NULL;
}

/* A constant that is out of range may stand for any lane. */
static LLVMValueRef index_within(LLVMValueRef vector, LLVMValueRef index) {
    index = ir_defined(index);
    bool is_outside = ir_is_int(index) && LLVMConstIntGetZExtValue(index) >= ir_lane_count(vector);
    return is_outside ? LLVMConstNull(LLVMTypeOf(index)) : index;
}

/* An earlier form of the vector, from before the writes to other lanes. The search covers one write
 * to each lane, and so does not grow with the program. */
static LLVMValueRef before_other_lanes(LLVMValueRef vector, LLVMValueRef index) {
    for (uint32_t left = ir_is_int(index) ? ir_lane_count(vector) : 0;
         left && ir_opcode(vector) == LLVMInsertElement; left--) {
        LLVMValueRef written = LLVMGetOperand(vector, INSERT_INDEX);
        if (written == index || !ir_is_int(written))
            break;
        vector = LLVMGetOperand(vector, INSERT_VECTOR);
    }
    return vector;
}

static LLVMValueRef known_lane(LLVMValueRef vector, LLVMValueRef index) {
    if (ir_opcode(vector) == LLVMInsertElement && LLVMGetOperand(vector, INSERT_INDEX) == index)
        return LLVMGetOperand(vector, INSERT_SCALAR);
    if (LLVMIsConstant(vector) && ir_is_int(index))
        return LLVMGetAggregateElement(vector, (unsigned)LLVMConstIntGetZExtValue(index));
    return splat_scalar(vector);
}

LLVMValueRef simplify_extract_lane(LLVMValueRef vector, LLVMValueRef index) {
    index = index_within(vector, index);
    return known_lane(before_other_lanes(vector, index), index);
}

LLVMValueRef build_extract_lane(Builder *b, LLVMValueRef vector, LLVMValueRef index) {
    index = index_within(vector, index);
    vector = before_other_lanes(vector, index);
    LLVMValueRef known = known_lane(vector, index);
    if (known)
        return known;
    Available *entry =
        INSTRUCTION_FIND(b, MAY_MOVE_UP, LLVMExtractElement, (uintptr_t)vector, (uintptr_t)index);
    if (entry->value)
        return entry->value;
    return instruction_add(b, entry, LLVMBuildExtractElement(b->llvm, vector, index, ""));
}

/* Asking LLVM for each lane of a constant costs several times as much as making one, so the lanes
 * go on to the changed vector, for a loop that fills it. */
static LLVMValueRef change_constant(Builder *b, LLVMValueRef vector, LLVMValueRef index,
                                    LLVMValueRef scalar) {
    LLVMValueRef *lanes = map_get(&b->constant_lanes, vector);
    if (lanes)
        *map_slot(&b->c->arena, &b->constant_lanes, vector) = NULL;
    else
        lanes = build_extract_lanes(b, vector);
    lanes[LLVMConstIntGetZExtValue(index)] = scalar;
    LLVMValueRef changed = LLVMConstVector(lanes, ir_lane_count(vector));
    *map_slot(&b->c->arena, &b->constant_lanes, changed) = lanes;
    return add_constant(b, changed);
}

LLVMValueRef build_insert_lane(Builder *b, LLVMValueRef vector, LLVMValueRef index,
                               LLVMValueRef scalar) {
    if (LLVMIsUndef(scalar))
        return vector;
    index = index_within(vector, index);
    if (LLVMIsConstant(vector) && LLVMIsConstant(index) && LLVMIsConstant(scalar))
        return change_constant(b, ir_defined(vector), index, scalar);
    Available *entry = INSTRUCTION_FIND(b, MAY_MOVE_UP, LLVMInsertElement, (uintptr_t)vector,
                                        (uintptr_t)index, (uintptr_t)scalar);
    if (entry->value)
        return entry->value;
    return instruction_add(b, entry, LLVMBuildInsertElement(b->llvm, vector, scalar, index, ""));
}

LLVMValueRef *build_extract_lanes(Builder *b, LLVMValueRef vector) {
    uint32_t count = ir_lane_count(vector);
    LLVMValueRef *lanes = NEW_ARRAY(&b->c->arena, LLVMValueRef, count);
    for (uint32_t i = 0; i < count; i++)
        lanes[i] = build_extract_lane(b, vector, const_i32(b, i));
    return lanes;
}

LLVMValueRef build_lane_pointer(Builder *b, LLVMTypeRef array_type, LLVMValueRef array,
                                LLVMValueRef index, LLVMValueRef lane) {
    LLVMValueRef indices[] = {const_i32(b, 0), index,
                              index_within(LLVMGetUndef(LLVMGetElementType(array_type)), lane)};
    Available *entry = INSTRUCTION_FIND(b, MAY_MOVE_UP, LLVMGetElementPtr, (uintptr_t)array,
                                        (uintptr_t)index, (uintptr_t)lane);
    if (entry->value)
        return entry->value;
    return instruction_add(
        b, entry, LLVMBuildGEP2(b->llvm, array_type, array, indices, COUNT_OF(indices), ""));
}
