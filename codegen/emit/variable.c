#include "codegen/emit/variable.h"

#include "codegen/builder/ssa.h"
#include "codegen/emit/table.h"

/* Up to this many elements, selecting among registers is cheaper than a trip through memory. */
enum { MOST_SELECTED = 4 };

/* Returns the column after the last one that it describes. */
static Column *describe_columns(Emitter *e, Column *column, const Type *type, Column like) {
    if (type->kind == TYPE_ARRAY) {
        like.count *= type->length;
        like.is_in_array = true;
        return describe_columns(e, column, type->element, like);
    }
    if (type->kind == TYPE_STRUCT) {
        VEC_EACH (field, type->record->fields)
            if (!field_shares_storage(field))
                column = describe_columns(e, column, field_storage_type(e, field), like);
        return column;
    }
    uint32_t width = scalars_in(e, type);
    like.count *= like.is_shared ? width : 1;
    like.holds_object = type->kind == TYPE_OBJECT;
    for (uint32_t i = 0; i < width; i++) {
        like.type = shape_leaf_type(e, type);
        *column++ = like;
    }
    return column;
}

Place variable_new(Emitter *e, const Var *owner, const Type *type) {
    Place place = {PLACE_VARIABLE, .is_precise = owner && owner->is_precise, .owner = owner};
    Column like = {.count = 1, .birth = e->b->block->order, .is_shared = place_is_shared(&place)};
    if (!like.is_shared)
        value_check_size(e, type);
    place.columns = NEW_ARRAY(&e->c->arena, Column, shape_of(e, type)->counts.columns);
    describe_columns(e, place.columns, type, like);
    return place_as(e, place, type);
}

Place variable_holding(Emitter *e, const Var *owner, Value value) {
    Place place = variable_new(e, owner, value.type);
    place_store(e, &place, value);
    place.is_fixed = true;
    return place;
}

static Column *shared_column(Emitter *e, const Place *leaf) {
    Column *column = leaf->columns;
    if (column->memory)
        return column;
    LLVMTypeRef type = column_array_type(e->b, column);
    column->memory = builder_add_global(e->b, leaf->owner->name->text, type, GROUPSHARED_SPACE);
    LLVMSetInitializer(column->memory, LLVMGetUndef(type));
    VEC_PUSH(&e->c->arena, e->module->shared_arrays,
             (SharedArray){column->memory, leaf->owner, column->is_in_array});
    return column;
}

LLVMValueRef variable_pointer(Emitter *e, const Place *scalar) {
    return column_pointer(e->b, shared_column(e, scalar),
                          offset_value(e->b, scalar->at, place_lane(scalar, 0)));
}

LLVMValueRef variable_lane_pointer(Emitter *e, const Place *lane) {
    const Place *vector = lane->storage;
    return column_lane_pointer(e->b, shared_column(e, vector), offset_value(e->b, vector->at, 0),
                               lane->lane);
}

LLVMValueRef variable_load_lane(Emitter *e, const Place *lane) {
    return column_load_lane(e->b, lane->storage->columns, variable_lane_pointer(e, lane));
}

void variable_store_lane(Emitter *e, const Place *lane, LLVMValueRef value) {
    column_store_at(e->b, lane->storage->columns, variable_lane_pointer(e, lane), value);
}

static bool stays_in_registers(const Column *column) {
    return column->count <= MOST_SELECTED || column->holds_object;
}

static LLVMValueRef is_element(Builder *b, LLVMValueRef index, uint32_t element) {
    return build_icmp(b, LLVMIntEQ, index, const_i32(b, element));
}

/* Outside a local array, a read gives zero, or no resource, and a write does nothing. */
static bool is_outside(const Column *column, Offset at) {
    return !at.variable && at.constant >= column->count;
}

static LLVMValueRef read_column(Emitter *e, const Var *owner, Column *column, Offset at) {
    Builder *b = e->b;
    if (column->history)
        column->history->is_read = true;
    if (is_outside(column, at))
        return column->holds_object ? LLVMGetUndef(column->type) : LLVMConstNull(column->type);
    if (!at.variable)
        return ssa_read(b, column, at.constant);
    LLVMValueRef index = offset_value(b, at, 0);
    if (column->memory)
        return column_load(b, column, index);
    LLVMValueRef from_table = table_read(e, owner, column, index);
    if (from_table)
        return from_table;
    if (!stays_in_registers(column)) {
        ssa_move_to_memory(b, column);
        return column_load(b, column, index);
    }
    LLVMValueRef value = ssa_read(b, column, 0);
    for (uint32_t i = 1; i < column->count; i++)
        value = build_select(b, is_element(b, index, i), ssa_read(b, column, i), value);
    return value;
}

static void write_column(Builder *b, Column *column, Offset at, LLVMValueRef value) {
    if (is_outside(column, at))
        return;
    if (column->history)
        VEC_PUSH(&b->c->arena, column->history->writes, (Write){b->block, at, value});
    if (at.variable && !stays_in_registers(column))
        ssa_move_to_memory(b, column);
    if (column->memory) {
        column_store(b, column, offset_value(b, at, 0), value);
    } else if (!at.variable) {
        ssa_write(b, column, at.constant, value);
    } else {
        LLVMValueRef index = offset_value(b, at, 0);
        for (uint32_t i = 0; i < column->count; i++)
            ssa_write(b, column, i,
                      build_select(b, is_element(b, index, i), value, ssa_read(b, column, i)));
    }
}

void variable_load(Emitter *e, const Place *leaf, LLVMValueRef *scalars) {
    for (uint32_t i = 0, count = scalars_in(e, leaf->type); i < count; i++) {
        uint32_t lane = place_lane(leaf, i);
        scalars[i] =
            place_is_shared(leaf)
                ? column_load(e->b, shared_column(e, leaf), offset_value(e->b, leaf->at, lane))
                : read_column(e, leaf->owner, leaf->columns + lane, leaf->at);
    }
}

void variable_store(Emitter *e, const Place *leaf, const LLVMValueRef *scalars) {
    if (leaf->lanes && leaf->columns->history)
        leaf->columns->history->is_read = true;
    for (uint32_t i = 0, count = scalars_in(e, leaf->type); i < count; i++) {
        uint32_t lane = place_lane(leaf, i);
        if (place_is_shared(leaf))
            column_store(e->b, shared_column(e, leaf), offset_value(e->b, leaf->at, lane),
                         scalars[i]);
        else
            write_column(e->b, leaf->columns + lane, leaf->at, scalars[i]);
    }
}

void variable_forget(Emitter *e, const Place *variable) {
    Column *end = variable->columns + shape_of(e, variable->type)->counts.columns;
    for (Column *column = variable->columns; column < end; column++) {
        e->b->steps += column->count;
        for (uint32_t i = 0; i < column->count && !column->memory; i++)
            ssa_write(e->b, column, i, LLVMGetUndef(column->type));
    }
}
