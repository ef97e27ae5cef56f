/* The file that -Fd writes: a PDB whose only real stream is a container with the debug parts. */
#pragma once

#include "dxil/parts.h"

/* Debuggers match the file to a shader by `id`, which is the shader's hash. */
Bytes pdb_wrap(Arena *arena, Bytes container, const uint8_t id[DIGEST_SIZE]);
