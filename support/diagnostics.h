/* Errors, warnings and notes, which are kept as records until the compile has ended. */
#pragma once

#include "support/message.h"

typedef enum {
#define WARNING(id, ...) WARN_##id,
#include "support/warnings.def"
#undef WARNING
    WARNING_COUNT
} Warning;

#define DIAG_FORMAT(at) __attribute__((format(HOST_PRINTF, at, (at) + 1)))

/* Messages are in lower case, and say what was found and what was wanted. A message that is
 * repeated for the same place, as in an unrolled loop, is reported once. */
void diag_error(Compiler *c, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);
void diag_warning(Compiler *c, Warning warning, SourceLoc loc, const char *format, ...)
    DIAG_FORMAT(4);
/* Adds to the last error or warning, and is dropped if that was. */
void diag_note(Compiler *c, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);
/* An error that ends the compile at once, such as a limit that was passed. */
_Noreturn void diag_fatal(Compiler *c, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);
/* Ends the compile after an error, since going on would only add cascades. */
_Noreturn void diag_stop(Compiler *c);

_Noreturn void diag_out_of_stack(Compiler *c, SourceLoc loc);
/* For a recursion whose depth no other limit bounds. */
static inline void diag_check_stack(Compiler *c, SourceLoc loc) {
    if ((uintptr_t)__builtin_frame_address(0) < c->stack_floor)
        diag_out_of_stack(c, loc);
}

bool diag_has_messages(Compiler *c);
Messages diag_messages(Compiler *c);
/* All that was reported, as the user will read it. */
Bytes diag_render(Compiler *c);

typedef struct DiagnosticsMark {
    uint32_t message_count, error_count, warning_count;
} DiagnosticsMark;

/* For work that may be thrown away. */
DiagnosticsMark diag_mark(Compiler *c);
/* Takes back all that was reported since, and forgets which messages would be repeats. */
void diag_roll_back(Compiler *c, DiagnosticsMark mark);
/* The same, and returns what it took. */
Messages diag_take_back(Compiler *c, DiagnosticsMark mark);
/* Reports such warnings, with their notes, again. */
void diag_repeat(Compiler *c, Messages warnings);

typedef enum { SEVERITY_IGNORED, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* `#pragma dxc diagnostic`, which holds from `loc` on. Call these in the order of the source. */
void diag_pragma_set(Compiler *c, SourceLoc loc, const char *name, Severity severity);
void diag_pragma_push(Compiler *c);
/* False if nothing was pushed. */
bool diag_pragma_pop(Compiler *c, SourceLoc loc);
bool diag_has_pragmas(Compiler *c);

/* Whether the warning would be reported at `loc`, to spare a costly check. */
bool diag_is_enabled(Compiler *c, Warning warning, SourceLoc loc);
/* Whether the command line or any pragma turns it on. */
bool diag_is_ever_enabled(Compiler *c, Warning warning);
