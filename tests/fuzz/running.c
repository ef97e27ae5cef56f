/* Runs the runner on a fuzzer's input. */
#include "tests/fuzz/fuzz.h"

#include "runner/pipeline/pipeline.h"
#include "support/system.h"

#include <stdlib.h>

enum { STEP_LIMIT = 1000 };

typedef struct Inputs {
    InputFile pipeline, container;
} Inputs;

Bytes fuzz_copy_shader(Arena *arena) {
    Bytes container;
    if (system_read_file(arena, COPY_SHADER_PATH, &container, NULL))
        abort();
    return container;
}

static Status run(Session *session, const void *argument) {
    const Inputs *inputs = argument;
    InputFile container = inputs->container;
    return pipeline_run(session, inputs->pipeline,
                        (RunOptions){.step_limit = STEP_LIMIT, .containers = {&container, 1}});
}

void fuzz_run(Bytes pipeline, Bytes container) {
    Session session;
    session_open(&session);
    session_run(&session, run, &(Inputs){{"pipeline.yaml", pipeline}, {"shader.dxil", container}});
    session_close(&session);
}
