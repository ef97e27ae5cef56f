/* Finds and runs other programs. */
#include "support/path.h"
#include "support/windows/win32.h"

#include <errno.h>
#include <wchar.h>

enum { CHILD_INPUT, CHILD_OUTPUT, CHILD_ERRORS, CHILD_STREAM_COUNT };

#define FIRST_EXCEPTION_STATUS 0xC0000000

typedef struct Child {
    HANDLE streams[CHILD_STREAM_COUNT];
    HANDLE job; /* closing it ends the child */
    PROCESS_INFORMATION process;
} Child;

const char *win32_path_beside(Arena *arena, HMODULE module, const char *name) {
    wchar_t *own = NEW_ARRAY(arena, wchar_t, UNICODE_STRING_MAX_CHARS + 1);
    if (!GetModuleFileNameW(module, own, UNICODE_STRING_MAX_CHARS))
        return NULL;
    const char *path = win32_narrow(arena, own);
    return arena_format(arena, "%.*s%s", (int)path_folder_length(path), path, name);
}

const char *system_find_beside_program(Arena *arena, const char *name) {
    const char *path = win32_path_beside(arena, NULL, name);
    return path && system_exists(path) ? path : NULL;
}

/* As the C runtime reads it: backslashes are doubled where a quote follows them. */
static void append_quoted(Buffer *line, const char *word) {
    buffer_u8(line, '"');
    for (size_t backslashes = 0;; word++) {
        size_t escapes = *word == '"' ? backslashes + 1 : *word ? 0 : backslashes;
        memset(buffer_extend(line, escapes), '\\', escapes);
        if (!*word)
            break;
        buffer_u8(line, (uint8_t)*word);
        backslashes = *word == '\\' ? backslashes + 1 : 0;
    }
    buffer_u8(line, '"');
}

static wchar_t *command_line(Arena *arena, const char *const *words) {
    Buffer line = {.arena = arena};
    for (; *words; words++) {
        append_quoted(&line, *words);
        if (words[1])
            buffer_u8(&line, ' ');
    }
    return win32_widen(arena, buffer_text(&line));
}

static void free_environment(void *environment) {
    FreeEnvironmentStringsW(environment);
}

/* One string after another, and an empty one. */
static wchar_t *environment_with(Arena *arena, const char *variable) {
    wchar_t *ours = GetEnvironmentStringsW();
    if (!ours)
        memory_exhausted();
    DEFER(free_environment, ours);
    const wchar_t *added = win32_widen(arena, variable), *end = ours;
    while (*end)
        end += wcslen(end) + 1;
    size_t added_count = wcslen(added) + 1, our_count = (size_t)(end - ours);
    wchar_t *all = NEW_ARRAY(arena, wchar_t, added_count + our_count + 1);
    wmemcpy(wmemcpy(all, added, added_count) + added_count, ours, our_count);
    return all;
}

/* Unlike a pipe, a file never makes the child wait for us. It goes when it is closed. */
static int open_stream(HANDLE *stream) {
    wchar_t folder[MAX_PATH + 1], path[MAX_PATH];
    if (!GetTempPathW(COUNT_OF(folder), folder) || !GetTempFileNameW(folder, L"dxc", 0, path))
        return win32_last_error();
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    *stream = CreateFileW(path, GENERIC_READ | GENERIC_WRITE, SHARE_ALL, &inherited, OPEN_EXISTING,
                          FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    return *stream == INVALID_HANDLE_VALUE ? win32_last_error() : 0;
}

static int prepare(Child *child) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    child->job = CreateJobObjectW(NULL, NULL);
    if (!child->job || !SetInformationJobObject(child->job, JobObjectExtendedLimitInformation,
                                                &limits, sizeof limits))
        return win32_last_error();
    int error = 0;
    for (int i = 0; i < CHILD_STREAM_COUNT && !error; i++)
        error = open_stream(&child->streams[i]);
    return error;
}

/* The child is in its job from the start, and inherits no streams of other threads' children. */
static LPPROC_THREAD_ATTRIBUTE_LIST attributes_of(Arena *arena, Child *child) {
    enum { COUNT = 2 };
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, COUNT, 0, &size);
    LPPROC_THREAD_ATTRIBUTE_LIST list = arena_alloc(arena, size);
    InitializeProcThreadAttributeList(list, COUNT, 0, &size);
    UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, child->streams,
                              sizeof child->streams, NULL, NULL);
    UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, &child->job,
                              sizeof child->job, NULL, NULL);
    return list;
}

static int start(Arena *arena, Child *child, const char *const *words, const char *variable) {
    const wchar_t *program = win32_path(arena, words[0]);
    /* Windows would give a batch file to cmd, which reads a command line by other rules. */
    if (!GetBinaryTypeW(program, &(DWORD){0}))
        return system_exists(words[0]) ? ENOEXEC : ENOENT;
    STARTUPINFOEXW startup = {{.cb = sizeof startup,
                               .dwFlags = STARTF_USESTDHANDLES,
                               .hStdInput = child->streams[CHILD_INPUT],
                               .hStdOutput = child->streams[CHILD_OUTPUT],
                               .hStdError = child->streams[CHILD_ERRORS]},
                              attributes_of(arena, child)};
    bool is_started = CreateProcessW(program, command_line(arena, words), NULL, NULL, TRUE,
                                     CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
                                     environment_with(arena, variable), NULL, &startup.StartupInfo,
                                     &child->process);
    int error = is_started ? 0 : win32_last_error();
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    return error;
}

static int read_stream(Arena *arena, HANDLE stream, Bytes *text) {
    SetFilePointer(stream, 0, NULL, FILE_BEGIN);
    return win32_read_all(arena, stream, 0, text);
}

static int wait_for(Arena *arena, const Child *child, ProgramEnd *end) {
    DWORD status;
    WaitForSingleObject(child->process.hProcess, INFINITE);
    if (!GetExitCodeProcess(child->process.hProcess, &status))
        return win32_last_error();
    if (status >= FIRST_EXCEPTION_STATUS && (int)status < -UINT8_MAX)
        end->death = arena_format(arena, "Exception 0x%08lX", status);
    else
        end->status = (int)status;
    int error = read_stream(arena, child->streams[CHILD_OUTPUT], &end->output);
    return error ? error : read_stream(arena, child->streams[CHILD_ERRORS], &end->errors);
}

static void dispose_child(void *argument) {
    Child *child = argument;
    win32_close(&child->job);
    win32_close(&child->process.hProcess);
    win32_close(&child->process.hThread);
    for (int i = 0; i < CHILD_STREAM_COUNT; i++)
        win32_close(&child->streams[i]);
}

int system_run_program(Arena *arena, const char *const *words, const char *variable,
                       ProgramEnd *end) {
    Child child = {0};
    DEFER(dispose_child, &child);
    *end = (ProgramEnd){0};
    int error = prepare(&child);
    if (!error)
        error = start(arena, &child, words, variable);
    return error ? error : wait_for(arena, &child, end);
}
