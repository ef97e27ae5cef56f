/* Makes the signatures of an entry from its parameters and result. */
#pragma once

#include "sema/decl/function.h"

#define INTERPOLATION_QUALIFIERS                                                   \
    (QUALIFIER_LINEAR | QUALIFIER_CENTER | QUALIFIER_CENTROID | QUALIFIER_SAMPLE | \
     QUALIFIER_NOPERSPECTIVE | QUALIFIER_NOINTERPOLATION)

/* What the modifiers of an AST_TYPE ask for. Reports those that contradict each other. */
Interpolation check_interpolation(Sema *s, const AstNode *type);

/* Fills Entry.inputs and Entry.outputs. The stage and the clip planes must be known. */
void check_signatures(Sema *s, Entry *entry, const Routine *routine);

/* Reports the elements that break a rule of DXIL, alone or together. */
void check_signature_rules(Sema *s, const Signature *signature, SignaturePoint point);
/* A depth that is bounded by the pixel's own needs a position inside the primitive. */
void check_conservative_depth(Sema *s, const Entry *entry);
