/* Recognises the names of the built-in types. */
#include "parser/type_names.h"

#include <string.h>

#define IS_SPELLED(name, word) \
    ((name)->length == sizeof(word) - 1 && !memcmp((name)->text, word, sizeof(word) - 1))

static TypeName of_kind(TypeNameKind kind, bool is_template) {
    return (TypeName){.kind = kind, .rows = 1, .columns = 1, .is_template = is_template};
}

static TypeName of_object(ObjectKind object) {
    TypeName type = of_kind(TYPE_NAME_OBJECT, object_info[object].arguments != ARGUMENTS_NONE);
    type.object = object;
    return type;
}

static TypeName of_other(OtherType other, bool is_template) {
    TypeName type = of_kind(TYPE_NAME_OTHER, is_template);
    type.other = other;
    return type;
}

/* `cursor` is what follows the scalar's name: nothing, `3` or `3x4`. */
static TypeName of_scalar(ScalarKind scalar, const char *cursor) {
    const char *shape = cursor, *marker;
    /*!re2c
    re2c:define:YYCTYPE = "unsigned char";
    re2c:define:YYCURSOR = cursor;
    re2c:define:YYMARKER = marker;
    re2c:yyfill:enable = 0;

    end = [\x00];
    size = [1-4];

    end { return (TypeName){TYPE_NAME_SCALAR, scalar, .rows = 1, .columns = 1}; }
    size end { return (TypeName){TYPE_NAME_VECTOR, scalar, .rows = 1, .columns = shape[0] - '0'}; }
    size "x" size end {
        return (TypeName){TYPE_NAME_MATRIX, scalar, .rows = shape[0] - '0',
                          .columns = shape[2] - '0'};
    }
    * { return of_kind(TYPE_NAME_NONE, false); }
    */
}

static TypeName from_tables(const Name *name) {
#define OBJECT(id, spelling, ...)   \
    if (IS_SPELLED(name, spelling)) \
        return of_object(OBJECT_##id);
#include "model/objects.def"
#undef OBJECT
#define OTHER_TYPE(id, spelling, is_template) \
    if (IS_SPELLED(name, spelling))           \
        return of_other(OTHER_##id, is_template);
#include "parser/other_types.def"
#undef OTHER_TYPE
    return of_kind(TYPE_NAME_NONE, false);
}

TypeName type_name_recognize(const Name *name) {
    const char *cursor = name->text, *marker;
    /*!re2c
    "bool"                        { return of_scalar(SCALAR_BOOL, cursor); }
    "int" | "int32_t"             { return of_scalar(SCALAR_INT, cursor); }
    "uint" | "uint32_t" | "dword" { return of_scalar(SCALAR_UINT, cursor); }
    "int16_t"                     { return of_scalar(SCALAR_INT16, cursor); }
    "uint16_t"                    { return of_scalar(SCALAR_UINT16, cursor); }
    "int64_t"                     { return of_scalar(SCALAR_INT64, cursor); }
    "uint64_t"                    { return of_scalar(SCALAR_UINT64, cursor); }
    "int8_t4_packed"              { return of_scalar(SCALAR_INT8_PACKED, cursor); }
    "uint8_t4_packed"             { return of_scalar(SCALAR_UINT8_PACKED, cursor); }
    "min12int"                    { return of_scalar(SCALAR_MIN12INT, cursor); }
    "min16int"                    { return of_scalar(SCALAR_MIN16INT, cursor); }
    "min16uint"                   { return of_scalar(SCALAR_MIN16UINT, cursor); }
    "min10float"                  { return of_scalar(SCALAR_MIN10FLOAT, cursor); }
    "min16float"                  { return of_scalar(SCALAR_MIN16FLOAT, cursor); }
    "half"                        { return of_scalar(SCALAR_HALF, cursor); }
    "float16_t"                   { return of_scalar(SCALAR_FLOAT16, cursor); }
    "float" | "float32_t"         { return of_scalar(SCALAR_FLOAT, cursor); }
    "double" | "float64_t"        { return of_scalar(SCALAR_DOUBLE, cursor); }

    "void" end    { return of_kind(TYPE_NAME_VOID, false); }
    "string" end  { return of_kind(TYPE_NAME_STRING, false); }
    "vector" end  { return of_kind(TYPE_NAME_VECTOR_TEMPLATE, true); }
    "matrix" end  { return of_kind(TYPE_NAME_MATRIX_TEMPLATE, true); }

    "sampler" end      { return of_object(OBJECT_SAMPLER); }
    "Texture" end      { return of_other(OTHER_EFFECT_TEXTURE, false); }
    "pixelshader" end  { return of_other(OTHER_PIXEL_SHADER, false); }
    "vertexshader" end { return of_other(OTHER_VERTEX_SHADER, false); }

    * { return from_tables(name); }
    */
}
