/* The options that work on a finished container. A failure leaves by diag_fatal. */
#pragma once

#include "container/container.h"
#include "driver/pipeline.h"

/* The input of -dumpbin. */
Container read_input_container(Job *job);
/* Strips and attaches parts, and sets the job's container and all that is read from it. */
void finish_container(Job *job, Container container);
