/* Warnings on code for which DXC computes other values than the language says. docs/differences.md
 * lists the kinds. Each is given only in code that an entry reaches. */
#pragma once

#include "sema/builtins/fit.h"
#include "sema/decl/function.h"

/* Call this once no function that is reached is recursive. */
void warn_of_differences(Sema *s);

/* What the typed tree no longer shows is noted while checking, before anything is converted. */

/* An operation on literals that has just been given its type. */
void note_literal_operation(Sema *s, const Expr *operation);
void note_builtin_call(Sema *s, SourceLoc loc, Builtin id, const BuiltinCall *call);
void note_enum_operation(Sema *s, SourceLoc loc, Operator op, const Expr *left, const Expr *right);
void note_enum_conversion(Sema *s, const Expr *value, const Type *to);
void note_sizeof(Sema *s, SourceLoc loc, const Type *type);
void note_overload(Sema *s, const Call *call, const Routine *chosen);
/* An instance of a template that has specialisations, with `min16float` or its kin as an argument.
 */
void note_promoted_argument(Sema *s, SourceLoc loc);

/* Reports what has been noted. */
void warn_of_noted_differences(Sema *s);
