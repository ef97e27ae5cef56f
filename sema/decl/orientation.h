/* Whether a matrix is row-major or column-major in a buffer. */
#pragma once

#include "parser/ast.h"
#include "sema/check.h"

/* `written` is its AST_TYPE. A pragma reaches no array, and nothing that depends on a template. */
void orient_matrix(Sema *s, Type *matrix, const AstNode *written, bool takes_pragma);
/* A buffer of matrices, or an array of such, as it is laid out; any other type as it is. */
const Type *orient_elements(Sema *s, SourceLoc loc, const Type *type);
/* A matrix, or an array of them, as -Zpr or -Zpc has it; any other type as it is. */
const Type *with_default_orientation(Sema *s, const Type *type);
/* The plain type, which is all that a template sees of its argument. */
const Type *as_template_argument(Sema *s, const Type *type);

/* Warns of the matrices in a struct that have lost their orientation to a template. */
void warn_of_ignored_orientations_in(Sema *s, const Type *type);
/* The same for all that the program's buffers hold. */
void warn_of_ignored_orientations(Sema *s);
