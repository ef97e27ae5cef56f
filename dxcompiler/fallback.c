#include "dxcompiler/fallback.h"

#include "dxcompiler/version.h"
#include "support/memory.h"

#include <stdatomic.h>
#include <stdio.h>

#define SETTING "HLSLC_FALLBACK_LIBRARY"

enum { LONGEST_REASON = 768 };

/* Threads that load it at the same time get the same library, so no lock is needed. */
static DxcCreate *_Atomic create;
static DxcCreate2 *_Atomic create_with_allocator;

/* Returns why it cannot be loaded, or NULL. */
static const char *load(Arena *arena) {
    const char *path = platform_setting(arena, SETTING), *reason;
    if (!path && !(path = platform_path_beside_library(arena, PLATFORM_FALLBACK_NAME)))
        return "this library's folder is not known";
    DxcCreate *plain =
        (DxcCreate *)platform_load_function(arena, path, "DxcCreateInstance", &reason);
    if (!plain)
        return reason;
    if (version_is_ours(plain))
        return arena_format(arena, "%s is hlslc itself", path);
    create_with_allocator =
        (DxcCreate2 *)platform_load_function(arena, path, "DxcCreateInstance2", &reason);
    create = plain;
    return NULL;
}

static void load_or_explain(void *argument) {
    FallbackProblem *problem = argument;
    SCRATCH_ARENA(scratch);
    const char *reason = load(&scratch);
    if (reason)
        snprintf(problem->text, sizeof problem->text,
                 "hlslc: note: DXC's library could do this; put it beside hlslc's "
                 "as " PLATFORM_FALLBACK_NAME ", or name it in " SETTING "\nhlslc: note: %.*s\n",
                 LONGEST_REASON, reason);
}

HResult fallback_create(IMalloc *allocator, const Guid *class, const Guid *iid, void *object,
                        FallbackProblem *problem) {
    *(void **)object = NULL;
    *problem->text = '\0';
    if (!create && !memory_guard(NULL, load_or_explain, problem))
        return E_OUTOFMEMORY;
    if (!create)
        return REGDB_E_CLASSNOTREG;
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
