/* The buffers, textures, samplers and scenes that a shader runs on. */
#pragma once

#include "runner/machine/texel_format.h"
#include "runner/program.h"

#include <string.h>

/* A slot of a descriptor heap is a register of this space. */
enum { HEAP_SPACE = UINT32_MAX };

typedef struct Binding {
    ResourceClass resource_class; /* CLASS_NONE for a heap slot of which nothing is known yet */
    uint32_t space, index;
} Binding;

static inline bool slot_holds(ResourceSlot slot, Binding binding) {
    return slot.class == binding.resource_class && slot.space == binding.space &&
           binding.index >= slot.lower_bound && binding.index - slot.lower_bound < slot.count;
}

/* "u3, space1" */
const char *binding_name(Arena *arena, Binding binding);

enum { WORD_SIZE = 4, CBUFFER_ROW_SIZE = 16 };

typedef enum {
    ADDRESS_CLAMP,
    ADDRESS_REPEAT,
    ADDRESS_MIRROR,
    ADDRESS_BORDER,
    ADDRESS_MIRROR_ONCE,
} AddressMode;

/* A comparison is the set of these that pass it. */
enum { PASSES_LESS = 1, PASSES_EQUAL = 2, PASSES_GREATER = 4 };

typedef struct Sampler {
    bool is_static; /* it comes from the root signature */
    bool minifies_linearly, magnifies_linearly, blends_levels;
    AddressMode address[3];
    double border[MAX_CHANNELS];
    uint32_t comparison;
    double min_level, max_level, bias;
} Sampler;

typedef struct Resource {
    Binding binding;
    Shape shape;
    uint8_t *data;
    uint64_t size;
    uint64_t unmapped_size; /* at the end of a reserved resource */
    uint32_t counter;
    TexelFormat format;
    uint32_t extent[3]; /* the layers of an array are its depth */
    uint32_t levels;    /* at least 1, also in what is no texture, since it may be taken for one */
    Sampler sampler;
    const struct Scene *scene;
    struct InventedContents *invented; /* in place of data and counter */
} Resource;

/* Where a run gets its resources. `find` returns NULL if nothing is bound. */
typedef struct ResourceSource {
    Resource *(*find)(void *context, Binding binding, Shape shape);
    void *context;
    void (*start_group)(void *context); /* may be NULL */
} ResourceSource;

/* An offset that lies outside every resource, even with a vector's size added. */
#define NO_OFFSET (UINT64_C(1) << 63)
/* An invented resource keeps its counter at this offset. */
#define COUNTER_OFFSET (UINT64_C(1) << 62)

uint64_t invented_load(Resource *resource, uint64_t offset, uint32_t size, Reading reading);
void invented_store(Resource *resource, uint64_t offset, uint32_t size, Reading reading,
                    uint64_t bits);

static inline uint64_t bytes_load(const uint8_t *bytes, uint32_t size) {
    uint32_t word;
    uint64_t bits = 0;
    if (size == sizeof word)
        return memcpy(&word, bytes, sizeof word), word;
    memcpy(&bits, bytes, size);
    return bits;
}

static inline void bytes_store(uint8_t *bytes, uint32_t size, uint64_t bits) {
    if (size == sizeof(uint32_t))
        memcpy(bytes, &bits, sizeof(uint32_t));
    else
        memcpy(bytes, &bits, size);
}

static inline bool resource_holds(const Resource *resource, uint64_t offset, uint32_t size) {
    return offset + size <= resource->size - resource->unmapped_size;
}

/* What CheckAccessFullyMapped says. */
static inline bool resource_is_mapped(const Resource *resource, uint64_t offset) {
    return offset >= resource->size || resource_holds(resource, offset, 1);
}

/* Outside a resource, Direct3D reads zero and writes nothing. */
static inline uint64_t resource_load(Resource *resource, uint64_t offset, uint32_t size,
                                     Reading reading) {
    if (resource->invented)
        return invented_load(resource, offset, size, reading);
    return resource_holds(resource, offset, size) ? bytes_load(resource->data + offset, size) : 0;
}

static inline void resource_store(Resource *resource, uint64_t offset, uint32_t size,
                                  Reading reading, uint64_t bits) {
    if (resource->invented)
        invented_store(resource, offset, size, reading, bits);
    else if (resource_holds(resource, offset, size))
        bytes_store(resource->data + offset, size, bits);
}

/* What a handle stands for. */
typedef struct View {
    Binding binding;
    Shape shape;
    Resource *resource;
} View;

typedef struct TextureForm {
    uint8_t dimensions; /* 0 for what is neither a texture nor a typed buffer */
    bool is_array, is_cube, is_multisampled;
} TextureForm;

enum { CUBE_FACES = 6 };

TextureForm texture_form(ResourceKind kind);
/* The size of a level along an axis. */
static inline uint32_t texture_extent(const Resource *resource, TextureForm form, uint32_t level,
                                      uint32_t axis) {
    if (axis >= form.dimensions)
        return resource->extent[axis];
    uint32_t extent = resource->extent[axis] >> level % 32;
    return extent ? extent : 1;
}

/* In the levels before this one. */
uint64_t texels_before(const Resource *resource, TextureForm form, uint32_t level);

typedef struct Texel {
    int64_t position[3];
    uint32_t level; /* or the sample */
} Texel;

/* Where the texels of one level lie, in a texture that is not invented. */
typedef struct Level {
    uint32_t extent[3]; /* the first is 0 if there is no such level */
    uint64_t start, strides[3];
} Level;

static inline Level texture_level(const Resource *resource, TextureForm form, uint32_t level) {
    uint64_t size = texel_size(resource->format);
    uint32_t width = level < resource->levels ? texture_extent(resource, form, level, 0) : 0;
    uint32_t height = texture_extent(resource, form, level, 1);
    return (Level){{width, height, texture_extent(resource, form, level, 2)},
                   level && width ? texels_before(resource, form, level) * size : 0,
                   {size, size * width, size * width * height}};
}

/* NO_OFFSET outside the level. */
static inline uint64_t level_offset(const Level *level, uint64_t x, uint64_t y, uint64_t z) {
    if (x >= level->extent[0] || y >= level->extent[1] || z >= level->extent[2])
        return NO_OFFSET;
    return level->start + x * level->strides[0] + y * level->strides[1] + z * level->strides[2];
}

/* NO_OFFSET outside the texture. */
uint64_t texel_offset(const Resource *resource, TextureForm form, Texel texel);
/* The inverse, for an invented resource. */
Texel invented_texel(uint64_t offset);
/* A channel that the format lacks is 0, or 1 for alpha, also outside the texture. */
uint64_t texel_load(Resource *resource, uint64_t offset, uint32_t channel, NumberType type);
void texel_store(Resource *resource, uint64_t offset, uint32_t channel, NumberType type,
                 uint64_t bits);
