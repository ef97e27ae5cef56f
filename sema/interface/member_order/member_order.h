/* The order in which the objects inside uniform structs and blocks are given registers. */
#pragma once

#include "sema/check.h"

/* Call this once the uniforms are complete and no function that is reached is recursive. */
void order_member_objects(Sema *s);
