/* Copies of structs and arrays that DXC gets wrong.
 *
 * Where a copy is all that writes a variable, DXC reads the source in its place, which is wrong for
 * a static that is not always given the copy. Where it does make a copy, it forgets the orientation
 * of some matrices. */
#include "sema/differences/search.h"

/* What is known of one variable that is a struct or an array. */
typedef struct Copy {
    const Var *var;
    uint32_t writes, matrix_writes; /* its declaration is one of the latter only */
    const Expr *matrices;           /* a copy from a cbuffer that DXC may transpose */
    const Expr *source;             /* a copy to a static that DXC may forward */
    const Branch *branch;           /* in which that is made */
    bool is_read_before, is_read_beyond;
    bool is_static_local;
} Copy;

static Copy *copy_of(Search *search, const Var *var) {
    Copy **copy = (Copy **)map_slot(search->s->arena, &search->copies, var);
    if (!*copy) {
        *copy = NEW(search->s->arena, Copy);
        (*copy)->var = var;
        VEC_PUSH(search->s->arena, search->copy_list, *copy);
    }
    return *copy;
}

/* DXC finds the orientation of a matrix by its field, unless that is all of a struct. */
static bool loses_orientation(Search *search, const Type *type) {
    if (type->kind == TYPE_STRUCT && type->record->fields.count == 1) {
        const Type *only = type->record->fields.items[0].type;
        if (only->kind == TYPE_MATRIX)
            return !only->row_major && only->numeric.rows != only->numeric.columns;
    }
    return traits_of(search, type) & TRAIT_MATRIX_ARRAY;
}

static bool is_static_constant(const Expr *expr) {
    return expr->kind == EXPR_VAR && expr->var->storage == STORAGE_STATIC && expr->var->is_const;
}

void note_copy(Search *search, const Var *var, const Expr *source, bool is_whole) {
    if (!type_is_aggregate(source->type))
        return;
    if (is_in_cbuffer(source) && (loses_orientation(search, source->type) ||
                                  (is_whole && loses_orientation(search, var->type))))
        copy_of(search, var)->matrices = source;
    if (is_whole && var->storage == STORAGE_STATIC &&
        (is_in_cbuffer(source) || (is_static_constant(source) && var->init))) {
        Copy *copy = copy_of(search, var);
        copy->source = source;
        copy->branch = search->branch;
    }
}

void note_initializer(Search *search, const Var *var, bool is_static_local) {
    if (!type_is_aggregate(var->type))
        return;
    note_copy(search, var, var->init, true);
    copy_of(search, var)->matrix_writes++;
    copy_of(search, var)->is_static_local = is_static_local;
}

static bool touches_matrices(Search *search, const Expr *place) {
    if (loses_orientation(search, place->type))
        return true;
    for (; expr_is_part(place); place = place->operands[0])
        if (place->type->kind == TYPE_MATRIX)
            return true;
    return false;
}

void note_write(Search *search, const Expr *place) {
    const Var *var = root_variable(place);
    if (!var || !type_is_aggregate(var->type))
        return;
    Copy *copy = copy_of(search, var);
    copy->writes++;
    copy->matrix_writes += touches_matrices(search, place);
}

void note_read(Search *search, const Var *var) {
    if (var->storage != STORAGE_STATIC || var->is_const || !type_is_aggregate(var->type))
        return;
    Copy *copy = copy_of(search, var);
    copy->is_read_before |= !copy->source;
    copy->is_read_beyond |= copy->branch && copy->branch->is_left;
}

/* A parameter is a copy already, and group-shared memory always gets one. */
static bool is_transposed(const Copy *copy) {
    Storage storage = copy->var->storage;
    uint32_t given = storage == STORAGE_PARAMETER || storage == STORAGE_GROUPSHARED;
    return copy->matrices && given + copy->matrix_writes > 1;
}

/* Any other initialiser than a list of constants is code, and so a second write. */
static bool is_lost(Search *search, const Copy *copy) {
    const Expr *init = copy->var->init;
    if (!copy->source)
        return false;
    if (copy->source == init)
        return copy->is_static_local && !copy->writes && is_in_cbuffer(init);
    if (copy->writes > 1 || (init && (init->kind != EXPR_COMPOSE ||
                                      !constant_scalar(search->s, init, 0, &(Constant){0}))))
        return false;
    return copy->is_read_beyond || (copy->is_read_before && is_static_constant(copy->source));
}

void check_copies(Search *search) {
    Compiler *c = search->s->c;
    VEC_EACH (item, search->copy_list) {
        const Copy *copy = *item;
        const char *name = copy->var->name->text;
        if (is_transposed(copy))
            diag_warning(c, WARN_DXC_BUFFER_ADDRESS, copy->matrices->loc,
                         "DXC reads column-major matrices row by row in this copy to '%s'; copy "
                         "them one by one",
                         name);
        if (is_lost(search, copy))
            diag_warning(c, WARN_DXC_LOST_WRITE, copy->source->loc,
                         "DXC loses either this copy to the static '%s' or its value before; copy "
                         "it part by part",
                         name);
    }
}
