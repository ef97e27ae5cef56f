/* The types that are built in, from their names and template arguments. */
#include "dxil/models.h"
#include "parser/type_names.h"
#include "sema/builtins/builtins.h"
#include "sema/constructs.h"
#include "sema/decl/foreign.h"
#include "sema/templates/template.h"

#include <inttypes.h>

enum {
    TEXEL_BITS = 128,
    PATCH_POINTS = 32,
    SAMPLE_COUNT = 128,
};

static const Type *numeric_type(Sema *s, const AstNode *name, TypeName spelled) {
    ScalarKind scalar = spelled.scalar;
    if (s->options->native_16bit) {
        if (scalar == SCALAR_HALF || scalar == SCALAR_MIN16FLOAT || scalar == SCALAR_MIN10FLOAT)
            scalar = SCALAR_FLOAT16;
        else if (scalar_info[scalar].min_precision)
            scalar = scalar == SCALAR_MIN16UINT ? SCALAR_UINT16 : SCALAR_INT16;
    } else if (scalar_info[scalar].bits == 16 && !scalar_info[scalar].min_precision) {
        return type_failed(s, name->loc, "the type '%s' needs -enable-16bit-types",
                           name->name->text);
    }
    Type wanted = {
        .numeric.scalar = scalar, .numeric.rows = spelled.rows, .numeric.columns = spelled.columns};
    wanted.kind = spelled.kind == TYPE_NAME_MATRIX   ? TYPE_MATRIX
                  : spelled.kind == TYPE_NAME_VECTOR ? TYPE_VECTOR
                                                     : TYPE_SCALAR;
    if (scalar != spelled.scalar && spelled.scalar != SCALAR_HALF)
        wanted.numeric.promoted_from = spelled.scalar;
    if (wanted.numeric.promoted_from)
        lint_promotion(s, name->loc, spelled.scalar, scalar);
    else if (scalar == SCALAR_MIN10FLOAT || scalar == SCALAR_MIN12INT)
        lint_promotion(s, name->loc, scalar,
                       scalar == SCALAR_MIN12INT ? SCALAR_MIN16INT : SCALAR_MIN16FLOAT);
    return type_intern(s->c, &wanted);
}

/* Reads the arguments of a built-in template in turn. After a mistake, they give their defaults. */
typedef struct {
    Sema *s;
    const AstNode *name, *next;
    bool has_failed;
} Reader;

static const AstNode *take_argument(Reader *reader, bool is_required) {
    const AstNode *node = reader->next;
    if (node) {
        reader->next = node->next;
    } else if (is_required && !reader->has_failed) {
        sema_error(reader->s, reader->name->loc, "too few template arguments for '%s'",
                   reader->name->name->text);
        reader->has_failed = true;
    }
    return reader->has_failed ? NULL : node;
}

/* Without a default, the argument is required. */
static const Type *take_type(Reader *reader, const Type *otherwise) {
    const AstNode *node = take_argument(reader, !otherwise);
    if (!node)
        return otherwise ? otherwise : type_error(reader->s->c);
    const Type *type = resolve_complete_type(reader->s, node);
    reader->has_failed |= type->kind == TYPE_ERROR;
    return type;
}

static uint32_t take_number(Reader *reader, uint32_t otherwise, uint32_t least, uint32_t most) {
    const AstNode *node = take_argument(reader, false);
    int64_t value;
    if (!node)
        return otherwise;
    if (check_integer_argument(reader->s, node, &value)) {
        if (value >= least && value <= most)
            return (uint32_t)value;
        sema_error(reader->s, node->loc,
                   "this argument of '%s' must be from %u to %u, not %" PRId64,
                   reader->name->name->text, least, most, value);
    }
    reader->has_failed = true;
    return otherwise;
}

static void require_element(Reader *reader, const Type *element, bool is_valid,
                            const char *wanted) {
    if (is_valid || reader->has_failed)
        return;
    sema_error(reader->s, reader->name->loc, "'%s' must hold %s, not '%s'",
               reader->name->name->text, wanted, type_name(reader->s->c, element));
    reader->has_failed = true;
}

static const Type *read_vector_or_matrix(Reader *reader, TypeKind kind) {
    Sema *s = reader->s;
    const Type *element = take_type(reader, type_scalar(s->c, SCALAR_FLOAT));
    bool is_enum = element->kind == TYPE_ENUM && !element->record->is_class;
    require_element(reader, element, element->kind == TYPE_SCALAR || is_enum, "scalars");
    bool is_unsigned =
        is_enum && element->record->is_stored_unsigned && element->numeric.scalar == SCALAR_INT;
    bool may_be_long = kind == TYPE_VECTOR && s->options->shader_model >= FIRST_MODEL_WITH_VECTORS;
    Type wanted = {.kind = kind,
                   .numeric.scalar = is_unsigned ? SCALAR_UINT : element->numeric.scalar,
                   .element = is_enum ? element : NULL,
                   .numeric.norm = element->numeric.norm,
                   .numeric.promoted_from = element->numeric.promoted_from};
    wanted.numeric.rows = kind == TYPE_MATRIX ? take_number(reader, SHORT_SIDE, 1, SHORT_SIDE) : 1;
    wanted.numeric.columns =
        take_number(reader, SHORT_SIDE, 1, may_be_long ? MOST_LANES : SHORT_SIDE);
    return type_intern(s->c, &wanted);
}

static const Type *read_texel(Reader *reader) {
    const Type *texel = take_type(reader, type_vector(reader->s->c, SCALAR_FLOAT, SHORT_SIDE));
    require_element(reader, texel,
                    type_is_numeric(texel) && texel->kind != TYPE_MATRIX &&
                        texel->scalar_count <= SHORT_SIDE &&
                        texel->scalar_count * scalar_info[texel->numeric.scalar].bits <= TEXEL_BITS,
                    "a scalar or vector that fits in four 32-bit values");
    return texel;
}

static uint32_t read_feedback_type(Reader *reader) {
    const AstNode *node = take_argument(reader, true);
    if (!node)
        return 0;
    const AstNode *name = node->kind == AST_TYPE ? node->type.specifier : node;
    TypeName spelled = name->kind == AST_NAME ? type_name_recognize(name->name) : (TypeName){0};
    if (spelled.kind == TYPE_NAME_OTHER &&
        (spelled.other == OTHER_FEEDBACK_MIN_MIP || spelled.other == OTHER_FEEDBACK_MIP_REGION))
        return spelled.other == OTHER_FEEDBACK_MIP_REGION;
    sema_error(reader->s, node->loc,
               "expected SAMPLER_FEEDBACK_MIN_MIP or SAMPLER_FEEDBACK_MIP_REGION_USED");
    reader->has_failed = true;
    return 0;
}

static const Type *read_object(Reader *reader, ObjectKind object) {
    Type wanted = {.kind = TYPE_OBJECT, .object.kind = object};
    switch (object_info[object].arguments) {
    case ARGUMENTS_NONE: break;
    case ARGUMENTS_TEXEL: wanted.element = read_texel(reader); break;
    case ARGUMENTS_TEXEL_SAMPLES:
        wanted.element = read_texel(reader);
        wanted.object.arguments[0] = take_number(reader, 0, 0, SAMPLE_COUNT);
        break;
    case ARGUMENTS_ELEMENT: {
        const Type *element = wanted.element = take_type(reader, NULL);
        require_element(reader, element,
                        !element->holds.objects && element->kind != TYPE_VOID &&
                            element->kind != TYPE_STRING && element->length != UNBOUNDED,
                        "numbers");
        break;
    }
    case ARGUMENTS_STRUCT: {
        const Type *element = wanted.element = take_type(reader, NULL);
        require_element(reader, element,
                        element->kind == TYPE_STRUCT && !element->holds.long_vectors,
                        "a struct without long vectors");
        break;
    }
    case ARGUMENTS_FEEDBACK: wanted.object.arguments[0] = read_feedback_type(reader); break;
    case ARGUMENTS_FLAGS:
        wanted.object.arguments[0] = take_number(reader, 0, 0, UINT32_MAX);
        wanted.object.arguments[1] = take_number(reader, 0, 0, UINT32_MAX);
        break;
    }
    return type_intern(reader->s->c, &wanted);
}

Routine *declare_without_body(Sema *s, Scope *scope, const char *name,
                              const Type *const *parameters, uint32_t count) {
    Routine *routine = NEW(s->arena, Routine);
    Function *function = &routine->function;
    function->name = name_of(s->c, name);
    function->id = s->program->function_count++;
    function->result = type_void(s->c);
    for (uint32_t i = 0; i < count; i++) {
        Var *parameter = var_new(s, function->name, NO_LOC, parameters[i], STORAGE_PARAMETER);
        parameter->passing = PASS_IN;
        VEC_PUSH(s->arena, function->parameters, parameter);
    }
    add_overload(s, scope, function->name, NO_LOC, (Overload){routine});
    return routine;
}

static Name *instance_name(const Reader *reader, const Type *argument) {
    return template_instance_name(reader->s, reader->name->loc, reader->name->name,
                                  (TemplateArguments){&(TemplateArgument){argument}, 1});
}

/* A geometry shader is checked but never emitted, so its stream needs methods but no bodies. */
static const Type *read_stream(Reader *reader) {
    Sema *s = reader->s;
    const Type *vertex = take_type(reader, NULL)->plain;
    Name *name = instance_name(reader, vertex);
    const Symbol *known = scope_find_here(s->globals, name, FIND_TYPE);
    if (known)
        return known->type;
    Type *stream = record_new(s, TYPE_STRUCT, s->globals, name, NO_LOC);
    declare_without_body(s, stream->record->scope, "Append", &vertex, 1)->owner = stream;
    declare_without_body(s, stream->record->scope, "RestartStrip", NULL, 0)->owner = stream;
    record_finish(s, stream);
    return scope_add(s, s->globals, SYMBOL_TYPE, name, NO_LOC)->type = stream;
}

static const Type *read_other(Reader *reader, OtherType other) {
    Sema *s = reader->s;
    if (other >= OTHER_POINT_STREAM && other <= OTHER_TRIANGLE_STREAM)
        return read_stream(reader);
    if (other >= OTHER_EMPTY_NODE_INPUT && other <= OTHER_EMPTY_NODE_OUTPUTS)
        return foreign_type(s, s->globals, reader->name->name);
    if (other >= OTHER_DISPATCH_RECORD && other <= OTHER_NODE_OUTPUTS)
        return foreign_type(s, s->globals, instance_name(reader, take_type(reader, NULL)->plain));
    if (other == OTHER_INPUT_PATCH || other == OTHER_OUTPUT_PATCH) {
        const Type *point = take_type(reader, NULL);
        return checked_array(s, reader->name->loc, point, take_number(reader, 1, 1, PATCH_POINTS));
    }
    const Type *type = builtin_type(s, reader->name->name);
    return type ? type
                : type_failed(s, reader->name->loc, "the type '%s' cannot be used here",
                              reader->name->name->text);
}

static const Type *read_type(Reader *reader, TypeName spelled) {
    switch (spelled.kind) {
    case TYPE_NAME_NONE: break;
    case TYPE_NAME_VOID: return type_void(reader->s->c);
    case TYPE_NAME_STRING: return type_string(reader->s->c);
    case TYPE_NAME_SCALAR:
    case TYPE_NAME_VECTOR:
    case TYPE_NAME_MATRIX: return numeric_type(reader->s, reader->name, spelled);
    case TYPE_NAME_VECTOR_TEMPLATE: return read_vector_or_matrix(reader, TYPE_VECTOR);
    case TYPE_NAME_MATRIX_TEMPLATE: return read_vector_or_matrix(reader, TYPE_MATRIX);
    case TYPE_NAME_OBJECT: return read_object(reader, spelled.object);
    case TYPE_NAME_OTHER: return read_other(reader, spelled.other);
    }
    return NULL;
}

const Type *resolve_builtin_type(Sema *s, const AstNode *name) {
    TypeName spelled = type_name_recognize(name->name);
    Reader reader = {s, name, name->arguments};
    const Type *type = read_type(&reader, spelled);
    if (!type || type->kind == TYPE_ERROR)
        return type;
    if (reader.has_failed)
        return type_error(s->c);
    if (reader.next)
        return type_failed(s, reader.next->loc, "too many template arguments for '%s'",
                           name->name->text);
    /* The next use of the name finds a symbol, which is faster than reading its spelling. */
    if (!spelled.is_template && !scope_find_here(s->globals, name->name, FIND_ANY)) {
        Symbol *symbol = scope_add(s, s->globals, SYMBOL_TYPE, name->name, NO_LOC);
        symbol->is_weak = true;
        symbol->type = type;
    }
    return type;
}

bool passes_over_type(Sema *s, const AstNode *type) {
    const AstNode *name = type->type.specifier;
    if (name->kind != AST_NAME || name->scope || name->has_arguments ||
        scope_find(s, name->name, FIND_TYPE))
        return false;
    TypeName spelled = type_name_recognize(name->name);
    if (spelled.kind != TYPE_NAME_OTHER || spelled.other < OTHER_STATE_OBJECT_CONFIG)
        return false;
    if (spelled.other >= OTHER_BLEND_STATE) {
        diag_warning(s->c, WARN_EFFECTS_SYNTAX, name->loc, "the effect object is ignored");
    } else if (s->options->stage == STAGE_LIBRARY && !s->options->only_checks) {
        s->c->needs_dxc = true;
        sema_error(s, name->loc, "subobjects such as '%s' are not supported", name->name->text);
    }
    return true;
}
