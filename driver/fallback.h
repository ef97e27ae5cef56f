/* Hands a job that hlslc does not do to the DXC that the user has named. */
#pragma once

#include "driver/delivery.h"

/* Returns the job's exit status. The job has run: it has been
 * preprocessed as far as it could be, or it has failed on a part that only DXC compiles. */
int hand_over(Delivery *delivery);
