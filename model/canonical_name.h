/* How DXC spells a template's arguments, which reflection shows in the names of structs. */
#pragma once

#include "model/types.h"

/* Such as `vector<unsigned int, 2>` for uint2. */
void canonical_name_print(Buffer *text, const Type *type);
/* Ends a list of template arguments. */
void canonical_name_close(Buffer *text);
