/* The RTS0 part: a root signature as Direct3D 12 reads it. */
#pragma once

#include "rootsig/root_signature.h"

Bytes root_signature_write(Arena *arena, const RootSignature *signature);
/* NULL if the part is damaged. Direct3D's rules are left to root_signature_check. */
RootSignature *root_signature_read(Arena *arena, Bytes part);

/* One line that compiles to the same bytes, for the same version. Defaults are left out. */
const char *root_signature_text(Arena *arena, const RootSignature *signature);
