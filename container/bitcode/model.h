/* What the files of the bitcode writer share. The numbers are those of LLVM 3.7's format. */
#pragma once

#include "container/bitcode.h"
#include "container/bitcode/codes.h"
#include "container/bitcode/stream.h"
#include "support/map.h"

#include <llvm-c/Core.h>
#include <string.h>

struct BcType {
    uint32_t id;
    const char *name;
    /* What follows is the key that it is interned by, unless it has a name. */
    BcTypeKind kind;
    uint32_t size; /* a scalar's bits, an array's or vector's length, a pointer's address space */
    uint64_t count;
    const BcType *members[]; /* the element, the fields, or the result and then the parameters */
};

static inline bool bc_is_struct(const BcType *type) {
    return type->kind == BC_NAMED_STRUCT || type->kind == BC_LITERAL_STRUCT;
}

/* What one index of a getelementptr selects. */
static inline const BcType *bc_type_member(const BcType *type, uint64_t index) {
    return type->members[bc_is_struct(type) ? index : 0];
}

typedef enum {
    VALUE_LOCAL, /* a parameter or the result of an instruction */
    VALUE_GLOBAL,
    VALUE_FUNCTION,
    VALUE_SCALAR,
    VALUE_UNDEF,
    VALUE_ZERO,
    VALUE_DATA, /* an array of scalars, as bytes */
    VALUE_AGGREGATE,
    VALUE_ELEMENT_POINTER, /* `operands`: a global, then indices */
    VALUE_BITCAST,
} BcValueKind;

enum { REFERENCE_BITS = 24 };

struct BcValue {
    const BcType *type;
    BcValueKind kind : 7;
    bool is_numbered_local : 1;
    uint32_t reference : REFERENCE_BITS; /* its place in Bitcode.referenced, from 1; or 0 */
    uint32_t id;       /* a local's counts within its function; others get theirs when written */
    Metadata metadata; /* that wraps it, once one does */
    uint32_t count;    /* of operands */
    union {
        uint64_t bits;
        const uint8_t *data;
        BcValue *const *operands;
        const BcGlobal *global;
        struct Routine *routine;
    };
};

/* How an instruction's record holds a number that may depend on the final numbering. */
typedef enum {
    FIELD_NUMBER,
    FIELD_VALUE,       /* counted back from the instruction */
    FIELD_TYPED_VALUE, /* the same, and its type if it is not defined yet */
    FIELD_SIGNED_VALUE,
    FIELD_ABSOLUTE_VALUE,
} FieldKind;

/* The kind is in the lowest bits, below a number or a place in Bitcode.referenced. */
typedef uint32_t RecordField;
enum { FIELD_KIND_BITS = 3, FIELD_KIND_MASK = (1 << FIELD_KIND_BITS) - 1 };

typedef enum {
    CODE_BLOCK_COUNT = 1,
    CODE_BINARY = 2,
    CODE_CAST = 3,
    CODE_EXTRACT_ELEMENT = 6,
    CODE_INSERT_ELEMENT = 7,
    CODE_SHUFFLE = 8,
    CODE_RETURN = 10,
    CODE_BRANCH = 11,
    CODE_SWITCH = 12,
    CODE_UNREACHABLE = 15,
    CODE_PHI = 16,
    CODE_ALLOCA = 19,
    CODE_LOAD = 20,
    CODE_EXTRACT_VALUE = 26,
    CODE_INSERT_VALUE = 27,
    CODE_COMPARE = 28,
    CODE_SELECT = 29,
    CODE_SAME_LOCATION = 33,
    CODE_CALL = 34,
    CODE_LOCATION = 35,
    CODE_ATOMIC = 38,
    CODE_ELEMENT_POINTER = 43,
    CODE_STORE = 44,
    CODE_COMPARE_EXCHANGE = 46,
} InstructionCode;

enum { CAST_BITCAST = 11, CALL_HAS_TYPE = 1 << 15 };

typedef struct Instruction {
    InstructionCode code : 7;
    bool has_result : 1;
    uint32_t field_count : 24;
    SourceLoc loc; /* under -Zi */
} Instruction;

typedef enum {
    ATTACH_LOOP_HINT,
    ATTACH_BRANCH_HINT,
    ATTACH_PRECISE,
    ATTACH_NON_UNIFORM,
    ATTACHMENT_KIND_COUNT
} AttachmentKind;

/* Lower numbers are those of LLVM's own kinds. */
enum { FIRST_ATTACHMENT_ID = 16 };

extern const struct AttachmentNames {
    char in_llvm[24], in_dxil[24];
} attachment_names[ATTACHMENT_KIND_COUNT];

typedef struct Attachment {
    uint32_t instruction;
    AttachmentKind kind;
    Metadata node;
} Attachment;

/* A function. It has no blocks if it is only declared. */
typedef struct Routine {
    BcFunction function;
    uint32_t attribute_list; /* from 1, or 0 for none */
    uint32_t block_count, parameter_count;
    VEC(Instruction) instructions;
    VEC(RecordField) fields; /* of all instructions in turn */
    VEC(Attachment) attachments;
    const BcLocation *locations; /* one for each instruction, or NULL */
} Routine;

typedef VEC(BcValue *) BcValues;

struct Bitcode {
    Compiler *c;
    Arena *arena;

    VEC(const BcType *) types;
    BytesMap types_by_key, types_by_name;
    const BcType *i32;

    BcValues globals, functions;
    BcValues scalars, composites; /* constants without operands, and with */
    BytesMap scalars_by_key;
    BcValues referenced;         /* by instructions, with a number that was not known yet */
    uint32_t global_value_count; /* all four together, once they are numbered */
    VEC(const BcFunction *) attribute_lists;

    VEC(struct MetadataRecord) metadata;
    VEC(struct NamedMetadata) names;
    bool has_attachments;

    BytesMap resource_globals; /* of a library, by class and id */
    Map handle_makers;         /* createHandleForLib, for each type of resource */

    Map imported_types, imported_values; /* by what they are in LLVM 22 */
};

static inline BcValue *value_new(Bitcode *bc, BcValueKind kind, const BcType *type) {
    BcValue *value = NEW(bc->arena, BcValue);
    value->kind = kind;
    value->type = type;
    return value;
}

static inline Bytes text_bytes(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

/* How records hold an alignment. */
static inline uint32_t encode_alignment(uint32_t bytes) {
    return (uint32_t)__builtin_ffs((int)bytes);
}

/* A constant pointer to what `indices`, the first of which is 0, select in a global. */
BcValue *bc_element_pointer(Bitcode *bc, BcValue *global, const uint32_t *indices, uint32_t count);
/* A node that equals no other, because its first operand is itself. */
Metadata md_unique_node(Bitcode *bc, const Metadata *operands, uint32_t count);
void bc_import_code(Bitcode *bc, Routine *routine);

/* Gives the constants the ids from `first` on, and returns the next. */
uint32_t bc_number_constants(Bitcode *bc, uint32_t first);
void bc_write_types(Bitcode *bc, Stream *s);
void bc_write_constants(Bitcode *bc, Stream *s);
void bc_write_metadata(Bitcode *bc, Stream *s);
void bc_write_code(Bitcode *bc, Stream *s, const Routine *routine);
