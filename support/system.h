/* Every call that the compiler makes to the operating system, so that a port is one file.
 * A function that can fail returns 0, or an errno value for system_error_text. */
#pragma once

#include "support/buffer.h"
#include "support/vec.h"

#include <pthread.h>
#include <stdbool.h>

const char *system_error_text(int error);

/* Equal for all the paths that lead to one file. */
typedef struct FileIdentity {
    uint64_t device, inode;
} FileIdentity;

int system_identify_file(const char *path, FileIdentity *identity);
/* Reads a file or a pipe to its end. A NUL follows the contents. `identity` may be NULL. */
int system_read_file(Arena *arena, const char *path, Bytes *contents, FileIdentity *identity);
/* Whether the error says that no file has this name, which is so of a folder too. */
bool system_is_missing(int error);
bool system_exists(const char *path);

/* The names in a folder, sorted and without "." and "..". Empty if it cannot be read. */
typedef VEC(const char *) FolderNames;
FolderNames system_list_folder(Arena *arena, const char *path);

/* Makes the missing folders, and replaces the file in one step, so that a failure leaves the
 * previous file whole. A device or a pipe is written to instead. */
int system_write_file(Arena *arena, const char *path, Bytes contents);

typedef enum { STREAM_OUTPUT = 1, STREAM_ERROR = 2 } Stream;
int system_write_stream(Stream stream, Bytes contents);
/* Whether a person is watching, on a terminal that understands escape sequences. */
bool system_is_terminal(Stream stream);

/* On a clock that never goes back. */
uint64_t system_nanoseconds(void);
/* Of the cores that this process may use. */
uint32_t system_core_count(void);

typedef void SystemTask(void *argument);

/* Calls `task` on a stack of its own, deep enough for any input within the compiler's limits.
 * Only the part that is touched takes memory. The task has the default locale and rounding. */
int system_run_on_large_stack(SystemTask *task, void *argument);
/* Calls `task` on up to `count` threads at once, each with a large stack, and waits for them. */
int system_run_in_parallel(uint32_t count, SystemTask *task, void *argument);

/* A lock, with a way to wait for a change in what it guards. A zeroed Monitor is ready. */
typedef struct Monitor {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
} Monitor;

void monitor_enter(Monitor *monitor);
void monitor_leave(Monitor *monitor);
/* Leaves the monitor until another thread notifies it. */
void monitor_wait(Monitor *monitor);
void monitor_notify(Monitor *monitor);

/* Makes malloc take its memory in few faults, and keep it. It is for a program, not a library. */
void system_tune_heap(void);
/* Ends the process without running destructors or releasing memory first. */
_Noreturn void system_exit(int status);
