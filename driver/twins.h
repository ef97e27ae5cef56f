/* Compiles only once the jobs of a batch that preprocess to the same program. */
#pragma once

#include "driver/pipeline.h"
#include "lexer/token.h"
#include "support/map.h"
#include "support/system.h"

/* Zeroed, it is empty. */
typedef struct Twins {
    Monitor monitor;
    Arena arena;
    BytesMap by_key;
    struct Twin *oldest, *newest; /* of those whose outputs are kept */
    size_t kept_size;
} Twins;

/* True if the job has been given the outputs of a twin, for which it may have waited. */
bool twins_take_outputs(Job *job, Tokens tokens);
/* Call when a job has compiled or failed, so that its twins go on. Only the first call counts.
 * Messages name places, which differ between twins; so outputs that come with any are not shared.
 */
void twins_offer_outputs(Job *job, bool is_shareable);
void twins_dispose(Twins *twins);
