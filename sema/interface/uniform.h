/* Turns uniform globals and cbuffer and tbuffer blocks into the program's resources. */
#pragma once

#include "model/program.h"

/* register(t3, space1). */
typedef struct RegisterClause {
    SourceLoc loc;
    char letter; /* in lower case, or 0 for register(space1) */
    bool has_space;
    uint32_t number, space; /* the number of t3[2] is 5 */
    const Name *profile;    /* of register(ps, t3), or NULL */
} RegisterClause;

/* What follows the colons of a declaration. Zeroed, it has no clauses. */
typedef struct Placement {
    VEC(RegisterClause) registers;
    bool has_packoffset;
    SourceLoc packoffset_loc;
    uint32_t row, component; /* 2 and 1 in packoffset(c2.y) */
} Placement;

typedef struct Uniforms Uniforms;
typedef struct UniformBlock UniformBlock;

Uniforms *uniforms_new(Compiler *c, Program *program);

/* Call these in the order of the source. `block` is the innermost open block, or NULL outside any.
 * `qualified_name` has the variable's namespaces, as in `Lighting::colour`. Static and groupshared
 * variables are not uniforms, wherever they are declared. */
UniformBlock *uniforms_open_block(Uniforms *uniforms, Name *name, SourceLoc loc, bool is_tbuffer,
                                  const Placement *placement);
void uniforms_close_block(Uniforms *uniforms, UniformBlock *block);
void uniforms_add(Uniforms *uniforms, UniformBlock *block, Var *var, Name *qualified_name,
                  const Placement *placement);

/* Call this once, after the last declaration. Program.resources and each Var's `cbuffer`,
 * `cbuffer_offset` and `resources` are complete only then. */
void uniforms_finish(Uniforms *uniforms);
