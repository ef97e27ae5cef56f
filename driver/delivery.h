/* Writes a job's outputs to their files, unless one would replace a file that is read. */
#pragma once

#include "driver/claims.h"

typedef struct Delivery {
    const Task *task;
    Job *job;
    Claims *claims; /* NULL if there is no other job */
    JobStack *stack;

    /* For the console, which gets them in one piece. */
    Report report;
    Buffer printed;
} Delivery;

void deliver_messages(Delivery *delivery);
/* All the others, or none if one of them is missing or refused. */
void deliver_outputs(Delivery *delivery);
