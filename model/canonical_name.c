/* Spells types as DXC does in the names of template instances. */
#include "model/canonical_name.h"

static const char *scalar_name(ScalarKind scalar) {
    switch (scalar) {
    case SCALAR_UINT: return "unsigned int";
    case SCALAR_INT64: return "long long";
    case SCALAR_UINT64: return "unsigned long long";
    case SCALAR_FLOAT16: return "half";
    default: return scalar_info[scalar].spelling;
    }
}

/* As in C++98, two closing brackets do not touch. */
void canonical_name_close(Buffer *text) {
    buffer_print(text, text->data[text->size - 1] == '>' ? " >" : ">");
}

static void print_array(Buffer *text, const Type *type) {
    canonical_name_print(text, type_without_arrays(type));
    buffer_u8(text, ' ');
    for (; type->kind == TYPE_ARRAY; type = type->element) {
        if (type->length == UNBOUNDED)
            buffer_print(text, "[]");
        else
            buffer_print(text, "[%u]", type->length);
    }
}

static void print_object(Buffer *text, const Type *type) {
    const ObjectInfo *info = &object_info[type->object.kind];
    buffer_print(text, "%s", info->spelling);
    if (info->arguments == ARGUMENTS_NONE)
        return;
    buffer_u8(text, '<');
    if (type->element)
        canonical_name_print(text, type->element);
    if (!type->element || info->arguments == ARGUMENTS_TEXEL_SAMPLES)
        buffer_print(text, type->element ? ", %u" : "%u", type->object.arguments[0]);
    canonical_name_close(text);
}

void canonical_name_print(Buffer *text, const Type *type) {
    const char *scalar = scalar_name(type->numeric.scalar);
    switch (type->kind) {
    case TYPE_ERROR: buffer_print(text, "<error>"); break;
    case TYPE_VOID: buffer_print(text, "void"); break;
    case TYPE_STRING: buffer_print(text, "string"); break;
    case TYPE_SCALAR: buffer_print(text, "%s", scalar); break;
    case TYPE_VECTOR: buffer_print(text, "vector<%s, %u>", scalar, type->numeric.columns); break;
    case TYPE_MATRIX:
        buffer_print(text, "matrix<%s, %u, %u>", scalar, type->numeric.rows, type->numeric.columns);
        break;
    case TYPE_ENUM:
    case TYPE_STRUCT: buffer_print(text, "%s", type->record->name->text); break;
    case TYPE_ARRAY: print_array(text, type); break;
    case TYPE_OBJECT: print_object(text, type); break;
    }
}
