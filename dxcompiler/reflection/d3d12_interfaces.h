/* Direct3D 12's reflection interfaces. Only the two that have an id count references; the others
 * live as long as the object that gave them. */
#pragma once

#include "dxcompiler/com.h"

typedef enum {
    SVC_SCALAR,
    SVC_VECTOR,
    SVC_MATRIX_ROWS,
    SVC_MATRIX_COLUMNS,
    SVC_OBJECT,
    SVC_STRUCT,
    SVC_BIT_FIELD = 8,
} VariableClass;

typedef enum {
    SVT_VOID,
    SVT_BOOL,
    SVT_INT,
    SVT_FLOAT,
    SVT_TEXTURE1D = 6,
    SVT_TEXTURE2D,
    SVT_TEXTURE3D,
    SVT_TEXTURECUBE,
    SVT_UINT = 19,
    SVT_BUFFER = 25,
    SVT_CBUFFER,
    SVT_DOUBLE = 39,
    SVT_STRUCTURED_BUFFER = 48,
    SVT_APPEND_STRUCTURED_BUFFER = 50,
    SVT_CONSUME_STRUCTURED_BUFFER,
    SVT_MIN16FLOAT = 54,
    SVT_MIN16INT = 56,
    SVT_MIN16UINT,
    SVT_INT16,
    SVT_UINT16,
    SVT_FLOAT16,
    SVT_INT64,
    SVT_UINT64,
} VariableType;

typedef struct TypeDesc {
    VariableClass class;
    VariableType type;
    uint32_t rows, columns, elements, members, offset;
    const char *name;
} TypeDesc;

enum { SVF_USED = 2 };

typedef struct VariableDesc {
    const char *name;
    uint32_t offset, size, flags;
    void *default_value;
    uint32_t start_texture, texture_size, start_sampler, sampler_size;
} VariableDesc;

typedef enum { CT_CBUFFER, CT_TBUFFER, CT_RESOURCE_BIND_INFO = 3 } BufferType;

typedef struct BufferDesc {
    const char *name;
    BufferType type;
    uint32_t variables, size, flags;
} BufferDesc;

typedef enum {
    SIT_CBUFFER,
    SIT_TBUFFER,
    SIT_TEXTURE,
    SIT_SAMPLER,
    SIT_UAV_RWTYPED,
    SIT_STRUCTURED,
    SIT_UAV_RWSTRUCTURED,
    SIT_BYTEADDRESS,
    SIT_UAV_RWBYTEADDRESS,
    SIT_UAV_RWSTRUCTURED_WITH_COUNTER = 11,
    SIT_RTACCELERATIONSTRUCTURE,
    SIT_UAV_FEEDBACKTEXTURE,
} InputType;

/* Two bits hold a texel's lanes, less one. */
enum { SIF_USERPACKED = 1, SIF_COMPARISON_SAMPLER = 2, SIF_TEXTURE_COMPONENTS_SHIFT = 2 };

typedef enum {
    RETURN_NONE,
    RETURN_UNORM,
    RETURN_SNORM,
    RETURN_SINT,
    RETURN_UINT,
    RETURN_FLOAT,
    RETURN_MIXED,
    RETURN_DOUBLE,
} ReturnType;

typedef enum {
    DIMENSION_UNKNOWN,
    DIMENSION_BUFFER,
    DIMENSION_1D,
    DIMENSION_1D_ARRAY,
    DIMENSION_2D,
    DIMENSION_2D_ARRAY,
    DIMENSION_2D_MS,
    DIMENSION_2D_MS_ARRAY,
    DIMENSION_3D,
    DIMENSION_CUBE,
    DIMENSION_CUBE_ARRAY,
} Dimension;

typedef struct BindDesc {
    const char *name;
    InputType type;
    uint32_t bind_point, bind_count, flags;
    ReturnType return_type;
    Dimension dimension;
    uint32_t samples, space, id;
} BindDesc;

typedef enum { REGISTER_UNKNOWN, REGISTER_UINT32, REGISTER_SINT32, REGISTER_FLOAT32 } RegisterType;
typedef enum {
    PRECISION_DEFAULT,
    PRECISION_FLOAT_16,
    PRECISION_SINT_16 = 4,
    PRECISION_UINT_16
} MinPrecision;

typedef struct ParameterDesc {
    const char *semantic;
    uint32_t semantic_index, row, system_value;
    RegisterType component;
    uint8_t mask, read_write_mask;
    uint32_t stream;
    MinPrecision min_precision;
} ParameterDesc;

typedef struct InstructionCounts {
    uint32_t all, temp_registers, temp_array_bytes, defines, declarations;
    uint32_t samples, loads, comparisons, biased_samples, gradient_samples;
    uint32_t floats, ints, uints, static_branches, dynamic_branches, macros, array_accesses;
} InstructionCounts;

enum { PRIMITIVE_1_CONTROL_POINT_PATCH = 8, FEATURE_LEVEL_12_0 = 0xc000, REQUIRES_EARLY_DEPTH = 2 };

typedef struct ShaderDesc {
    uint32_t version;
    const char *creator;
    uint32_t flags, buffers, bindings, inputs, outputs;
    InstructionCounts counts;
    uint32_t cuts, emits, output_topology, most_output_vertices, input_primitive, patch_constants;
    uint32_t instances, control_points, output_primitive, partitioning, domain;
    uint32_t barriers, atomics, stores;
} ShaderDesc;

typedef struct LibraryDesc {
    const char *creator;
    uint32_t flags, functions;
} LibraryDesc;

typedef struct FunctionDesc {
    uint32_t version;
    const char *creator;
    uint32_t flags, buffers, bindings;
    InstructionCounts counts;
    uint32_t moves, conditional_moves, conversions, bitwise_operations, min_feature_level;
    uint64_t requirements;
    const char *name;
    int32_t parameters;
    Bool has_return, has_level_9_vertex_shader, has_level_9_pixel_shader;
} FunctionDesc;

INTERFACE(IType);
INTERFACE(IVariable);
INTERFACE(IConstantBuffer);
INTERFACE(IFunction);
INTERFACE(IFunctionParameter);

struct ITypeMethods {
    HResult (*GetDesc)(const void *self, TypeDesc *desc);
    const IType *(*GetMemberTypeByIndex)(const void *self, uint32_t index);
    const IType *(*GetMemberTypeByName)(const void *self, const char *name);
    const char *(*GetMemberTypeName)(const void *self, uint32_t index);
    HResult (*IsEqual)(const void *self, const IType *other);
    const IType *(*GetSubType)(const void *self);
    const IType *(*GetBaseClass)(const void *self);
    uint32_t (*GetNumInterfaces)(const void *self);
    const IType *(*GetInterfaceByIndex)(const void *self, uint32_t index);
    HResult (*IsOfType)(const void *self, const IType *other);
    HResult (*ImplementsInterface)(const void *self, const IType *other);
};

struct IVariableMethods {
    HResult (*GetDesc)(const void *self, VariableDesc *desc);
    const IType *(*GetType)(const void *self);
    const IConstantBuffer *(*GetBuffer)(const void *self);
    uint32_t (*GetInterfaceSlot)(const void *self, uint32_t index);
};

struct IConstantBufferMethods {
    HResult (*GetDesc)(const void *self, BufferDesc *desc);
    const IVariable *(*GetVariableByIndex)(const void *self, uint32_t index);
    const IVariable *(*GetVariableByName)(const void *self, const char *name);
};

INTERFACE(IShaderReflection);
GUID(IID_ID3D12ShaderReflection, 0x5a58797d, 0xa72c, 0x478d, 0x8ba2, 0xefc6b0efe88e);
struct IShaderReflectionMethods {
    UNKNOWN_SLOTS
    HResult (*GetDesc)(const void *self, ShaderDesc *desc);
    const IConstantBuffer *(*GetConstantBufferByIndex)(const void *self, uint32_t index);
    const IConstantBuffer *(*GetConstantBufferByName)(const void *self, const char *name);
    HResult (*GetResourceBindingDesc)(const void *self, uint32_t index, BindDesc *desc);
    HResult (*GetInputParameterDesc)(const void *self, uint32_t index, ParameterDesc *desc);
    HResult (*GetOutputParameterDesc)(const void *self, uint32_t index, ParameterDesc *desc);
    HResult (*GetPatchConstantParameterDesc)(const void *self, uint32_t index, ParameterDesc *desc);
    const IVariable *(*GetVariableByName)(const void *self, const char *name);
    HResult (*GetResourceBindingDescByName)(const void *self, const char *name, BindDesc *desc);
    uint32_t (*GetMovInstructionCount)(const void *self);
    uint32_t (*GetMovcInstructionCount)(const void *self);
    uint32_t (*GetConversionInstructionCount)(const void *self);
    uint32_t (*GetBitwiseInstructionCount)(const void *self);
    uint32_t (*GetGSInputPrimitive)(const void *self);
    Bool (*IsSampleFrequencyShader)(const void *self);
    uint32_t (*GetNumInterfaceSlots)(const void *self);
    HResult (*GetMinFeatureLevel)(const void *self, uint32_t *level);
    uint32_t (*GetThreadGroupSize)(const void *self, uint32_t *x, uint32_t *y, uint32_t *z);
    uint64_t (*GetRequiresFlags)(const void *self);
};

INTERFACE(ILibraryReflection);
GUID(IID_ID3D12LibraryReflection, 0x8e349d19, 0x54db, 0x4a56, 0x9dc9, 0x119d87bdb804);
struct ILibraryReflectionMethods {
    UNKNOWN_SLOTS
    HResult (*GetDesc)(const void *self, LibraryDesc *desc);
    const IFunction *(*GetFunctionByIndex)(const void *self, int32_t index);
};

struct IFunctionMethods {
    HResult (*GetDesc)(const void *self, FunctionDesc *desc);
    const IConstantBuffer *(*GetConstantBufferByIndex)(const void *self, uint32_t index);
    const IConstantBuffer *(*GetConstantBufferByName)(const void *self, const char *name);
    HResult (*GetResourceBindingDesc)(const void *self, uint32_t index, BindDesc *desc);
    const IVariable *(*GetVariableByName)(const void *self, const char *name);
    HResult (*GetResourceBindingDescByName)(const void *self, const char *name, BindDesc *desc);
    const IFunctionParameter *(*GetFunctionParameter)(const void *self, int32_t index);
};

struct IFunctionParameterMethods {
    HResult (*GetDesc)(const void *self, void *desc);
};
