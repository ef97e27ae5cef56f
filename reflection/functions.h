/* Reads a library's functions from its RDAT part. */
#pragma once

#include "reflection/program.h"

/* The part lists the same resources as the module, in the same order. False if it is damaged. */
bool functions_read(Arena *arena, Bytes part, uint32_t resource_count,
                    ReflectedFunctions *functions);
