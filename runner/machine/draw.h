/* Where vertex and pixel shaders get their inputs and leave their outputs. There is no rasteriser:
 * vertices and pixels are the threads of groups, and the caller says what each one reads. */
#pragma once

#include "runner/program.h"

/* A pixel. A vertex has its index as `x`. */
typedef struct Point {
    uint32_t x, y;
} Point;

typedef enum {
    POINT_ABSENT,
    POINT_HELPER, /* runs only for the sake of its quad, and writes nothing */
    POINT_COVERED,
} Presence;

/* One component of an input or an output. */
typedef struct Access {
    Point point;
    const Semantic *semantic;
    uint32_t column;
    NumberType type;
    /* Of an input: the operation, and the offset, the sample or the vertex that it names. */
    DxOp op;
    int32_t where[2];
} Access;

typedef struct Draw {
    void *context;
    Presence (*presence)(void *context, Point point);
    uint64_t (*read)(void *context, const Access *input);
    /* A covered point ends with either a discard, or a write of each output that it has stored. */
    void (*write)(void *context, const Access *output, uint64_t bits);
    void (*discard)(void *context, Point point);
} Draw;

static inline Point thread_point(const Program *program, const uint32_t group[3],
                                 const uint32_t thread[3]) {
    return (Point){group[0] * program->group_size[0] + thread[0],
                   group[1] * program->group_size[1] + thread[1]};
}

/* Whether the input is a vertex's index, or a coordinate of a pixel's centre. */
static inline bool tells_point(const Semantic *semantic, uint32_t column) {
    return semantic->system_value == SV_VERTEX_ID ||
           (semantic->system_value == SV_POSITION && column < 2);
}

/* The value of such an input. */
uint64_t point_value(const Access *input);
/* "pixel (3, 4)" or "vertex 3" */
const char *point_name(Arena *arena, Stage stage, Point point);
