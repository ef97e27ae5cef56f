/* What can be told of a path from its text, without looking at the disk. */
#pragma once

#include "host.h"
#include "support/arena.h"

#include <stdbool.h>

/* The characters that separate folders on this system. */
#define PATH_SLASHES (HOST_HAS_WINDOWS_PATHS ? "/\\" : "/")

/* Of the part that `..` cannot leave: `/`, and on Windows also `C:`, `C:\` or `\\server\share\`.
 * It is 0 for a relative path. */
size_t path_root_length(const char *path);
/* Of the folder that holds it, with the last slash; 0 if there is none. */
size_t path_folder_length(const char *path);
/* Whether it ends in a slash of either kind. */
bool path_names_folder(const char *path);
/* With forward slashes, and without `.`, `folder/..` and doubled slashes, as Windows reads it. */
const char *path_tidy(Arena *arena, const char *path);
