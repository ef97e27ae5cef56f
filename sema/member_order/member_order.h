/* The order in which the objects inside uniform structs and blocks are given registers. */
#pragma once

#include "sema/check.h"

/* Call this once the uniforms are complete and no function that is reached is recursive. */
void order_member_objects(Sema *s);
/* Of one element of a member. Within a block, the lowest turn is bound first. */
uint32_t member_turn(Compiler *c, Program *program, const Resource *member, uint32_t element);
