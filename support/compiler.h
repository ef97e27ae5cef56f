/* All the state of one compile. */
#pragma once

#include "support/arena.h"
#include "support/buffer.h"
#include "support/map.h"
#include "support/name.h"
#include "support/options.h"

#include <llvm-c/Types.h>
#include <setjmp.h>

/* A place in the source, which may be inside a macro expansion. */
typedef uint32_t SourceLoc;
enum { NO_LOC = 0 };

struct Compiler {
    const Options *options;
    Arena arena;
    BytesMap names;
    struct RecentNames *recent_names; /* the lexer's */
    struct Sources *sources;
    struct Diagnostics *diagnostics;
    struct TypeTable *types;

    uint32_t error_count;
    bool needs_dxc;        /* the source has a part that only DXC compiles */
    jmp_buf on_fatal;      /* where diag_fatal leaves to */
    uintptr_t stack_floor; /* the lowest address that diag_check_stack allows */
    bool is_out_of_stack;

    /* The driver disposes of those that a stage has made, also after a fatal error. */
    LLVMContextRef llvm;
    LLVMBuilderRef llvm_builder;
};
