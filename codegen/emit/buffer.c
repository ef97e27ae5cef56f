#include "codegen/emit/buffer.h"

#include "codegen/builder/factor.h"
#include "codegen/builder/flow.h"
#include "codegen/builder/simplify.h"
#include "codegen/builtins/scalar_math.h"
#include "codegen/emit/resource.h"
#include "model/layout.h"

enum {
    ACCESS_WIDTH = 4,      /* one operation moves up to four units */
    LEAST_WIDE_ACCESS = 8, /* in bytes */
    STATUS_INDEX = 4,
    VECTOR_STATUS_INDEX = 1,
};

/* How one scalar is held: as one unit of `type`, or a 64-bit one as two i32s. */
typedef struct {
    LLVMTypeRef type;
    uint32_t size, per_scalar;
} Units;

static Units units_of(Emitter *e, ScalarKind scalar, bool splits_64bit) {
    uint32_t size = layout_scalar_size(scalar);
    if (size == 8 && splits_64bit)
        return (Units){e->b->i32, 4, 2};
    if (size == 4)
        return (Units){scalar_info[scalar].family == FAMILY_FLOAT ? e->b->f32 : e->b->i32, 4, 1};
    return (Units){emit_scalar_type(e, scalar), size, 1};
}

static Units buffer_units(Emitter *e, ScalarKind scalar) {
    return units_of(e, scalar, e->c->options->shader_model < FIRST_MODEL_WITH_64_BIT_UNITS);
}

/* The 32-bit type in which a bool or a minimum-precision value is kept. */
static ScalarKind stored_as(ScalarKind scalar) {
    const ScalarInfo *info = &scalar_info[scalar];
    if (scalar != SCALAR_BOOL && !info->min_precision)
        return scalar;
    return info->family == FAMILY_FLOAT    ? SCALAR_FLOAT
           : info->family == FAMILY_SIGNED ? SCALAR_INT
                                           : SCALAR_UINT;
}

static LLVMValueRef scalar_from_units(Emitter *e, ScalarKind scalar, Units units,
                                      LLVMValueRef loaded, uint32_t first) {
    Builder *b = e->b;
    LLVMValueRef value = build_extract(b, loaded, first);
    if (units.per_scalar == 2)
        return scalar_join_words(b, emit_scalar_type(e, scalar), value,
                                 build_extract(b, loaded, first + 1));
    return emit_convert_scalar(e, value, stored_as(scalar), scalar);
}

void buffer_address(Emitter *e, const Place *place, uint32_t offset, LLVMValueRef *coordinates) {
    LLVMValueRef bytes = offset_value(e->b, place->at, offset);
    coordinates[0] = place->structure ? place->structure : bytes;
    coordinates[1] = place->structure ? bytes : NULL;
}

static LLVMValueRef alignment_of(Builder *b, const Place *place, Units units) {
    return const_i32(b, place->structure || units.size < 4 ? units.size : 4);
}

static LLVMValueRef load_units(Emitter *e, const Place *leaf, Units units, uint32_t first) {
    Builder *b = e->b;
    LLVMValueRef handle = emit_handle(e, leaf->buffer), at[2];
    buffer_address(e, leaf, first * units.size, at);
    if (e->c->options->shader_model < FIRST_MODEL_WITH_RAW_OPERATIONS)
        return BUILD_DX_OP(b, DX_BUFFER_LOAD, units.type, handle, at[0], at[1]);
    uint32_t left = leaf->extent * units.per_scalar - first;
    LLVMValueRef mask = const_i8(b, (uint8_t)all_bits(left < ACCESS_WIDTH ? left : ACCESS_WIDTH));
    return BUILD_DX_OP(b, DX_RAW_BUFFER_LOAD, units.type, handle, at[0], at[1], mask,
                       alignment_of(b, leaf, units));
}

/* `value` is NULL for a load. */
static LLVMValueRef access_long_vector(Emitter *e, const Place *leaf, LLVMValueRef value) {
    Builder *b = e->b;
    Units units = buffer_units(e, leaf->type->numeric.scalar);
    LLVMValueRef handle = emit_handle(e, leaf->buffer), at[2];
    buffer_address(e, leaf, 0, at);
    LLVMValueRef alignment = alignment_of(b, leaf, units);
    LLVMTypeRef type = LLVMVectorType(units.type, leaf->type->numeric.columns);
    if (!value)
        return BUILD_DX_OP(b, DX_RAW_BUFFER_VECTOR_LOAD, type, handle, at[0], at[1], alignment);
    return BUILD_DX_OP(b, DX_RAW_BUFFER_VECTOR_STORE, type, handle, at[0], at[1], value, alignment);
}

/* A load from a byte address buffer, to which the words that follow may be added. */
typedef struct RawLoad {
    LLVMValueRef call, variable;
    uint32_t start, end; /* what is added to the variable */
    LLVMTypeRef type;
    const Block *block;
    uint32_t memory_epoch;
} RawLoad;

/* The size of the records that an address counts, as 12 in `i * 12 + 4`; or 0. */
static uint32_t record_size(LLVMValueRef variable) {
    LLVMOpcode opcode = variable ? split_constant(variable).opcode : 0;
    return opcode == LLVMMul   ? ir_number_at(variable, 1)
           : opcode == LLVMShl ? 1u << ir_number_at(variable, 1)
                               : 0;
}

static bool continues(const RawLoad *last, const RawLoad *next) {
    return last->end == next->start && next->end - last->start <= ACCESS_WIDTH * sizeof(uint32_t) &&
           last->variable == next->variable && last->type == next->type &&
           last->block == next->block && last->memory_epoch == next->memory_epoch;
}

/* `Load(i * 12)`, `Load(i * 12 + 4)` and `Load(i * 12 + 8)` become one load. Words of different
 * records stay apart, since `Load(i * 4 - 4)` may be out of bounds where `Load(i * 4)` is not, and
 * one load would not come round to the start. Returns whether it has set `scalars`. */
static bool load_with_neighbours(Emitter *e, const Place *leaf, Units units,
                                 LLVMValueRef *scalars) {
    Builder *b = e->b;
    uint32_t start = leaf->at.constant, end = start + leaf->extent * units.size;
    if (!b->optimizes || leaf->structure || units.size * units.per_scalar != sizeof(uint32_t) ||
        leaf->extent >= ACCESS_WIDTH || start > end || end > record_size(leaf->at.variable))
        return false;
    RawLoad next = {NULL,
                    leaf->at.variable,
                    start,
                    end,
                    units.type,
                    b->block,
                    leaf->is_fixed ? 0 : b->memory_epoch};
    RawLoad **slot =
        (RawLoad **)map_slot(&e->c->arena, &e->raw_loads, emit_handle(e, leaf->buffer));
    RawLoad *last = *slot ? *slot : (*slot = NEW(&e->c->arena, RawLoad));
    if (continues(last, &next)) {
        last->end = end;
    } else {
        *last = next;
        last->call = load_units(e, leaf, units, 0);
        /* An equal load of an earlier block is not behind this one's guards. */
        if (LLVMGetInstructionParent(last->call) != b->block->llvm)
            last->block = NULL;
    }
    for (uint32_t i = 0; i < scalars_in(e, leaf->type); i++)
        scalars[i] = scalar_from_units(e, leaf->type->numeric.scalar, units, last->call,
                                       (start - last->start + place_lane(leaf, i)) / units.size);
    return true;
}

/* Every read of a vector's parts is the same load, whose mask lowering sets to what is used. */
void buffer_load(Emitter *e, const Place *leaf, LLVMValueRef *scalars, LLVMValueRef *status) {
    ScalarKind scalar = leaf->type->numeric.scalar;
    Units units = buffer_units(e, scalar);
    bool is_long = type_is_long_vector(leaf->type);
    if (!is_long && !status && load_with_neighbours(e, leaf, units, scalars))
        return;
    LLVMValueRef loaded = is_long ? access_long_vector(e, leaf, NULL) : NULL;
    uint32_t loaded_from = 0;
    for (uint32_t i = 0, count = scalars_in(e, leaf->type); i < count; i++) {
        uint32_t unit = place_lane(leaf, i) / units.size, first = unit - unit % ACCESS_WIDTH;
        if (!loaded || first != loaded_from)
            loaded = load_units(e, leaf, units, loaded_from = first);
        scalars[i] = scalar_from_units(e, scalar, units, loaded, unit - first);
    }
    if (status)
        *status = build_extract(e->b, loaded, is_long ? VECTOR_STATUS_INDEX : STATUS_INDEX);
}

static void store_units(Emitter *e, const Place *leaf, Units units, uint32_t first,
                        const LLVMValueRef *values, uint32_t count) {
    Builder *b = e->b;
    LLVMValueRef arguments[] = {emit_handle(e, leaf->buffer),
                                NULL,
                                NULL,
                                NULL,
                                NULL,
                                NULL,
                                NULL,
                                const_i8(b, (uint8_t)all_bits(count)),
                                alignment_of(b, leaf, units)};
    buffer_address(e, leaf, first * units.size, arguments + 1);
    for (uint32_t i = 0; i < count; i++)
        arguments[3 + i] = values[i];
    bool is_raw = e->c->options->shader_model >= FIRST_MODEL_WITH_RAW_OPERATIONS;
    build_dx_op(b, is_raw ? DX_RAW_BUFFER_STORE : DX_BUFFER_STORE, units.type, arguments);
}

void buffer_store(Emitter *e, const Place *leaf, const LLVMValueRef *scalars) {
    ScalarKind scalar = leaf->type->numeric.scalar;
    if (type_is_long_vector(leaf->type)) {
        access_long_vector(e, leaf, emit_convert_scalar(e, scalars[0], scalar, stored_as(scalar)));
        return;
    }
    Units units = buffer_units(e, scalar);
    uint32_t total = leaf->extent * units.per_scalar;
    LLVMValueRef *values = NEW_ARRAY(&e->c->arena, LLVMValueRef, total);
    for (uint32_t i = 0, count = scalars_in(e, leaf->type); i < count; i++) {
        LLVMValueRef value = emit_convert_scalar(e, scalars[i], scalar, stored_as(scalar));
        LLVMValueRef *unit = &values[place_lane(leaf, i) / units.size];
        if (units.per_scalar == 2)
            scalar_split_words(e->b, value, unit);
        else
            *unit = value;
    }
    for (uint32_t first = 0, count; first < total; first += count ? count : 1) {
        for (count = 0; count < ACCESS_WIDTH && first + count < total && values[first + count];)
            count++;
        if (count)
            store_units(e, leaf, units, first, values + first, count);
    }
}

static Place *place_in_buffer(Emitter *e, Value buffer, const Type *type, LLVMValueRef structure,
                              Offset at) {
    bool is_fixed = object_info[buffer.type->object.kind].resource_class == CLASS_SRV;
    Place place = {PLACE_BUFFER, is_fixed, .at = at, .buffer = buffer, .structure = structure};
    return place_copy(e, place_as(e, place, type));
}

/* A driver keeps an access wide only where it can see that the address is a multiple of the width.
 */
Place *place_in_raw_buffer(Emitter *e, Value buffer, LLVMValueRef offset, const Type *type) {
    WithConstant sum = split_constant(offset);
    Offset at = sum.opcode == LLVMAdd ? (Offset){ir_number_at(offset, 1), sum.variable}
                                      : (Offset){0, offset};
    if (e->b->optimizes)
        at.variable = build_factored(e->b, at.variable, LEAST_WIDE_ACCESS);
    return place_in_buffer(e, buffer, type, NULL, at);
}

Place *place_in_structured_buffer(Emitter *e, Value buffer, LLVMValueRef index) {
    return place_in_buffer(e, buffer, buffer.type->element, index, (Offset){0});
}

/* A tbuffer is a typed buffer of uint4 rows. */
static LLVMValueRef load_from_tbuffer(Emitter *e, ScalarKind scalar, LLVMValueRef handle,
                                      LLVMValueRef row, uint32_t byte) {
    Builder *b = e->b;
    LLVMValueRef loaded = BUILD_DX_OP(b, DX_BUFFER_LOAD, b->i32, handle, row, NULL);
    Units units = units_of(e, scalar, true);
    if (units.per_scalar == 2)
        return scalar_from_units(e, scalar, units, loaded, byte / 4);
    LLVMValueRef bits = build_extract(b, loaded, byte / 4);
    if (units.size == 2) {
        bits = build_binary(b, LLVMLShr, bits, const_i32(b, byte % 4 * 8));
        bits = build_cast(b, LLVMTrunc, bits, b->i16);
    }
    bits = build_cast(b, LLVMBitCast, bits, units.type);
    return emit_convert_scalar(e, bits, stored_as(scalar), scalar);
}

void uniform_load(Emitter *e, const Place *leaf, LLVMValueRef *scalars) {
    Builder *b = e->b;
    ScalarKind scalar = leaf->type->numeric.scalar, held = scalar_as_stored(scalar);
    LLVMValueRef handle = emit_handle(e, leaf->buffer), loaded = NULL, loaded_row = NULL;
    if (leaf->at.variable)
        handle = resource_for_computed_row(e, handle, leaf->at.constant);
    for (uint32_t i = 0, count = scalars_in(e, leaf->type); i < count; i++) {
        uint32_t offset = leaf->at.constant + place_lane(leaf, i), byte = offset % CBUFFER_ROW;
        LLVMValueRef row = offset_value(b, (Offset){offset / CBUFFER_ROW, leaf->at.variable}, 0);
        if (leaf->buffer.type->object.kind == OBJECT_TEXTURE_BUFFER) {
            scalars[i] = load_from_tbuffer(e, scalar, handle, row, byte);
            continue;
        }
        if (row != loaded_row)
            loaded = BUILD_DX_OP(b, DX_CBUFFER_LOAD_LEGACY, emit_scalar_type(e, held), handle,
                                 loaded_row = row);
        LLVMValueRef value = build_extract(b, loaded, byte / layout_scalar_size(scalar));
        scalars[i] = emit_convert_scalar(e, value, held, scalar);
    }
}
