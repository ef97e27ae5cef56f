/* Finds and runs other programs. */
#include "support/path.h"
#include "support/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_AT_ONCE = 16384, NOT_STARTED_STATUS = 127 };

/* What a child says through pipes. The first gets an errno value if its program cannot start. */
enum { PIPE_FAILURE, PIPE_OUTPUT, PIPE_ERRORS, PIPE_COUNT };
enum { READ_END, WRITE_END };

typedef struct Child {
    pid_t id;                 /* 0 if there is none to wait for */
    int pipes[PIPE_COUNT][2]; /* -1 where closed */
} Child;

const char *system_variable(Arena *arena, const char *name) {
    const char *value = getenv(name);
    return value && *value ? arena_string(arena, value, strlen(value)) : NULL;
}

static const char *existing_beside(Arena *arena, const char *program, const char *name) {
    int length = (int)path_folder_length(program);
    const char *path = arena_format(arena, "%.*s%s%s", length, program, length ? "" : "./", name);
    return system_exists(path) ? path : NULL;
}

const char *system_find_beside_program(Arena *arena, const char *name) {
    /* Unlike argv[0], this is the path that the kernel was given. */
    const char *started_as = (const char *)getauxval(AT_EXECFN); // NOLINT(*-no-int-to-ptr)
    const char *path = started_as ? existing_beside(arena, started_as, name) : NULL;
    if (path)
        return path;
    const char *file = system_resolve_path(arena, &(ResolvedFolders){arena}, "/proc/self/exe");
    return existing_beside(arena, file, name);
}

static void close_end(int *end) {
    if (*end >= 0)
        close(*end);
    *end = -1;
}

static void dispose_child(void *argument) {
    Child *child = argument;
    for (int i = 0; i < PIPE_COUNT; i++) {
        close_end(&child->pipes[i][READ_END]);
        close_end(&child->pipes[i][WRITE_END]);
    }
    if (child->id > 0 && kill(child->id, SIGKILL) == 0)
        waitpid(child->id, NULL, 0);
}

static char **environment_with(Arena *arena, const char *variable) {
    size_t count = 0;
    while (environ && environ[count])
        count++;
    char **all = NEW_ARRAY(arena, char *, count + 2);
    all[0] = (char *)variable;
    for (size_t i = 0; i < count; i++)
        all[i + 1] = environ[i];
    return all;
}

static _Noreturn void become_program(const Child *child, char **words, char **environment) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(child->pipes[PIPE_OUTPUT][WRITE_END], STDOUT_FILENO);
    dup2(child->pipes[PIPE_ERRORS][WRITE_END], STDERR_FILENO);
    execve(words[0], words, environment);
    (void)!write(child->pipes[PIPE_FAILURE][WRITE_END], &errno, sizeof errno);
    _exit(NOT_STARTED_STATUS);
}

/* posix_spawn cannot tie a child's life to ours, and fork would copy the page tables of a whole
 * batch for each job. */
static pid_t spawn(const Child *child, char **words, char **environment) {
    pid_t id = vfork(); // NOLINT(clang-analyzer-security.insecureAPI.vfork)
    if (id == 0)
        become_program(child, words, environment); // NOLINT(clang-analyzer-unix.Vfork)
    return id;
}

static int start(Child *child, char **words, char **environment) {
    for (int i = 0; i < PIPE_COUNT; i++)
        if (pipe2(child->pipes[i], O_CLOEXEC) != 0)
            return errno;
    child->id = spawn(child, words, environment);
    if (child->id < 0)
        return errno;
    for (int i = 0; i < PIPE_COUNT; i++)
        close_end(&child->pipes[i][WRITE_END]);
    return 0;
}

static void read_some(int *end, Buffer *text) {
    uint8_t chunk[READ_AT_ONCE];
    ssize_t count = read(*end, chunk, sizeof chunk);
    if (count > 0)
        buffer_append(text, chunk, (size_t)count);
    else if (count == 0 || errno != EINTR)
        close_end(end);
}

/* All at once, since the child stops at any pipe that is full. */
static int read_pipes(Child *child, Buffer texts[PIPE_COUNT]) {
    for (;;) {
        struct pollfd ends[PIPE_COUNT];
        bool is_open = false;
        for (int i = 0; i < PIPE_COUNT; i++) {
            ends[i] = (struct pollfd){child->pipes[i][READ_END], POLLIN};
            is_open |= ends[i].fd >= 0;
        }
        if (!is_open)
            return 0;
        if (poll(ends, PIPE_COUNT, -1) < 0 && errno != EINTR)
            return errno;
        for (int i = 0; i < PIPE_COUNT; i++)
            if (ends[i].revents)
                read_some(&child->pipes[i][READ_END], &texts[i]);
    }
}

static int wait_for(Child *child, ProgramEnd *end) {
    pid_t id = child->id;
    child->id = 0;
    int status;
    while (waitpid(id, &status, 0) < 0)
        if (errno != EINTR)
            return errno;
    if (WIFEXITED(status))
        end->status = WEXITSTATUS(status);
    else
        end->death = sigdescr_np(WTERMSIG(status)) ? sigdescr_np(WTERMSIG(status)) : "Signal";
    return 0;
}

int system_run_program(Arena *arena, const char *const *words, const char *variable,
                       ProgramEnd *end) {
    Child child = {.pipes = {{-1, -1}, {-1, -1}, {-1, -1}}};
    DEFER(dispose_child, &child);
    Buffer texts[PIPE_COUNT] = {{arena}, {arena}, {arena}};
    int error = start(&child, (char **)words, environment_with(arena, variable));
    if (!error)
        error = read_pipes(&child, texts);
    if (!error && texts[PIPE_FAILURE].size == sizeof error)
        memcpy(&error, texts[PIPE_FAILURE].data, sizeof error);
    *end = (ProgramEnd){buffer_bytes(&texts[PIPE_OUTPUT]), buffer_bytes(&texts[PIPE_ERRORS])};
    return error ? error : wait_for(&child, end);
}
