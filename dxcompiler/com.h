/* The little of COM that DXC's interfaces need, in C. */
#pragma once

#include "dxcompiler/platform_calls.h"

#include <stdbool.h>
#include <string.h>

#define S_OK ((HResult)0)
#define S_FALSE ((HResult)1)
#define E_BOUNDS ((HResult)0x8000000B)
#define E_NOTIMPL ((HResult)0x80004001)
#define E_NOINTERFACE ((HResult)0x80004002)
#define E_POINTER ((HResult)0x80004003)
#define E_FAIL ((HResult)0x80004005)
#define REGDB_E_CLASSNOTREG ((HResult)0x80040154)
#define E_OUTOFMEMORY ((HResult)0x8007000E)
#define E_INVALIDARG ((HResult)0x80070057)
#define E_NOT_VALID_STATE ((HResult)0x8007139F)
#define FAILED(result) ((result) < 0)

typedef struct Guid {
    uint32_t first;
    uint16_t second, third;
    uint8_t rest[8];
} Guid;

/* Takes the five groups of the usual spelling. */
#define GUID(name, a, b, c, d, e)                                                    \
    static const Guid name = {a,                                                     \
                              b,                                                     \
                              c,                                                     \
                              {(d) >> 8, (d)&0xff, GUID_BYTE(e, 5), GUID_BYTE(e, 4), \
                               GUID_BYTE(e, 3), GUID_BYTE(e, 2), GUID_BYTE(e, 1),    \
                               GUID_BYTE(e, 0)}}
#define GUID_BYTE(number, index) ((uint64_t)(number) >> 8 * (index)&0xff)

static inline bool guid_is(const Guid *a, const Guid *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

/* An interface is a pointer to a table of methods. `struct NameMethods` lists them. */
#define INTERFACE(Name)                         \
    typedef struct Name##Methods Name##Methods; \
    typedef struct Name {                       \
        const Name##Methods *methods;           \
    } Name

#define UNKNOWN_SLOTS                                                     \
    HResult (*QueryInterface)(void *self, const Guid *iid, void **found); \
    unsigned long (*AddRef)(void *self);                                  \
    unsigned long (*Release)(void *self);

#define CALL(interface, Method, ...) ((interface)->methods->Method(interface, ##__VA_ARGS__))

INTERFACE(IUnknown);
GUID(IID_IUnknown, 0x00000000, 0x0000, 0x0000, 0xc000, 0x000000000046);
struct IUnknownMethods {
    UNKNOWN_SLOTS
};

INTERFACE(IMalloc);
struct IMallocMethods {
    UNKNOWN_SLOTS
    void *(*Alloc)(void *self, size_t size);
    void *(*Realloc)(void *self, void *block, size_t size);
    void (*Free)(void *self, void *block);
};

/* These take any interface, of ours or of the host's. `found` is the address of a pointer. */
static inline HResult com_query(void *interface, const Guid *iid, void *found) {
    return CALL((IUnknown *)interface, QueryInterface, iid, found);
}

static inline void *com_retain(void *interface) {
    if (interface)
        CALL((IUnknown *)interface, AddRef);
    return interface;
}

static inline void com_release(void *interface) {
    if (interface)
        CALL((IUnknown *)interface, Release);
}
