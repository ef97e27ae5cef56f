/* The C preprocessor, with DXC's predefined macros and pragmas. */
#pragma once

#include "lexer/token.h"

/* Reads Options.input and all that it includes. A file that is missing is a fatal error. */
Tokens preprocess(Compiler *c);

/* The same as text, for -P: with #line directives, and the pragmas that matter later. */
void preprocess_to_text(Compiler *c, Buffer *out);

/* After preprocess: the expansion of an object-like macro as it stood at the end of the input.
 * False if there is no such macro. */
bool preprocess_macro(Compiler *c, const char *name, Tokens *expansion);
