/* Tells how far a long run has got. */
#include "runner/machine/machine.h"
#include "support/system.h"
#include "support/text.h"

#include <inttypes.h>

enum { NANOSECONDS_IN_SECOND = 1000000000 };
#define ERASE_LINE "\r\033[K"

void progress_start(Observer *observer) {
    if (!observer->shown_at)
        observer->shown_at = system_nanoseconds();
}

void progress_erase(Observer *observer) {
    if (!observer || !observer->has_open_line)
        return;
    system_write_stream(STREAM_ERROR, (Bytes){(const uint8_t *)ERASE_LINE, strlen(ERASE_LINE)});
    observer->has_open_line = false;
}

/* A terminal has one line that changes, and a log a line each time. */
void progress_show(Machine *m) {
    Observer *observer = m->dispatch.observer;
    uint64_t now = system_nanoseconds(), total = group_total(&m->dispatch);
    observer->steps_unseen = 0;
    if ((now - observer->shown_at) / NANOSECONDS_IN_SECOND < observer->progress_seconds)
        return;
    progress_erase(observer);
    observer->shown_at = now;
    observer->has_open_line = system_is_terminal(STREAM_ERROR);
    Buffer line = {m->arena};
    text_print_on_one_line(&line, m->program->path);
    buffer_print(&line,
                 ": %" PRIu64 "%% done, at step %" PRIu64 " of group %" PRIu64 " of %" PRIu64 "%s",
                 m->group_number * 100 / total, m->dispatch.step_limit - m->steps_left,
                 m->group_number + 1, total, observer->has_open_line ? "" : "\n");
    system_write_stream(STREAM_ERROR, buffer_bytes(&line));
}
