/* Reads the records of a module's resources. */
#pragma once

#include "reflection/outline.h"
#include "reflection/reflection.h"

/* False if they are damaged. */
bool resources_read(Arena *arena, const Outline *outline, ReflectedResources *resources);
/* Whether a struct of this name, such as Texture2D<float>, is a built-in object. */
bool resources_is_object(const char *name);
