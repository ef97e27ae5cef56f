/* Errors, warnings and notes, written to Compiler.messages. */
#pragma once

#include "support/compiler.h"

typedef enum {
#define WARNING(id, ...) WARN_##id,
#include "support/warnings.def"
#undef WARNING
    WARNING_COUNT
} Warning;

#define DIAG_FORMAT(at) __attribute__((format(printf, at, (at) + 1)))

/* Messages are in lower case, and say what was found and what was wanted. A message that is
 * repeated for the same place, as in an unrolled loop, is reported once. */
void diag_error(Compiler *c, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);
void diag_warning(Compiler *c, Warning warning, SourceLoc loc, const char *format, ...)
    DIAG_FORMAT(4);
/* Adds to the last error or warning, and is dropped if that was. */
void diag_note(Compiler *c, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);
/* An error that ends the compile at once, such as a limit that was passed. */
_Noreturn void diag_fatal(Compiler *c, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);
