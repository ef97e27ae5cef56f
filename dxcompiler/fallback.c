#include "dxcompiler/fallback.h"

#include "dxcompiler/version.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#define SETTING "HLSLC_FALLBACK_LIBRARY"

enum { LONGEST_REASON = 768 };

/* Threads that load it at the same time get the same library, so no lock is needed. */
static DxcCreate *_Atomic create;
static DxcCreate2 *_Atomic create_with_allocator;

static bool load_path(const char *path, char reason[LONGEST_REASON]) {
    DxcCreate *plain =
        (DxcCreate *)platform_load_function(path, "DxcCreateInstance", reason, LONGEST_REASON);
    if (!plain)
        return false;
    if (version_is_ours(plain)) {
        snprintf(reason, LONGEST_REASON, "%s is hlslc itself", path);
        return false;
    }
    create_with_allocator =
        (DxcCreate2 *)platform_load_function(path, "DxcCreateInstance2", reason, LONGEST_REASON);
    create = plain;
    return true;
}

static bool load(char reason[LONGEST_REASON]) {
    const char *named = platform_setting(SETTING);
    if (named && *named)
        return load_path(named, reason);
    char *beside = platform_path_beside_library(PLATFORM_FALLBACK_NAME);
    bool is_loaded = beside && load_path(beside, reason);
    free(beside);
    return is_loaded;
}

HResult fallback_create(IMalloc *allocator, const Guid *class, const Guid *iid, void *object,
                        FallbackProblem *problem) {
    char reason[LONGEST_REASON] = "this library's folder is not known";
    *(void **)object = NULL;
    if (!create && !load(reason)) {
        snprintf(problem->text, sizeof problem->text,
                 "hlslc: note: DXC's library could do this; put it beside hlslc's "
                 "as " PLATFORM_FALLBACK_NAME ", or name it in " SETTING "\nhlslc: note: %s\n",
                 reason);
        return REGDB_E_CLASSNOTREG;
    }
    /* GCC 12 reads an atomic pointer that is called directly with a plain load. */
    DxcCreate *plain = atomic_load(&create);
    DxcCreate2 *with_allocator = atomic_load(&create_with_allocator);
    HResult result = allocator && with_allocator ? with_allocator(allocator, class, iid, object)
                                                 : plain(class, iid, object);
    snprintf(problem->text, sizeof problem->text,
             "hlslc: note: the fallback library could not make its object (0x%08x)\n",
             (uint32_t)result);
    return result;
}
