/* `-D NAME={a,b}` and `-E {a,b}`: one command line that stands for several compiles. */
#pragma once

#include "driver/invocation.h"

typedef VEC(Invocation) Invocations;

/* One invocation for each combination of the values that the names of the outputs ask for, with
 * {NAME} and {entry} replaced in them. The last option's value changes fastest. */
bool expand_permutations(Report *report, const Invocation *pattern, Invocations *out);
