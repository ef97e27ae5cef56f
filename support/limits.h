/* The sizes beyond which a compile stops with an error. docs/limits.md lists them for users. */
#pragma once

enum {
    /* Source */
    LIMIT_INCLUDE_DEPTH = 200,
    LIMIT_INCLUSIONS = 1 << 17,   /* uses of #include and __has_include */
    LIMIT_PATH_LENGTH = 4096,     /* in #include and #line */
    LIMIT_SOURCE_BYTES = 1 << 26, /* of all files, each as often as it is read */
    LIMIT_TOKENS = 1 << 23,       /* after preprocessing */
    LIMIT_ROOT_SIGNATURE_BYTES = 1 << 22,

    /* Macros */
    LIMIT_MACRO_PARAMETERS = 1024,
    LIMIT_MACRO_NESTING = 2048,     /* macro calls in arguments; parentheses in #if */
    LIMIT_MACRO_TOKENS = 1 << 24,   /* that all macros and pragmas together hold in memory */
    LIMIT_MACRO_MEGASTEPS = 4000,   /* a step is about the copying of one token */
    LIMIT_EXPANDED_BYTES = 1 << 30, /* of definitions, each as often as it is expanded */
    LIMIT_MACRO_BYTES = 1 << 26,    /* that # and ## make */

    /* Syntax */
    LIMIT_TREE_HEIGHT = 2048, /* levels of statements and operators, as in a + b + c + ... */
    LIMIT_CHECK_DEPTH = 2 * LIMIT_TREE_HEIGHT, /* the same, through templates and constants */
    LIMIT_SCOPE_NESTING = 256,   /* scopes, template argument lists or bases within each other */
    LIMIT_OVERLOADS = 4096,      /* functions of one name in one scope */
    LIMIT_USED_NAMESPACES = 256, /* by the `using` directives of one scope */

    /* Types and templates */
    LIMIT_ARRAY_SCALARS = 1 << 24,     /* in one type */
    LIMIT_LOCAL_SCALARS = 1 << 18,     /* in one local or static variable */
    LIMIT_LINKED_SCALARS = 1 << 16,    /* in a parameter of an exported or imported function */
    LIMIT_MEMBER_OBJECTS = 1 << 16,    /* inside all uniform structs and blocks together */
    LIMIT_MEMBER_ORDER_WORK = 1 << 22, /* to find DXC's order for those; beyond it is a warning */
    LIMIT_TYPE_DEPTH = 128,            /* arrays and structs within each other */
    LIMIT_TYPE_NAME_LENGTH = 1 << 14,  /* with namespaces and template arguments */
    LIMIT_TEMPLATE_DEPTH = 256,        /* instances that need another */
    LIMIT_TEMPLATE_INSTANCES = 1 << 16,
    LIMIT_SPECIALIZATION_TRIALS = 1 << 20, /* each instance tries each partial one */

    /* Code */
    LIMIT_UNROLL_COUNT = 1 << 16,         /* iterations of one unrolled loop */
    LIMIT_OPEN_UNROLL_COUNT = 1024,       /* of one without a test, which data can end */
    LIMIT_EMITTED_STEPS = 1 << 22,        /* expressions and instructions, inlined and unrolled */
    LIMIT_INLINING_STACK_BYTES = 1 << 26, /* the compiler's own, for calls within calls */

    /* Messages */
    LIMIT_ERRORS = 50,
    LIMIT_SYNTAX_ERRORS = 20,
    LIMIT_WARNINGS = 1000, /* that are shown */

    /* Command line */
    LIMIT_PERMUTATIONS = 1 << 17, /* of one command line */
    LIMIT_RESPONSE_FILES = 256,   /* for one command line */

    /* What a batch keeps for later jobs. Past these it only does more work. */
    LIMIT_CACHED_FILE_BYTES = 32 << 20,
    LIMIT_CACHED_OUTPUT_BYTES = 16 << 20,
};
