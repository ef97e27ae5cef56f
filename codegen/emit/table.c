#include "codegen/emit/table.h"

#include "codegen/emit/call.h"
#include "codegen/emit/resource.h"
#include "dxil/operands.h"
#include "model/layout.h"

/* A shorter column is as cheap to select from. */
enum { LEAST_TABLE = 3 };

/* One lane of a row of a cbuffer. */
typedef struct {
    LLVMValueRef handle;
    uint32_t row, lane;
} Cell;

/* Where a column's contents were found to be. */
typedef struct Table {
    uint32_t version; /* of the column */
    Block *block;
    Column constants;   /* if it has `memory` */
    LLVMValueRef input; /* or else the loadInput of its first row, or NULL */
    Cell first;         /* or else */
    uint32_t row_step;
} Table;

static bool find_constants(Emitter *e, const Var *owner, Column *column, Table *table) {
    Builder *b = e->b;
    LLVMTypeRef type = LLVMGetElementType(column_array_type(b, column));
    LLVMValueRef *elements = NEW_ARRAY(&e->c->arena, LLVMValueRef, column->count);
    for (uint32_t i = 0; i < column->count; i++) {
        LLVMValueRef element = ssa_read(b, column, i);
        if (!LLVMIsConstant(element))
            return false;
        elements[i] = build_cast(b, LLVMZExt, ir_defined(element), type);
    }
    LLVMValueRef contents = LLVMConstArray2(type, elements, column->count);
    LLVMValueRef *global = (LLVMValueRef *)map_slot(&e->c->arena, &e->constant_tables, contents);
    if (!*global)
        *global = builder_add_constant(b, owner ? owner->name->text : "table", contents);
    table->constants = (Column){.type = column->type, .count = column->count, .memory = *global};
    return true;
}

/* Its handle is NULL for a value that was not read from a fixed cell. */
static Cell cell_of(LLVMValueRef value) {
    if (ir_opcode(value) != LLVMExtractValue)
        return (Cell){0};
    LLVMValueRef load = LLVMGetOperand(value, 0);
    if (ir_dx_op(load) != DX_CBUFFER_LOAD_LEGACY ||
        !ir_is_int(LLVMGetOperand(load, CBUFFER_LOAD_ROW)))
        return (Cell){0};
    return (Cell){LLVMGetOperand(load, HANDLE_OPERAND), ir_number_at(load, CBUFFER_LOAD_ROW),
                  LLVMGetIndices(value)[0]};
}

/* The outermost array of a cbuffer's contents that has this byte, as a field at its offset from the
 * start. Its type is NULL if there is none. */
static Field array_at(const Type *type, uint32_t offset) {
    uint32_t start = 0;
    while (type && type->kind == TYPE_STRUCT) {
        const Field *found = NULL;
        VEC_EACH (field, type->record->fields)
            if (offset - start - field->cbuffer_offset < layout_cbuffer_size(field->type))
                found = field;
        start += found ? found->cbuffer_offset : 0;
        type = found ? found->type : NULL;
    }
    return (Field){.type = type && type->kind == TYPE_ARRAY ? type : NULL, .cbuffer_offset = start};
}

/* Any other member may be a root constant, which cannot be read at a computed row. */
static bool lie_in_one_array(const Emitter *e, const Column *column, Cell first, Cell last) {
    const Resource *buffer = resource_of_handle(e->module, first.handle);
    if (!buffer)
        return false;
    uint32_t within_row = first.lane * ir_size(column->type);
    Field array = array_at(buffer->type->element, first.row * CBUFFER_ROW + within_row);
    return array.type && last.row * CBUFFER_ROW + within_row - array.cbuffer_offset <
                             layout_cbuffer_size(array.type);
}

static bool find_cells(Emitter *e, Column *column, Table *table) {
    Builder *b = e->b;
    Cell first = table->first = cell_of(ssa_read(b, column, 0)), cell = first;
    if (!first.handle)
        return false;
    table->row_step = cell_of(ssa_read(b, column, 1)).row - first.row;
    for (uint32_t i = 1; i < column->count; i++) {
        cell = cell_of(ssa_read(b, column, i));
        if (cell.handle != first.handle || cell.lane != first.lane ||
            cell.row != first.row + i * table->row_step)
            return false;
    }
    return lie_in_one_array(e, column, first, cell);
}

static bool is_fixed_input(LLVMValueRef value) {
    return ir_dx_op(value) == DX_LOAD_INPUT && ir_is_int(LLVMGetOperand(value, SIGNATURE_ROW));
}

/* Whether the column is evenly spaced rows of one column of a signature element. To DXC, and so in
 * PSV0, what another function than the entry indexes is a copy. */
static bool find_input_rows(Emitter *e, Column *column, Table *table) {
    Builder *b = e->b;
    if (!e->entry->inputs.elements.count || !e->frame || e->frame->function != e->entry->function)
        return false;
    LLVMValueRef first = ssa_read(b, column, 0);
    if (!is_fixed_input(first))
        return false;
    for (uint32_t i = 1; i < column->count; i++) {
        LLVMValueRef next = ssa_read(b, column, i);
        if (!is_fixed_input(next) ||
            ir_number_at(next, SIGNATURE_ELEMENT) != ir_number_at(first, SIGNATURE_ELEMENT) ||
            ir_number_at(next, SIGNATURE_COLUMN) != ir_number_at(first, SIGNATURE_COLUMN))
            return false;
        uint32_t distance = ir_number_at(next, SIGNATURE_ROW) - ir_number_at(first, SIGNATURE_ROW);
        table->row_step = i == 1 ? distance : table->row_step;
        if (distance != i * table->row_step)
            return false;
    }
    table->input = first;
    return true;
}

static const Table *find_table(Emitter *e, const Var *owner, Column *column) {
    const Table *known = column->table;
    if (known && known->version == column->version && ssa_still_holds(e->b, column, known->block))
        return known;
    Table table = {column->version, e->b->block};
    if (!find_input_rows(e, column, &table) &&
        (column->count < LEAST_TABLE ||
         (!find_cells(e, column, &table) && !find_constants(e, owner, column, &table))))
        return NULL;
    return column->table = arena_copy(&e->c->arena, &table, sizeof table);
}

static LLVMValueRef read_input_below(Builder *b, LLVMValueRef input, LLVMValueRef rows) {
    LLVMValueRef row = build_binary(b, LLVMAdd, rows, LLVMGetOperand(input, SIGNATURE_ROW));
    return BUILD_DX_OP(b, DX_LOAD_INPUT, LLVMTypeOf(input),
                       LLVMGetOperand(input, SIGNATURE_ELEMENT), row,
                       LLVMGetOperand(input, SIGNATURE_COLUMN), NULL);
}

LLVMValueRef table_read(Emitter *e, const Var *owner, Column *column, LLVMValueRef index) {
    Builder *b = e->b;
    if (column->count < 2 || column->holds_object)
        return NULL;
    const Table *table = find_table(e, owner, column);
    if (!table)
        return NULL;
    if (table->constants.memory)
        return column_load(b, &table->constants, index);
    LLVMValueRef row = build_binary(b, LLVMMul, index, const_i32(b, table->row_step));
    if (table->input)
        return read_input_below(b, table->input, row);
    row = build_binary(b, LLVMAdd, row, const_i32(b, table->first.row));
    LLVMValueRef handle =
        resource_for_computed_row(e, table->first.handle, table->first.row * CBUFFER_ROW);
    return build_extract(b, BUILD_DX_OP(b, DX_CBUFFER_LOAD_LEGACY, column->type, handle, row),
                         table->first.lane);
}
