/* The stages of Direct3D's pipelines. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
#define STAGE(id, ...) STAGE_##id,
#include "support/stages.def"
#undef STAGE
    STAGE_COUNT
} Stage;

/* A set of Stage. */
typedef uint32_t Stages;

enum {
#define STAGE(id, ...) IN_##id = 1 << STAGE_##id,
#include "support/stages.def"
#undef STAGE
    IN_ANY_STAGE = (1 << STAGE_COUNT) - 1,
    IN_THREAD_GROUPS = IN_COMPUTE | IN_MESH | IN_AMPLIFICATION | IN_NODE,
};

static inline bool stages_have(Stages stages, Stage stage) {
    return stages >> stage & 1;
}

typedef struct StageInfo {
    char profile[sizeof "lib"]; /* empty for a stage that only libraries can hold */
    char name[sizeof "amplification"];
    bool is_compiled;
} StageInfo;

extern const StageInfo stage_info[STAGE_COUNT];
