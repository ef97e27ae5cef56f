#include "support/system.h"

#include <stdlib.h>

/* Compiles run on fibers, so this is only for delivering their outputs. */
enum { THREAD_STACK_SIZE = 2 << 20 };

typedef struct Call {
    SystemTask *task;
    void *argument;
} Call;

static void *run_call(void *call) {
    ((Call *)call)->task(((Call *)call)->argument);
    return NULL;
}

void system_run_in_parallel(uint32_t count, SystemTask *task, void *argument) {
    pthread_t *others = count > 1 ? memory_allocate((count - 1) * sizeof *others, false) : NULL;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE);
    Call call = {task, argument};
    uint32_t started = 0;
    while (others && started < count - 1 &&
           pthread_create(&others[started], &attributes, run_call, &call) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    task(argument);
    for (uint32_t i = 0; i < started; i++)
        pthread_join(others[i], NULL);
    free(others);
}

/* In the default model, a library that was loaded late allocates its variables at their first use,
 * and aborts if it cannot. It is volatile since compilers assume that malloc reads none of our
 * variables. */
static _Thread_local void *volatile thread_pointer __attribute__((tls_model("initial-exec")));

void *system_thread_pointer(void) {
    return thread_pointer;
}

void system_set_thread_pointer(void *pointer) {
    thread_pointer = pointer;
}

void monitor_enter(Monitor *monitor) {
    pthread_mutex_lock(&monitor->mutex);
}

void monitor_leave(void *monitor) {
    pthread_mutex_unlock(&((Monitor *)monitor)->mutex);
}

void monitor_wait(Monitor *monitor) {
    pthread_cond_wait(&monitor->changed, &monitor->mutex);
}

void monitor_notify(Monitor *monitor) {
    pthread_cond_broadcast(&monitor->changed);
}
