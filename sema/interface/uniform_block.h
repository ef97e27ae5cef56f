/* Gives the members of a cbuffer or tbuffer block their offsets. Only uniform.c uses this. */
#pragma once

#include "sema/interface/uniform.h"

typedef struct Member {
    Var *var;
    Name *name;
    bool has_offset; /* the source gave its Var.cbuffer_offset */
} Member;

struct UniformBlock {
    Resource *resource;
    Type *contents;
    VEC(Member) members;
};

/* In $Globals a register of any letter names the row. */
void place_by_register(Compiler *c, Member *member, const Placement *placement);
void place_by_packoffset(Compiler *c, Member *member, const Placement *placement);
/* Reports packoffsets that overlap, or that only some of the members have. */
void check_packoffsets(Compiler *c, const UniformBlock *block);
/* Members with no offset of their own follow the last of those that have one. */
void lay_out_block(Compiler *c, UniformBlock *block);
