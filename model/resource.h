/* What DXIL records about a resource, derived from its type. */
#pragma once

#include "model/program.h"

/* Of the scalars of a numeric type. */
ComponentType component_type(const Type *numeric);

static inline ResourceClass resource_class(const Resource *resource) {
    return object_info[resource->type->object.kind].resource_class;
}

static inline ResourceKind resource_kind(const Resource *resource) {
    return object_info[resource->type->object.kind].kind;
}

static inline bool resource_is_ordered(const Resource *resource) {
    return object_info[resource->type->object.kind].ordered;
}

static inline bool resource_is_comparison_sampler(const Resource *resource) {
    return resource->type->object.kind == OBJECT_COMPARISON_SAMPLER;
}

/* One descriptor with a register of its own, whose handle is valid on every path. */
static inline bool resource_is_single(const Resource *resource) {
    return !resource->is_heap && (resource->declared->kind != TYPE_ARRAY || resource->is_member);
}

/* Once the code is optimised. One from a heap has none. */
static inline bool resource_has_binding(const Resource *resource) {
    return resource->is_used && !resource->is_heap;
}

/* Of two types of one resource. */
static inline bool is_more_coherent(const Type *a, const Type *b) {
    return !b->object.globally_coherent &&
           (a->object.globally_coherent || a->object.reorder_coherent > b->object.reorder_coherent);
}

/* The last register, or UNBOUNDED. */
uint32_t resource_upper_bound(const Resource *resource);

/* A typed buffer or a texture, feedback textures aside. */
bool resource_is_typed(const Resource *resource);
/* As the resource's record has it: U32 for bools, 64-bit types and a tbuffer; I32 for an
 * acceleration structure; INVALID where there is none, and the record then has no such tag. */
ComponentType resource_component_type(const Resource *resource);
uint32_t resource_component_count(const Resource *resource);
/* Of a multisampled texture, or 0. */
uint32_t resource_sample_count(const Resource *resource);
/* Of a feedback texture. */
uint32_t resource_feedback_type(const Resource *resource);
/* Of a structured buffer. */
uint32_t resource_stride(const Resource *resource);
/* Of a cbuffer or tbuffer, up to the end of its last member. */
uint32_t resource_cbuffer_size(const Resource *resource);

/* The two words of annotateHandle's %dx.types.ResourceProperties. */
typedef struct ResourceProperties {
    uint32_t words[2];
} ResourceProperties;

ResourceProperties resource_properties(const Resource *resource);

/* A resource of this object type or array of objects, added to the list with no register. */
Resource *resource_new(Compiler *c, Resources *list, Name *name, SourceLoc loc,
                       const Type *declared);

/* Where `turns` keeps the turn of the object at this position in a uniform; 0 if it has none. */
uint32_t *member_turn_slot(Arena *arena, BytesMap *turns, const Var *owner, uint32_t position);
/* Of one element of a member. Within a block, the lowest turn is bound first. */
uint32_t member_turn(const Program *program, const Resource *member, uint32_t element);

/* A base struct counts as a member with the struct's name, less namespaces and arguments. */
const char *resource_base_name(Compiler *c, const Field *base);
