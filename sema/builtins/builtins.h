/* The intrinsic functions, the methods of built-in objects, and the built-in constants and types.
 *
 * Arguments arrive checked, free of mistakes and unconverted. An object is of a TYPE_OBJECT. */
#pragma once

#include "model/builtins/info.h"
#include "sema/check.h"
#include "support/spelling.h"

bool builtin_is_intrinsic(Name *name);
/* The call, or NULL, with nothing reported, if no overload of the intrinsic takes these arguments.
 * As in DXC, an intrinsic that fits is taken before any function of the user's. */
Expr *builtin_try_call(Sema *s, SourceLoc loc, Name *name, Operands arguments);
/* The same, and reports why no overload fits. */
Expr *builtin_call(Sema *s, SourceLoc loc, Name *name, Operands arguments);

/* `object.name<type_argument>(arguments)`, where the type argument may be NULL. */
Expr *builtin_method_call(Sema *s, SourceLoc loc, Expr *object, Name *name,
                          const Type *type_argument, Operands arguments);
/* `object[index]` of a buffer or texture. */
Expr *builtin_subscript(Sema *s, SourceLoc loc, Expr *object, Expr *index);
/* `object.member[level][index]`, where the member should be `mips` or `sample`. */
Expr *builtin_level_subscript(Sema *s, SourceLoc loc, Expr *object, Name *member, Expr *level,
                              Expr *index);

/* For a name that nothing else declares: RAY_FLAG_NONE and its like, or NULL. */
Expr *builtin_constant(Sema *s, SourceLoc loc, Name *name);
/* RayDesc, RAY_FLAG and their like, or NULL. */
const Type *builtin_type(Sema *s, Name *name);

/* Offers the names of the intrinsics and constants. */
void builtin_offer_names(Suggestion *suggestion);
