/* What one use of the runner owns, and how it gives up. */
#include "runner/session.h"

#include "support/system.h"
#include "support/text.h"

void session_open(Session *session) {
    *session = (Session){.llvm = LLVMContextCreate()};
    session->output.arena = session->messages.arena = &session->arena;
}

Status session_run(Session *session, SessionTask *task, const void *argument) {
    jmp_buf failed, *outer = session->failed;
    volatile Status status = STATUS_ERROR;
    session->failed = &failed;
    if (!setjmp(failed))
        status = task(session, argument);
    session->failed = outer;
    return status;
}

void session_close(Session *session) {
    LLVMContextDispose(session->llvm);
    arena_free(&session->arena);
}

void session_report(Session *session, const char *place, const char *severity, const char *format,
                    va_list arguments) {
    Buffer message = {&session->arena};
    buffer_print(&message, "%s: %s: ", place, severity);
    buffer_vprint(&message, format, arguments);
    text_print_on_one_line(&session->messages, buffer_text(&message));
    buffer_print(&session->messages, "\n");
}

void session_say(Session *session, const char *place, const char *severity, const char *format,
                 ...) {
    va_list arguments;
    va_start(arguments, format);
    session_report(session, place, severity, format, arguments);
    va_end(arguments);
}

void session_fail(Session *session, const char *place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    session_report(session, place, "error", format, arguments);
    va_end(arguments);
    longjmp(*session->failed, 1);
}

InputFile session_read(Session *session, const char *path) {
    InputFile file = {.path = path};
    int error = system_read_file(&session->arena, path, &file.contents, NULL);
    if (error)
        session_fail(session, path, "cannot read it: %s", system_error_text(error));
    return file;
}
