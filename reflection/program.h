/* All that Direct3D's reflection tells of one module, of any stage. */
#pragma once

#include "reflection/reflection.h"

/* Of a library. */
typedef struct ReflectedFunction {
    const char *symbol;
    Stage kind;
    ShaderFlags flags;
    VEC(uint32_t) resources; /* indices in the program's */
} ReflectedFunction;

typedef VEC(ReflectedFunction) ReflectedFunctions;

typedef struct ReflectedCounter {
    const char *name;
    uint32_t value;
} ReflectedCounter;

/* What a stage does not have is zero. Primitives, topologies and the like have Direct3D's numbers.
 */
typedef struct ReflectedProgram {
    Stage kind;
    uint32_t major, minor; /* of the shader model */
    const char *creator;   /* or NULL */
    ShaderFlags flags;
    bool knows_usage; /* of variables and columns; validators before 1.5 have no place for it */
    ReflectedResources resources;
    VEC(ReflectedCounter) counters;
    ReflectedSignature signatures[SIGNATURE_COUNT]; /* a mesh's primitives count as its patch */
    uint32_t threads[3];
    struct {
        uint32_t input_primitive, most_vertices, output_topology, instances;
    } geometry;
    struct {
        uint32_t input_points, output_points, domain, partitioning, output_primitive;
    } tessellation;
    ReflectedFunctions functions;
} ReflectedProgram;

/* `runtime_data` is the RDAT part, or empty. False if something is damaged. */
bool program_read(Arena *arena, ProgramPart part, Bytes runtime_data, ReflectedProgram *program);
/* One of the statistics of dx.counters, such as "insts". */
uint32_t program_counter(const ReflectedProgram *program, const char *name);
