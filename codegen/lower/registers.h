/* Gives registers to the resources that the optimised code uses. */
#pragma once

#include "model/program.h"

/* DXC binds each element of an array of objects in a struct or block on its own. This
 * makes the resource for one element. */
Resource *binding_add_member(Compiler *c, Program *program, const Resource *member,
                             uint32_t element);

/* Sets `id`, `space` and `lower_bound` of each resource that `is_used`, and reports overlaps and
 * what resource_rules.h does not allow. */
void bind_resources(Compiler *c, Program *program);
