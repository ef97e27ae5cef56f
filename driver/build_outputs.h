/* The text that a build system or its user takes from a compile. */
#pragma once

#include "driver/pipeline.h"

/* The container as a C array. */
Bytes output_header(Job *job);
/* A rule that Make and Ninja read. */
Bytes output_dependencies(Job *job);
Bytes output_includes(Job *job);
Bytes output_time_report(Job *job);
