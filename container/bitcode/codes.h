/* The numbers of LLVM 3.7's bitcode that both its writer and its reader need. */
#pragma once

enum { BITCODE_MAGIC = 0xdec04342 /* "BC", 0xc0de */, OUTERMOST_ID_WIDTH = 2 };

/* What an entry of a block starts with. */
enum { END_BLOCK, ENTER_BLOCK, DEFINE_ABBREVIATION, PLAIN_RECORD, FIRST_ABBREVIATION };

enum {
    BLOCK_MODULE = 8,
    BLOCK_ATTRIBUTE_LISTS,
    BLOCK_ATTRIBUTE_GROUPS,
    BLOCK_CONSTANTS,
    BLOCK_FUNCTION,
    BLOCK_SYMBOLS = 14,
    BLOCK_METADATA,
    BLOCK_ATTACHMENTS,
    BLOCK_TYPES,
};

/* The records of the module. */
enum {
    CODE_VERSION = 1,
    CODE_TRIPLE = 2,
    CODE_DATA_LAYOUT = 3,
    CODE_GLOBAL = 7,
    CODE_FUNCTION = 8,
};
enum { VERSION_RELATIVE_IDS = 1, GLOBAL_HAS_VALUE_TYPE = 2, GLOBAL_ADDRESS_SPACE_SHIFT = 2 };

/* The records of the type table: one for each type, and two others. */
typedef enum {
    BC_VOID = 2,
    BC_FLOAT = 3,
    BC_DOUBLE = 4,
    BC_INTEGER = 7,
    BC_POINTER = 8,
    BC_HALF = 10,
    BC_ARRAY = 11,
    BC_VECTOR = 12,
    BC_LITERAL_STRUCT = 18,
    BC_NAMED_STRUCT = 20,
    BC_FUNCTION = 21,
} BcTypeKind;
enum { CODE_TYPE_COUNT = 1, CODE_STRUCT_NAME = 19 };

/* The records of constants. */
enum {
    CODE_SET_TYPE = 1,
    CODE_NULL = 2,
    CODE_UNDEF = 3,
    CODE_INTEGER = 4,
    CODE_FLOAT = 6,
    CODE_AGGREGATE = 7,
    CODE_CONSTANT_CAST = 11,
    CODE_CONSTANT_ELEMENT_POINTER = 20,
    CODE_DATA = 22,
};

/* The records of metadata. */
enum {
    CODE_STRING = 1,
    CODE_VALUE = 2,
    CODE_NODE = 3,
    CODE_NAME = 4,
    CODE_DISTINCT_NODE = 5,
    CODE_KIND = 6,
    CODE_NAMED_NODE = 10,
};
