/* The methods that sample a texture, and those that ask about a resource. */
#include "codegen/builtins/texel.h"

#include "model/layout.h"

enum { COORDINATES = 4, AXES = 3, GATHER_AXES = 2, MAX_ARGUMENTS = 18, LAST_DIMENSION = 3 };

/* The arguments of an operation so far, and the operand of the call to read next. */
typedef struct Arguments {
    const Call *call;
    Geometry geometry;
    uint32_t next, count;
    LLVMValueRef items[MAX_ARGUMENTS];
} Arguments;

/* The next operand, or a value with no type where only a status or nothing is left. */
static Value take(Arguments *a) {
    if (a->next == a->call->count || a->call->places[a->next])
        return (Value){0};
    return a->call->values[a->next++];
}

/* Fills `width` arguments: with the value's scalars, and then with undef. */
static void put(Arguments *a, Value value, uint32_t width) {
    for (uint32_t i = 0; i < width; i++)
        a->items[a->count++] = value.type && i < value.type->scalar_count ? value.scalars[i] : NULL;
}

/* Every such method starts with its textures, a sampler and the coordinates. */
static Arguments start_arguments(const Call *call, uint32_t coordinates) {
    Arguments a = {call, object_geometry(call->values[0].type)};
    while (call->values[a.next].type->kind == TYPE_OBJECT)
        a.items[a.count++] = emit_handle(call->e, take(&a));
    put(&a, take(&a), coordinates);
    return a;
}

static Value take_offset(Arguments *a) {
    return a->geometry.offsets ? take(a) : (Value){0};
}

/* An offset that is left out is zero along each axis that the texture has. */
static void put_offset(Arguments *a, Value offset, uint32_t width) {
    for (uint32_t i = 0; i < width; i++) {
        LLVMValueRef *item = &a->items[a->count++];
        if (i < a->geometry.offsets)
            *item = offset.type ? offset.scalars[i] : const_i32(a->call->b, 0);
    }
}

static bool is_comparison(const Call *call) {
    return call->values[1].type->object.kind == OBJECT_COMPARISON_SAMPLER;
}

static bool can_filter(const Call *call, const Type *texel) {
    if (texel->numeric.scalar == SCALAR_BOOL || scalar_info[texel->numeric.scalar].bits == 64)
        return false;
    return type_family(texel) == FAMILY_FLOAT ||
           (!is_comparison(call) &&
            call->e->c->options->shader_model >= FIRST_MODEL_WITH_INTEGER_SAMPLING);
}

/* HLSL has the offset after the operands that choose a level, and DXIL has it before them. */
Value emit_sample(const Call *call) {
    const Type *texel = call->values[0].type->element;
    if (!can_filter(call, texel))
        return call_error(call, "cannot filter a texture of '%s' in this shader model",
                          type_name(call->e->c, texel));
    DxOp op = call->info->op;
    bool has_gradients = op == DX_SAMPLE_GRAD || op == DX_SAMPLE_CMP_GRAD;
    bool has_bias_or_level = op == DX_SAMPLE_BIAS || op == DX_SAMPLE_CMP_BIAS ||
                             op == DX_SAMPLE_LEVEL || op == DX_SAMPLE_CMP_LEVEL;

    Arguments a = start_arguments(call, COORDINATES);
    uint32_t offset_at = a.count;
    a.count += AXES;
    if (is_comparison(call))
        put(&a, take(&a), 1);
    if (has_bias_or_level)
        put(&a, take(&a), 1);
    for (int axis = 0; has_gradients && axis < 2; axis++)
        put(&a, take(&a), AXES);
    Value offset = take_offset(&a);
    put(&a, take(&a), 1); /* the least level, where the operation has one */
    a.count = offset_at;
    put_offset(&a, offset, AXES);
    texel_require_offset(call->e, offset);

    LLVMTypeRef overload = texel_read_overload(call);
    return texel_result(call, build_dx_op(call->b, op, overload, a.items));
}

static bool can_gather(const Call *call, const Type *texel) {
    if (call->id == BUILTIN_GATHER_RAW)
        return type_family(texel) == FAMILY_UNSIGNED && texel->scalar_count == 1;
    return scalar_info[texel->numeric.scalar].bits != 64;
}

static Value gather_at(const Call *call, Arguments a, Value offset, LLVMValueRef compared) {
    Builder *b = call->b;
    put_offset(&a, offset, GATHER_AXES);
    a.items[a.count++] = const_i32(b, call->info->mode);
    a.items[a.count++] = compared;
    return texel_result(call, build_dx_op(b, call->info->op, texel_read_overload(call), a.items));
}

Value emit_gather(const Call *call) {
    const Type *texel = call->values[0].type->element;
    if (!can_gather(call, texel))
        return call_error(call, "cannot read a texture of '%s'", type_name(call->e->c, texel));
    Arguments a = start_arguments(call, COORDINATES);
    LLVMValueRef compared = is_comparison(call) ? take(&a).scalars[0] : NULL;
    Value first_offset = take_offset(&a);
    Value result = gather_at(call, a, first_offset, compared);

    /* With an offset for each texel, each is taken from a gather of its own. */
    for (uint32_t i = 1; a.next < call->count && !call->places[a.next]; i++) {
        Value offset = take(&a);
        result.scalars[i] = gather_at(call, a, offset, compared).scalars[i];
    }
    return result;
}

Value emit_feedback(const Call *call) {
    Arguments a = start_arguments(call, COORDINATES);
    for (int axis = 0; call->id == BUILTIN_FEEDBACK_GRAD && axis < 2; axis++)
        put(&a, take(&a), AXES);
    if (call->id == BUILTIN_FEEDBACK_BIAS)
        put(&a, take(&a), 1);
    put(&a, take(&a), 1);
    build_dx_op(call->b, call->info->op, NULL, a.items);
    return call_new_result(call);
}

static Value level_of_detail(const Call *call) {
    Builder *b = call->b;
    Arguments a = start_arguments(call, AXES);
    a.items[a.count++] = const_bool(b, call->info->mode);
    return call_result(call, build_dx_op(b, DX_CALCULATE_LOD, b->f32, a.items));
}

static Value sample_position(const Call *call) {
    LLVMValueRef texture = emit_handle(call->e, call->values[0]);
    return call_sample_position(
        call, BUILD_DX_OP(call->b, call->info->op, NULL, texture, call_scalar(call, 1)));
}

/* DXIL gives the number of mip levels or of samples last, however few sizes come before it. */
static Value dimensions(const Call *call) {
    Builder *b = call->b;
    const Type *object = call->values[0].type;
    Geometry geometry = object_geometry(object);
    bool has_level = call->id == BUILTIN_MIP_DIMENSIONS;
    bool is_buffer = geometry.offsets == 0 && !geometry.is_cube;
    LLVMValueRef level = has_level                               ? call_scalar(call, 1)
                         : is_buffer || geometry.is_multisampled ? NULL
                                                                 : const_i32(b, 0);
    LLVMValueRef sizes =
        BUILD_DX_OP(b, DX_GET_DIMENSIONS, NULL, emit_handle(call->e, call->values[0]), level);

    uint32_t first = has_level ? 2 : 1;
    for (uint32_t i = first; i < call->count; i++) {
        bool is_last = i + 1 == call->count;
        bool is_count = is_last && (has_level || geometry.is_multisampled);
        bool is_stride = is_last && object_info[object->object.kind].kind == KIND_STRUCTURED_BUFFER;
        call_output(call, i, SCALAR_UINT,
                    is_stride ? const_i32(b, layout_buffer_size(object->element))
                              : build_extract(b, sizes, is_count ? LAST_DIMENSION : i - first));
    }
    return call_new_result(call);
}

Value emit_resource_query(const Call *call) {
    switch (call->info->op) {
    case DX_CALCULATE_LOD: return level_of_detail(call);
    case DX_GET_DIMENSIONS: return dimensions(call);
    default: return sample_position(call);
    }
}
