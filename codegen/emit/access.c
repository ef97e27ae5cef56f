/* Reads and writes places, by taking structs and arrays apart down to their vectors. */
#include "codegen/builder/lanes.h"
#include "codegen/emit/buffer.h"
#include "codegen/emit/late_reads.h"
#include "codegen/emit/precise.h"
#include "codegen/emit/resource.h"
#include "codegen/emit/variable.h"
#include "support/diagnostics.h"

#include <string.h>

typedef void LeafAccess(Emitter *e, const Place *leaf, LLVMValueRef *scalars, LLVMValueRef *status);

static void each_leaf(Emitter *e, const Place *place, LLVMValueRef *scalars, LLVMValueRef *status,
                      LeafAccess *access) {
    const Type *type = place->type;
    if (type->kind == TYPE_ARRAY) {
        for (uint32_t i = 0; i < type->length; i++) {
            Place element = place_index(e, place, const_i32(e->b, i), type->element);
            each_leaf(e, &element, scalars + (size_t)i * scalars_in(e, type->element), status,
                      access);
        }
    } else if (type->kind == TYPE_STRUCT) {
        const Counts *before = shape_of(e, type)->fields;
        VEC_EACH (field, type->record->fields) {
            LLVMValueRef *part = scalars + before++->scalars;
            if (field_shares_storage(field))
                continue;
            Place member = place_field_storage(e, place, field);
            each_leaf(e, &member, part, status, access);
        }
    } else {
        access(e, place, scalars, status);
        if (place->copied_in)
            late_reads_note(e, place, scalars);
    }
}

static LLVMValueRef is_chosen(Builder *b, const Place *choice, uint32_t option) {
    return build_icmp(b, LLVMIntEQ, choice->selector, const_i32(b, option));
}

static Value load_choice(Emitter *e, const Place *choice) {
    Value value = place_load(e, &choice->options[0]);
    for (uint32_t i = 1; i < choice->option_count; i++)
        value =
            value_select(e, is_chosen(e->b, choice, i), place_load(e, &choice->options[i]), value);
    return value;
}

static void store_choice(Emitter *e, const Place *choice, Value value) {
    for (uint32_t i = 0; i < choice->option_count; i++) {
        const Place *option = &choice->options[i];
        place_store(e, option,
                    value_select(e, is_chosen(e->b, choice, i), value, place_load(e, option)));
    }
}

static void load_view(Emitter *e, const Place *view, LLVMValueRef *scalars) {
    for (uint32_t i = 0; i < view->type->scalar_count; i++) {
        Value cell = place_load(e, &view->cells[place_lane(view, i)]);
        scalars[i] = emit_convert_scalar(e, cell.scalars[0], cell.type->numeric.scalar,
                                         view->type->numeric.scalar);
    }
}

static void store_view(Emitter *e, const Place *view, const LLVMValueRef *scalars) {
    const Type *type = type_scalar(e->c, view->type->numeric.scalar);
    for (uint32_t i = 0; i < view->type->scalar_count; i++)
        place_store(e, &view->cells[place_lane(view, i)], value_of_scalar(e, type, scalars[i]));
}

static LLVMValueRef load_lane(Emitter *e, const Place *place) {
    if (place_is_shared(place->storage))
        return variable_load_lane(e, place);
    return build_extract_lane(e->b, place_load(e, place->storage).scalars[0], place->lane);
}

/* Other threads may be writing the other lanes of a group-shared vector. */
static void store_lane(Emitter *e, const Place *place, LLVMValueRef value) {
    if (place_is_shared(place->storage)) {
        variable_store_lane(e, place, value);
        return;
    }
    Value old = place_load(e, place->storage);
    LLVMValueRef changed = build_insert_lane(e->b, old.scalars[0], place->lane, value);
    place_store(e, place->storage, value_of_scalar(e, old.type, changed));
}

static void load_leaf(Emitter *e, const Place *leaf, LLVMValueRef *scalars, LLVMValueRef *status) {
    uint32_t count = scalars_in(e, leaf->type);
    const LLVMValueRef *whole = NULL;
    switch (leaf->kind) {
    case PLACE_VARIABLE:
        variable_load(e, leaf, scalars);
        if (leaf->is_precise) /* with the branches that chose among its assignments */
            precise_require(e, (Value){leaf->type, scalars});
        return;
    case PLACE_BUFFER: buffer_load(e, leaf, scalars, status); return;
    case PLACE_UNIFORM:
        if (leaf->type->kind == TYPE_OBJECT)
            resource_load(e, leaf, scalars);
        else
            uniform_load(e, leaf, scalars);
        return;
    case PLACE_BITFIELD:
    case PLACE_LANE: /* a swizzle may repeat either */
        scalars[0] =
            leaf->kind == PLACE_LANE
                ? load_lane(e, leaf)
                : bitfield_extract(e, leaf->field, place_load(e, leaf->storage).scalars[0]);
        for (uint32_t i = 1; i < count; i++)
            scalars[i] = scalars[0];
        return;
    case PLACE_VIEW: load_view(e, leaf, scalars); return;
    case PLACE_VALUE: whole = leaf->scalars; break;
    case PLACE_TEXEL: whole = emit_texel_load(e, leaf->texel).scalars + leaf->at.constant; break;
    case PLACE_CHOICE: whole = load_choice(e, leaf).scalars; break;
    }
    for (uint32_t i = 0; i < count; i++)
        scalars[i] = whole[place_lane(leaf, i)];
}

Value place_load_with_status(Emitter *e, const Place *place, LLVMValueRef *status) {
    bool is_whole = place->kind == PLACE_VALUE && !place->lanes;
    Value value = is_whole ? (Value){place->type, place->scalars} : value_new(e, place->type);
    if (!is_whole)
        each_leaf(e, place, value.scalars, status, load_leaf);
    return type_is_coherent(value.type) ? resource_as_declared(e, value) : value;
}

Value place_load(Emitter *e, const Place *place) {
    return place_load_with_status(e, place, NULL);
}

/* A texel is written whole, so a part of one needs the rest to be read first. */
static void store_texel(Emitter *e, const Place *place, const LLVMValueRef *scalars) {
    Value texel = value_new(e, place->texel->resource.type->element);
    uint32_t count = scalars_in(e, place->type), width = scalars_in(e, texel.type);
    if (count < width)
        memcpy(texel.scalars, emit_texel_load(e, place->texel).scalars,
               width * sizeof(LLVMValueRef));
    for (uint32_t i = 0; i < count; i++)
        texel.scalars[place->at.constant + place_lane(place, i)] = scalars[i];
    emit_texel_store(e, place->texel, texel);
}

static void store_bitfield(Emitter *e, const Place *place, LLVMValueRef value) {
    Value storage = place_load(e, place->storage);
    LLVMValueRef bits = bitfield_insert(e, place->field, storage.scalars[0], value);
    place_store(e, place->storage, value_of_scalar(e, storage.type, bits));
}

static void store_leaf(Emitter *e, const Place *leaf, LLVMValueRef *scalars, LLVMValueRef *status) {
    (void)status;
    if (leaf->is_precise)
        precise_require(e, (Value){leaf->type, scalars});
    switch (leaf->kind) {
    case PLACE_VARIABLE: variable_store(e, leaf, scalars); break;
    case PLACE_BUFFER: buffer_store(e, leaf, scalars); break;
    case PLACE_TEXEL: store_texel(e, leaf, scalars); break;
    case PLACE_CHOICE: store_choice(e, leaf, (Value){leaf->type, scalars}); break;
    case PLACE_VIEW: store_view(e, leaf, scalars); break;
    case PLACE_BITFIELD: store_bitfield(e, leaf, scalars[0]); break;
    case PLACE_LANE: store_lane(e, leaf, scalars[0]); break;
    case PLACE_VALUE: break; /* a member of a temporary, which nothing reads again */
    case PLACE_UNIFORM:
        diag_error(e->c, e->b->loc, "cannot write to a global that is not static or groupshared");
        break;
    }
}

void place_store(Emitter *e, const Place *place, Value value) {
    value = emit_convert(e, value, place->type);
    if (place->kind == PLACE_TEXEL)
        store_texel(e, place, value.scalars);
    else
        each_leaf(e, place, value.scalars, NULL, store_leaf);
}

static bool is_whole_scalar_texel(const Place *place) {
    return place->kind == PLACE_TEXEL && place->texel->resource.type->element->scalar_count == 1;
}

bool place_atomic_target(Emitter *e, const Place *place, AtomicTarget *target) {
    *target = (AtomicTarget){0};
    if (place_is_shared(place)) {
        target->pointer = variable_pointer(e, place);
    } else if (place->kind == PLACE_LANE && place_is_shared(place->storage)) {
        target->pointer = variable_lane_pointer(e, place);
    } else if (place->kind == PLACE_BUFFER) {
        target->handle = emit_handle(e, place->buffer);
        buffer_address(e, place, place_lane(place, 0), target->coordinates);
    } else if (is_whole_scalar_texel(place) && !place->texel->mip_or_sample) {
        Value coordinates = place->texel->coordinates;
        target->handle = emit_handle(e, place->texel->resource);
        memcpy(target->coordinates, coordinates.scalars,
               scalars_in(e, coordinates.type) * sizeof(LLVMValueRef));
    } else {
        diag_error(e->c, e->b->loc,
                   "an atomic operation needs a groupshared variable, or a scalar element of a "
                   "writable resource");
        return false;
    }
    return true;
}
