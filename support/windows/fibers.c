/* Windows' own fibers. The caller's thread is a fiber only while ours has its turn. */
#include "support/windows/win32.h"

#include <fenv.h>
#include <stdlib.h>

struct Fiber {
    void *callee, *caller;
    SystemTask *task;
    void *argument;
};

static void WINAPI run_tasks(void *argument) {
    Fiber *fiber = argument;
    fesetenv(FE_DFL_ENV);
    for (;; fiber_yield(fiber))
        fiber->task(fiber->argument);
}

Fiber *fiber_create(size_t stack_size) {
    Fiber *fiber = memory_allocate(sizeof *fiber, true);
    if (fiber && (fiber->callee = CreateFiberEx(0, stack_size, 0, run_tasks, fiber)))
        return fiber;
    free(fiber);
    return NULL;
}

void fiber_destroy(Fiber *fiber) {
    if (fiber)
        DeleteFiber(fiber->callee);
    free(fiber);
}

void fiber_start(Fiber *fiber, SystemTask *task, void *argument) {
    fiber->task = task;
    fiber->argument = argument;
    fiber_resume(fiber);
}

/* The locale needs no change here: see runtime.c. */
void fiber_resume(Fiber *fiber) {
    bool is_fiber = IsThreadAFiber();
    fiber->caller = is_fiber ? GetCurrentFiber() : ConvertThreadToFiber(NULL);
    if (!fiber->caller)
        memory_exhausted();
    MemoryGuard *callers_guard = memory_suspend();
    fenv_t callers_rounding;
    fegetenv(&callers_rounding);
    SwitchToFiber(fiber->callee);
    fesetenv(&callers_rounding);
    memory_resume(callers_guard);
    if (!is_fiber)
        ConvertFiberToThread();
}

void fiber_yield(Fiber *fiber) {
    MemoryGuard *guard = memory_suspend();
    SwitchToFiber(fiber->caller);
    fesetenv(FE_DFL_ENV);
    memory_resume(guard);
}
