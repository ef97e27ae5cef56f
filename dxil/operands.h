/* Where dx.op calls have their operands, and the values of those that pick a variant. */
#pragma once

typedef enum {
    ATOMIC_ADD,
    ATOMIC_AND,
    ATOMIC_OR,
    ATOMIC_XOR,
    ATOMIC_IMIN,
    ATOMIC_IMAX,
    ATOMIC_UMIN,
    ATOMIC_UMAX,
    ATOMIC_EXCHANGE,
} AtomicKind;

/* The mode of `barrier`. */
enum { FENCE_SYNC = 1, FENCE_DEVICE = 2, FENCE_GROUP_UAV = 4, FENCE_GROUPSHARED = 8 };
/* The two sets of flags of `barrierByMemoryType`. */
enum {
    MEMORY_UAV = 1,
    MEMORY_GROUPSHARED = 2,
    MEMORY_NODE_INPUT = 4,
    MEMORY_NODE_OUTPUT = 8,
    MEMORY_ALL = 15,
};
enum { SCOPE_SYNC = 1, SCOPE_GROUP = 2, SCOPE_DEVICE = 4, SCOPE_REORDER = 8 };

enum { PACK_TRUNCATE, PACK_CLAMP_UNSIGNED, PACK_CLAMP_SIGNED };
enum { UNPACK_UNSIGNED, UNPACK_SIGNED };

enum { WAVE_SUM, WAVE_PRODUCT, WAVE_MIN, WAVE_MAX };
enum { WAVE_AND, WAVE_OR, WAVE_XOR };
enum { MULTI_SUM, MULTI_AND, MULTI_OR, MULTI_XOR, MULTI_PRODUCT };
enum { QUAD_X, QUAD_Y, QUAD_DIAGONAL };
enum { VOTE_ANY, VOTE_ALL };

/* A ray flag, and the ray query flag that it needs. */
enum { RAY_FORCES_MICROMAP_STATES = 0x400, QUERY_ALLOWS_MICROMAPS = 1 };

/* The opcode is operand 0. */
enum {
    HANDLE_OPERAND = 1,
    CREATE_HANDLE_CLASS = 1,
    CREATE_HANDLE_ID = 2,
    CREATE_HANDLE_ELEMENT = 3,
    CREATE_HANDLE_NON_UNIFORM = 4,
    ANNOTATE_PROPERTIES = 2,
    HEAP_IS_SAMPLER = 2,

    CBUFFER_LOAD_ROW = 2,
    /* The first, in buffer loads, all stores and atomicCompareExchange. */
    ACCESS_COORDINATES = 2,
    STRUCTURED_OFFSET = 3, /* the second: the byte in an element */
    ATOMIC_COORDINATES = 3,
    RAW_LOAD_MASK = 4,
    BUFFER_STORE_VALUES = 4,
    BUFFER_STORE_MASK = 8,
    TEXTURE_STORE_VALUES = 5,
    COUNTER_STEP = 2,

    LOAD_LEVEL = 2,
    LOAD_COORDINATES = 3,
    LOAD_OFFSETS = 6,
    SAMPLE_SAMPLER = 2,
    SAMPLE_COORDINATES = 3,
    SAMPLE_OFFSETS = 7,

    SIGNATURE_ELEMENT = 1,
    SIGNATURE_ROW = 2,
    SIGNATURE_COLUMN = 3,
    OUTPUT_VALUE = 4,

    BARRIER_MODE = 1,
    BARRIER_MEMORY_TYPES = 1,
    BARRIER_SEMANTICS = 2,
    QUAD_READ_LANE = 2,
};

/* How many values a load gives or a store takes, unless it is one of a whole vector. */
enum { ACCESS_WIDTH = 4 };
