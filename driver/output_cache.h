/* Compiles only once the jobs of a batch that preprocess to the same program. */
#pragma once

#include "driver/pipeline.h"
#include "lexer/token.h"
#include "support/map.h"
#include "support/system.h"

/* Zeroed, it is empty. */
typedef struct OutputCache {
    Monitor monitor;
    Arena arena;
    BytesMap by_key;
    struct CachedOutputs *oldest, *newest; /* of those whose outputs are kept */
    size_t kept_size;
} OutputCache;

/* True if the job has been given the outputs of an equal one, for which it may have waited. */
bool output_cache_take(Job *job, Tokens tokens);
/* Call when a job has compiled or failed, so that those that wait for it go on. Only the first call
 * counts. Messages name places, which differ between the jobs; so outputs that come with any are
 * not shared.
 */
void output_cache_offer(Job *job, bool is_shareable);
void output_cache_dispose(OutputCache *cache);
