#include "driver/output_cache.h"

#include "driver/result.h"
#include "lexer/preprocessor.h"
#include "support/diagnostics.h"
#include "support/limits.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

typedef struct CachedOutputs {
    enum { OUTPUTS_UNCLAIMED, OUTPUTS_COMPILING, OUTPUTS_KEPT, OUTPUTS_NOT_SHARED } state;
    HlslcResult *result;
    struct CachedOutputs *newer;
} CachedOutputs;

static void hash_text(XXH3_state_t *hash, const char *text) {
    XXH3_128bits_update(hash, text, strlen(text) + 1);
}

/* An update costs as much as hashing hundreds of bytes, so the tokens go in by the chunk. */
static void hash_tokens(XXH3_state_t *hash, Tokens tokens) {
    uint64_t chunk[512];
    for (uint32_t done = 0; done < tokens.count;) {
        size_t count = 0;
        while (count < COUNT_OF(chunk) && done < tokens.count)
            chunk[count++] = token_hash(tokens.items[done++]);
        XXH3_128bits_update(hash, chunk, count * sizeof *chunk);
    }
}

static XXH128_hash_t program_key(Job *job, Tokens tokens) {
    Compiler *c = &job->compiler;
    const Options *options = c->options;
    XXH3_state_t hash;
    XXH3_128bits_reset(&hash);
    XXH3_128bits_update(&hash, job->invocation->fingerprint.data,
                        job->invocation->fingerprint.size);
    hash_text(&hash, options->input);
    hash_text(&hash, options->entry);
    if (job_wants(job, HLSLC_STRUCTS))
        hash_text(&hash, options->struct_prefix);
    hash_tokens(&hash, tokens);
    Tokens root_signature;
    if (options->root_signature_define &&
        preprocess_macro(c, options->root_signature_define, &root_signature))
        hash_tokens(&hash, root_signature);
    return XXH3_128bits_digest(&hash);
}

/* The tokens do not show where they were written, which debug information records and which
 * decides what a diagnostic pragma covers. */
static bool may_use_cache(Job *job) {
    const Options *options = job->compiler.options;
    return job->output_cache && !options->debug_info && !options->is_root_signature &&
           !diag_has_pragmas(&job->compiler);
}

bool output_cache_take(Job *job, Tokens tokens) {
    if (!may_use_cache(job))
        return false;
    XXH128_hash_t key = program_key(job, tokens);
    OutputCache *cache = job->output_cache;
    MONITOR_HOLD(&cache->monitor);
    CachedOutputs *cached =
        bytes_map_record(&cache->arena, &cache->by_key, &key, sizeof key, sizeof(CachedOutputs));
    while (cached->state == OUTPUTS_COMPILING)
        monitor_wait(&cache->monitor);
    if (cached->state == OUTPUTS_UNCLAIMED) {
        cached->state = OUTPUTS_COMPILING;
        job->claimed = cached;
    }
    if (cached->state != OUTPUTS_KEPT)
        return false;
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++) {
        Bytes bytes = cached->result->outputs[output];
        if (bytes.data)
            job->outputs[output] =
                (Bytes){arena_copy(&job->compiler.arena, bytes.data, bytes.size), bytes.size};
    }
    return true;
}

static void forget_oldest(OutputCache *cache) {
    CachedOutputs *cached = cache->oldest;
    cache->oldest = cached->newer;
    cache->kept_size -= cached->result->size;
    hlslc_free(cached->result);
    *cached = (CachedOutputs){OUTPUTS_UNCLAIMED};
}

static void keep(OutputCache *cache, CachedOutputs *cached, HlslcResult *result) {
    while (cache->oldest && cache->kept_size + result->size > LIMIT_CACHED_OUTPUT_BYTES)
        forget_oldest(cache);
    *cached = (CachedOutputs){OUTPUTS_KEPT, result};
    *(cache->oldest ? &cache->newest->newer : &cache->oldest) = cached;
    cache->newest = cached;
    cache->kept_size += result->size;
}

void output_cache_offer(Job *job, bool is_shareable) {
    CachedOutputs *cached = job->claimed;
    if (!cached)
        return;
    job->claimed = NULL;
    HlslcResult *result = is_shareable ? result_create(HLSLC_SUCCEEDED, job->outputs) : NULL;
    OutputCache *cache = job->output_cache;
    MONITOR_HOLD(&cache->monitor);
    if (result)
        keep(cache, cached, result);
    else
        cached->state = OUTPUTS_NOT_SHARED;
    monitor_notify(&cache->monitor);
}

void output_cache_dispose(OutputCache *cache) {
    while (cache->oldest)
        forget_oldest(cache);
    arena_free(&cache->arena);
}
