#include "support/windows/win32.h"

enum { NANOSECONDS_PER_SECOND = 1000000000 };

const char *system_variable(Arena *arena, const char *name) {
    const wchar_t *wide_name = win32_widen(arena, name);
    DWORD room = GetEnvironmentVariableW(wide_name, NULL, 0);
    wchar_t *value = NEW_ARRAY(arena, wchar_t, room + 1);
    GetEnvironmentVariableW(wide_name, value, room);
    return *value ? win32_narrow(arena, value) : NULL;
}

uint64_t system_nanoseconds(void) {
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return (uint64_t)((__int128)ticks.QuadPart * NANOSECONDS_PER_SECOND / per_second.QuadPart);
}

/* A process whose threads are in several groups of cores has no mask. */
uint32_t system_core_count(void) {
    DWORD_PTR ours = 0, all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &ours, &all);
    return ours == all ? GetActiveProcessorCount(ALL_PROCESSOR_GROUPS)
                       : (uint32_t)__builtin_popcountll(ours);
}

/* Windows limits the memory that is committed, and not the addresses that are reserved. */
size_t system_address_cap(void) {
    return SIZE_MAX;
}

void system_exit(int status) {
    ExitProcess((UINT)status);
}
