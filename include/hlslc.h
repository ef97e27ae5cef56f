/* libhlslc: compiles HLSL compute, vertex and pixel shaders to signed DXIL containers.
 *
 * It needs no set-up and no call affects another, so any number of threads may call it at
 * once. It never prints, and never ends the process: a compile that runs out of memory fails. */
#ifndef HLSLC_H
#define HLSLC_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct HlslcBytes {
    const void *data;
    size_t size;
} HlslcBytes;

/* What a compile can make, and the option that asks for it. */
typedef enum HlslcOutput {
    HLSLC_CONTAINER,       /* -Fo; hlslc_compile makes it unasked */
    HLSLC_HEADER,          /* -Fh */
    HLSLC_LISTING,         /* -Fc */
    HLSLC_REFLECTION,      /* -Fre */
    HLSLC_REFLECTION_JSON, /* --reflect */
    HLSLC_ROOT_SIGNATURE,  /* -Frs */
    HLSLC_HASH,            /* -Fsh */
    HLSLC_DEBUG_INFO,      /* -Fd */
    HLSLC_PRIVATE_DATA,    /* -getprivate */
    HLSLC_PREPROCESSED,    /* -P */
    HLSLC_LLVM_IR,         /* -emit-llvm or --dump-after */
    HLSLC_DEPENDENCIES,    /* -M */
    HLSLC_INCLUDES,        /* -Vi */
    HLSLC_TIME_REPORT,     /* -ftime-report */
    HLSLC_MESSAGES,        /* errors and warnings, as text; always made */
    HLSLC_STRUCTS,         /* --structs */
    HLSLC_OUTPUT_COUNT
} HlslcOutput;

/* Is asked for each path at which an include may be, in search order, and returns false if no file
 * is there. The contents must hold until it is called again or the compile ends. It runs on the
 * thread and stack that called hlslc_compile, and may throw. */
typedef bool HlslcInclude(void *user, const char *path, HlslcBytes *contents);

/* Leave zero what you do not need. */
typedef struct HlslcRequest {
    const char *const *arguments; /* dxc's, without the program's name */
    size_t argument_count;
    HlslcBytes source;     /* stands for the input file, whose name is then optional */
    HlslcInclude *include; /* stands for the disk */
    void *user;
    unsigned outputs; /* 1 << HlslcOutput for each that is wanted, if no argument asks for it */
} HlslcRequest;

typedef struct HlslcResult HlslcResult;

typedef enum HlslcStatus {
    HLSLC_SUCCEEDED,
    HLSLC_BAD_SHADER,
    HLSLC_BAD_ARGUMENTS,
    HLSLC_NEEDS_DXC, /* a job that hlslc does not do, such as another stage or -spirv */
    HLSLC_OUT_OF_MEMORY
} HlslcStatus;

/* Compiles in memory, and writes no file. The result is never NULL. */
HlslcResult *hlslc_compile(const HlslcRequest *request);
HlslcStatus hlslc_status(const HlslcResult *result);
bool hlslc_succeeded(const HlslcResult *result);
/* `data` is NULL if the output was not made. Otherwise a NUL follows it, so text is a string. */
HlslcBytes hlslc_output(const HlslcResult *result, HlslcOutput output);
void hlslc_free(HlslcResult *result);

/* What stands for a terminal in hlslc_run. No two calls overlap, but any thread may make them. They
 * must return. */
typedef struct HlslcConsole {
    /* Standard output. Returns 0, or an errno value. */
    int (*print)(void *user, HlslcBytes text);
    /* All the messages of one job. */
    void (*report)(void *user, HlslcBytes text);
    /* After each of several jobs; may be NULL. */
    void (*progress)(void *user, size_t done, size_t total);
    void *user;
    bool color;      /* messages may hold escape sequences */
    bool is_exiting; /* the process ends next, so memory need not be released */
} HlslcConsole;

/* Does what the hlslc command does, batches and files included, and returns its exit status. */
int hlslc_run(const char *const *arguments, size_t argument_count, const HlslcConsole *console);

/* Such as "1.2.3". */
const char *hlslc_version(void);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
