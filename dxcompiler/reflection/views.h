/* What ID3D12ShaderReflection and ID3D12LibraryReflection are made of. */
#pragma once

#include "dxcompiler/object.h"
#include "dxcompiler/reflection/buffers.h"

/* The start of both objects. All that it points to is in the object's arena. */
typedef struct ProgramView {
    Object object;
    ReflectedProgram program;
    BufferViews buffers;
} ProgramView;

extern const Class shader_reflection_class, library_reflection_class;

/* These fill in the rest of the object, under a memory guard. */
void shader_reflection_finish(ProgramView *view);
void library_reflection_finish(ProgramView *view);

/* The field Version of a shader's or a function's description. */
static inline uint32_t version_number(const ReflectedProgram *program, Stage kind) {
    return (uint32_t)kind << 16 | program->major << 4 | program->minor;
}

/* D3D_SHADER_REQUIRES_*: the bits of SFI0, and one that it lacks. */
static inline uint64_t requirements_of(ShaderFlags flags) {
    return flags_feature_bits(flags & ~flag_if(FLAG_USES_DERIVATIVES, true)) |
           (flags_have(flags, FLAG_EARLY_DEPTH) ? REQUIRES_EARLY_DEPTH : 0);
}
