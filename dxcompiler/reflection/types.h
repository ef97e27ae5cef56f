/* ID3D12ShaderReflectionType, with DXC's numbers and names even where they are odd. */
#pragma once

#include "dxcompiler/reflection/d3d12_interfaces.h"
#include "reflection/reflected_type.h"
#include "support/map.h"

/* A field, as its struct or its buffer shows it. */
typedef struct TypeView {
    IType interface;
    TypeDesc desc;
    const char *field_name;
    const struct TypeView *members;
    uint32_t cbuffer_size;
} TypeView;

/* For one kind of buffer. Views of a struct share the views of its members. */
typedef struct TypeViews {
    Arena *arena;
    bool in_cbuffer;
    Map members;
} TypeViews;

TypeView type_view(TypeViews *views, const ReflectedField *field);

/* The first has no description, and the second an empty one. */
extern const TypeView invalid_type, unknown_type;
