#include "dxcompiler/object.h"

#include <stdlib.h>

void *object_new(const Class *class) {
    Object *object = memory_allocate(class->size, true);
    if (!object)
        return NULL;
    object->class = class;
    atomic_init(&object->references, 1);
    for (size_t i = 0; i < MOST_OFFERS; i++)
        object->facets[i] = (Facet){class->offers[i].methods, object};
    return object;
}

HResult object_hand_out(void *object, const Guid *iid, void *interface) {
    *(void **)interface = NULL;
    if (!object)
        return E_OUTOFMEMORY;
    HResult result = object_query(object, iid, interface);
    object_release(object);
    return result;
}

/* NULL if the class lacks the interface. */
static const void *methods_for(const Class *class, const Guid *iid) {
    if (guid_is(iid, &IID_IUnknown))
        return class->offers[0].methods;
    for (size_t i = 0; i < MOST_OFFERS && class->offers[i].iid; i++)
        if (guid_is(iid, class->offers[i].iid))
            return class->offers[i].methods;
    return NULL;
}

/* Interfaces that share their methods share an address, as a C++ class and its base do. */
HResult object_query(void *self, const Guid *iid, void **found) {
    if (!found)
        return E_POINTER;
    Object *object = object_of(self);
    const void *methods = methods_for(object->class, iid);
    *found = NULL;
    if (!methods)
        return E_NOINTERFACE;
    Facet *facet = object->facets;
    while (facet->methods != methods)
        facet++;
    *found = facet;
    object_add_reference(facet);
    return S_OK;
}

unsigned long object_add_reference(void *self) {
    return ++((Object *)object_of(self))->references;
}

unsigned long object_release(void *self) {
    Object *object = object_of(self);
    uint32_t references = --object->references;
    if (references > 0)
        return references;
    if (object->class->dispose)
        object->class->dispose(object);
    arena_free(&object->arena);
    free(object);
    return 0;
}
