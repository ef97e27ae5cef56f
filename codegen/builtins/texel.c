/* Loads and stores the elements of typed buffers and textures. */
#include "codegen/builtins/texel.h"

#include "codegen/builtins/scalar_math.h"

enum { TEXEL_CHANNELS = 4, MAX_AXES = 3, STATUS_FIELD = 4, ALL_CHANNELS = 0xf };

/* No format has 64-bit channels, so such a scalar takes two. */
static bool is_wide(const Type *type) {
    return scalar_info[type->numeric.scalar].bits == 64;
}

static LLVMTypeRef texel_overload(Emitter *e, const Type *type) {
    if (type->numeric.scalar == SCALAR_BOOL || is_wide(type))
        return e->b->i32;
    return emit_scalar_type(e, type->numeric.scalar);
}

/* A raw gather is the exception: it has an overload for 64 bits. */
LLVMTypeRef texel_read_overload(const Call *call) {
    const Type *type = call->expr->type;
    return call->id == BUILTIN_GATHER_RAW ? emit_scalar_type(call->e, type->numeric.scalar)
                                          : texel_overload(call->e, type);
}

static Value unpack_channels(Emitter *e, const Type *type, LLVMValueRef channels) {
    Builder *b = e->b;
    bool is_split = is_wide(type) && LLVMStructGetTypeAtIndex(LLVMTypeOf(channels), 0) == b->i32;
    Value value = value_new(e, type);
    for (uint32_t i = 0; i < type->scalar_count; i++) {
        LLVMValueRef scalar = build_extract(b, channels, is_split ? 2 * i : i);
        if (is_split)
            scalar = scalar_join_words(b, emit_scalar_type(e, type->numeric.scalar), scalar,
                                       build_extract(b, channels, 2 * i + 1));
        else if (type->numeric.scalar == SCALAR_BOOL)
            scalar = emit_convert_scalar(e, scalar, SCALAR_UINT, SCALAR_BOOL);
        value.scalars[i] = scalar;
    }
    return value;
}

/* A store must give all four channels, so those beyond the type repeat its first scalar. */
static void pack_channels(Emitter *e, Value value, LLVMValueRef channels[TEXEL_CHANNELS]) {
    const Type *type = value.type;
    uint32_t width = is_wide(type) ? 2 : 1;
    for (uint32_t i = 0; i < TEXEL_CHANNELS / width; i++) {
        LLVMValueRef scalar = value.scalars[i < type->scalar_count ? i : 0];
        if (width == 2)
            scalar_split_words(e->b, scalar, &channels[2 * i]);
        else if (type->numeric.scalar == SCALAR_BOOL)
            channels[i] = emit_convert_scalar(e, scalar, SCALAR_BOOL, SCALAR_UINT);
        else
            channels[i] = scalar;
    }
}

Value texel_result(const Call *call, LLVMValueRef channels) {
    Value result = unpack_channels(call->e, call->expr->type, channels);
    if (call_has_status(call))
        call_output_status(call, build_extract(call->b, channels, STATUS_FIELD));
    return result;
}

static bool is_typed_buffer(const Texel *texel) {
    return object_info[texel->resource.type->object.kind].kind == KIND_TYPED_BUFFER;
}

static void copy_axes(LLVMValueRef *to, const LLVMValueRef *from, uint32_t count) {
    for (uint32_t i = 0; i < MAX_AXES; i++)
        to[i] = i < count ? from[i] : NULL;
}

/* Only a writable texture without samples has no such operand. */
static LLVMValueRef level_of(Builder *b, const Texel *texel) {
    const Type *object = texel->resource.type;
    if (texel->mip_or_sample)
        return texel->mip_or_sample;
    bool is_uav = object_info[object->object.kind].resource_class == CLASS_UAV;
    return is_uav && !object_geometry(object).is_multisampled ? NULL : const_i32(b, 0);
}

void texel_require_offset(Emitter *e, Value offset) {
    if (!offset.type || e->c->options->shader_model >= FIRST_MODEL_WITH_ANY_OFFSET)
        return;
    for (uint32_t i = 0; i < offset.type->scalar_count; i++)
        emit_require_constant(e, offset.scalars[i]);
}

/* `offsets` may be NULL. */
static LLVMValueRef load_channels(Emitter *e, const Texel *texel, const LLVMValueRef *offsets) {
    Builder *b = e->b;
    Geometry geometry = object_geometry(texel->resource.type);
    LLVMTypeRef overload = texel_overload(e, texel->resource.type->element);
    LLVMValueRef handle = emit_handle(e, texel->resource), at[MAX_AXES], by[MAX_AXES];
    copy_axes(at, texel->coordinates.scalars, geometry.coordinates);
    if (is_typed_buffer(texel))
        return BUILD_DX_OP(b, DX_BUFFER_LOAD, overload, handle, at[0], NULL);
    copy_axes(by, offsets, offsets ? geometry.offsets : 0);
    return BUILD_DX_OP(b, DX_TEXTURE_LOAD, overload, handle, level_of(b, texel), at[0], at[1],
                       at[2], by[0], by[1], by[2]);
}

Value emit_texel_load(Emitter *e, const Texel *texel) {
    return unpack_channels(e, texel->resource.type->element, load_channels(e, texel, NULL));
}

void emit_texel_store(Emitter *e, const Texel *texel, Value value) {
    Builder *b = e->b;
    Geometry geometry = object_geometry(texel->resource.type);
    LLVMTypeRef overload = texel_overload(e, value.type);
    LLVMValueRef at[MAX_AXES], c[TEXEL_CHANNELS], mask = const_i8(b, ALL_CHANNELS);
    copy_axes(at, texel->coordinates.scalars, geometry.coordinates);
    pack_channels(e, value, c);
    LLVMValueRef handle = emit_handle(e, texel->resource);
    if (is_typed_buffer(texel))
        BUILD_DX_OP(b, DX_BUFFER_STORE, overload, handle, at[0], NULL, c[0], c[1], c[2], c[3],
                    mask);
    else
        BUILD_DX_OP(b, geometry.is_multisampled ? DX_TEXTURE_STORE_SAMPLE : DX_TEXTURE_STORE,
                    overload, handle, at[0], at[1], at[2], c[0], c[1], c[2], c[3], mask,
                    level_of(b, texel));
}

Value emit_load_method(const Call *call) {
    Texel texel = {call->values[0], call->values[1]};
    Geometry geometry = object_geometry(texel.resource.type);
    uint32_t next = 2;
    if (call->id == BUILTIN_LOAD_MIP)
        texel.mip_or_sample = texel.coordinates.scalars[geometry.coordinates];
    else if (geometry.is_multisampled)
        texel.mip_or_sample = call_scalar(call, next++);
    /* Where the call ends or has its status, there is no value. */
    const LLVMValueRef *offsets = call->values[next].scalars;
    texel_require_offset(call->e, call->values[next]);
    return texel_result(call, load_channels(call->e, &texel, offsets));
}
