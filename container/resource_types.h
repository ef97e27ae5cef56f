/* The LLVM types of resources and the annotations of their structs, which reflection reads. */
#pragma once

#include "container/bitcode.h"
#include "model/program.h"
#include "support/map.h"

/* Start with `(ResourceTypes){.c = c, .bc = bc}`. */
typedef struct ResourceTypes {
    Compiler *c;
    Bitcode *bc;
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
