/* Writes files so that no failure, signal or power cut leaves one in part. */
#include "support/path.h"
#include "support/system.h"
#include "support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NEW_FILE_MODE = 0666,
    NEW_FOLDER_MODE = 0777,
    COMPARED_AT_ONCE = 8192,
    SIGNALLED_STATUS = 128, /* and its number, as in a shell */
};

typedef struct Output {
    Arena *arena;
    const char *path;
    Bytes contents;
    Durability durability;
} Output;

/* A signal's handler can reach only such variables. */
static atomic_int pending_signal, temporary_count;

static void obey_pending_signal(void) {
    if (pending_signal && !temporary_count) {
        signal(pending_signal, SIG_DFL);
        raise(pending_signal);
        /* The first process of a container cannot be ended that way. */
        _exit(SIGNALLED_STATUS + pending_signal);
    }
}

static void on_signal(int number) {
    pending_signal = number;
    obey_pending_signal();
}

void system_delay_interrupts(void) {
    static const int SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU, SIGXFSZ};
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_NODEFER}, inherited;
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        if (sigaction(SIGNALS[i], &action, &inherited) == 0 && inherited.sa_handler == SIG_IGN)
            sigaction(SIGNALS[i], &inherited, NULL);
    /* While this is ignored, which is inherited, a child leaves no exit status. */
    signal(SIGCHLD, SIG_DFL);
}

/* After a signal, it waits for the thread with the last temporary file to end the process. */
static void end_temporary(void) {
    temporary_count--;
    obey_pending_signal();
    while (pending_signal)
        pause();
}

static void begin_temporary(void) {
    temporary_count++;
    if (pending_signal)
        end_temporary();
}

static int write_all(int file, Bytes contents) {
    for (size_t done = 0; done < contents.size;) {
        ssize_t count = write(file, contents.data + done, contents.size - done);
        if (count >= 0)
            done += (size_t)count;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

static int close_after(int file, int error) {
    return close(file) != 0 && !error ? errno : error;
}

static int write_special(const char *path, int flags, Bytes contents) {
    int file = open(path, O_WRONLY | O_CLOEXEC | flags);
    return file < 0 ? errno : close_after(file, write_all(file, contents));
}

/* A file system may commit a rename half a minute before it writes the data, and a power cut in
 * between leaves an empty file with a new date. Waiting for the disk takes several times as long as
 * a compile, so by default the data is only sent ahead, as ext4 does for a file that replaces
 * another. */
static int send_to_disk(int file, Durability durability) {
    if (durability == WRITE_WAIT_FOR_DISK)
        return fsync(file) == 0 ? 0 : errno;
    sync_file_range(file, 0, 0, SYNC_FILE_RANGE_WRITE);
    return 0;
}

/* Only root may give a file away, and not every file system has modes. */
static void inherit_permissions(int file, const struct stat *old) {
    if (fchown(file, old->st_uid, old->st_gid) != 0)
        (void)!fchown(file, (uid_t)-1, old->st_gid);
    fchmod(file, old->st_mode & ACCESSPERMS);
}

static int write_and_rename(const Output *output, const struct stat *old, const char *temporary) {
    mode_t mode = old ? old->st_mode & ACCESSPERMS : NEW_FILE_MODE;
    int file = open(temporary, O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, mode);
    if (file < 0)
        return errno;
    if (old)
        inherit_permissions(file, old);
    int error = write_all(file, output->contents);
    error = close_after(file, error ? error : send_to_disk(file, output->durability));
    if (!error && rename(temporary, output->path) != 0)
        error = errno;
    if (error)
        unlink(temporary);
    return error;
}

/* The temporary file is in the same folder, since a rename cannot cross file systems. `old` is NULL
 * if there is no file yet. */
static int replace_file(const Output *output, const struct stat *old) {
    int error;
    do {
        const char *temporary = arena_format(output->arena, "%.*s.hlslc-%llx.tmp",
                                             (int)path_folder_length(output->path), output->path,
                                             (unsigned long long)system_nanoseconds());
        begin_temporary();
        error = write_and_rename(output, old, temporary);
        end_temporary();
    } while (error == EEXIST);
    return error;
}

static bool holds(int file, Bytes contents) {
    uint8_t chunk[COMPARED_AT_ONCE];
    for (size_t done = 0; done < contents.size;) {
        ssize_t count = read(file, chunk, sizeof chunk);
        if (count <= 0 || (size_t)count > contents.size - done ||
            memcmp(chunk, contents.data + done, (size_t)count) != 0)
            return false;
        done += (size_t)count;
    }
    return true;
}

/* Most outputs of a rebuild come out as they were, and a new date puts nothing at risk. The date of
 * a file with other names is not ours to change. */
static bool touch_if_unchanged(const Output *output, const struct stat *old) {
    if (old->st_nlink != 1 || (size_t)old->st_size != output->contents.size ||
        output->durability == WRITE_WAIT_FOR_DISK)
        return false;
    int file = open(output->path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool is_touched = holds(file, output->contents) && futimens(file, NULL) == 0;
    close(file);
    return is_touched;
}

int system_make_parent_folders(Arena *arena, const char *path) {
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        const char *folder = arena_string(arena, path, (size_t)(slash - path));
        if (mkdir(folder, NEW_FOLDER_MODE) != 0 && errno != EEXIST)
            return errno;
    }
    return 0;
}

/* Those but the first stand for whatever the caller has opened, which may be a regular file. */
bool system_names_stream(const char *path) {
    return strcmp(path, "/dev/null") == 0 || strcmp(path, "/dev/stdout") == 0 ||
           strcmp(path, "/dev/stderr") == 0 || text_starts_with(path, "/dev/fd/") ||
           text_starts_with(path, "/proc/self/fd/");
}

/* A link stays, and the file that it leads to is replaced. Sets the output's path to that. */
static int write_in_existing_folder(Output *output) {
    struct stat old;
    int error = lstat(output->path, &old) == 0 ? 0 : errno;
    bool is_link = !error && S_ISLNK(old.st_mode);
    if (is_link)
        error = stat(output->path, &old) == 0 ? 0 : errno;
    if (error && error != ENOENT)
        return error;
    if (!error && !S_ISREG(old.st_mode))
        return write_special(output->path, 0, output->contents);
    if (is_link)
        output->path =
            system_resolve_path(output->arena, &(ResolvedFolders){output->arena}, output->path);
    if (error)
        return replace_file(output, NULL);
    return touch_if_unchanged(output, &old) ? 0 : replace_file(output, &old);
}

int system_write_file(Arena *arena, const char *path, Bytes contents, Durability durability) {
    if (system_names_stream(path))
        return write_special(path, O_APPEND, contents);
    Output output = {arena, path, contents, durability};
    int error = write_in_existing_folder(&output);
    if (error != ENOENT)
        return error;
    error = system_make_parent_folders(arena, output.path);
    return error ? error : write_in_existing_folder(&output);
}

int system_write_stream(Stream stream, Bytes contents) {
    return write_all((int)stream, contents);
}

bool system_is_terminal(Stream stream) {
    const char *kind = getenv("TERM");
    return kind && strcmp(kind, "dumb") != 0 && isatty((int)stream);
}
