/* A shader in the form that the machine runs: one list of scalar instructions on
 * registers. Calls are inlined, each loop is contiguous, and the only backward branch of a loop is
 * its last instruction. */
#pragma once

#include "dxil/operands.h"
#include "dxil/ops.h"
#include "dxil/parts.h"
#include "dxil/resources.h"
#include "runner/numbers.h"
#include "runner/session.h"
#include "runner/signature.h"
#include "runner/words.h"

enum { MIN_WAVE_SIZE = 4, DEFAULT_WAVE_SIZE = 32, MAX_WAVE_SIZE = 128, MAX_GROUP_SIZE = 1024 };
/* Of the index of an instruction. */
enum { POSITION_BITS = 23 };

/* An instruction's operation is a DxOp, with the operands that follow the opcode, or one of
 * these. */
typedef enum {
    OP_COPY = DX_OP_LIMIT,
    OP_SELECT,

    OP_ADD,
    OP_SUB,
    OP_MUL,
    OP_UDIV,
    OP_SDIV,
    OP_UREM,
    OP_SREM,
    OP_SHL,
    OP_LSHR,
    OP_ASHR,
    OP_AND,
    OP_OR,
    OP_XOR,
    OP_ICMP, /* detail: an LLVMIntPredicate */
    OP_ZEXT, /* truncates too */
    OP_SEXT,

    OP_FADD,
    OP_FSUB,
    OP_FMUL,
    OP_FDIV,
    OP_FREM,
    OP_FCMP, /* detail: an LLVMRealPredicate */
    OP_FLOAT_TO_FLOAT,
    OP_FLOAT_TO_SINT,
    OP_FLOAT_TO_UINT,
    OP_SINT_TO_FLOAT,
    OP_UINT_TO_FLOAT,

    OP_INDEX,            /* pointer, index; detail: the stride */
    OP_LOAD,             /* pointer; detail: an offset */
    OP_STORE,            /* pointer, value; detail: an offset */
    OP_ATOMIC,           /* pointer, value; detail: an AtomicKind */
    OP_COMPARE_EXCHANGE, /* pointer, expected, value */

    /* Goes to targets[i] if operands[0] equals operands[i], and else to targets[0]. */
    OP_BRANCH,
    OP_RETURN,

    OP_FIRST_ON_FLOATS = OP_FADD,
    OP_FIRST_WITH_EFFECT = OP_STORE,
} Op;

/* The operands of createHandle, and of createHandleFromBinding once its struct is taken apart. */
enum { RANGE_CLASS, RANGE_ID, RANGE_REGISTER };
enum { BINDING_FIRST, BINDING_LAST, BINDING_SPACE, BINDING_CLASS, BINDING_REGISTER };

/* The part of the machine that runs an operation. */
typedef enum {
    UNIT_INTEGER,
    UNIT_FLOAT,
    UNIT_MEMORY,
    UNIT_THREAD,
    UNIT_STAGE,
    UNIT_WAVE,
    UNIT_HANDLE,
    UNIT_BUFFER,
    UNIT_TEXTURE,
    UNIT_SAMPLER,
    UNIT_RAY_QUERY,
    UNIT_CONTROL,
} Unit;

static inline bool writes_resource(Unit unit, uint32_t op) {
    return (unit == UNIT_BUFFER || unit == UNIT_TEXTURE || unit == UNIT_SAMPLER) &&
           dx_class_info[dx_op_info[op].op_class].effect == EFFECT_WRITES;
}

static inline bool works_in_quads(DxOp op) {
    return dx_op_info[op].traits == TRAITS_DERIVATIVE || op == DX_QUAD_OP ||
           op == DX_QUAD_READ_LANE_AT || op == DX_QUAD_VOTE;
}

/* What the shader takes a loaded value for. Invented inputs are made to suit. */
typedef enum {
    READ_INTEGER,
    READ_SHORTS,
    READ_FLOAT,
    READ_HALVES,
    READ_DOUBLE,
    READ_ATOMICALLY, /* an integer too */
    READ_UAV_INDEX,  /* in a heap or an array */
} Reading;

static inline Reading reading_of_type(NumberType type) {
    static const Reading readings[] = {[NUMBER_I16] = READ_SHORTS,
                                       [NUMBER_F16] = READ_HALVES,
                                       [NUMBER_F32] = READ_FLOAT,
                                       [NUMBER_F64] = READ_DOUBLE};
    return readings[type];
}

/* A register holds one scalar for each lane of a wave: the lower 32 bits of all of them, and then
 * the upper ones. Those stay zero unless it is one of the wide registers. */
typedef uint32_t Register;
enum {
    REGISTER_UNUSED, /* takes the results that nothing reads */
    REGISTER_UNDEFINED,
    FIRST_CONSTANT_REGISTER,
};

enum { KERNEL_OPERANDS = 3 };
/* Runs an instruction on `count` vectors of lanes. Returns false if it gives up. */
typedef bool Kernel(Words *out, const Words *first, const Words *second, const Words *third,
                    uint32_t count);

/* A bit for each variable, by its index modulo 64. */
typedef uint64_t VariableSet;

typedef struct Instruction {
    uint16_t op;
    Unit unit : 8;
    NumberType type : 4; /* of the values operated on */
    NumberType result_type : 4;
    bool meets_no_write : 1; /* of a load: barriers order it with all writes to its variable */
    uint32_t detail;         /* of DX_FMAD: whether it is precise */
    uint32_t operand_count, result_count;
    Register *operands, *results; /* REGISTER_UNUSED fills the operands up to KERNEL_OPERANDS */
    Kernel *kernel;               /* or NULL */
    union {
        uint32_t *targets;     /* of a branch: one for each operand */
        Reading *readings;     /* of a buffer operation: one for each result */
        VariableSet variables; /* that a memory operation may reach */
    };
    LLVMValueRef source;
} Instruction;

typedef enum { SPACE_THREAD, SPACE_GROUP, SPACE_CONSTANT, SPACE_COUNT } MemorySpace;

typedef struct Variable {
    const char *name;
    MemorySpace space;
    uint32_t offset, size;
    const uint8_t *initial; /* or NULL if it starts undefined */
} Variable;

/* A compiler may keep a small array in registers, where a bad index goes unnoticed. */
static inline bool variable_may_be_registers(const Variable *variable) {
    enum { MOST_BYTES = 16 * sizeof(uint32_t) };
    return variable->space != SPACE_GROUP && variable->size <= MOST_BYTES;
}

/* A pointer is a variable's index, shifted this far, plus a signed offset. */
enum { POINTER_OFFSET_BITS = 44 };

static inline uint64_t pointer_variable(uint64_t pointer) {
    return (pointer + (UINT64_C(1) << (POINTER_OFFSET_BITS - 1))) >> POINTER_OFFSET_BITS;
}

/* How the shader sees a resource. */
typedef struct Shape {
    ResourceKind kind;
    uint32_t stride;     /* of a structured buffer */
    uint32_t has_floats; /* whether a typed resource's elements are floats */
} Shape;

typedef struct ResourceRange {
    uint32_t space, first, count;
    Shape shape;
    bool is_coherent, is_written;
} ResourceRange;

typedef enum { DENORMALS_ANY, DENORMALS_PRESERVED, DENORMALS_FLUSHED } DenormalMode;

typedef struct Program {
    const char *path;
    Bytes container;
    Parts parts;
    Stage stage;
    uint32_t shader_model; /* the minor version */
    uint32_t group_size[3], group_threads;
    uint32_t min_wave_size, max_wave_size, preferred_wave_size; /* 0 where it has no wish */
    bool has_native_16_bit; /* without which 16-bit values take 32 bits in a buffer */
    bool waves_include_helpers;
    Signature inputs, outputs;
    DenormalMode denormals;                /* of 32-bit floats */
    VEC(ResourceRange) ranges[CLASS_NONE]; /* by id */

    VEC(Instruction) code;
    VEC(uint64_t) constants; /* from FIRST_CONSTANT_REGISTER on */
    VEC(bool) is_wide;       /* by register */
    VEC(Variable) variables;
    uint32_t memory_size[SPACE_COUNT];
    uint32_t ray_query_count;
    bool has_barriers, has_stores, uses_waves, uses_quads, has_lines;
    bool writes_any_uav; /* in the heap or in an array, so that the run decides which */
} Program;

/* NULL unless the operand is a constant. */
static inline const uint64_t *constant_operand(const Program *program, const Instruction *in,
                                               uint32_t index) {
    if (index >= in->operand_count)
        return NULL;
    uint32_t constant = in->operands[index] - FIRST_CONSTANT_REGISTER;
    return constant < program->constants.count ? &program->constants.items[constant] : NULL;
}

static inline bool register_is_wide(const Program *program, Register r) {
    return program->is_wide.items[r];
}

/* A container of any other stage loads with no code. */
static inline bool program_can_run(const Program *program) {
    return stages_have(IN_COMPUTE | IN_VERTEX | IN_PIXEL, program->stage);
}

Program *program_load(Session *session, InputFile container);

/* `instruction` may be NULL. */
bool source_has_line(LLVMValueRef instruction);
/* "file:line" where the container has debug information, and else the container's path. */
const char *program_place(Arena *arena, const Program *program, LLVMValueRef instruction);

/* Whether the store writes what the thread has computed by itself from what the load gave. */
bool instruction_updates(Arena *arena, const Instruction *store, const Instruction *load);

/* A name from a container, fit for a message. */
const char *one_line(Arena *arena, const char *text);

/* From DXIL's number for a component type. */
bool component_type_is_float(uint32_t component_type);
