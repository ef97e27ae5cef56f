/* How DXIL numbers the classes, kinds, components and properties of resources. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The length of an array that has none. */
enum { UNBOUNDED = UINT32_MAX };
/* The lower bound and space of a library's resource that is left for the linker to bind. */
enum { UNBOUND = UINT32_MAX };
/* In bytes. */
enum { CBUFFER_ROW = 16 };
/* The address space of group-shared memory. */
enum { GROUPSHARED_SPACE = 3 };

typedef enum {
    CLASS_SRV,
    CLASS_UAV,
    CLASS_CBUFFER,
    CLASS_SAMPLER,
    CLASS_NONE,
} ResourceClass;

/* Of its registers. */
static inline char resource_class_letter(ResourceClass resource_class) {
    return "tubs?"[resource_class];
}

/* The order in which PSV0, RDAT and reflection list the classes. */
static const ResourceClass listed_classes[CLASS_NONE] = {CLASS_CBUFFER, CLASS_SAMPLER, CLASS_SRV,
                                                         CLASS_UAV};

typedef enum {
    KIND_NONE,
    KIND_TEXTURE_1D,
    KIND_TEXTURE_2D,
    KIND_TEXTURE_2D_MS,
    KIND_TEXTURE_3D,
    KIND_TEXTURE_CUBE,
    KIND_TEXTURE_1D_ARRAY,
    KIND_TEXTURE_2D_ARRAY,
    KIND_TEXTURE_2D_MS_ARRAY,
    KIND_TEXTURE_CUBE_ARRAY,
    KIND_TYPED_BUFFER,
    KIND_RAW_BUFFER,
    KIND_STRUCTURED_BUFFER,
    KIND_CBUFFER,
    KIND_SAMPLER,
    KIND_TBUFFER,
    KIND_ACCELERATION_STRUCTURE,
    KIND_FEEDBACK_TEXTURE_2D,
    KIND_FEEDBACK_TEXTURE_2D_ARRAY,
} ResourceKind;

/* A typed buffer or a texture, feedback textures aside. */
static inline bool kind_is_typed(ResourceKind kind) {
    return kind >= KIND_TEXTURE_1D && kind <= KIND_TYPED_BUFFER;
}

static inline bool kind_is_multisampled(ResourceKind kind) {
    return kind == KIND_TEXTURE_2D_MS || kind == KIND_TEXTURE_2D_MS_ARRAY;
}

/* Where a resource is bound, and what decides which descriptors can serve it. */
typedef struct ResourceSlot {
    const char *name;
    ResourceClass class;
    ResourceKind kind;
    uint32_t space, lower_bound; /* or UNBOUND */
    uint32_t count;              /* all dimensions together, or UNBOUNDED */
    bool has_counter;
} ResourceSlot;

typedef enum {
    COMPONENT_INVALID,
    COMPONENT_I1,
    COMPONENT_I16,
    COMPONENT_U16,
    COMPONENT_I32,
    COMPONENT_U32,
    COMPONENT_I64,
    COMPONENT_U64,
    COMPONENT_F16,
    COMPONENT_F32,
    COMPONENT_F64,
    COMPONENT_SNORM_F16,
    COMPONENT_UNORM_F16,
    COMPONENT_SNORM_F32,
    COMPONENT_UNORM_F32,
    COMPONENT_SNORM_F64,
    COMPONENT_UNORM_F64,
    COMPONENT_PACKED_S8X32,
    COMPONENT_PACKED_U8X32,
} ComponentType;

/* The first of the two words that annotate a handle. */
enum {
    PROPERTY_KIND_MASK = 0xff,
    PROPERTY_ALIGNMENT_SHIFT = 8,
    PROPERTY_UAV = 1 << 12,
    PROPERTY_ORDERED = 1 << 13,
    PROPERTY_GLOBALLY_COHERENT = 1 << 14,
    PROPERTY_COMPARISON_OR_COUNTER = 1 << 15,
    PROPERTY_REORDER_COHERENT = 1 << 16,
};

/* The second, for a typed resource. Its low byte is the ComponentType. */
enum { PROPERTY_COMPONENT_COUNT_SHIFT = 8, PROPERTY_SAMPLE_COUNT_SHIFT = 16 };
