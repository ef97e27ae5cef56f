/* What the clients share. They load the library that they are given, which may be DXC's. */
#pragma once

#undef NDEBUG
#include "dxcompiler/dxc_interfaces.h"
#include "tests/harness/client_system.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define OK(call) assert((call) == S_OK)
/* Two arguments: the words, and their count. */
#define WORDS(...) (const wchar_t *[]){__VA_ARGS__}, COUNT_OF(((const wchar_t *[]){__VA_ARGS__}))

extern void *library;
extern IDxcUtils *utils;
extern IDxcCompiler3 *compiler;

void client_start(const char *path);
void client_finish(void);

void *create(const Guid *class, const Guid *iid);
void *query(void *interface, const Guid *iid);
bool has_interface(void *interface, const Guid *iid);
/* It must be the last reference. */
void release(void *interface);

/* `handler` may be NULL. */
IDxcResult *compile(const char *source, WideWords words, uint32_t count,
                    IDxcIncludeHandler *handler);
HResult status_of(IDxcResult *result);
/* These last as long as the result. */
IDxcBlob *output_of(IDxcResult *result, DxcOutKind kind);
const char *text_of(IDxcResult *result, DxcOutKind kind);

DxcBuffer buffer_of(IDxcBlob *blob);
bool are_equal(IDxcBlob *a, IDxcBlob *b);

/* For objects of the client's own, which count references in `references` and are never freed. */
typedef struct Counted {
    const void *methods;
    unsigned references;
} Counted;

HResult counted_query(void *self, const Guid *iid, void **found);
unsigned long counted_add(void *self);
unsigned long counted_release(void *self);
#define COUNTED_METHODS \
    .QueryInterface = counted_query, .AddRef = counted_add, .Release = counted_release
