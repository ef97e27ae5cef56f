/* Stands for DXC's library. Each result is a failure whose message says what was asked. */
#include "dxcompiler/dxc_interfaces.h"

#include <stdio.h>

static _Thread_local char message[512];

static unsigned long count(void *self) {
    (void)self;
    return 1;
}
#define STATIC_METHODS .AddRef = count, .Release = count

static void *get_message(void *self) {
    (void)self;
    return message;
}

static size_t get_size(void *self) {
    return strlen(get_message(self));
}

static HResult get_status(void *self, HResult *status) {
    (void)self;
    *status = E_BOUNDS;
    return S_OK;
}

static HResult get_errors(void *self, IDxcBlob **errors) {
    static const IDxcBlobMethods methods = {STATIC_METHODS, .GetBufferPointer = get_message,
                                            .GetBufferSize = get_size};
    static IDxcBlob blob = {&methods};
    (void)self;
    *errors = &blob;
    return S_OK;
}

static const IDxcResultMethods result_methods = {STATIC_METHODS, .GetStatus = get_status,
                                                 .GetErrorBuffer = get_errors};
static IDxcResult failure = {&result_methods};

static HResult compile(void *self, const DxcBuffer *source, WideWords words, uint32_t word_count,
                       IDxcIncludeHandler *handler, const Guid *iid, void **result) {
    (void)self, (void)handler, (void)iid;
    char *end = message + sprintf(message, "mock compiled <%.*s>", (int)source->size,
                                  (const char *)source->data);
    for (uint32_t i = 0; i < word_count; i++)
        end += sprintf(end, " <%ls>", words[i]);
    *result = &failure;
    return S_OK;
}

static HResult validate(void *self, IDxcBlob *container, uint32_t flags, IDxcResult **result) {
    (void)self;
    sprintf(message, "mock validated %.4s with flags %u", (char *)CALL(container, GetBufferPointer),
            flags);
    *result = &failure;
    return S_OK;
}

HResult DxcCreateInstance(const Guid *class, const Guid *iid, void **object) {
    static const IDxcCompiler3Methods compiler_methods = {STATIC_METHODS, .Compile = compile};
    static const IDxcValidatorMethods validator_methods = {STATIC_METHODS, .Validate = validate};
    static IDxcCompiler3 compiler = {&compiler_methods};
    static IDxcValidator validator = {&validator_methods};
    (void)class;
    *object = guid_is(iid, &IID_IDxcCompiler3)   ? (void *)&compiler
              : guid_is(iid, &IID_IDxcValidator) ? &validator
                                                 : NULL;
    return *object ? S_OK : E_NOINTERFACE;
}

HResult DxcCreateInstance2(IMalloc *allocator, const Guid *class, const Guid *iid, void **object) {
    (void)class, (void)iid;
    *object = allocator;
    return S_OK;
}
