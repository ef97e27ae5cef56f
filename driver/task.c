#include "driver/task.h"

#include <assert.h>

Invocation task_invocation(Arena *arena, const Task *task) {
    Arguments arguments = permutation_at(arena, &task->line->permutations, task->permutation);
    Invocation invocation = invocation_of(arena, &arguments);
    /* Its warnings were given once, for the whole line. */
    Report unheard = report_new(arena, task->line->origin);
    invocation_settle(&unheard, &invocation);
    assert(!unheard.failed);
    return invocation;
}

Bytes task_source(const Task *task, const Invocation *invocation) {
    return invocation->reads_standard_input ? task->line->standard_input->contents : (Bytes){0};
}

Strings task_other_inputs(Arena *arena, const Task *task, const Options *options) {
    Strings paths = {0};
    VEC_EACH (path, task->line->files)
        VEC_PUSH(arena, paths, *path);
    options_list_attachments(arena, options, &paths);
    return paths;
}
