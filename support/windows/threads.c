#include "support/windows/win32.h"

#include <stdlib.h>

enum { THREAD_STACK_SIZE = 2 << 20 };

typedef struct Call {
    SystemTask *task;
    void *argument;
} Call;

static DWORD WINAPI run_call(void *call) {
    ((Call *)call)->task(((Call *)call)->argument);
    return 0;
}

void system_run_in_parallel(uint32_t count, SystemTask *task, void *argument) {
    HANDLE *others = count > 1 ? memory_allocate((count - 1) * sizeof *others, false) : NULL;
    Call call = {task, argument};
    uint32_t started = 0;
    while (others && started < count - 1 &&
           (others[started] = CreateThread(NULL, THREAD_STACK_SIZE, run_call, &call,
                                           STACK_SIZE_PARAM_IS_A_RESERVATION, NULL)))
        started++;
    task(argument);
    while (started--) {
        WaitForSingleObject(others[started], INFINITE);
        CloseHandle(others[started]);
    }
    free(others);
}

/* MinGW's _Thread_local would call malloc. Before the slot is taken, its value reads as NULL. */
static DWORD slot = TLS_OUT_OF_INDEXES;

__attribute__((constructor)) static void take_slot(void) {
    slot = TlsAlloc();
}

__attribute__((destructor)) static void return_slot(void) {
    TlsFree(slot);
    slot = TLS_OUT_OF_INDEXES;
}

void *system_thread_pointer(void) {
    return TlsGetValue(slot);
}

void system_set_thread_pointer(void *pointer) {
    TlsSetValue(slot, pointer);
}

void monitor_enter(Monitor *monitor) {
    AcquireSRWLockExclusive((SRWLOCK *)&monitor->mutex);
}

void monitor_leave(void *monitor) {
    ReleaseSRWLockExclusive((SRWLOCK *)&((Monitor *)monitor)->mutex);
}

void monitor_wait(Monitor *monitor) {
    SleepConditionVariableSRW((CONDITION_VARIABLE *)&monitor->changed, (SRWLOCK *)&monitor->mutex,
                              INFINITE, 0);
}

void monitor_notify(Monitor *monitor) {
    WakeAllConditionVariable((CONDITION_VARIABLE *)&monitor->changed);
}
