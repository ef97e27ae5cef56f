/* The options that work on a finished container. A failure leaves by diag_fatal. */
#pragma once

#include "container/container.h"
#include "driver/pipeline.h"
#include "reflection/reflection.h"

/* Empty if the container at `path` has no such part. */
Bytes read_part_of_file(Job *job, const char *path, const char *name);
/* A container that holds nothing but this part. */
Bytes part_alone(Compiler *c, const char *name, Bytes bytes);
Reflection reflect_container(Compiler *c, Bytes container, Bytes stat);

/* The input of -dumpbin. */
Container read_input_container(Job *job);
/* Strips and attaches parts, and sets the job's container and all that is read from it. */
void finish_container(Job *job, Container container);
