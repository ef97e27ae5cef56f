/* What support/system.h leaves to each system, for Windows with MinGW-w64. */
#pragma once

#define HOST_HAS_WINDOWS_PATHS 1
#define HOST_PROGRAM_SUFFIX ".exe"
#define HOST_QUAD_SUFFIX "q"
#define HOST_PRINTF gnu_printf

/* An SRWLOCK and a CONDITION_VARIABLE. <windows.h> stays in this folder, as it takes many names. */
typedef void *HostLock, *HostCondition;
