/* What a user asks to be told while a shader runs. It goes straight to standard error. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { DEFAULT_PROGRESS_SECONDS = 2 };

/* One serves all the passes of a pipeline. */
typedef struct Observer {
    bool follows;
    uint32_t followed[3]; /* an SV_DispatchThreadID, a pixel, or a vertex */
    uint64_t progress_seconds;

    /* These start as zero. */
    uint64_t steps_unseen; /* since the clock was read */
    uint64_t shown_at;     /* when progress was last shown, or the first run began */
    bool has_open_line;    /* on a terminal */
} Observer;

/* Takes a terminal's line of progress away, to make room for messages. `observer` may be NULL. */
void progress_erase(Observer *observer);
