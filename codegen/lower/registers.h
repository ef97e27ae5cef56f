/* Gives registers to the resources that the optimised code uses. */
#pragma once

#include "codegen/module.h"

/* DXC binds each element of an array of objects in a struct or block on its own. This
 * makes the resource for one element. */
Resource *add_member_element(Compiler *c, Module *module, const Resource *member, uint32_t element);

/* Lists each resource that `is_used` in Module.used, sets its `id`, `space` and `lower_bound`, and
 * reports overlaps and what resource_rules.h does not allow. */
void bind_resources(Compiler *c, Module *module);
