/* What all our objects share: a count of references, and a table of the interfaces they have. */
#pragma once

#include "dxcompiler/dxc_interfaces.h"
#include "support/memory.h"

#include <stdatomic.h>

enum { MOST_OFFERS = 6 };

typedef struct Offer {
    const Guid *iid;
    const void *methods;
} Offer;

typedef struct Class {
    size_t size;                   /* of a struct that starts with an Object */
    Offer offers[MOST_OFFERS];     /* the first is also the object's IUnknown */
    void (*dispose)(void *object); /* may be NULL */
} Class;

typedef struct Object Object;

/* What a client's interface points to. */
typedef struct Facet {
    const void *methods;
    Object *object;
} Facet;

struct Object {
    Facet facets[MOST_OFFERS]; /* so an object's address is also its first interface */
    const Class *class;
    atomic_uint references;
    Arena arena; /* for use under a memory guard */
};

/* It is zeroed, and has one reference. NULL if there is no room. */
void *object_new(const Class *class);
/* Trades the caller's reference for one to the interface `iid`. `object` is NULL if there was no
 * room for it. */
HResult object_hand_out(void *object, const Guid *iid, void *interface);

static inline void *object_of(void *self) {
    return ((Facet *)self)->object;
}

HResult object_query(void *self, const Guid *iid, void **found);
unsigned long object_add_reference(void *self);
unsigned long object_release(void *self);

/* Starts the initialiser of a table of methods. The others follow by name. */
#define OBJECT_METHODS \
    .QueryInterface = object_query, .AddRef = object_add_reference, .Release = object_release
