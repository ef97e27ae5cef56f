/* DXC's own library, which gets the jobs and classes that hlslc lacks. It is loaded at the first
 * need, and stays, since its objects may outlive ours. */
#pragma once

#include "dxcompiler/dxc_interfaces.h"

typedef struct FallbackProblem {
    char text[1024]; /* whole lines, which say how to set a fallback */
} FallbackProblem;

/* REGDB_E_CLASSNOTREG if there is no fallback. `allocator` may be NULL. */
HResult fallback_create(IMalloc *allocator, const Guid *class, const Guid *iid, void *object,
                        FallbackProblem *problem);
