/* What one use of the runner owns, and how it gives up. */
#pragma once

#include "support/buffer.h"

#include <llvm-c/Core.h>
#include <setjmp.h>
#include <stdbool.h>

typedef enum {
    STATUS_SUCCESS,
    STATUS_DIFFERENT, /* from the expected results, or from the other container */
    STATUS_UNDECIDED,
    STATUS_ERROR,
} Status;

typedef struct Session {
    Arena arena;
    LLVMContextRef llvm;
    Buffer output, messages;
    jmp_buf *failed; /* of the innermost task */
} Session;

typedef Status SessionTask(Session *session, const void *argument);

void session_open(Session *session);
/* What the task returns, or STATUS_ERROR if it fails. */
Status session_run(Session *session, SessionTask *task, const void *argument);
void session_close(Session *session);

/* Adds "`place`: `severity`: ..." to the messages, as one line. */
void session_report(Session *session, const char *place, const char *severity, const char *format,
                    va_list arguments) __attribute__((nonnull(4)));
void session_say(Session *session, const char *place, const char *severity, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* Reports an error and leaves the task. */
_Noreturn void session_fail(Session *session, const char *place, const char *format, ...)
    __attribute__((format(HOST_PRINTF, 3, 4)));

typedef struct InputFile {
    const char *path;
    Bytes contents;
} InputFile;

InputFile session_read(Session *session, const char *path);
