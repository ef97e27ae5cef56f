/* The file that -Fd writes: a PDB whose only real stream is a container with the debug parts. */
#pragma once

#include "dxil/parts.h"

/* Debuggers match the file to a shader by `id`, which is the shader's hash. */
Bytes pdb_wrap(Arena *arena, Bytes container, const uint8_t id[DIGEST_SIZE]);
/* The reverse, for DXC's files too. False if it is no such file. */
bool pdb_unwrap(Arena *arena, Bytes file, Bytes *container, uint8_t id[DIGEST_SIZE]);
