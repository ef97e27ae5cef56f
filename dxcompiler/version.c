#include "dxcompiler/version.h"

#include "driver/version.h"
#include "dxcompiler/object.h"
#include "support/text.h"

#include <md5.h>

#define NAME "hlslc "

/* What the macros __DXC_VERSION_MAJOR and so on say. */
enum { DXC_MAJOR = 1, DXC_MINOR = 9, DXC_COMMITS = 1, COMMIT_HASH_LENGTH = 8 };

static const char custom_version[] = NAME HLSLC_VERSION;

static HResult give_text(const char *text, size_t length, char **copy) {
    if (!(*copy = platform_shared_allocate(length + 1)))
        return E_OUTOFMEMORY;
    memcpy(*copy, text, length);
    (*copy)[length] = '\0';
    return S_OK;
}

static HResult get_version(void *self, uint32_t *major, uint32_t *minor) {
    (void)self;
    if (!major || !minor)
        return E_INVALIDARG;
    *major = DXC_MAJOR;
    *minor = DXC_MINOR;
    return S_OK;
}

static HResult get_flags(void *self, uint32_t *flags) {
    (void)self;
    if (!flags)
        return E_INVALIDARG;
    *flags = 0;
    return S_OK;
}

/* Some engines key their caches by the hash alone, so it changes with our version. */
static HResult get_commit(void *self, uint32_t *count, char **hash) {
    (void)self;
    if (!count || !hash)
        return E_INVALIDARG;
    char digits[MD5_DIGEST_STRING_LENGTH];
    MD5Data((const uint8_t *)custom_version, strlen(custom_version), digits);
    *count = DXC_COMMITS;
    return give_text(digits, COMMIT_HASH_LENGTH, hash);
}

static HResult get_custom_version(void *self, char **text) {
    (void)self;
    return text ? give_text(custom_version, strlen(custom_version), text) : E_INVALIDARG;
}

const IDxcVersionInfoMethods version_methods = {
    OBJECT_METHODS,
    .GetVersion = get_version,
    .GetFlags = get_flags,
    .GetCommitInfo = get_commit,
};

const IDxcVersionInfo3Methods version_string_methods = {OBJECT_METHODS, .GetCustomVersionString =
                                                                            get_custom_version};

bool version_is_ours(DxcCreate *create) {
    IDxcVersionInfo3 *info = NULL;
    if (FAILED(create(&CLSID_DxcCompiler, &IID_IDxcVersionInfo3, (void **)&info)))
        return false;
    char *text = NULL;
    bool is_ours =
        !FAILED(CALL(info, GetCustomVersionString, &text)) && text && text_starts_with(text, NAME);
    platform_shared_free(text);
    com_release(info);
    return is_ours;
}
