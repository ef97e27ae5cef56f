/* Every call that the compiler makes to the operating system, which posix/ and windows/ each
 * carry out. Text is UTF-8. A function that can fail returns 0, or an error for system_error_text,
 * which is an errno value wherever there is one for it. */
#pragma once

#include "host.h"
#include "support/buffer.h"
#include "support/map.h"
#include "support/memory.h"
#include "support/vec.h"

#include <stdbool.h>

/* Files */

const char *system_error_text(int error);

/* Equal for all the paths that lead to one file. Once that is deleted, another may get it. */
typedef struct FileIdentity {
    uint64_t device, inode;
} FileIdentity;

typedef struct FileInfo {
    FileIdentity identity;
    bool is_regular; /* and not a folder, a device or a pipe */
} FileInfo;

int system_identify_file(const char *path, FileInfo *info);
/* Reads a file or a pipe to its end. A NUL follows the contents. `info` may be NULL. */
int system_read_file(Arena *arena, const char *path, Bytes *contents, FileInfo *info);
/* The same for standard input. */
int system_read_input(Arena *arena, Bytes *contents, FileInfo *info);
/* Whether the error says that no file has this name, which is so of a folder too. */
bool system_is_missing(int error);
bool system_exists(const char *path);

/* What system_resolve_path remembers from call to call. Start with `(ResolvedFolders){arena}`. */
typedef struct ResolvedFolders {
    Arena *arena;
    BytesMap by_path;
} ResolvedFolders;

/* The one spelling of the place that `path` names, whether or not a file is there: from the root,
 * through no link, and with forward slashes. */
const char *system_resolve_path(Arena *arena, ResolvedFolders *folders, const char *path);

/* The path in a form that is equal for names that the system does not tell apart. */
const char *system_fold_case(Arena *arena, const char *path);

/* The names in a folder, in no order and without "." and "..". Empty if it cannot be read. */
typedef VEC(const char *) FolderNames;
FolderNames system_list_folder(Arena *arena, const char *path);

/* Outputs */

typedef enum { WRITE_START_TO_DISK, WRITE_WAIT_FOR_DISK } Durability;

/* Makes the missing folders, and replaces the file in one step, so that a failure leaves the
 * previous file whole. A device or a pipe is written to instead. */
int system_write_file(Arena *arena, const char *path, Bytes contents, Durability durability);
int system_make_parent_folders(Arena *arena, const char *path);
/* Whether the path stands for a stream of the process, or for nowhere, rather than for a file. */
bool system_names_stream(const char *path);
/* From now on, a signal that ends the process waits until system_write_file has no temporary file.
 * It is for a program, not a library. */
void system_delay_interrupts(void);

typedef enum { STREAM_OUTPUT = 1, STREAM_ERROR = 2 } Stream;
int system_write_stream(Stream stream, Bytes contents);
/* Whether a person is watching, on a terminal that understands escape sequences. */
bool system_is_terminal(Stream stream);

/* Threads */

typedef void SystemTask(void *argument);

/* Calls `task` on up to `count` threads at once, this one among them, and waits for them. */
void system_run_in_parallel(uint32_t count, SystemTask *task, void *argument);

/* One pointer for each thread, at first NULL. Neither function allocates. */
void *system_thread_pointer(void);
void system_set_thread_pointer(void *pointer);

/* A lock, with a way to wait for a change in what it guards. A zeroed Monitor is ready. */
typedef struct Monitor {
    HostLock mutex;
    HostCondition changed;
} Monitor;

/* Holds the monitor to the end of the block. */
#define MONITOR_HOLD(monitor) \
    monitor_enter(monitor);   \
    DEFER(monitor_leave, monitor)

void monitor_enter(Monitor *monitor);
void monitor_leave(void *monitor);
/* Leaves the monitor until another thread notifies it. */
void monitor_wait(Monitor *monitor);
void monitor_notify(Monitor *monitor);

/* Fibers */

/* A stack on which one task after another runs, in the default locale and rounding. Only the part
 * that is touched takes memory. */
typedef struct Fiber Fiber;

/* NULL if there is no room for it. */
Fiber *fiber_create(size_t stack_size);
/* It may be NULL, but not in the midst of a task. */
void fiber_destroy(Fiber *fiber);
/* Each of these returns when the task has yielded or returned. */
void fiber_start(Fiber *fiber, SystemTask *task, void *argument);
void fiber_resume(Fiber *fiber);
/* From within the task. */
void fiber_yield(Fiber *fiber);

/* Other programs */

/* The path of the file of that name beside this program, or NULL. Where a link led to the program,
 * the link's folder comes first. */
const char *system_find_beside_program(Arena *arena, const char *name);

typedef struct ProgramEnd {
    Bytes output, errors;
    int status;
    const char *death; /* what ended it, if it did not exit */
} ProgramEnd;

/* Runs the file that the first word names, through no shell, and waits for it. NULL follows the
 * last word. `variable`, as NAME=VALUE, is added to its environment. It does not outlive us. */
int system_run_program(Arena *arena, const char *const *words, const char *variable,
                       ProgramEnd *end);

/* The process */

/* NULL if the environment lacks it, or has it empty. */
const char *system_variable(Arena *arena, const char *name);

/* On a clock that never goes back. */
uint64_t system_nanoseconds(void);
/* Of the cores that this process may use. */
uint32_t system_core_count(void);
/* The most bytes that the process may map, touched or not; SIZE_MAX if there is no such cap. */
size_t system_address_cap(void);

/* Makes malloc take its memory in few faults, and keep it. It is for a program, not a library. */
void system_tune_heap(void);
/* Ends the process without running destructors or releasing memory first. */
_Noreturn void system_exit(int status);
