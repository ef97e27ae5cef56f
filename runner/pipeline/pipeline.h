/* A pipeline file, in the format of llvm/offload-test-suite: data, where it is bound, and what the
 * shader must make of it. */
#pragma once

#include "runner/machine/dispatch.h"
#include "runner/pipeline/document.h"
#include "support/map.h"

typedef struct RunOptions {
    uint32_t wave_size;  /* 0 for the default */
    uint64_t step_limit; /* for each group */
    bool is_strict, is_quiet;
    Observer *observer; /* may be NULL */
} RunOptions;

/* Runs the program, prints the buffers and applies the Results. */
Status pipeline_run(Session *session, InputFile file, const Program *program, RunOptions options);

/* The rest is shared by the files that do that. */

typedef enum { NOTATION_HEX, NOTATION_UNSIGNED, NOTATION_SIGNED, NOTATION_REAL } Notation;

typedef struct DataFormat {
    char name[8];
    NumberType type;
    Notation notation;
} DataFormat;

/* An entry of Buffers. The elements of a resource array lie end to end. */
typedef struct DataBuffer {
    const char *name;
    const DataFormat *format;
    uint32_t channels, stride, array_size;
    uint8_t *data;
    size_t element_size;
    uint32_t extent[3], levels; /* 0 without OutputProps */
    const Resource *counted;    /* the resources that hold its counters, if it has any */
} DataBuffer;

typedef struct Pipeline {
    Document *document;
    Arena *arena;
    Node root;
    const Program *program;
    VEC(DataBuffer) buffers;
    BytesMap bound; /* Resource, by Binding */
    Map primitives; /* Primitives, by the node of their BLAS */
} Pipeline;

/* buffers.c */
void read_buffers(Pipeline *p);
DataBuffer *find_buffer(Pipeline *p, Node name);
/* Of all its elements together. */
size_t buffer_value_count(const DataBuffer *buffer);
uint64_t buffer_value(const DataBuffer *buffer, size_t index);
void print_value(Buffer *out, const DataFormat *format, uint64_t bits);
void print_buffers(const Pipeline *p, Buffer *out);

/* bindings.c */
ResourceSource bind_resources(Pipeline *p);
/* One for each element of the buffer, as a typed buffer. */
Resource *buffer_resources(Pipeline *p, const DataBuffer *buffer);
/* Returns the one that it replaces, or NULL. */
const Resource *bind_resource(Pipeline *p, Binding binding, Resource *resource);

/* draw.c */
/* Sets the dispatch's draw and groups. */
void read_draw(Pipeline *p, Dispatch *dispatch);

/* root_signature.c */
typedef VEC(Binding) Bindings;
/* Binds the static samplers of the program's root signature, and returns where each of its root
 * parameters lies. A descriptor table has CLASS_NONE. */
Bindings apply_root_signature(Pipeline *p);

/* scenes.c */
/* One resource for each element of the TLAS. */
Resource *read_scenes(Pipeline *p, Node name, uint32_t *count);

/* results.c */
/* Adds a message for each rule that does not hold. */
bool check_results(Pipeline *p);
