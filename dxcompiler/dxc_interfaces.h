/* The interfaces of DXC's library. One that only adds methods to another shares its table here, so
 * call no method beyond those of the id that was asked for. */
#pragma once

#include "dxcompiler/com.h"

#include <wchar.h>

#define DXC_E_NOT_SUPPORTED ((HResult)0x80AA000B)
#define DXC_E_STRING_ENCODING_FAILED ((HResult)0x80AA000C)
#define DXC_E_CONTAINER_INVALID ((HResult)0x80AA000D)
#define DXC_E_INCORRECT_DXIL_METADATA ((HResult)0x80AA000F)
#define DXC_E_MISSING_PART ((HResult)0x80AA0012)
#define DXC_E_VALIDATOR_MISSING ((HResult)0x80AA001E)

GUID(CLSID_DxcCompiler, 0x73e22d93, 0xe6ce, 0x47f3, 0xb5bf, 0xf0664f39c1b0);
GUID(CLSID_DxcCompilerArgs, 0x3e56ae82, 0x224d, 0x470f, 0xa1a1, 0xfe3016ee9f9d);
GUID(CLSID_DxcUtils, 0x6245d6af, 0x66e0, 0x48fd, 0x80b4, 0x4d271796748c); /* and DxcLibrary */
GUID(CLSID_DxcValidator, 0x8ca3e215, 0xf728, 0x4cf3, 0x8cdd, 0x88af917587a1);
GUID(CLSID_DxcContainerReflection, 0xb9f54489, 0x55b8, 0x400c, 0xba3a, 0x1675e4728b91);

typedef HResult DxcCreate(const Guid *class, const Guid *iid, void **object);
typedef HResult DxcCreate2(IMalloc *allocator, const Guid *class, const Guid *iid, void **object);
PLATFORM_EXPORT DxcCreate DxcCreateInstance;
PLATFORM_EXPORT DxcCreate2 DxcCreateInstance2;

enum {
    DXC_CP_ACP = 0, /* binary, or text that may start with a byte order mark */
    DXC_CP_UTF16 = 1200,
    DXC_CP_UTF32 = 12000,
    DXC_CP_UTF8 = 65001,
    DXC_CP_WIDE = sizeof(wchar_t) == sizeof(uint16_t) ? DXC_CP_UTF16 : DXC_CP_UTF32,
};

typedef struct DxcBuffer {
    const void *data;
    size_t size;
    uint32_t code_page;
} DxcBuffer;

typedef struct DxcDefine {
    const wchar_t *name, *value;
} DxcDefine;

typedef const wchar_t *const *WideWords;

INTERFACE(IDxcBlob);
GUID(IID_IDxcBlob, 0x8ba5fb08, 0x5195, 0x40e2, 0xac58, 0x0d989c3a0102);
GUID(IID_IDxcBlobEncoding, 0x7241d424, 0x2646, 0x4191, 0x97c0, 0x98e96e42fc68);
GUID(IID_IDxcBlobUtf8, 0x3da636c9, 0xba71, 0x4024, 0xa301, 0x30cbf125305b);
GUID(IID_IDxcBlobWide, 0xa3f84eab, 0x0faa, 0x497e, 0xa39c, 0xee6ed60b2d84);
struct IDxcBlobMethods {
    UNKNOWN_SLOTS
    void *(*GetBufferPointer)(void *self);
    size_t (*GetBufferSize)(void *self);
    /* IDxcBlobEncoding */
    HResult (*GetEncoding)(void *self, Bool *is_known, uint32_t *code_page);
    /* IDxcBlobUtf8 and IDxcBlobWide */
    const void *(*GetStringPointer)(void *self);
    size_t (*GetStringLength)(void *self);
};

INTERFACE(IDxcIncludeHandler);
GUID(IID_IDxcIncludeHandler, 0x7f61fc7d, 0x950d, 0x467f, 0xb3e3, 0x3c02fb49187c);
struct IDxcIncludeHandlerMethods {
    UNKNOWN_SLOTS
    HResult (*LoadSource)(void *self, const wchar_t *path, IDxcBlob **source);
};

INTERFACE(IDxcCompilerArgs);
GUID(IID_IDxcCompilerArgs, 0x73effe2a, 0x70dc, 0x45f8, 0x9690, 0xeff64c02429d);
struct IDxcCompilerArgsMethods {
    UNKNOWN_SLOTS
    WideWords (*GetArguments)(void *self);
    uint32_t (*GetCount)(void *self);
    HResult (*AddArguments)(void *self, WideWords words, uint32_t count);
    HResult (*AddArgumentsUTF8)(void *self, const char *const *words, uint32_t count);
    HResult (*AddDefines)(void *self, const DxcDefine *defines, uint32_t count);
};

INTERFACE(IDxcLibrary);
GUID(IID_IDxcLibrary, 0xe5204dc7, 0xd18c, 0x4c3c, 0xbdfb, 0x851673980fe7);
struct IDxcLibraryMethods {
    UNKNOWN_SLOTS
    HResult (*SetMalloc)(void *self, IMalloc *allocator);
    HResult (*CreateBlobFromBlob)(void *self, IDxcBlob *whole, uint32_t offset, uint32_t size,
                                  IDxcBlob **blob);
    HResult (*CreateBlobFromFile)(void *self, const wchar_t *path, const uint32_t *code_page,
                                  IDxcBlob **blob);
    HResult (*CreateBlobWithEncodingFromPinned)(void *self, const void *data, uint32_t size,
                                                uint32_t code_page, IDxcBlob **blob);
    HResult (*CreateBlobWithEncodingOnHeapCopy)(void *self, const void *data, uint32_t size,
                                                uint32_t code_page, IDxcBlob **blob);
    HResult (*CreateBlobWithEncodingOnMalloc)(void *self, const void *data, IMalloc *allocator,
                                              uint32_t size, uint32_t code_page, IDxcBlob **blob);
    HResult (*CreateIncludeHandler)(void *self, IDxcIncludeHandler **handler);
    HResult (*CreateStreamFromBlobReadOnly)(void *self, IDxcBlob *blob, IUnknown **stream);
    HResult (*GetBlobAsUtf8)(void *self, IDxcBlob *blob, IDxcBlob **text);
    HResult (*GetBlobAsWide)(void *self, IDxcBlob *blob, IDxcBlob **text);
};

INTERFACE(IDxcUtils);
GUID(IID_IDxcUtils, 0x4605c4cb, 0x2019, 0x492a, 0xada4, 0x65f20bb7d67f);
struct IDxcUtilsMethods {
    UNKNOWN_SLOTS
    HResult (*CreateBlobFromBlob)(void *self, IDxcBlob *whole, uint32_t offset, uint32_t size,
                                  IDxcBlob **blob);
    HResult (*CreateBlobFromPinned)(void *self, const void *data, uint32_t size, uint32_t code_page,
                                    IDxcBlob **blob);
    HResult (*MoveToBlob)(void *self, const void *data, IMalloc *allocator, uint32_t size,
                          uint32_t code_page, IDxcBlob **blob);
    HResult (*CreateBlob)(void *self, const void *data, uint32_t size, uint32_t code_page,
                          IDxcBlob **blob);
    HResult (*LoadFile)(void *self, const wchar_t *path, const uint32_t *code_page,
                        IDxcBlob **blob);
    HResult (*CreateReadOnlyStreamFromBlob)(void *self, IDxcBlob *blob, IUnknown **stream);
    HResult (*CreateDefaultIncludeHandler)(void *self, IDxcIncludeHandler **handler);
    HResult (*GetBlobAsUtf8)(void *self, IDxcBlob *blob, IDxcBlob **text);
    HResult (*GetBlobAsWide)(void *self, IDxcBlob *blob, IDxcBlob **text);
    HResult (*GetDxilContainerPart)(void *self, const DxcBuffer *container, uint32_t kind,
                                    void **data, uint32_t *size);
    HResult (*CreateReflection)(void *self, const DxcBuffer *data, const Guid *iid,
                                void **reflection);
    HResult (*BuildArguments)(void *self, const wchar_t *source_name, const wchar_t *entry,
                              const wchar_t *profile, WideWords words, uint32_t word_count,
                              const DxcDefine *defines, uint32_t define_count,
                              IDxcCompilerArgs **arguments);
    HResult (*GetPDBContents)(void *self, IDxcBlob *pdb, IDxcBlob **hash, IDxcBlob **container);
};

typedef enum {
    DXC_OUT_NONE,
    DXC_OUT_OBJECT,
    DXC_OUT_ERRORS,
    DXC_OUT_PDB,
    DXC_OUT_SHADER_HASH,
    DXC_OUT_DISASSEMBLY,
    DXC_OUT_HLSL,
    DXC_OUT_TEXT,
    DXC_OUT_REFLECTION,
    DXC_OUT_ROOT_SIGNATURE,
    DXC_OUT_EXTRA_OUTPUTS,
    DXC_OUT_REMARKS,
    DXC_OUT_TIME_REPORT,
    DXC_OUT_COUNT
} DxcOutKind;

INTERFACE(IDxcResult);
GUID(IID_IDxcOperationResult, 0xcedb484a, 0xd4e9, 0x445a, 0xb991, 0xca21ca157dc2);
GUID(IID_IDxcResult, 0x58346cda, 0xdde7, 0x4497, 0x9461, 0x6f87af5e0659);
struct IDxcResultMethods {
    UNKNOWN_SLOTS
    HResult (*GetStatus)(void *self, HResult *status);
    HResult (*GetResult)(void *self, IDxcBlob **primary);
    HResult (*GetErrorBuffer)(void *self, IDxcBlob **errors);
    /* IDxcResult */
    Bool (*HasOutput)(void *self, DxcOutKind kind);
    HResult (*GetOutput)(void *self, DxcOutKind kind, const Guid *iid, void **output,
                         IDxcBlob **name);
    uint32_t (*GetNumOutputs)(void *self);
    DxcOutKind (*GetOutputByIndex)(void *self, uint32_t index);
    DxcOutKind (*PrimaryOutput)(void *self);
};

INTERFACE(IDxcCompiler);
GUID(IID_IDxcCompiler, 0x8c210bf3, 0x011f, 0x4422, 0x8d70, 0x6f9acb8db617);
GUID(IID_IDxcCompiler2, 0xa005a9d9, 0xb8bb, 0x4594, 0xb5c9, 0x0e633bec4d37);
struct IDxcCompilerMethods {
    UNKNOWN_SLOTS
    HResult (*Compile)(void *self, IDxcBlob *source, const wchar_t *source_name,
                       const wchar_t *entry, const wchar_t *profile, WideWords words,
                       uint32_t word_count, const DxcDefine *defines, uint32_t define_count,
                       IDxcIncludeHandler *handler, IDxcResult **result);
    HResult (*Preprocess)(void *self, IDxcBlob *source, const wchar_t *source_name, WideWords words,
                          uint32_t word_count, const DxcDefine *defines, uint32_t define_count,
                          IDxcIncludeHandler *handler, IDxcResult **result);
    HResult (*Disassemble)(void *self, IDxcBlob *container, IDxcBlob **listing);
    /* IDxcCompiler2 */
    HResult (*CompileWithDebug)(void *self, IDxcBlob *source, const wchar_t *source_name,
                                const wchar_t *entry, const wchar_t *profile, WideWords words,
                                uint32_t word_count, const DxcDefine *defines,
                                uint32_t define_count, IDxcIncludeHandler *handler,
                                IDxcResult **result, wchar_t **debug_name, IDxcBlob **debug_file);
};

INTERFACE(IDxcCompiler3);
GUID(IID_IDxcCompiler3, 0x228b4687, 0x5a6a, 0x4730, 0x900c, 0x9702b2203f54);
struct IDxcCompiler3Methods {
    UNKNOWN_SLOTS
    HResult (*Compile)(void *self, const DxcBuffer *source, WideWords words, uint32_t word_count,
                       IDxcIncludeHandler *handler, const Guid *iid, void **result);
    HResult (*Disassemble)(void *self, const DxcBuffer *container, const Guid *iid, void **result);
};

enum {
    DXC_VALIDATE_IN_PLACE = 1,
    DXC_VALIDATE_ROOT_SIGNATURE_ONLY = 2,
    DXC_VALIDATE_MODULE_ONLY = 4
};

INTERFACE(IDxcValidator);
GUID(IID_IDxcValidator, 0xa6e82bd2, 0x1fd7, 0x4826, 0x9811, 0x2857e797f49a);
GUID(IID_IDxcValidator2, 0x458e1fd1, 0xb1b2, 0x4750, 0xa6e1, 0x9c10f03bed92);
struct IDxcValidatorMethods {
    UNKNOWN_SLOTS
    HResult (*Validate)(void *self, IDxcBlob *container, uint32_t flags, IDxcResult **result);
    /* IDxcValidator2 */
    HResult (*ValidateWithDebug)(void *self, IDxcBlob *container, uint32_t flags,
                                 const DxcBuffer *debug_module, IDxcResult **result);
};

INTERFACE(IDxcContainerReflection);
GUID(IID_IDxcContainerReflection, 0xd2c21b26, 0x8350, 0x4bdc, 0x976a, 0x331ce6f4c54c);
struct IDxcContainerReflectionMethods {
    UNKNOWN_SLOTS
    HResult (*Load)(void *self, IDxcBlob *container);
    HResult (*GetPartCount)(void *self, uint32_t *count);
    HResult (*GetPartKind)(void *self, uint32_t index, uint32_t *kind);
    HResult (*GetPartContent)(void *self, uint32_t index, IDxcBlob **content);
    HResult (*FindFirstPartKind)(void *self, uint32_t kind, uint32_t *index);
    HResult (*GetPartReflection)(void *self, uint32_t index, const Guid *iid, void **reflection);
};

INTERFACE(IDxcVersionInfo);
GUID(IID_IDxcVersionInfo, 0xb04f5b50, 0x2059, 0x4f12, 0xa8ff, 0xa1e0cde1cc7e);
GUID(IID_IDxcVersionInfo2, 0xfb6904c4, 0x42f0, 0x4b62, 0x9c46, 0x983af7da7c83);
struct IDxcVersionInfoMethods {
    UNKNOWN_SLOTS
    HResult (*GetVersion)(void *self, uint32_t *major, uint32_t *minor);
    HResult (*GetFlags)(void *self, uint32_t *flags);
    /* IDxcVersionInfo2 */
    HResult (*GetCommitInfo)(void *self, uint32_t *count, char **hash);
};

INTERFACE(IDxcVersionInfo3);
GUID(IID_IDxcVersionInfo3, 0x5e13e843, 0x9d25, 0x473c, 0x9ad2, 0x03b2d0b44b1e);
struct IDxcVersionInfo3Methods {
    UNKNOWN_SLOTS
    HResult (*GetCustomVersionString)(void *self, char **text);
};
