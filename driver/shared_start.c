#include "driver/shared_start.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

/* A long start that two jobs have had is worth less than one that five have. */
enum { MOST_COUNTED_RUNS = 4 };
/* Fewer are checked about as soon as an image is put back. */
enum { FEWEST_SHARED_TOKENS = 512 };

/* A `}` ends a function, a namespace or a cbuffer, unless it is that of a type or an initialiser.
 * After those come a `;`, a `,`, or a name that is no type. */
static bool ends_declaration(const Token *token) {
    if (token->kind != '}')
        return token->kind == ';';
    if (token[1].kind != TOKEN_IDENTIFIER)
        return token[1].kind != ';' && token[1].kind != ',';
    return token[2].kind == TOKEN_IDENTIFIER || token[2].kind == '<';
}

/* Replaces the last job's cut of that index, and returns its runs. */
static uint32_t note_cut(SharedStart *history, uint32_t index, uint64_t hash) {
    if (index == history->cuts.count)
        VEC_PUSH(&history->arena, history->cuts, (Cut){0});
    Cut *cut = &history->cuts.items[index];
    *cut = (Cut){hash, cut->hash != hash ? 0 : cut->runs + (cut->runs < MOST_COUNTED_RUNS)};
    return cut->runs;
}

uint32_t shared_start_find(SharedStart *history, Bytes fingerprint, Tokens tokens) {
    uint64_t hash = XXH3_64bits(fingerprint.data, fingerprint.size);
    uint32_t cut_count = 0, depth = 0, best = 0, best_worth = 0;
    for (uint32_t count = 1; count < tokens.count; count++) {
        const Token *token = &tokens.items[count - 1];
        hash = 5 * hash + (token_hash(*token) ^ token->loc);
        depth += (token->kind == '{') - (token->kind == '}');
        if (depth || !ends_declaration(token))
            continue;
        uint32_t worth = count * note_cut(history, cut_count++, hash);
        if (worth > best_worth) {
            best = count;
            best_worth = worth;
        }
    }
    history->cuts.count = cut_count;
    return best < FEWEST_SHARED_TOKENS ? 0 : best;
}
