/* Makes resources of a set of inputs. Whatever a shader asks for is bound and has no end, so no
 * access is out of range. A word is invented when it is first read, to suit what it is read as, and
 * keeps that value for every later run on the set. */
#pragma once

#include "runner/compare/input_set.h"
#include "runner/machine/dispatch.h"

/* A word of an invented resource. */
typedef struct Cell {
    const Resource *resource;
    uint64_t offset;
    uint32_t initial, bits;
    Reading written_as;
    uint32_t epoch;  /* of the last write */
    bool is_written; /* by any run */
} Cell;

enum { MAX_CELLS = 1 << 19 };

typedef struct Inventor {
    Arena *arena;
    const InputSet *set;
    Stage stage;
    bool has_uav_indices;
    bool spreads_uav_indices; /* so far apart that no two are equal */
    uint32_t epoch;           /* a plain load sees only the writes of this one */
    BytesMap resources, outputs;
    uint64_t accesses;
    uint32_t uav_count, cell_count;
    Cell overflow;       /* stands for all words beyond MAX_CELLS */
    VEC(Cell *) written; /* in the order of their first writes */
} Inventor;

Inventor *inventor_new(Arena *arena, const InputSet *set, Stage stage);
/* Where groups overlap, they behave as if they all ran at once: only an atomic operation sees what
 * another group has written. */
ResourceSource inventor_resources(Inventor *inventor, bool overlaps_groups);
/* An image that keeps an output of each vertex or pixel, or without a semantic the discards. */
Resource *inventor_output(Inventor *inventor, const Semantic *semantic);
/* Undoes the writes of a run. */
void inventor_rewind(Inventor *inventor);

/* "u0, space0, element 3, byte 8" */
const char *cell_name(Arena *arena, const Cell *cell);
/* Whether the word is an output's, and the run has not written it. */
bool cell_is_blank(const Cell *cell, uint32_t word);

/* invented_draw.c */
Draw inventor_draw(Inventor *inventor);

/* invented_scene.c */
const struct Scene *invent_scene(Arena *arena, uint64_t seed);
