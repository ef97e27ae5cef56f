#include "codegen/emit/shader.h"

#include "codegen/builder/ssa.h"
#include "codegen/emit/call.h"
#include "codegen/emit/environment.h"
#include "codegen/emit/precise.h"
#include "codegen/emit/variable.h"

#include <string.h>

/* Where one scalar of a value is in a signature. */
typedef struct {
    const SignatureElement *element;
    uint32_t row, column;
    ScalarKind scalar;
    uint32_t variable_column; /* the Column that holds it in a variable of the value's type */
    bool is_of_matrix;
} Cell;

/* A signature's ports, as far as they are still to be visited. */
typedef struct {
    Emitter *e;
    const Port *next;
} Ports;

/* Fills a cell for each scalar of the type, and returns the cell after those. */
static Cell *find_cells(Ports *ports, const Type *type, uint32_t variable_column, Cell *cell) {
    if (!scalars_in(ports->e, type))
        return cell;
    if (type->kind == TYPE_ARRAY) {
        for (uint32_t i = 0; i < type->length; i++)
            cell = find_cells(ports, type->element, variable_column, cell);
    } else if (type->kind == TYPE_STRUCT) {
        const Counts *before = shape_of(ports->e, type)->fields;
        VEC_EACH (field, type->record->fields) {
            uint32_t first = variable_column + before++->columns;
            if (!field_shares_storage(field))
                cell = find_cells(ports, field_storage_type(ports->e, field), first, cell);
        }
    } else {
        Port port = *ports->next++;
        bool is_matrix = type->kind == TYPE_MATRIX, is_transposed = is_matrix && !type->row_major;
        for (uint32_t i = 0; i < type->scalar_count; i++) {
            uint32_t row = i / type->numeric.columns, column = i % type->numeric.columns;
            *cell++ = (Cell){port.element,
                             port.row + (is_transposed ? column : row),
                             is_transposed ? row : column,
                             type->numeric.scalar,
                             variable_column + i,
                             is_matrix};
        }
    }
    return cell;
}

static const Cell *take_cells(Ports *ports, const Type *type) {
    Cell *cells = NEW_ARRAY(&ports->e->c->arena, Cell, scalars_in(ports->e, type));
    find_cells(ports, type, 0, cells);
    return cells;
}

static ScalarKind stored_scalar(const Cell *cell) {
    return scalar_as_stored(cell->scalar);
}

/* ---- Inputs ---- */

static LLVMValueRef read_thread_input(Emitter *e, SystemValue input, uint32_t axis) {
    static const char names[][40] = {
#define THREAD_INPUT(id, intrinsic, op) [id] = intrinsic,
#include "codegen/thread_inputs.def"
#undef THREAD_INPUT
    };
    if (axis >= COUNT_OF(e->entry->threads))
        return const_i32(e->b, 0);
    LLVMValueRef argument = const_i32(e->b, axis);
    return build_pure_call(e->b, &e->module->thread_inputs[input], names[input], e->b->i32,
                           &argument, input != SV_GROUP_INDEX, MAY_MOVE_UP);
}

/* An i32. */
static LLVMValueRef read_system_value(Emitter *e, const Cell *cell) {
    static const DxOp ops[SV_COUNT] = {
        [SV_SAMPLE_INDEX] = DX_SAMPLE_INDEX,
        [SV_COVERAGE] = DX_COVERAGE,
        [SV_INNER_COVERAGE] = DX_INNER_COVERAGE,
        [SV_VIEW_ID] = DX_VIEW_ID,
        [SV_START_VERTEX] = DX_START_VERTEX_LOCATION,
        [SV_START_INSTANCE] = DX_START_INSTANCE_LOCATION,
    };
    SystemValue value = cell->element->system_value;
    if (value == SV_CULL_PRIMITIVE) /* a culled primitive has no pixels */
        return const_i32(e->b, 0);
    return ops[value] ? build_dx_op(e->b, ops[value], e->b->i32, NULL)
                      : read_thread_input(e, value, cell->column);
}

static LLVMValueRef read_cell(Emitter *e, const Cell *cell) {
    Builder *b = e->b;
    b->loc = cell->element->loc;
    if (element_has_operation(cell->element)) {
        /* A draw's first vertex may be negative. */
        bool is_signed = cell->element->system_value == SV_START_VERTEX;
        return emit_convert_scalar(e, read_system_value(e, cell),
                                   is_signed ? SCALAR_INT : SCALAR_UINT, cell->scalar);
    }
    LLVMValueRef stored = BUILD_DX_OP(b, DX_LOAD_INPUT, emit_scalar_type(e, stored_scalar(cell)),
                                      const_i32(b, cell->element->id), const_i32(b, cell->row),
                                      const_i8(b, (uint8_t)cell->column), NULL);
    return emit_convert_scalar(e, stored, stored_scalar(cell), cell->scalar);
}

/* All are read at the start, where every lane of a quad runs. table.c finds the rows again of an
 * array that is indexed at run time. */
static Value read_input(Ports *ports, const Type *type) {
    const Cell *cells = take_cells(ports, type);
    Value value = value_new(ports->e, type);
    for (uint32_t i = 0; i < scalars_in(ports->e, type); i++)
        value.scalars[i] = read_cell(ports->e, &cells[i]);
    return value;
}

/* ---- Outputs ---- */

typedef struct {
    Ports ports;
    LLVMValueRef position[ROW_COMPONENTS];
} Outputs;

static void write_cell(Emitter *e, const Cell *cell, LLVMValueRef row, LLVMValueRef value) {
    Builder *b = e->b;
    if (LLVMIsUndef(value))
        return;
    value = emit_convert_scalar(e, value, cell->scalar, stored_scalar(cell));
    LLVMValueRef store =
        BUILD_DX_OP(b, DX_STORE_OUTPUT, LLVMTypeOf(value), const_i32(b, cell->element->id), row,
                    const_i8(b, (uint8_t)cell->column), value);
    if (cell->element->is_precise)
        VEC_PUSH(&e->c->arena, e->precise, store);
}

static void note_position(Outputs *outputs, const Cell *cell, LLVMValueRef value) {
    Emitter *e = outputs->ports.e;
    if (e->entry->clip_planes.count && cell->element->system_value == SV_POSITION)
        outputs->position[cell->column] = emit_convert_scalar(e, value, cell->scalar, SCALAR_FLOAT);
}

/* `cell` is that of the column's first slot. */
static void repeat_writes(Emitter *e, const Cell *cell, const Column *column) {
    Builder *b = e->b;
    LLVMValueRef step = const_i32(b, element_rows(cell->element) / column->count);
    VEC_EACH (write, column->history->writes) {
        flow_insert_before(b, write->block, LLVMGetBasicBlockTerminator(write->block->llvm));
        LLVMValueRef rows = build_binary(b, LLVMMul, offset_value(b, write->at, 0), step);
        write_cell(e, cell, build_binary(b, LLVMAdd, rows, const_i32(b, cell->row)), write->value);
    }
    flow_resume(b);
}

/* As in DXC, an `out` parameter that the shader never reads is stored wherever it is assigned, and
 * at a computed row if its index is. PSV0 tells of both. Returns its columns, or else NULL. */
static const Column *columns_stored_in_place(Emitter *e, const Place *place) {
    if (place->kind != PLACE_VARIABLE)
        return NULL;
    for (uint32_t i = 0; i < shape_of(e, place->type)->counts.columns; i++)
        if (!place->columns[i].history || place->columns[i].history->is_read)
            return NULL;
    return place->columns;
}

/* Each SV_Target of an array is an element of its own, and DXC stores a single matrix once. */
static bool may_store_in_place(const Cell *cell, const Column *column) {
    return element_rows(cell->element) >= column->count &&
           (!cell->is_of_matrix || column->is_in_array);
}

static void write_output(Outputs *outputs, const Place *place) {
    Emitter *e = outputs->ports.e;
    const Cell *cells = take_cells(&outputs->ports, place->type);
    const Column *columns = columns_stored_in_place(e, place);
    Value value = place_load(e, place);
    for (uint32_t i = 0; i < scalars_in(e, value.type); i++) {
        const Cell *cell = &cells[i];
        const Column *column = columns ? &columns[cell->variable_column] : NULL;
        if (!column || !may_store_in_place(cell, column))
            write_cell(e, cell, const_i32(e->b, cell->row), value.scalars[i]);
        else if (cell->row < element_rows(cell->element) / column->count)
            repeat_writes(e, cell, column);
        note_position(outputs, cell, value.scalars[i]);
    }
}

static void write_clip_distance(Outputs *outputs, const Expr *plane) {
    Emitter *e = outputs->ports.e;
    LLVMValueRef factors[2 * ROW_COMPONENTS];
    memcpy(factors, outputs->position, sizeof outputs->position);
    memcpy(factors + ROW_COMPONENTS, emit_expr(e, plane).scalars, sizeof outputs->position);
    const Cell *cell = take_cells(&outputs->ports, type_scalar(e->c, SCALAR_FLOAT));
    if (outputs->position[0])
        write_cell(e, cell, const_i32(e->b, cell->row),
                   build_dx_op(e->b, DX_DOT4, e->b->f32, factors));
}

static void write_outputs(Emitter *e, const Entry *entry, const Place *result) {
    Outputs outputs = {{e, entry->outputs.ports.items}};
    Value returned = place_load(e, result);
    returned.type = entry->function->result; /* the expression's may be oriented otherwise */
    write_output(&outputs, place_copy(e, place_of_value(returned)));
    VEC_EACH (parameter, entry->function->parameters)
        if ((*parameter)->passing & PASS_OUT)
            write_output(&outputs, env_place(e, *parameter));
    VEC_EACH (plane, entry->clip_planes)
        write_clip_distance(&outputs, *plane);
}

/* ---- The entry ---- */

const Effects *shader_effects(Emitter *e, const Entry *entry) {
    VEC_EACH (element, entry->outputs.elements)
        e->has_precise |= (*element)->is_precise;
    return effects_of_function(e, entry->function);
}

static void create_out_parameter(Emitter *e, const Var *parameter) {
    env_create(e, parameter);
    Column *columns = env_place(e, parameter)->columns;
    for (uint32_t i = 0; i < shape_of(e, parameter->type)->counts.columns; i++)
        columns[i].history = NEW(&e->c->arena, History);
}

void shader_emit_body(Emitter *e, const Entry *entry) {
    Ports inputs = {e, entry->inputs.ports.items};
    VEC_EACH (parameter, entry->function->parameters) {
        if ((*parameter)->passing == PASS_OUT)
            create_out_parameter(e, *parameter);
        else
            env_initialize(e, *parameter, place_of_value(read_input(&inputs, (*parameter)->type)));
    }
    Place result = emit_body(e, entry->function);
    if (e->b->is_reachable && entry->outputs.ports.count)
        write_outputs(e, entry, &result);
}
