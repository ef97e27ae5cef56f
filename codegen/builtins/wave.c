/* The operations across the lanes of a wave or a quad. */
#include "codegen/builtins/builtin.h"

enum { MASK_WORDS = 4, MAX_ARGUMENTS = 1 + MASK_WORDS + 2 };

/* The operation's arguments are one scalar of operand 0, all of operand 1 (a lane or a mask), and
 * then, as far as its signature goes, the mode and whether the scalar is unsigned. */
static LLVMValueRef wave_op(const Call *call, uint32_t lane) {
    Builder *b = call->b;
    DxOp op = call->info->op;
    Value value = call->values[0];
    LLVMValueRef arguments[MAX_ARGUMENTS] = {value.scalars[lane]};
    uint32_t count = 1;
    for (uint32_t i = 0; call->count > 1 && i < call->values[1].type->scalar_count; i++)
        arguments[count++] = call->values[1].scalars[i];
    bool is_bitwise = call->info->set == SET_INTEGER;
    arguments[count++] = const_i8(b, call->info->mode);
    arguments[count++] = const_i8(b, type_family(value.type) == FAMILY_UNSIGNED && !is_bitwise);
    return build_dx_op(b, op, LLVMTypeOf(arguments[0]), arguments);
}

/* Lanes match where each of their scalars does. */
static Value lane_mask(const Call *call) {
    Builder *b = call->b;
    Value result = call_new_result(call);
    for (uint32_t lane = 0; lane < scalars_in(call->e, call->values[0].type); lane++) {
        LLVMValueRef mask = wave_op(call, lane);
        for (uint32_t i = 0; i < MASK_WORDS; i++) {
            LLVMValueRef word = build_extract(b, mask, i);
            result.scalars[i] = lane ? build_binary(b, LLVMAnd, result.scalars[i], word) : word;
        }
    }
    return result;
}

static LLVMValueRef vote_by_reading(const Call *call) {
    Builder *b = call->b;
    LLVMOpcode combine = call->info->mode == VOTE_ALL ? LLVMAnd : LLVMOr;
    LLVMValueRef own = build_cast(b, LLVMZExt, call_scalar(call, 0), b->i32), votes = own;
    for (int neighbour = QUAD_X; neighbour <= QUAD_DIAGONAL; neighbour++)
        votes = build_binary(b, combine, votes,
                             BUILD_DX_OP(b, DX_QUAD_OP, b->i32, own, const_i8(b, neighbour)));
    return build_icmp(b, LLVMIntNE, votes, const_i32(b, 0));
}

Value emit_wave_builtin(const Call *call) {
    Builder *b = call->b;
    DxOp op = call->info->op;
    bool is_in_model = b->c->options->shader_model >= dx_op_info[op].shader_model;
    if (op == DX_IS_HELPER_LANE) { /* an exported function may be linked into a pixel shader */
        bool has_helpers = stages_have(IN_PIXEL | IN_LIBRARY, call->e->entry->stage);
        return call_result(call,
                           has_helpers ? build_dx_op(b, op, b->i1, NULL) : const_bool(b, false));
    }
    if (op == DX_QUAD_VOTE && !is_in_model)
        return call_result(call, vote_by_reading(call));
    if (op == DX_WAVE_ACTIVE_BALLOT || op == DX_WAVE_MATCH)
        return lane_mask(call);
    if (call->count == 0)
        return call_result(call, build_dx_op(b, op, NULL, NULL));

    Value result = call_new_result(call);
    for (uint32_t i = 0; i < scalars_in(call->e, result.type); i++)
        result.scalars[i] = wave_op(call, i);
    return result;
}
