/* The hlslc command: libhlslc with a terminal. */
#include "include/hlslc.h"
#include "support/system.h"

#include <stdio.h>
#include <stdlib.h>

#define ERASE_LINE "\r\033[K"

typedef struct Terminal {
    bool shows_progress; /* on its last line, which the next text must erase */
} Terminal;

static void erase_progress(Terminal *terminal) {
    if (terminal->shows_progress)
        fputs(ERASE_LINE, stderr);
    terminal->shows_progress = false;
}

static int print(void *terminal, HlslcBytes text) {
    erase_progress(terminal);
    return system_write_stream(STREAM_OUTPUT, (Bytes){text.data, text.size});
}

static void report(void *terminal, HlslcBytes text) {
    erase_progress(terminal);
    system_write_stream(STREAM_ERROR, (Bytes){text.data, text.size});
}

static void progress(void *terminal, size_t done, size_t total) {
    fprintf(stderr, "\r[%zu/%zu]", done, total);
    ((Terminal *)terminal)->shows_progress = true;
}

int main(int argc, char **argv) {
    system_delay_interrupts();
    Terminal terminal = {0};
    bool is_watched = system_is_terminal(STREAM_ERROR);
    HlslcConsole console = {
        .print = print,
        .report = report,
        .progress = is_watched ? progress : NULL,
        .user = &terminal,
        .color = is_watched && !getenv("NO_COLOR"),
        /* LeakSanitizer looks for leaks only at an orderly exit. */
        .is_exiting = !ARENA_CHECKED,
    };
    int status = hlslc_run((const char *const *)argv + 1, (size_t)argc - 1, &console);
    erase_progress(&terminal);
    if (console.is_exiting)
        system_exit(status);
    return status;
}
