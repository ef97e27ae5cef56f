/* What support/system.h leaves to each system, for Linux with glibc. */
#pragma once

#include <pthread.h>

/* Whether a path may start with a drive or a server, and have slashes of either kind. */
#define HOST_HAS_WINDOWS_PATHS 0
#define HOST_PROGRAM_SUFFIX ""
/* It follows the name of one of C's mathematical functions, for that of 128-bit floats. */
#define HOST_QUAD_SUFFIX "f128"
/* For the attribute `format`. */
#define HOST_PRINTF printf

typedef pthread_mutex_t HostLock;
typedef pthread_cond_t HostCondition;
