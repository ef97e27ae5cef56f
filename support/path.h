/* What can be told of a path from its text, without looking at the disk. */
#pragma once

#include "support/arena.h"

#include <stdbool.h>

/* Of the folder that holds it, with the last slash; 0 if there is none. */
size_t path_folder_length(const char *path);
/* Whether it ends in a slash of either kind. */
bool path_names_folder(const char *path);
/* Without `.`, `folder/..` and doubled slashes, as Windows reads it. */
const char *path_tidy(Arena *arena, const char *path);
