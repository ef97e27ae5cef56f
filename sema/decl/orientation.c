/* Gives matrices the orientation that DXC gives them, since hosts fill their buffers for that.
 *
 * In DXC an orientation is an attribute of a type as it is spelled. So it is lost between angle
 * brackets, and a pragma reaches only what is known to be a matrix where it is written:
 *
 *     #pragma pack_matrix(row_major)
 *     template <typename T> struct Box {
 *         float3x4 a;        // row-major
 *         matrix<T, 3, 4> b; // column-major, unless -Zpr is given
 *     };
 */
#include "sema/decl/orientation.h"

#include "sema/scope.h"

static const char *default_orientation_name(const Sema *s) {
    return s->options->row_major ? "row-major" : "column-major";
}

static bool overrides_default(const Sema *s, const Type *type) {
    const Type *matrix = type_without_arrays(type);
    return matrix->is_oriented && matrix->row_major != s->options->row_major;
}

/* The warning waits until such a matrix turns up in a buffer. */
static void note_ignored(Sema *s, const Type *matrix) {
    *map_slot(s->arena, &s->ignored_orientations, matrix->plain) = s;
}

/* A qualifier decides; or else the pragma where the type was first written; or else -Zpr. */
void orient_matrix(Sema *s, Type *matrix, const AstNode *written, bool takes_pragma) {
    Qualifiers qualifier =
        written->type.qualifiers & (QUALIFIER_ROW_MAJOR | QUALIFIER_COLUMN_MAJOR);
    bool pragma_is_row_major = written->orientation == ORIENTATION_ROW_MAJOR;
    if (qualifier) {
        matrix->row_major = qualifier == QUALIFIER_ROW_MAJOR;
        matrix->is_oriented = true;
    } else if (!matrix->is_oriented) {
        matrix->is_oriented = written->orientation && takes_pragma;
        matrix->row_major = matrix->is_oriented ? pragma_is_row_major : s->options->row_major;
        /* For a bare `T`, what counts is what its argument asked for. */
        if (written->orientation && matrix->row_major != pragma_is_row_major && !s->at.routine &&
            written->type.specifier->has_arguments)
            note_ignored(s, matrix);
    }
}

const Type *with_default_orientation(Sema *s, const Type *type) {
    if (type->kind == TYPE_ARRAY)
        return type_array(s->c, with_default_orientation(s, type->element), type->length);
    if (type->kind != TYPE_MATRIX)
        return type;
    Type wanted = *type->plain;
    wanted.row_major = s->options->row_major;
    return type_intern(s->c, &wanted);
}

static void orient_buffer(Sema *s, SourceLoc loc, Type *buffer) {
    if (overrides_default(s, buffer->element))
        diag_warning(s->c, WARN_IGNORED_ORIENTATION, loc,
                     "a buffer of matrices is %s here, as in DXC; put the matrix in a struct to "
                     "choose its orientation",
                     default_orientation_name(s));
    buffer->row_major |= buffer->element->is_oriented && buffer->element->row_major;
    buffer->element = with_default_orientation(s, buffer->element);
}

/* A template's argument is a plain type, so a buffer of matrices needs its orientation again. */
const Type *orient_elements(Sema *s, SourceLoc loc, const Type *type) {
    if (!type->element)
        return type;
    Type wanted = *type;
    if (type->kind == TYPE_OBJECT)
        orient_buffer(s, loc, &wanted);
    else
        wanted.element = orient_elements(s, loc, type->element);
    return wanted.element == type->element ? type : type_intern(s->c, &wanted);
}

const Type *as_template_argument(Sema *s, const Type *type) {
    if (overrides_default(s, type))
        note_ignored(s, type_without_arrays(type));
    return type->plain;
}

void warn_of_ignored_orientations_in(Sema *s, const Type *type) {
    type = type_without_arrays(type);
    if (!s->ignored_orientations.count || type->kind != TYPE_STRUCT ||
        map_get(&s->ignored_orientations, type))
        return;
    *map_slot(s->arena, &s->ignored_orientations, type) = s;
    VEC_EACH (field, type->record->fields) {
        const Type *leaf = type_without_arrays(field->type);
        if (leaf->kind != TYPE_MATRIX)
            warn_of_ignored_orientations_in(s, leaf);
        else if (!leaf->is_oriented && map_get(&s->ignored_orientations, leaf->plain) &&
                 scope_is_dependent(type->record->scope))
            diag_warning(s->c, WARN_IGNORED_ORIENTATION, field->loc,
                         "'%s::%s' is %s, as in DXC, which passes over the orientation of a matrix "
                         "that depends on a template's parameter",
                         type->record->name->text, field->name->text, default_orientation_name(s));
    }
}

void warn_of_ignored_orientations(Sema *s) {
    VEC_EACH (resource, s->program->resources)
        if ((*resource)->type->element)
            warn_of_ignored_orientations_in(s, (*resource)->type->element);
}
