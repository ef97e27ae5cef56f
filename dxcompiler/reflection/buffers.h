/* ID3D12ShaderReflectionConstantBuffer and its variables. A structured buffer counts as one too,
 * with a single variable for its element. */
#pragma once

#include "dxcompiler/reflection/types.h"
#include "reflection/program.h"

typedef struct BufferView {
    IConstantBuffer interface;
    BufferDesc desc;
    struct VariableView *variables;
} BufferView;

typedef struct BufferViews {
    VEC(const BufferView *) listed;
    const BufferView **of_resource; /* NULL for a resource of another kind */
} BufferViews;

BufferViews buffer_views_new(Arena *arena, const ReflectedProgram *program);

/* Where there is none, these give an object whose methods fail. */
const IConstantBuffer *buffer_or_invalid(const BufferView *buffer);
const IConstantBuffer *buffer_named(const BufferViews *buffers, const char *name);
const IVariable *variable_named(const BufferViews *buffers, const char *name);
