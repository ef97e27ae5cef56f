/* Writes a job's outputs to their files, unless one would replace a file that is read. */
#pragma once

#include "driver/claims.h"
#include "driver/sarif/log.h"

typedef struct Delivery {
    Task *task;
    Job *job;
    Claims *claims; /* NULL if there is no other job */
    JobStack *stack;
    SarifLog *log; /* NULL unless the command gives one */

    /* For the console, which gets them in one piece. */
    Report report;
    Buffer printed;
    bool is_handed_over;
} Delivery;

void deliver_messages(Delivery *delivery);
/* All the others, or none if one of them is missing or refused. */
void deliver_outputs(Delivery *delivery);

/* For a job that is handed over. Before DXC runs, its outputs are checked as ours are and get their
 * folders; afterwards, the depfile is written. */
void prepare_outputs_of_dxc(Delivery *delivery);
void deliver_dependencies(Delivery *delivery);
