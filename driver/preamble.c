/* A precompiled header that nobody has to ask for. The jobs of
 *
 *     hlslc lights.hlsl -E {cull,shade} -D TILE={8,16}
 *
 * preprocess to the same tokens up to the first use of TILE. One of them stops there, and takes an
 * image of its arena. Each later one puts the image back, preprocesses with the names that it
 * holds, and, if its tokens begin the same way, parses and checks only the rest. Declarations
 * depend on nothing but tokens and options, so the job comes out as it would alone. */
#include "driver/preamble.h"

#include "support/diagnostics.h"
#include "support/limits.h"

#include <string.h>

/* One odd file among many that are alike does not end a preamble. */
enum { MOST_MISSES = 1 };

static void release(Preamble *preamble) {
    arena_free(&preamble->arena);
    arena_free(&preamble->store);
    *preamble = (Preamble){preamble->history};
}

void preamble_dispose(void *argument) {
    Preamble *preamble = argument;
    release(preamble);
    shared_start_dispose(&preamble->history);
}

static bool is_made_for(const Preamble *preamble, Bytes fingerprint) {
    return preamble->image && preamble->fingerprint.size == fingerprint.size &&
           !memcmp(preamble->fingerprint.data, fingerprint.data, fingerprint.size);
}

void preamble_begin_job(Preamble *preamble, Compiler *c, Bytes fingerprint) {
    if (preamble && preamble->is_stale)
        release(preamble);
    if (!preamble || !(preamble->is_in_use = is_made_for(preamble, fingerprint)))
        return;
    arena_restore(&preamble->arena, preamble->image);
    c->names = preamble->names;
    names_forget_macros(c);
}

static bool begins_with(Tokens tokens, Tokens start) {
    if (tokens.count <= start.count)
        return false;
    for (uint32_t i = 0; i < start.count; i++) {
        Token a = tokens.items[i], b = start.items[i];
        if (a.text != b.text || a.loc != b.loc || a.kind != b.kind || a.flags != b.flags)
            return false;
    }
    return true;
}

static FrontEnd start_afresh(Compiler *c) {
    names_forget_declarations(c);
    c->types = NULL;
    return (FrontEnd){parser_new(c), sema_new(c)};
}

/* False after an error. Nothing stays reported. */
static bool check_part(Compiler *c, FrontEnd *front_end, Tokens part) {
    DiagnosticsMark mark = diag_mark(c);
    const AstNode *declarations = parse(c, front_end->parser, part);
    if (c->error_count)
        return false;
    front_end->parser_warnings = diag_take_back(c, mark);
    sema_check(front_end->sema, declarations);
    if (c->error_count || diag_mark(c).warning_count == LIMIT_WARNINGS)
        return false;
    front_end->sema_warnings = diag_take_back(c, mark);
    return true;
}

/* An error here is met again, in its turn among the others, when the job has started afresh. Or it
 * is none, and came from cutting a declaration in two. */
static bool try_start(Compiler *c, FrontEnd *front_end, Tokens tokens, uint32_t count) {
    DiagnosticsMark mark = diag_mark(c);
    jmp_buf on_fatal;
    memcpy(on_fatal, c->on_fatal, sizeof on_fatal);
    Token next = tokens.items[count];
    tokens.items[count] = (Token){TOKEN_END, .loc = next.loc};
    volatile bool is_checked = false;
    if (setjmp(c->on_fatal) == 0)
        is_checked = check_part(c, front_end, (Tokens){tokens.items, count + 1});
    tokens.items[count] = next;
    memcpy(c->on_fatal, on_fatal, sizeof on_fatal);
    diag_roll_back(c, mark);
    return is_checked;
}

static FrontEnd make(Preamble *preamble, Compiler *c, Bytes fingerprint, Tokens tokens,
                     uint32_t count) {
    FrontEnd front_end = start_afresh(c);
    if (!try_start(c, &front_end, tokens, count)) {
        shared_start_forget(&preamble->history);
        return start_afresh(c);
    }
    release(preamble);
    fingerprint.data = arena_copy(&c->arena, fingerprint.data, fingerprint.size);
    preamble->image = arena_take_image(&c->arena, &preamble->store);
    preamble->arena = c->arena;
    c->arena = (Arena){0};
    preamble->fingerprint = fingerprint;
    preamble->tokens = (Tokens){tokens.items, count};
    preamble->names = c->names;
    preamble->types = c->types;
    preamble->front_end = front_end;
    preamble->front_end.token_count = count;
    return front_end;
}

/* The warnings of a declaration also depend on the diagnostic pragmas before it. */
FrontEnd preamble_front_end(Preamble *preamble, Compiler *c, Bytes fingerprint, Tokens tokens) {
    if (!preamble)
        return (FrontEnd){parser_new(c), sema_new(c)};
    if (diag_has_pragmas(c))
        return start_afresh(c);
    bool fits = preamble->is_in_use && begins_with(tokens, preamble->tokens);
    uint32_t much_longer = preamble->tokens.count + preamble->tokens.count / 8;
    if (!fits || tokens.count > much_longer) {
        uint32_t shared = shared_start_find(&preamble->history, fingerprint, tokens);
        if (shared && !preamble->is_in_use)
            return make(preamble, c, fingerprint, tokens, shared);
        preamble->is_stale = fits && shared > much_longer;
    }
    preamble->misses = fits ? 0 : preamble->misses + preamble->is_in_use;
    preamble->is_stale |= preamble->misses > MOST_MISSES;
    if (!fits)
        return start_afresh(c);
    c->types = preamble->types;
    return preamble->front_end;
}
