/* The sizes beyond which a compile stops with an error. docs/limits.md lists them for users. */
#pragma once

enum {
    LIMIT_ARRAY_SCALARS = 1 << 24, /* in one type */
    LIMIT_LOCAL_SCALARS = 1 << 20, /* in one local or static variable */
    LIMIT_UNROLL_COUNT = 1 << 16,  /* iterations of one unrolled loop */
    LIMIT_EMITTED_STEPS = 1 << 22, /* expressions and instructions, inlined and unrolled */
    LIMIT_TREE_HEIGHT = 2048, /* levels of statements and operators, as in a + b + c + ... */
    LIMIT_SCOPE_NESTING = 256, /* scopes, template argument lists or bases within each other */
    LIMIT_SYNTAX_ERRORS = 20,
};
