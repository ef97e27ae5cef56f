/* Spells the names of functions and resources as Microsoft's C++ does. */
#include "sema/interface/mangle.h"

#include "sema/templates/template.h"

#include <string.h>

/* A name or a parameter's type that has occurred is written as one digit. */
enum { MOST_REMEMBERED = 10 };

typedef struct ParameterKey {
    const Type *type;
    bool is_const, is_output;
} ParameterKey;

typedef struct Mangler {
    Sema *s;
    Buffer text;
    const Name *names[MOST_REMEMBERED];
    ParameterKey parameters[MOST_REMEMBERED];
    uint32_t name_count, parameter_count;
} Mangler;

static const char scalar_codes[SCALAR_COUNT][sizeof "$ui8_4pk@"] = {
    [SCALAR_BOOL] = "_N",
    [SCALAR_MIN12INT] = "$min12i@",
    [SCALAR_MIN16INT] = "$min16i@",
    [SCALAR_MIN16UINT] = "$min16ui@",
    [SCALAR_INT16] = "F",
    [SCALAR_UINT16] = "G",
    [SCALAR_INT] = "H",
    [SCALAR_UINT] = "I",
    [SCALAR_INT8_PACKED] = "$i8_4pk@",
    [SCALAR_UINT8_PACKED] = "$ui8_4pk@",
    [SCALAR_INT64] = "_J",
    [SCALAR_UINT64] = "_K",
    [SCALAR_MIN10FLOAT] = "$min10f@",
    [SCALAR_MIN16FLOAT] = "$min16f@",
    [SCALAR_FLOAT16] = "$f16@",
    [SCALAR_HALF] = "$halff@",
    [SCALAR_FLOAT] = "M",
    [SCALAR_DOUBLE] = "N",
};

static const struct {
    char symbol[sizeof "<<="], code[sizeof "?_0"];
} operator_codes[] = {
    {">>", "?5"}, {"<<", "?6"}, {"!", "?7"}, {"==", "?8"}, {"!=", "?9"}, {"[]", "?A"},
    {"*", "?D"},  {"-", "?G"},  {"+", "?H"}, {"&", "?I"},  {"/", "?K"},  {"%", "?L"},
    {"<", "?M"},  {"<=", "?N"}, {">", "?O"}, {">=", "?P"}, {",", "?Q"},  {"()", "?R"},
    {"~", "?S"},  {"^", "?T"},  {"|", "?U"}, {"&&", "?V"}, {"||", "?W"},
};

static void put_type(Mangler *m, const Type *type);

static Mangler mangler_new(Sema *s) {
    return (Mangler){s, {.arena = s->arena}};
}

static void put(Mangler *m, const char *text) {
    buffer_append(&m->text, text, strlen(text));
}

/* One to ten are the digit below; the rest are hexadecimal in the letters A to P. */
static void put_number(Mangler *m, int64_t number) {
    uint64_t size = number < 0 ? -(uint64_t)number : (uint64_t)number;
    put(m, number < 0 ? "?" : "");
    if (size >= 1 && size <= 10) {
        buffer_u8(&m->text, '0' + size - 1);
        return;
    }
    for (int shift = size ? (63 - __builtin_clzll(size)) / 4 * 4 : 0; shift >= 0; shift -= 4)
        buffer_u8(&m->text, 'A' + (size >> shift & 15));
    put(m, "@");
}

static void put_name(Mangler *m, const char *text) {
    const Name *name = name_of(m->s->c, text);
    for (uint32_t i = 0; i < m->name_count; i++) {
        if (m->names[i] == name) {
            buffer_u8(&m->text, '0' + i);
            return;
        }
    }
    if (m->name_count < MOST_REMEMBERED)
        m->names[m->name_count++] = name;
    buffer_print(&m->text, "%s@", text);
}

/* A template with its arguments is one name, within which nothing from outside is remembered. */
static const char *instance_name(Sema *s, const char *name, TemplateArguments arguments) {
    Mangler m = mangler_new(s);
    put(&m, "?$");
    put_name(&m, name);
    for (uint32_t i = 0; i < arguments.count; i++) {
        TemplateArgument argument = arguments.items[i];
        put(&m, argument.is_value ? "$0" : argument.type->kind == TYPE_ARRAY ? "$$B" : "");
        if (argument.is_value)
            put_number(&m, argument.value.integer);
        else
            put_type(&m, argument.type);
    }
    return buffer_text(&m.text);
}

static const char *own_name(Sema *s, const NamedScope *scope) {
    if (scope->template)
        return instance_name(s, scope->template->name->text, scope->arguments);
    const char *colon = strrchr(scope->name->text, ':');
    return colon ? colon + 1 : scope->name->text;
}

/* The structs and namespaces from `scope` outwards, which end a qualified name. */
static void put_scopes(Mangler *m, Scope *scope) {
    for (; scope; scope = scope->parent)
        if (scope->kind == SCOPE_NAMESPACE || scope->kind == SCOPE_RECORD)
            put_name(m, own_name(m->s, scope_named(scope)));
    put(m, "@");
}

static void put_built_in(Mangler *m, const char *name, TemplateArguments arguments) {
    put(m, arguments.count ? "V" : "U");
    put_name(m, arguments.count ? instance_name(m->s, name, arguments) : name);
    put(m, "@");
}

static TemplateArgument number_argument(uint32_t number) {
    return (TemplateArgument){.is_value = true, .value.bits = number};
}

static void put_vector_or_matrix(Mangler *m, const Type *type) {
    bool is_matrix = type->kind == TYPE_MATRIX;
    TemplateArgument arguments[] = {
        {type->element ? type->element : type_scalar(m->s->c, type->numeric.scalar)},
        number_argument(is_matrix ? type->numeric.rows : type->numeric.columns),
        number_argument(type->numeric.columns),
    };
    put_built_in(m, is_matrix ? "matrix" : "vector", (TemplateArguments){arguments, 2 + is_matrix});
}

static void put_object(Mangler *m, const Type *type) {
    const ObjectInfo *info = &object_info[type->object.kind];
    TemplateArgument arguments[] = {{type->element}, number_argument(type->object.arguments[0])};
    uint32_t count = (type->element != NULL) + (info->arguments == ARGUMENTS_TEXEL_SAMPLES);
    for (; info->arguments == ARGUMENTS_FLAGS && count < COUNT_OF(arguments); count++)
        arguments[count] = number_argument(type->object.arguments[count]);
    put_built_in(m, info->spelling, (TemplateArguments){arguments, count});
}

static void put_record(Mangler *m, const Type *type) {
    const Record *record = type->record;
    put(m, type->kind == TYPE_ENUM ? "W4" : record->is_class ? "V" : "U");
    if (record->scope) {
        put_scopes(m, record->scope);
    } else {
        put_name(m, record->name->text);
        put(m, "@");
    }
}

static void put_array(Mangler *m, const Type *array, const char *qualifier) {
    uint32_t count = 0;
    for (const Type *type = array; type->kind == TYPE_ARRAY; type = type->element)
        count++;
    put(m, "Y");
    put_number(m, count);
    for (; array->kind == TYPE_ARRAY; array = array->element)
        put_number(m, array->length == UNBOUNDED ? 0 : array->length);
    put(m, qualifier);
    put_type(m, array);
}

static void put_type(Mangler *m, const Type *type) {
    switch (type->kind) {
    case TYPE_ERROR:
    case TYPE_STRING:
    case TYPE_VOID: put(m, "X"); break;
    case TYPE_SCALAR: put(m, scalar_codes[type->numeric.scalar]); break;
    case TYPE_VECTOR:
    case TYPE_MATRIX: put_vector_or_matrix(m, type); break;
    case TYPE_ENUM:
    case TYPE_STRUCT: put_record(m, type); break;
    case TYPE_ARRAY: put_array(m, type, ""); break;
    case TYPE_OBJECT: put_object(m, type); break;
    }
}

/* DXC makes a reference only of an output that it would otherwise pass by value. */
static void put_new_parameter(Mangler *m, ParameterKey key) {
    if (key.type->kind == TYPE_ARRAY) {
        put_array(m, key.type, key.is_const ? "$$CB" : key.is_output ? "$$CA" : "");
        return;
    }
    put(m, key.is_output && type_is_numeric(key.type) ? "AIA" : "");
    put_type(m, key.type);
}

static void put_parameter(Mangler *m, const Var *parameter) {
    ParameterKey key = {parameter->type->plain, parameter->is_const, parameter->passing != PASS_IN};
    for (uint32_t i = 0; i < m->parameter_count; i++) {
        ParameterKey known = m->parameters[i];
        if (known.type == key.type && known.is_const == key.is_const &&
            known.is_output == key.is_output) {
            buffer_u8(&m->text, '0' + i);
            return;
        }
    }
    size_t start = m->text.size;
    put_new_parameter(m, key);
    if (m->text.size - start > 1 && m->parameter_count < MOST_REMEMBERED)
        m->parameters[m->parameter_count++] = key;
}

static void put_result(Mangler *m, const Routine *routine) {
    const Type *type = routine->function.result;
    bool is_const = routine->declaration->function.result->type.qualifiers & QUALIFIER_CONST;
    if (type->kind == TYPE_ARRAY)
        put(m, "$$B");
    else if (type->kind != TYPE_VOID)
        put(m, is_const ? "?B" : type->kind == TYPE_SCALAR ? "" : "?A");
    put_type(m, type);
}

static const char *operator_code(const char *name) {
    static const char prefix[] = "operator";
    if (strncmp(name, prefix, strlen(prefix)))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(operator_codes); i++)
        if (!strcmp(name + strlen(prefix), operator_codes[i].symbol))
            return operator_codes[i].code;
    return NULL;
}

static void put_function_name(Mangler *m, const Routine *routine) {
    const char *name = routine->function.name->text, *code = operator_code(name);
    Scope *scope = routine->scope;
    if (scope->kind == SCOPE_TEMPLATE && scope_named(scope)->arguments.count)
        buffer_print(&m->text, "%s@", instance_name(m->s, name, scope_named(scope)->arguments));
    else if (code)
        put(m, code);
    else
        put_name(m, name);
    put_scopes(m, routine->owner ? routine->owner->record->scope : scope);
}

const char *mangle_function(Sema *s, const Routine *routine) {
    Mangler m = mangler_new(s);
    const Function *function = &routine->function;
    put(&m, MANGLED_PREFIX);
    put_function_name(&m, routine);
    put(&m, !routine->owner ? "YA" : !routine->has_this ? "SA" : routine->is_const ? "QBA" : "QAA");
    put_result(&m, routine);
    for (uint32_t i = routine->has_this; i < function->parameters.count; i++)
        put_parameter(&m, function->parameters.items[i]);
    put(&m, function->parameters.count > routine->has_this ? "@Z" : "XZ");
    return buffer_text(&m.text);
}

const char *mangle_variable(Sema *s, Scope *scope, const Var *var) {
    Mangler m = mangler_new(s);
    bool is_array = var->type->kind == TYPE_ARRAY;
    put(&m, MANGLED_PREFIX);
    put_name(&m, var->name->text);
    put_scopes(&m, scope);
    put(&m, is_array ? "3PA" : "3");
    put_type(&m, is_array ? var->type->element : var->type);
    put(&m, var->is_const ? "B" : "A");
    return buffer_text(&m.text);
}
