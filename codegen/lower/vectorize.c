#include "codegen/lower/vectorize.h"

#include "codegen/builder/lanes.h"
#include "codegen/builder/simplify.h"
#include "codegen/module.h"
#include "codegen/optimize/dead_code.h"
#include "dxil/operands.h"

typedef VEC(LLVMValueRef) Values;

/* For one block. What an attempt has built before it fails is dead, and is removed at the end. */
typedef struct Vectorizer {
    Builder *b;
    /* Numbers each raw load. Those of one number are in one block, with no write between. */
    const Map *stretches;
    LLVMValueRef store;            /* what is computed goes before it */
    BytesMap vectors;              /* the Attempt of each list of lanes */
    VEC(struct Attempt *) waiting; /* each for those after it */
    bool has_built;
} Vectorizer;

typedef struct Attempt {
    const LLVMValueRef *lanes;
    LLVMValueRef vector; /* or NULL */
} Attempt;

/* A new one is put on the waiting list. */
static const Attempt *attempt_of(Vectorizer *v, const LLVMValueRef *lanes, uint32_t count) {
    Arena *arena = &v->b->c->arena;
    size_t size = count * sizeof(LLVMValueRef);
    Attempt **attempt = (Attempt **)bytes_map_slot(arena, &v->vectors, lanes, size);
    if (!*attempt) {
        *attempt = NEW(arena, Attempt);
        (*attempt)->lanes = arena_copy(arena, lanes, size);
        VEC_PUSH(arena, v->waiting, *attempt);
    }
    return *attempt;
}

/* Accesses. */

typedef struct Address {
    LLVMValueRef handle, element, variable;
    uint32_t constant;
} Address;

static Address address_of(LLVMValueRef access) {
    bool is_structured = !LLVMIsUndef(LLVMGetOperand(access, STRUCTURED_OFFSET));
    Address address = {
        .handle = LLVMGetOperand(access, HANDLE_OPERAND),
        .element = is_structured ? LLVMGetOperand(access, ACCESS_COORDINATES) : NULL,
        .variable = LLVMGetOperand(access, is_structured ? STRUCTURED_OFFSET : ACCESS_COORDINATES),
    };
    WithConstant sum = ir_is_int(address.variable) ? (WithConstant){LLVMAdd, NULL, address.variable}
                                                   : split_constant(address.variable);
    if (sum.opcode == LLVMAdd) {
        address.variable = sum.variable;
        address.constant = (uint32_t)LLVMConstIntGetZExtValue(sum.constant);
    }
    return address;
}

static bool is_at_lane(LLVMValueRef access, LLVMValueRef first, uint32_t lane, LLVMTypeRef scalar) {
    Address from = address_of(first), to = address_of(access);
    return LLVMGetCalledValue(access) == LLVMGetCalledValue(first) && to.handle == from.handle &&
           to.element == from.element && to.variable == from.variable &&
           to.constant == from.constant + lane * ir_size(scalar);
}

/* Any call that is no dx.op may do anything. */
static DxEffect effect_of(LLVMValueRef instruction) {
    if (ir_opcode(instruction) != LLVMCall)
        return EFFECT_PURE;
    DxOp op = ir_dx_op(instruction);
    return op == DX_NONE ? EFFECT_WRITES : dx_class_info[dx_op_info[op].op_class].effect;
}

static void number_stretches(Arena *arena, LLVMValueRef function, Map *stretches) {
    uintptr_t number = 0;
    EACH_BLOCK (block, function) {
        number++;
        EACH_INSTRUCTION (instruction, block) {
            number += effect_of(instruction) >= EFFECT_WRITES;
            if (ir_dx_op(instruction) == DX_RAW_BUFFER_LOAD)
                *map_slot(arena, stretches, instruction) = (void *)number;
        }
    }
}

/* `value` is NULL for a load. */
static LLVMValueRef build_access(Builder *b, LLVMValueRef first, LLVMTypeRef type,
                                 LLVMValueRef value) {
    LLVMValueRef alignment = LLVMGetOperand(first, LLVMGetNumArgOperands(first) - 1);
    b->loc = ir_location(first);
    return BUILD_DX_OP(
        b, value ? DX_RAW_BUFFER_VECTOR_STORE : DX_RAW_BUFFER_VECTOR_LOAD, type,
        LLVMGetOperand(first, HANDLE_OPERAND), LLVMGetOperand(first, ACCESS_COORDINATES),
        LLVMGetOperand(first, STRUCTURED_OFFSET), value ? value : alignment, alignment);
}

static LLVMValueRef load_vector(Vectorizer *v, const LLVMValueRef *lanes, uint32_t count) {
    Builder *b = v->b;
    LLVMTypeRef scalar = LLVMTypeOf(lanes[0]);
    LLVMValueRef first = LLVMGetOperand(lanes[0], 0);
    const void *stretch = map_get(v->stretches, first);
    for (uint32_t i = 0; i < count; i++) {
        if (!stretch || ir_opcode(lanes[i]) != LLVMExtractValue)
            return NULL;
        LLVMValueRef load = LLVMGetOperand(lanes[i], 0);
        uint32_t field = LLVMGetIndices(lanes[i])[0];
        if (map_get(v->stretches, load) != stretch || field != i % ACCESS_WIDTH ||
            !is_at_lane(load, first, i - field, scalar))
            return NULL;
    }
    builder_insert_before(b, first);
    LLVMValueRef loaded = build_access(b, first, LLVMVectorType(scalar, count), NULL);
    return LLVMBuildExtractValue(b->llvm, loaded, 0, "");
}

/* Arithmetic. */

static bool has_vector_form(LLVMValueRef instruction) {
    LLVMOpcode opcode = ir_opcode(instruction);
    DxOp op = ir_dx_op(instruction);
    return ir_is_binary(opcode) || ir_is_cast(opcode) || opcode == LLVMICmp || opcode == LLVMFCmp ||
           opcode == LLVMSelect || (op >= DX_FABS && op <= DX_UMIN) ||
           (op >= DX_FMAD && op <= DX_UMAD) || (op >= DX_DERIV_COARSE_X && op <= DX_DERIV_FINE_Y);
}

static bool is_same_step(LLVMValueRef x, LLVMValueRef y) {
    LLVMOpcode opcode = ir_opcode(x);
    return ir_opcode(y) == opcode && ir_dx_op(x) == ir_dx_op(y) &&
           ir_is_precise(x) == ir_is_precise(y) &&
           (opcode != LLVMICmp || LLVMGetICmpPredicate(x) == LLVMGetICmpPredicate(y)) &&
           (opcode != LLVMFCmp || LLVMGetFCmpPredicate(x) == LLVMGetFCmpPredicate(y));
}

static LLVMValueRef build_step(Builder *b, LLVMValueRef model, const LLVMValueRef *x,
                               uint32_t count) {
    LLVMOpcode opcode = ir_opcode(model);
    if (ir_is_cast(opcode))
        return LLVMBuildCast(b->llvm, opcode, x[0], LLVMVectorType(LLVMTypeOf(model), count), "");
    switch (opcode) {
    case LLVMICmp: return LLVMBuildICmp(b->llvm, LLVMGetICmpPredicate(model), x[0], x[1], "");
    case LLVMFCmp: return LLVMBuildFCmp(b->llvm, LLVMGetFCmpPredicate(model), x[0], x[1], "");
    case LLVMSelect: return LLVMBuildSelect(b->llvm, x[0], x[1], x[2], "");
    case LLVMCall: return build_dx_op(b, ir_dx_op(model), LLVMTypeOf(x[0]), x);
    default: return LLVMBuildBinOp(b->llvm, opcode, x[0], x[1], "");
    }
}

static void copy_precision(LLVMValueRef from, LLVMValueRef to) {
    if (ir_opcode(to) == LLVMCall && ir_is_precise(from))
        ir_set_metadata(to, METADATA_PRECISE, &(uint32_t){1}, 1);
    else if (ir_opcode(to) == ir_opcode(from) && LLVMCanValueUseFastMathFlags(from))
        LLVMSetFastMathFlags(to, LLVMGetFastMathFlags(from));
}

/* Only what the store's own block computes, so that no work moves into a loop, and no derivative
 * to other threads. */
static LLVMValueRef compute_vector(Vectorizer *v, const LLVMValueRef *lanes, uint32_t count) {
    LLVMValueRef model = lanes[0];
    for (uint32_t i = 0; i < count; i++)
        if (!is_same_step(model, lanes[i]) ||
            LLVMGetInstructionParent(lanes[i]) != LLVMGetInstructionParent(v->store))
            return NULL;

    bool is_call = ir_opcode(model) == LLVMCall;
    unsigned end = is_call ? LLVMGetNumArgOperands(model) : (unsigned)LLVMGetNumOperands(model);
    LLVMValueRef operands[MOST_VECTOR_OPERANDS], *next = operands;
    LLVMValueRef operand_lanes[MOST_LANES];
    for (unsigned operand = is_call ? 1 : 0; operand < end; operand++) {
        for (uint32_t i = 0; i < count; i++)
            operand_lanes[i] = LLVMGetOperand(lanes[i], operand);
        if (!(*next++ = attempt_of(v, operand_lanes, count)->vector))
            return NULL;
    }
    builder_insert_before(v->b, v->store);
    LLVMValueRef vector = build_step(v->b, model, operands, count);
    copy_precision(model, vector);
    return vector;
}

static LLVMValueRef attempt_vector(Vectorizer *v, const LLVMValueRef *lanes, uint32_t count) {
    bool are_constant = true, are_equal = true;
    for (uint32_t i = 0; i < count; i++) {
        if (LLVMTypeOf(lanes[i]) != LLVMTypeOf(lanes[0]))
            return NULL;
        are_constant &= LLVMIsConstant(lanes[i]);
        are_equal &= lanes[i] == lanes[0];
    }
    if (are_constant)
        return LLVMConstVector((LLVMValueRef *)lanes, count);
    if (are_equal) {
        builder_insert_before(v->b, v->store);
        return build_splat(v->b, lanes[0], count);
    }
    if (ir_opcode(lanes[0]) == LLVMExtractValue)
        return load_vector(v, lanes, count);
    return has_vector_form(lanes[0]) ? compute_vector(v, lanes, count) : NULL;
}

/* A vector of these scalars, or NULL if it would have to be put together lane by lane. */
static LLVMValueRef vector_of(Vectorizer *v, const LLVMValueRef *lanes, uint32_t count) {
    const Attempt *wanted = attempt_of(v, lanes, count);
    while (v->waiting.count) {
        Attempt *attempt = VEC_LAST(v->waiting);
        attempt->vector = attempt_vector(v, attempt->lanes, count);
        v->has_built |= attempt->vector != NULL;
        /* Otherwise it has met a new operand, and is tried again after that. */
        if (attempt == VEC_LAST(v->waiting))
            v->waiting.count--;
    }
    return wanted->vector;
}

/* Stores. */

/* The store of the next four lanes of the same vector, if there is one. */
static LLVMValueRef continuation_of(LLVMValueRef store) {
    LLVMValueRef next = LLVMGetNextInstruction(store);
    while (next && effect_of(next) == EFFECT_PURE)
        next = LLVMGetNextInstruction(next);
    LLVMTypeRef scalar = LLVMTypeOf(LLVMGetOperand(store, BUFFER_STORE_VALUES));
    bool continues = next && ir_dx_op(next) == DX_RAW_BUFFER_STORE &&
                     ir_location(next) == ir_location(store) &&
                     is_at_lane(next, store, ACCESS_WIDTH, scalar);
    return continues ? next : NULL;
}

static void gather_stores(Arena *arena, LLVMValueRef store, Values *stores, Values *lanes) {
    while (store) {
        VEC_PUSH(arena, *stores, store);
        unsigned width = __builtin_popcount(ir_number_at(store, BUFFER_STORE_MASK));
        for (unsigned i = 0; i < width; i++)
            VEC_PUSH(arena, *lanes, LLVMGetOperand(store, BUFFER_STORE_VALUES + i));
        bool may_go_on = width == ACCESS_WIDTH && lanes->count < MOST_LANES;
        store = may_go_on ? continuation_of(store) : NULL;
    }
}

/* Returns the instruction after the stores that it has looked at. */
static LLVMValueRef vectorize_stores(Vectorizer *v, LLVMValueRef first) {
    Values stores = {0}, lanes = {0};
    gather_stores(&v->b->c->arena, first, &stores, &lanes);
    v->store = VEC_LAST(stores);
    LLVMValueRef after = LLVMGetNextInstruction(v->store);
    LLVMValueRef vector = lanes.count > 1 ? vector_of(v, lanes.items, lanes.count) : NULL;
    if (!vector)
        return after;
    builder_insert_before(v->b, v->store);
    build_access(v->b, first, LLVMTypeOf(vector), vector);
    VEC_EACH (store, stores)
        LLVMInstructionEraseFromParent(*store);
    return after;
}

void vectorize_function(Builder *b, LLVMValueRef function) {
    Map stretches = {0};
    number_stretches(&b->c->arena, function, &stretches);
    bool has_built = false;
    EACH_BLOCK (block, function) {
        Vectorizer v = {b, &stretches};
        for (LLVMValueRef at = LLVMGetFirstInstruction(block); at;)
            at = ir_dx_op(at) == DX_RAW_BUFFER_STORE ? vectorize_stores(&v, at)
                                                     : LLVMGetNextInstruction(at);
        has_built |= v.has_built;
    }
    if (has_built)
        sweep_dead_code(&(Slice){graph_of(b, function)});
}
