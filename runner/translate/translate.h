/* From an LLVM function to a Program's code: what the files that do it share. */
#pragma once

#include "runner/program.h"
#include "support/map.h"

void translate_entry(Session *session, Program *program, LLVMValueRef function);

/* The registers of a value's scalars. Vectors and aggregates exist only as such lists. */
typedef struct Scalars {
    Register *registers;
    uint32_t count;
} Scalars;

/* One inlined call of a function. */
typedef struct Frame {
    Map values; /* Scalars, by instruction or argument */
    Map phis;   /* Phi, by instruction */
    Map labels; /* BlockLabels, by block */
    Scalars returned;
    uint32_t return_label;
    uint32_t depth;
} Frame;

/* Until allocate_registers, each value has a register of its own. */
typedef struct VirtualRegister {
    bool is_constant;
    bool has_base; /* it points into the same variable as `bits` */
    uint64_t bits;
    ResourceRange *range; /* of a handle to a UAV, if that is known */
} VirtualRegister;

typedef struct Translator {
    Session *session;
    Arena *arena;
    Program *program;
    Frame *frame;
    LLVMValueRef source; /* the instruction being translated */
    VEC(VirtualRegister) registers;
    BytesMap constant_registers; /* by their bits */
    Map constant_values;         /* Scalars, by constant */
    VEC(uint32_t) label_positions;
} Translator;

#define TRANSLATE_FAIL(t, ...) \
    session_fail((t)->session, program_place((t)->arena, (t)->program, (t)->source), __VA_ARGS__)

/* values.c: types, constants and variables */

typedef struct ScalarPlace {
    NumberType type;
    uint32_t offset;
} ScalarPlace;

uint32_t type_scalar_count(Translator *t, LLVMTypeRef type);
uint32_t type_size(Translator *t, LLVMTypeRef type);
/* Of a struct's field, or of any element of an array or a vector. */
LLVMTypeRef type_member(Translator *t, LLVMTypeRef type, uint32_t index);
/* The sum of `measure` over the members before `index`. */
uint32_t type_measure_before(Translator *t, LLVMTypeRef type, uint32_t index,
                             uint32_t measure(Translator *, LLVMTypeRef));
ScalarPlace type_scalar(Translator *t, LLVMTypeRef type, uint32_t index);
/* The type of a value's first scalar. */
NumberType value_number_type(Translator *t, LLVMValueRef value);

Register new_register(Translator *t);
Register constant_register(Translator *t, uint64_t bits);
Scalars new_scalars(Translator *t, uint32_t count);
Scalars single_scalar(Translator *t, Register only);
Scalars value_scalars(Translator *t, LLVMValueRef value);
Scalars operand_scalars(Translator *t, LLVMValueRef user, uint32_t index);
/* A single scalar stands for every element. */
Register scalar_at(Translator *t, Scalars scalars, uint32_t index);
/* Returns the register of a pointer to it. `initializer` may be NULL. */
Register new_variable(Translator *t, LLVMValueRef name, MemorySpace space, LLVMTypeRef type,
                      LLVMValueRef initializer);

/* instructions.c */

/* The address holds until the next instruction is emitted. */
Instruction *emit(Translator *t, Unit unit, uint32_t op, NumberType type, Scalars operands,
                  Scalars results);
/* An integer or float operation with one result, of the same type. */
Register emit_arithmetic(Translator *t, uint32_t op, NumberType type, Scalars operands);
#define SCALARS(...) ((Scalars){(Register[]){__VA_ARGS__}, COUNT_OF(((Register[]){__VA_ARGS__}))})
#define NO_SCALARS ((Scalars){0})

/* Of a getelementptr instruction or constant. */
Register translate_address(Translator *t, LLVMValueRef gep);
/* Anything but a phi, a call or a terminator. */
Scalars translate_instruction(Translator *t, LLVMValueRef instruction);

/* dx_ops.c */
Scalars translate_dx_op(Translator *t, LLVMValueRef instruction);

/* block_order.c */

/* A block, or the end of the loop that the block heads. */
typedef struct OrderedBlock {
    LLVMBasicBlockRef block;
    bool is_loop_end;
} OrderedBlock;

typedef VEC(OrderedBlock) BlockOrder;

/* The reachable blocks, each after all that lead to it, with the blocks of a loop together. */
BlockOrder order_blocks(Translator *t, LLVMValueRef function);

/* intervals.c */

/* Sets Instruction.meets_no_write, once the registers have been allocated. */
void mark_quiet_loads(Translator *t);

/* registers.c */

/* Drops the instructions that have no effect, fills in Instruction.readings, and lets values that
 * are never live together share a register. */
void allocate_registers(Translator *t);
