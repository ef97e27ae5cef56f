#include "dxcompiler/includes.h"

#include "dxcompiler/object.h"

#include <stdlib.h>

static HResult load_source(void *self, const wchar_t *path, IDxcBlob **source) {
    (void)self;
    return blob_load(path, BINARY, source);
}

static const IDxcIncludeHandlerMethods methods = {OBJECT_METHODS, .LoadSource = load_source};
static const Class class = {sizeof(Object), {{&IID_IDxcIncludeHandler, &methods}}};

HResult include_handler_create(IDxcIncludeHandler **handler) {
    return object_hand_out(object_new(&class), &IID_IDxcIncludeHandler, handler);
}

bool include_handler_is_default(IDxcIncludeHandler *handler) {
    return handler && handler->methods == &methods;
}

static bool is_slash(char letter) {
    return letter == '/' || letter == '\\';
}

/* From the root, from a drive, or from ".". */
static bool says_where_it_starts(const char *path) {
    return is_slash(path[0]) || (path[0] == '.' && is_slash(path[1])) ||
           (path[0] && path[1] == ':' && is_slash(path[2]));
}

/* `a\\b/../c.h` becomes `./a/b/../c.h`. Only the slashes at its start may be doubled. */
static char *spell_as_dxc(const char *path) {
    char *spelled = malloc(strlen(path) + sizeof "./"), *end = spelled;
    if (!spelled)
        return NULL;
    if (!says_where_it_starts(path)) {
        *end++ = '.';
        *end++ = PLATFORM_SLASH;
    }
    for (const char *at = path, *name = path + strspn(path, "/\\"); *at; at++) {
        if (!is_slash(*at))
            *end++ = *at;
        else if (at < name || !is_slash(at[-1]))
            *end++ = PLATFORM_SLASH;
    }
    *end = '\0';
    return spelled;
}

HResult include_handler_read_bytes(IDxcIncludeHandler *handler, const char *path,
                                   IDxcBlob **bytes) {
    wchar_t *wide;
    HResult result = encoding_widen(path, &wide);
    DEFER(free, wide);
    *bytes = NULL;
    if (FAILED(result))
        return result;
    result = CALL(handler, LoadSource, wide, bytes);
    if (FAILED(result)) {
        com_release(*bytes);
        *bytes = NULL;
    }
    /* Handlers say in many ways that a file is not there. */
    return result == E_OUTOFMEMORY ? result : S_OK;
}

HResult include_handler_read_text(IDxcIncludeHandler *handler, const char *path, IDxcBlob **text) {
    char *spelled = spell_as_dxc(path);
    DEFER(free, spelled);
    IDxcBlob *bytes = *text = NULL;
    HResult result = spelled ? include_handler_read_bytes(handler, spelled, &bytes) : E_OUTOFMEMORY;
    DEFER(com_release, bytes);
    return bytes ? blob_as_text(bytes, DXC_CP_UTF8, text) : result;
}
