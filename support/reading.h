/* Reads a file whose size may not be known, for the folder of each system. */
#pragma once

#include "support/buffer.h"

/* Reads up to `*size` bytes, and sets that to how many it has read: 0 at the end. Returns 0 or an
 * error. */
typedef int ReadSome(void *file, void *room, size_t *size);

/* `expected` is the size of a regular file, and 0 where only reading can tell. A NUL follows the
 * contents. */
int read_to_end(Arena *arena, ReadSome *read_some, void *file, uint64_t expected, Bytes *contents);
