/* Changing stacks costs a fraction of what starting a thread does. */
#include "support/posix/stacks.h"
#include "support/system.h"

#include <fenv.h>
#include <locale.h>
#include <semaphore.h>
#include <stdlib.h>
#include <ucontext.h>

#if ARENA_CHECKED || defined(__SANITIZE_THREAD__)
#define FIBERS_ARE_THREADS 1
#else
#define FIBERS_ARE_THREADS 0
#endif

struct Fiber {
    size_t stack_size;
    SystemTask *task;
    void *argument;
#if FIBERS_ARE_THREADS
    pthread_t thread;
    sem_t fibers_turn, callers_turn;
#else
    Stack *stack;
    ucontext_t caller, callee;
#endif
    locale_t locale;
};

static bool make_stack(Fiber *fiber);
static void release_stack(Fiber *fiber);

/* A program that holds the library may flush denormals or write decimal commas. Each stack keeps
 * its own rounding; the locale is set whenever the fiber's turn comes. */
static void run_tasks(Fiber *fiber) {
    fesetenv(FE_DFL_ENV);
    for (; fiber->task; fiber_yield(fiber))
        fiber->task(fiber->argument);
}

Fiber *fiber_create(size_t stack_size) {
    Fiber *fiber = memory_allocate(sizeof *fiber, true);
    if (!fiber)
        return NULL;
    fiber->stack_size = stack_size;
    if (!make_stack(fiber)) {
        free(fiber);
        return NULL;
    }
    /* glibc has this one ready. */
    fiber->locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return fiber;
}

void fiber_destroy(Fiber *fiber) {
    if (!fiber)
        return;
    release_stack(fiber);
    freelocale(fiber->locale);
    free(fiber);
}

void fiber_start(Fiber *fiber, SystemTask *task, void *argument) {
    fiber->task = task;
    fiber->argument = argument;
    fiber_resume(fiber);
}

#if FIBERS_ARE_THREADS

/* The sanitizers follow threads, but not a thread that changes its stack. */

static void await(sem_t *turn) {
    while (sem_wait(turn) != 0)
        continue;
}

static void *run_thread(void *argument) {
    Fiber *fiber = argument;
    await(&fiber->fibers_turn);
    uselocale(fiber->locale);
    run_tasks(fiber);
    return NULL;
}

static bool make_stack(Fiber *fiber) {
    sem_init(&fiber->fibers_turn, 0, 0);
    sem_init(&fiber->callers_turn, 0, 0);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, fiber->stack_size);
    int error = pthread_create(&fiber->thread, &attributes, run_thread, fiber);
    pthread_attr_destroy(&attributes);
    return !error;
}

static void release_stack(Fiber *fiber) {
    fiber->task = NULL;
    sem_post(&fiber->fibers_turn);
    pthread_join(fiber->thread, NULL);
}

void fiber_resume(Fiber *fiber) {
    sem_post(&fiber->fibers_turn);
    await(&fiber->callers_turn);
}

void fiber_yield(Fiber *fiber) {
    sem_post(&fiber->callers_turn);
    await(&fiber->fibers_turn);
}

#else

static bool make_stack(Fiber *fiber) {
    fiber->stack = stack_take(fiber->stack_size);
    if (!fiber->stack)
        return false;
    getcontext(&fiber->callee);
    fiber->callee.uc_stack = (stack_t){.ss_sp = fiber->stack->bottom,
                                       .ss_size = (char *)fiber->stack - fiber->stack->bottom};
    makecontext(&fiber->callee, (void (*)(void))run_tasks, 1, fiber);
    return true;
}

static void release_stack(Fiber *fiber) {
    stack_give_back(fiber->stack);
}

void fiber_resume(Fiber *fiber) {
    MemoryGuard *callers_guard = memory_suspend();
    locale_t callers_locale = uselocale(fiber->locale);
    swapcontext(&fiber->caller, &fiber->callee);
    uselocale(callers_locale);
    memory_resume(callers_guard);
}

void fiber_yield(Fiber *fiber) {
    MemoryGuard *guard = memory_suspend();
    swapcontext(&fiber->callee, &fiber->caller);
    memory_resume(guard);
}

#endif
