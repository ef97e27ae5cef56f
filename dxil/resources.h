/* How DXIL numbers the classes and kinds of resources. */
#pragma once

#include <stdbool.h>

typedef enum {
    CLASS_SRV,
    CLASS_UAV,
    CLASS_CBUFFER,
    CLASS_SAMPLER,
    CLASS_NONE,
} ResourceClass;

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
