/* A product of matrices that serves one vector is never formed. `mul(mul(a, b), v)` is computed as
 * `mul(a, mul(b, v))`, which for a float4 takes 32 steps in place of 80. */
#include "codegen/builtins/matrix_product.h"

#include "codegen/builtins/scalar_math.h"

/* What a product of two matrices was last made of. */
typedef struct Factors {
    Value values[2];
    LLVMValueRef first_scalar; /* of the result */
    const struct Loop *loop;
} Factors;

LLVMValueRef sum_of_products(const Call *call, const LLVMValueRef *x, const LLVMValueRef *y,
                             uint32_t stride, uint32_t count) {
    ScalarFamily family = type_family(call->expr->type);
    LLVMValueRef sum =
        build_binary(call->b, family == FAMILY_FLOAT ? LLVMFMul : LLVMMul, x[0], y[0]);
    DxOp mad = op_for_family(DX_FMAD, family);
    for (uint32_t i = 1; i < count; i++)
        sum = BUILD_DX_OP(call->b, mad, LLVMTypeOf(sum), x[i], y[i * stride], sum);
    return sum;
}

/* A vector is a row on the left, and a column on the right. */
static Value multiply(const Call *call, Value left, Value right, const Type *type) {
    uint32_t inner = left.type->numeric.columns, columns = right.type->scalar_count / inner;
    Value result = value_new(call->e, type);
    for (uint32_t i = 0; i < type->scalar_count; i++)
        result.scalars[i] = sum_of_products(call, &left.scalars[i / columns * inner],
                                            &right.scalars[i % columns], columns, inner);
    return result;
}

/* Other stages compute positions, which must agree with those of other shaders. */
static bool may_regroup(const Call *call) {
    const Builder *b = call->b;
    return b->optimizes && !b->is_exact && call->e->entry->stage == STAGE_COMPUTE &&
           call->expr->type->numeric.scalar == SCALAR_FLOAT;
}

/* The expression that gives a matrix, seen through a local that is named nowhere else. */
static const Expr *source_of(const Expr *matrix) {
    for (;;) {
        const Var *var = matrix->kind == EXPR_VAR ? matrix->var : NULL;
        if (var && var->storage == STORAGE_LOCAL && var->init && !var->is_named_again)
            matrix = var->init;
        else if (matrix->kind == EXPR_CONVERT &&
                 matrix->operands[0]->type->plain == matrix->type->plain)
            matrix = matrix->operands[0];
        else
            return matrix;
    }
}

/* `side` is 0 where the matrix is on the left of the vector, and 1 where it is on the right. A
 * product from before a loop is cheaper as it is. */
static Value transform(const Call *call, const Expr *written, Value matrix, Value vector,
                       int side) {
    const Expr *source = source_of(written);
    const Factors *factors = map_get(&call->e->matrix_products, source);
    if (factors && factors->first_scalar == matrix.scalars[0] && factors->loop == call->b->loop) {
        vector = transform(call, source->operands[!side], factors->values[!side], vector, side);
        return transform(call, source->operands[side], factors->values[side], vector, side);
    }
    const Type *type = type_vector(call->e->c, call->expr->type->numeric.scalar,
                                   side ? matrix.type->numeric.columns : matrix.type->numeric.rows);
    return side ? multiply(call, vector, matrix, type) : multiply(call, matrix, vector, type);
}

Value emit_matrix_product(const Call *call) {
    const Value *values = call->values;
    if (call->id != BUILTIN_MUL_MM && may_regroup(call)) {
        int side = call->id == BUILTIN_MUL_VM;
        Value result =
            transform(call, call->expr->operands[side], values[side], values[!side], side);
        return (Value){call->expr->type, result.scalars};
    }
    Value result = multiply(call, values[0], values[1], call->expr->type);
    if (may_regroup(call)) {
        Factors factors = {{values[0], values[1]}, result.scalars[0], call->b->loop};
        Arena *arena = &call->e->c->arena;
        *map_slot(arena, &call->e->matrix_products, call->expr) =
            arena_copy(arena, &factors, sizeof factors);
    }
    return result;
}
