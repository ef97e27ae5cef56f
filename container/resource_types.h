/* The LLVM types of resources and the annotations of their structs, which reflection reads. */
#pragma once

#include "codegen/module.h"
#include "container/bitcode.h"
#include "support/map.h"

/* Start with the first three fields. */
typedef struct ResourceTypes {
    Compiler *c;
    Bitcode *bc;
    const Module *module;
    Map made;       /* for each struct or object Type */
    BytesMap names; /* how often each struct name has been asked for */
    VEC(Metadata) annotations;
} ResourceTypes;

/* The type of the resource's global, with its array dimensions. */
const BcType *resource_types_add(ResourceTypes *types, const Resource *resource);
/* The same without them. */
const BcType *resource_types_add_element(ResourceTypes *types, const Resource *resource);
/* Adds dx.typeAnnotations for all that has been made. */
void resource_types_finish(ResourceTypes *types);

/* `element` for a single resource. An array has one dimension, with the elements of all. */
const BcType *resource_flat_type(Bitcode *bc, const Resource *resource, const BcType *element);
