/* DXC's warnings that are off unless a build asks for them, as with -Wall or -Wconversion. Builds
 * use -WX, so each is given only where DXC gives it too. While they are off, nothing is searched.
 */
#pragma once

#include "sema/decl/function.h"

/* ---- conversions.c ---- */

/* Sets Sema.implicit_conversions if a warning needs it. */
void watch_conversions(Sema *s);

typedef Expr *Converter(Sema *s, Expr *expr, const Type *to);
/* To DXC, `uint(x)` is an implicit conversion too, but one that no further one is merged with. */
typedef enum { CONVERSION_IMPLICIT, CONVERSION_CONSTRUCTOR } ConversionForm;

Expr *convert_and_note(Sema *s, Converter *how, Expr *expr, const Type *to, ConversionForm form);

/* Converts, and remembers that the source has no cast there. */
static inline Expr *convert_watched(Sema *s, Converter *how, Expr *expr, const Type *to,
                                    ConversionForm form) {
    return s->implicit_conversions ? convert_and_note(s, how, expr, to, form) : how(s, expr, to);
}

void warn_of_conversions_in_body(Sema *s, const Stmt *body);
void warn_of_conversions_in_initializer(Sema *s, const Expr *initializer);

/* ---- unused.c ---- */

void warn_of_unused_locals(Sema *s, const Stmt *body);
void warn_of_unused_globals(Sema *s, Tokens tokens);

/* ---- sometimes_unwritten.c ---- */

void warn_of_sometimes_unwritten(Sema *s, const Stmt *body);
