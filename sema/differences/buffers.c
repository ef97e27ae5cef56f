/* Reads of buffers that DXC makes at another address than its own reflection gives. */
#include "model/layout.h"
#include "sema/builtins/builtins.h"
#include "sema/decl/orientation.h"
#include "sema/differences/search.h"

static bool is_wide_matrix(const Type *type) {
    return type->kind == TYPE_MATRIX && layout_cbuffer_stride(type) > CBUFFER_ROW;
}

static bool is_narrow_64bit_matrix(const Type *type) {
    return type->kind == TYPE_MATRIX && layout_scalar_size(type->numeric.scalar) == 8 &&
           layout_has_rows(type) && !is_wide_matrix(type);
}

static bool starts_inside_row(const Type *type, uint32_t offset) {
    return type->kind == TYPE_MATRIX && offset % CBUFFER_ROW;
}

static Trait traits_of_matrix(const Type *matrix, bool is_in_array) {
    Trait traits = is_narrow_64bit_matrix(matrix) ? TRAIT_NARROW_MATRIX : 0;
    if (is_in_array && is_wide_matrix(matrix))
        traits |= TRAIT_WIDE_MATRICES;
    if (is_in_array && !matrix->row_major && matrix->numeric.rows != matrix->numeric.columns)
        traits |= TRAIT_MATRIX_ARRAY;
    return traits;
}

static Trait traits_of_fields(Search *search, const Record *record) {
    Trait traits = 0;
    VEC_EACH (field, record->fields) {
        traits |= traits_of(search, field->type);
        traits |= field->is_bitfield && field->bit_offset ? TRAIT_SHARED_BITS : 0;
        traits |= field->is_bitfield && !field->name ? TRAIT_UNNAMED_BITS : 0;
        traits |= starts_inside_row(field->type, field->cbuffer_offset) ? TRAIT_INNER_MATRIX : 0;
    }
    return traits;
}

Trait traits_of(Search *search, const Type *type) {
    const Type *leaf = type_without_arrays(type);
    if (leaf->kind == TYPE_MATRIX)
        return traits_of_matrix(leaf, leaf != type);
    if (leaf->kind != TYPE_STRUCT)
        return 0;
    Trait *known = map_get(&search->traits, leaf);
    if (!known) {
        known = NEW(search->s->arena, Trait);
        *known = traits_of_fields(search, leaf->record);
        *map_slot(search->s->arena, &search->traits, leaf) = known;
    }
    return *known;
}

static void warn(Search *search, const Expr *place, const char *what_dxc_does) {
    diag_warning(search->s->c, WARN_DXC_BUFFER_ADDRESS, place->loc, "DXC %s", what_dxc_does);
}

/* Whether a part lies at the start of what it is taken from, where no stride matters. */
static bool is_first(Search *search, const Expr *part) {
    int64_t index;
    if (part->kind == EXPR_SWIZZLE)
        return part->swizzle.count == 1 && part->swizzle.lanes[0] == 0;
    return part->operands[0]->type->kind == TYPE_ARRAY &&
           constant_integer(search->s, part->operands[1], &index) && index == 0;
}

static bool is_subscript_of(const Expr *part, TypeKind kind) {
    return (part->kind == EXPR_INDEX || part->kind == EXPR_SWIZZLE) &&
           part->operands[0]->type->kind == kind;
}

/* ---- Cbuffers ---- */

static const char WIDE_MATRICES[] =
    "steps through these 64-bit matrices by one row where they take two";
static const char NARROW_MATRIX[] =
    "steps through this 64-bit matrix by two rows where it takes one";
static const char INNER_MATRIX[] =
    "reads a matrix that starts inside a row of a cbuffer from the start of that row";

/* One step of the way to a place. */
static void check_uniform_step(Search *search, const Expr *step) {
    const Type *whole = step->operand_count ? step->operands[0]->type : NULL;
    if ((step->kind == EXPR_FIELD && starts_inside_row(step->type, step->field->cbuffer_offset)) ||
        (step->kind == EXPR_VAR && starts_inside_row(step->type, step->var->cbuffer_offset)))
        warn(search, step, INNER_MATRIX);
    if (is_subscript_of(step, TYPE_MATRIX) && is_narrow_64bit_matrix(whole) &&
        !is_first(search, step))
        warn(search, step, NARROW_MATRIX);
    if (step->kind != EXPR_INDEX || !is_wide_matrix(type_without_arrays(whole)))
        return;
    if (whole->kind == TYPE_ARRAY ? !is_first(search, step)
                                  : !constant_integer(search->s, step->operands[1], &(int64_t){0}))
        warn(search, step, WIDE_MATRICES);
}

static void check_uniform(Search *search, const Expr *place) {
    Trait traits = traits_of(search, place->type);
    if (traits & TRAIT_WIDE_MATRICES)
        warn(search, place, WIDE_MATRICES);
    else if (traits & TRAIT_NARROW_MATRIX)
        warn(search, place, NARROW_MATRIX);
    else if (traits & TRAIT_INNER_MATRIX)
        warn(search, place, INNER_MATRIX);
    for (; expr_is_part(place); place = place->operands[0])
        check_uniform_step(search, place);
    check_uniform_step(search, place);
}

/* `((float[4])rows[i])[j]` */
static void check_cast_array(Search *search, const Expr *step) {
    const Expr *cast = step->operands[0], *source = cast->operands[0];
    const Type *element = type_without_arrays(cast->type);
    if (is_in_cbuffer(source) && !is_first(search, step) &&
        layout_cbuffer_size(element) < layout_cbuffer_size(type_without_arrays(source->type)))
        warn(search, step,
             "reads a whole row of the cbuffer for each element of this cast; copy the cast to a "
             "variable first");
}

/* ---- Structured and raw buffers ---- */

static bool is_builtin(const Expr *expr, Builtin id) {
    return expr && expr->kind == EXPR_BUILTIN && expr->builtin.id == id;
}

static bool is_structure(const Expr *root) {
    return root->kind == EXPR_ELEMENT || is_builtin(root, BUILTIN_LOAD_STRUCTURED);
}

/* A variable may be initialised from itself. */
enum { MOST_COPIES = 8 };

/* Whether a place lies in what a raw Load gave, or in a variable that started as a copy of that. */
static bool comes_from_raw_load(const Expr *place) {
    const Var *var = root_variable(place);
    for (int copies = 0; var && var->init && copies < MOST_COPIES; copies++) {
        place = var->init;
        var = root_variable(place);
    }
    return is_builtin(expr_root(place), BUILTIN_LOAD_RAW);
}

/* Whether DXC takes a subscript of this matrix to the raw buffer itself. It copies to a variable
 * only those that are one of several fields. */
static bool stays_in_raw_buffer(const Expr *matrix) {
    if (!expr_is_part(matrix))
        return false;
    bool is_copied = root_variable(matrix) && matrix->kind == EXPR_FIELD &&
                     matrix->operands[0]->type->record->fields.count > 1;
    return !is_copied && comes_from_raw_load(matrix);
}

static void check_matrix_subscript(Search *search, const Expr *step) {
    const Expr *matrix = step->operands[0];
    if (is_first(search, step))
        return;
    if (stays_in_raw_buffer(matrix))
        warn(search, step,
             "reads the first element for any subscript of this matrix from a raw buffer; copy the "
             "matrix to a variable first");
    else if (is_structure(expr_root(matrix)) &&
             layout_scalar_size(matrix->type->numeric.scalar) == 2)
        warn(search, step,
             "steps by 4 bytes through a 16-bit matrix in a structured buffer; copy the matrix to "
             "a variable first");
}

void check_buffer_access(Search *search, const Expr *place) {
    if (is_in_cbuffer(place))
        check_uniform(search, place);
    for (; expr_is_part(place); place = place->operands[0]) {
        if (is_subscript_of(place, TYPE_MATRIX))
            check_matrix_subscript(search, place);
        else if (is_subscript_of(place, TYPE_ARRAY) && place->operands[0]->kind == EXPR_CONVERT)
            check_cast_array(search, place);
    }
}

void check_buffer_method(Search *search, const Expr *call) {
    const Type *result = call->type;
    if (call->builtin.id == BUILTIN_LOAD_RAW || call->builtin.id == BUILTIN_STORE)
        warn_of_ignored_orientations_in(
            search->s, call->builtin.id == BUILTIN_STORE ? call->operands[2]->type : result);
    if (call->builtin.id == BUILTIN_LOAD_STRUCTURED && result->numeric.rows > 1 &&
        result->numeric.columns > 1 && !result->row_major &&
        !call->operands[0]->type->element->row_major)
        warn(search, call, "loads a column-major matrix row by row with Load; use a subscript");
}
