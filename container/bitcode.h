/* A module of LLVM 3.7 under construction: its types, values and metadata. Whatever is asked for
 * here is written, so make only what the module uses. */
#pragma once

#include "support/compiler.h"

typedef struct Bitcode Bitcode;

/* The triple is DXIL's, and the data layout follows -enable-16bit-types. */
Bitcode *bitcode_new(Compiler *c);
/* The module may be added to afterwards, and written again. */
Bytes bitcode_write(Bitcode *bc);

/* Types are interned: equal types are the same pointer. */
typedef struct BcType BcType;

const BcType *bc_int(Bitcode *bc, uint32_t bits);
const BcType *bc_float(Bitcode *bc, uint32_t bits);
const BcType *bc_pointer(Bitcode *bc, const BcType *pointee, uint32_t address_space);
const BcType *bc_array(Bitcode *bc, const BcType *element, uint32_t length);
const BcType *bc_vector(Bitcode *bc, const BcType *element, uint32_t length);
/* A name that is taken gives the struct that has it. A struct named NULL is known by its fields. */
const BcType *bc_struct(Bitcode *bc, const char *name, const BcType *const *fields, uint32_t count);
const BcType *bc_function_type(Bitcode *bc, const BcType *result, const BcType *const *parameters,
                               uint32_t count);
/* The same type as one of LLVM 22, where a pointer, such as a handle holds, becomes i8*. */
const BcType *bc_import_type(Bitcode *bc, LLVMTypeRef llvm);

/* Values. Scalar, undef and zero constants are interned too. */
typedef struct BcValue BcValue;

/* An integer, or the bits of a float. */
BcValue *bc_scalar(Bitcode *bc, const BcType *type, uint64_t bits);
BcValue *bc_undef(Bitcode *bc, const BcType *type);
BcValue *bc_zero(Bitcode *bc, const BcType *type);
BcValue *bc_aggregate(Bitcode *bc, const BcType *type, BcValue *const *elements, uint32_t count);
BcValue *bc_bitcast(Bitcode *bc, BcValue *pointer, const BcType *type);
/* The same constant or global variable as one of LLVM 22. */
BcValue *bc_import_constant(Bitcode *bc, LLVMValueRef llvm);

typedef struct BcGlobal {
    const char *name;
    const BcType *type;   /* of its contents */
    BcValue *initializer; /* or NULL for a declaration */
    uint32_t address_space, alignment;
    bool is_constant, is_internal;
} BcGlobal;

BcValue *bc_global(Bitcode *bc, BcGlobal global);

/* Each is a bit, at the place that bitcode numbers the attribute by. */
enum {
    ATTRIBUTE_NO_DUPLICATE = 1 << 12,
    ATTRIBUTE_NO_UNWIND = 1 << 18,
    ATTRIBUTE_READ_NONE = 1 << 20,
    ATTRIBUTE_READ_ONLY = 1 << 21,
};

typedef struct BcFunction {
    const char *name;
    const BcType *type;
    uint32_t attributes;
    const char *denorm_mode; /* the value of its fp32-denorm-mode attribute, or NULL */
    bool waves_include_helper_lanes;
    /* A lowered function whose code is taken, with all that it refers to; or NULL for a
     * declaration. `type` says what its pointer parameters point to. */
    LLVMValueRef body;
} BcFunction;

BcValue *bc_function(Bitcode *bc, BcFunction function);

/* The type of a function of LLVM 22, whose pointer parameters name their type with `byref`. */
const BcType *bc_import_signature(Bitcode *bc, LLVMValueRef function);
/* The global that a library's handles for this resource are made from. Comes before any code. */
void bc_set_resource_global(Bitcode *bc, uint32_t resource_class, uint32_t id, BcValue *global);

/* Metadata is numbered as it is made. Only values are shared; the reader merges equal nodes.
 * Text is not copied, here or in any name. */
typedef uint32_t Metadata;
enum { MD_NULL = 0 };

Metadata md_string(Bitcode *bc, const char *text);
Metadata md_bytes(Bitcode *bc, Bytes text);
Metadata md_value(Bitcode *bc, BcValue *value);
Metadata md_bool(Bitcode *bc, bool value);
Metadata md_i32(Bitcode *bc, uint32_t value);
Metadata md_i64(Bitcode *bc, uint64_t value);
Metadata md_node(Bitcode *bc, const Metadata *operands, uint32_t count);
/* The same, but null if it would be empty, as DXIL's lists are. */
Metadata md_list(Bitcode *bc, const Metadata *items, uint32_t count);
/* A specialised node, such as those of debug information, as the numbers of its record. */
Metadata md_record(Bitcode *bc, uint32_t code, const uint32_t *numbers, uint32_t count);
/* A node of i32 values. */
Metadata md_numbers(Bitcode *bc, const uint32_t *numbers, uint32_t count);
/* !name = !{nodes} */
void md_name(Bitcode *bc, const char *name, const Metadata *nodes, uint32_t count);

enum { MAX_GATHERED_OPERANDS = 32 };

/* The operands of a node, gathered one by one. */
typedef struct MdOperands {
    Metadata items[MAX_GATHERED_OPERANDS];
    uint32_t count;
} MdOperands;

void md_add(MdOperands *operands, Metadata operand);
/* To a list of tags and values. */
void md_add_tagged(Bitcode *bc, MdOperands *operands, uint32_t tag, Metadata value);

#define MD_LIST(T, ...) (const T[]){__VA_ARGS__}, COUNT_OF(((const T[]){__VA_ARGS__}))
#define MD_NODE(bc, ...) md_node(bc, MD_LIST(Metadata, __VA_ARGS__))
#define MD_NUMBERS(bc, ...) md_numbers(bc, MD_LIST(uint32_t, __VA_ARGS__))
#define MD_NAME(bc, name, ...) md_name(bc, name, MD_LIST(Metadata, __VA_ARGS__))

/* A line table's entry. An instruction whose scope is MD_NULL has none. */
typedef struct BcLocation {
    uint32_t line, column;
    Metadata scope;
    Metadata inlined_at; /* a location's node, if the scope is not the function's own */
} BcLocation;

typedef BcLocation BcLocator(void *context, SourceLoc loc);

/* From now on the function's code is written with a line table, of what `locate` says about the
 * place of each instruction. */
void bc_locate_code(Bitcode *bc, BcValue *function, BcLocator *locate, void *context);
