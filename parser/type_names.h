/* The names of the built-in types, which are recognised by their spelling and never declared. A
 * name that the shader declares hides them. */
#pragma once

#include "model/types.h"

typedef enum {
    TYPE_NAME_NONE,
    TYPE_NAME_VOID,
    TYPE_NAME_STRING,
    TYPE_NAME_SCALAR,          /* `scalar` */
    TYPE_NAME_VECTOR,          /* `scalar`, `columns` */
    TYPE_NAME_MATRIX,          /* `scalar`, `rows`, `columns` */
    TYPE_NAME_VECTOR_TEMPLATE, /* `vector`, which alone is float4 */
    TYPE_NAME_MATRIX_TEMPLATE, /* `matrix`, which alone is float4x4 */
    TYPE_NAME_OBJECT,          /* `object` */
    TYPE_NAME_OTHER,           /* `other` */
} TypeNameKind;

typedef enum {
#define OTHER_TYPE(id, ...) OTHER_##id,
#include "parser/other_types.def"
#undef OTHER_TYPE
    OTHER_COUNT
} OtherType;

typedef struct TypeName {
    TypeNameKind kind : 8;
    /* As spelled, whatever the options: `half` is SCALAR_HALF and `int16_t` SCALAR_INT16, with or
     * without -enable-16bit-types. `dword`, `uint32_t` and so on give the row that they alias. */
    ScalarKind scalar : 8;
    ObjectKind object : 8;
    OtherType other : 8;
    uint8_t rows, columns; /* 1 where there are none */
    bool is_template;      /* it may be followed by `<` */
} TypeName;

TypeName type_name_recognize(const Name *name);
