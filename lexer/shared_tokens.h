/* A file's tokens, scanned once for all the compiles of a batch. */
#pragma once

#include "lexer/scanner.h"
#include "support/source.h"

/* One compile's view of them. */
typedef struct SharedTokens SharedTokens;

/* NULL if the file is not shared with other compiles. */
SharedTokens *shared_tokens_of(Compiler *c, SourceFile *file);
/* Does what scan_plain_tokens does. */
void copy_plain_tokens(Compiler *c, SharedTokens *shared, Scanner *s, Tokens *out);
