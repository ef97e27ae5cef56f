/* From a type as it is written to a Type: its name, qualifiers and dimensions. */
#include "sema/constructs.h"
#include "sema/decl/orientation.h"
#include "sema/differences/differences.h"
#include "sema/templates/template.h"
#include "support/limits.h"

#include <inttypes.h>

const Type *type_failed(Sema *s, SourceLoc loc, const char *format, ...) {
    Buffer text = {.arena = s->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&text, format, arguments);
    va_end(arguments);
    sema_error(s, loc, "%s", buffer_text(&text));
    return type_error(s->c);
}

bool symbol_names_type(const Symbol *symbol) {
    return symbol->kind == SYMBOL_TYPE ||
           (symbol->kind == SYMBOL_TEMPLATE && symbol->template->kind != TEMPLATE_VARIABLE);
}

static bool is_specialized(const Template *template, const Type *instance) {
    return template->specializations.count ||
           (instance->record && scope_of_type(instance)->is_specialized);
}

QualifiedType type_of_symbol(Sema *s, const AstNode *name, const Symbol *symbol) {
    if (!symbol_names_type(symbol))
        return (QualifiedType){type_failed(s, name->loc, "'%s' is not a type", name->name->text)};
    if (symbol->kind == SYMBOL_TYPE && (!name->has_arguments || symbol->type->kind == TYPE_ERROR))
        return (QualifiedType){symbol->type, symbol->is_const, symbol->is_reference};
    Template *template = template_of_symbol(symbol);
    if (!template)
        return (QualifiedType){
            type_failed(s, name->loc, "'%s' is not a template", name->name->text)};
    uint32_t promoted_arguments = s->at.promoted_arguments;
    QualifiedType instance = instantiate_type(s, template, name);
    if (s->at.promoted_arguments != promoted_arguments && is_specialized(template, instance.type))
        note_promoted_argument(s, name->loc);
    return instance;
}

static QualifiedType resolve_type_name(Sema *s, const AstNode *name) {
    Lookup lookup = lookup_name(s, name, FIND_TYPE);
    if (lookup.symbol)
        return type_of_symbol(s, name, lookup.symbol);
    const Type *type = lookup_is_global(&lookup) ? resolve_builtin_type(s, name) : NULL;
    if (!type && !lookup.has_failed)
        report_unknown(s, name->loc, "unknown type name", name->name, lookup.within);
    return (QualifiedType){type ? type : type_error(s->c)};
}

static QualifiedType resolve_specifier(Sema *s, const AstNode *node) {
    const char *fault = "expected a type, but found an expression";
    switch (node->kind) {
    case AST_NAME: return resolve_type_name(s, node);
    case AST_DECLTYPE: return resolve_decltype(s, node);
    case AST_STRUCT: return (QualifiedType){check_struct(s, node)};
    case AST_ENUM: return (QualifiedType){check_enum(s, node)};
    case AST_FUNCTION_TYPE: return (QualifiedType){resolve_function_type(s, node)};
    case AST_AUTO: fault = "'auto' is not allowed here"; break;
    default: break;
    }
    return (QualifiedType){type_failed(s, node->loc, "%s", fault)};
}

static ScalarKind unsigned_scalar(ScalarKind scalar) {
    switch (scalar) {
    case SCALAR_MIN16INT: return SCALAR_MIN16UINT;
    case SCALAR_INT16: return SCALAR_UINT16;
    case SCALAR_INT: return SCALAR_UINT;
    case SCALAR_INT64: return SCALAR_UINT64;
    default: return scalar;
    }
}

/* The qualifiers that are part of a type. */
#define ORIENTATIONS (QUALIFIER_ROW_MAJOR | QUALIFIER_COLUMN_MAJOR)
#define NORMS (QUALIFIER_UNORM | QUALIFIER_SNORM)
#define COHERENCES (QUALIFIER_GLOBALLY_COHERENT | QUALIFIER_REORDER_COHERENT)

static const char *misplaced_qualifier(const Type *type, Qualifiers qualifiers) {
    bool is_number = type_is_numeric(type) && type->kind != TYPE_ENUM;
    if ((qualifiers & ORIENTATIONS) == ORIENTATIONS)
        return "'row_major' and 'column_major' cannot both apply to";
    if ((qualifiers & ORIENTATIONS) && type->kind != TYPE_MATRIX)
        return "'row_major' and 'column_major' apply to matrices, not to";
    if ((qualifiers & NORMS) == NORMS)
        return "'unorm' and 'snorm' cannot both apply to";
    if ((qualifiers & NORMS) && (!is_number || type_family(type) != FAMILY_FLOAT))
        return "'unorm' and 'snorm' apply to floats, not to";
    if ((qualifiers & QUALIFIER_UNSIGNED) &&
        (!is_number ||
         scalar_info[unsigned_scalar(type->numeric.scalar)].family != FAMILY_UNSIGNED))
        return "'unsigned' applies to integers, not to";
    if ((qualifiers & COHERENCES) && !type->holds.foreign &&
        (type->kind != TYPE_OBJECT || object_info[type->object.kind].resource_class != CLASS_UAV))
        return "'globallycoherent' and 'reordercoherent' apply to writable resources, not to";
    return NULL;
}

static const Type *qualify(Sema *s, const Type *type, const AstNode *node, bool takes_pragma) {
    if (type->kind == TYPE_ARRAY)
        return type_array(s->c, qualify(s, type->element, node, false), type->length);
    Qualifiers qualifiers = node->type.qualifiers;
    const char *complaint = misplaced_qualifier(type, qualifiers);
    if (complaint && type->kind != TYPE_ERROR)
        sema_error(s, node->loc, "%s '%s'", complaint, type_name(s->c, type));
    if (complaint)
        return type;
    Type wanted = *type;
    if (type->kind == TYPE_MATRIX)
        orient_matrix(s, &wanted, node, takes_pragma);
    if (qualifiers & QUALIFIER_UNSIGNED)
        wanted.numeric.scalar = unsigned_scalar(type->numeric.scalar);
    if (qualifiers & NORMS)
        wanted.numeric.norm = qualifiers & QUALIFIER_UNORM ? NORM_UNORM : NORM_SNORM;
    wanted.object.globally_coherent |= !!(qualifiers & QUALIFIER_GLOBALLY_COHERENT);
    wanted.object.reorder_coherent |= !!(qualifiers & QUALIFIER_REORDER_COHERENT);
    wanted.object.reorder_coherent &= !wanted.object.globally_coherent;
    return type_intern(s->c, &wanted);
}

QualifiedType resolve_qualified_type(Sema *s, const AstNode *node) {
    uint32_t parameter_uses = s->at.parameter_uses;
    sema_descend(s, node->loc);
    QualifiedType named =
        resolve_specifier(s, node->kind == AST_TYPE ? node->type.specifier : node);
    sema_ascend(s);
    const Type *type = orient_elements(s, node->loc, named.type);
    if (node->kind != AST_TYPE)
        return (QualifiedType){type, named.is_const, named.is_reference};
    if ((node->type.qualifiers & (ORIENTATIONS | NORMS | COHERENCES | QUALIFIER_UNSIGNED)) ||
        type_without_arrays(type)->kind == TYPE_MATRIX)
        type = qualify(s, type, node,
                       s->at.parameter_uses == parameter_uses || !scope_is_dependent(s->at.scope));
    named.type = type;
    named.is_const |= is_qualified_const(node) && !named.is_reference;
    return with_dimensions(s, named, node->type.dimensions);
}

const Type *resolve_type(Sema *s, const AstNode *node) {
    return resolve_qualified_type(s, node).type;
}

const Type *require_complete(Sema *s, SourceLoc loc, const Type *type) {
    const Type *inner = type_without_arrays(type);
    if (inner->kind != TYPE_STRUCT || inner->record->is_complete)
        return type;
    complete_instance(s, loc, inner);
    if (inner->record->is_complete)
        return type;
    return type_failed(s, loc, "the type '%s' is incomplete here", type_name(s->c, inner));
}

const Type *resolve_complete_type(Sema *s, const AstNode *node) {
    return require_complete(s, node->loc, resolve_type(s, node));
}

static const Type *array_of(Sema *s, SourceLoc loc, const Type *element, uint32_t length) {
    if (element->kind == TYPE_ERROR)
        return element;
    if (element->kind == TYPE_VOID || element->kind == TYPE_STRING || element->length == UNBOUNDED)
        return type_failed(s, loc, "an array cannot hold '%s'", type_name(s->c, element));
    if (element->depth >= LIMIT_TYPE_DEPTH)
        diag_fatal(s->c, loc, "the type is nested more than %d deep", LIMIT_TYPE_DEPTH);
    return type_array(s->c, element, length);
}

const Type *checked_array(Sema *s, SourceLoc loc, const Type *element, int64_t length) {
    if (length < 0 || (!length && s->at.trial))
        return type_failed(s, loc, "the length of an array cannot be %" PRId64, length);
    bool are_objects = type_without_arrays(element)->kind == TYPE_OBJECT;
    uint32_t limit = are_objects ? UNBOUNDED - 1 : LIMIT_ARRAY_SCALARS;
    if (length > limit || (uint64_t)length * element->scalar_count > limit ||
        (uint64_t)length * element->empty_count > limit)
        return type_failed(s, loc, "the array is too large: it may hold at most %u values", limit);
    return array_of(s, loc, element, (uint32_t)length);
}

const Type *apply_dimensions(Sema *s, const Type *element, const AstNode *dimensions) {
    if (!dimensions)
        return element;
    sema_descend(s, dimensions->loc);
    element = apply_dimensions(s, element, dimensions->next);
    sema_ascend(s);
    if (!dimensions->left)
        return array_of(s, dimensions->loc, element, UNBOUNDED);
    int64_t length;
    if (!check_integer_constant(s, dimensions->left, "the length of an array", &length))
        return type_error(s->c);
    return checked_array(s, dimensions->loc, element, length);
}

/* Libraries find references by SFINAE, since there is no array of them. */
QualifiedType with_dimensions(Sema *s, QualifiedType element, const AstNode *dimensions) {
    if (!dimensions)
        return element;
    if (element.is_reference && s->at.trial)
        sema_error(s, dimensions->loc, "an array cannot hold references");
    return (QualifiedType){apply_dimensions(s, element.type, dimensions), element.is_const};
}

void reject_qualifiers(Sema *s, const AstNode *type, Qualifiers forbidden, const char *what) {
    if (type->type.qualifiers & forbidden)
        sema_error(s, type->loc, "'%s' is not a valid modifier for %s",
                   qualifier_spelling(type->type.qualifiers & forbidden), what);
}
