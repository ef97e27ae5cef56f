#include "driver/twins.h"

#include "driver/result.h"
#include "lexer/preprocessor.h"
#include "support/diagnostics.h"
#include "support/limits.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

typedef struct Twin {
    enum { TWIN_UNCLAIMED, TWIN_COMPILING, TWIN_KEPT, TWIN_NOT_SHARED } state;
    HlslcResult *result;
    struct Twin *newer;
} Twin;

static void hash_text(XXH3_state_t *hash, const char *text) {
    XXH3_128bits_update(hash, text, strlen(text) + 1);
}

/* An update costs as much as hashing hundreds of bytes, so the tokens go in by the chunk. */
static void hash_tokens(XXH3_state_t *hash, Tokens tokens) {
    enum { CHUNK_SIZE = 4096 };
    uint8_t chunk[CHUNK_SIZE];
    size_t size = 0;
    VEC_EACH (token, tokens) {
        chunk[size++] = token->kind;
        size_t length = token->text ? token->text->length + 1 : 0;
        if (size + length >= CHUNK_SIZE) {
            XXH3_128bits_update(hash, chunk, size);
            size = 0;
        }
        if (length >= CHUNK_SIZE) {
            hash_text(hash, token->text->text);
        } else if (length) {
            memcpy(chunk + size, token->text->text, length);
            size += length;
        }
    }
    XXH3_128bits_update(hash, chunk, size);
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
    hash_tokens(&hash, tokens);
    Tokens root_signature;
    if (options->root_signature_define &&
        preprocess_macro(c, options->root_signature_define, &root_signature))
        hash_tokens(&hash, root_signature);
    return XXH3_128bits_digest(&hash);
}

/* The tokens do not show where they were written, which debug information records and which
 * decides what a diagnostic pragma covers. */
static bool may_have_twins(Job *job) {
    const Options *options = job->compiler.options;
    return job->twins && !options->debug_info && options->target != TARGET_ROOT_SIGNATURE &&
           !diag_has_pragmas(&job->compiler);
}

bool twins_take_outputs(Job *job, Tokens tokens) {
    if (!may_have_twins(job))
        return false;
    XXH128_hash_t key = program_key(job, tokens);
    Twins *twins = job->twins;
    MONITOR_HOLD(&twins->monitor);
    Twin *twin = bytes_map_record(&twins->arena, &twins->by_key, &key, sizeof key, sizeof(Twin));
    while (twin->state == TWIN_COMPILING)
        monitor_wait(&twins->monitor);
    if (twin->state == TWIN_UNCLAIMED) {
        twin->state = TWIN_COMPILING;
        job->claimed = twin;
    }
    if (twin->state != TWIN_KEPT)
        return false;
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++) {
        Bytes bytes = twin->result->outputs[output];
        if (bytes.data)
            job->outputs[output] =
                (Bytes){arena_copy(&job->compiler.arena, bytes.data, bytes.size), bytes.size};
    }
    return true;
}

static void forget_oldest(Twins *twins) {
    Twin *twin = twins->oldest;
    twins->oldest = twin->newer;
    twins->kept_size -= twin->result->size;
    hlslc_free(twin->result);
    *twin = (Twin){TWIN_UNCLAIMED};
}

static void keep(Twins *twins, Twin *twin, HlslcResult *result) {
    while (twins->oldest && twins->kept_size + result->size > LIMIT_CACHED_OUTPUT_BYTES)
        forget_oldest(twins);
    *twin = (Twin){TWIN_KEPT, result};
    *(twins->oldest ? &twins->newest->newer : &twins->oldest) = twin;
    twins->newest = twin;
    twins->kept_size += result->size;
}

void twins_offer_outputs(Job *job, bool is_shareable) {
    Twin *twin = job->claimed;
    if (!twin)
        return;
    job->claimed = NULL;
    HlslcResult *result = is_shareable ? result_create(HLSLC_SUCCEEDED, job->outputs) : NULL;
    Twins *twins = job->twins;
    MONITOR_HOLD(&twins->monitor);
    if (result)
        keep(twins, twin, result);
    else
        twin->state = TWIN_NOT_SHARED;
    monitor_notify(&twins->monitor);
}

void twins_dispose(Twins *twins) {
    while (twins->oldest)
        forget_oldest(twins);
    arena_free(&twins->arena);
}
