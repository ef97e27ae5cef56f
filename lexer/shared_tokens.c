/* Which tokens follow one depends on nothing before it, so a compile can join the list wherever its
 * scanner stands at a token's start. Names belong to one compile, so the list numbers them. */
#include "lexer/shared_tokens.h"

#include "support/map.h"

#include <stdlib.h>

enum { LARGEST_SHARED_FILE = 1 << 20 };

typedef struct ListedToken {
    uint32_t start, end; /* offsets */
    uint32_t spelling;   /* its index; 0 if the token has no text */
    uint8_t kind, flags;
    bool is_plain;
} ListedToken;

typedef struct TokenList {
    const ListedToken *tokens; /* the last is not plain */
    const Text *spellings;
    uint32_t token_count, spelling_count;
} TokenList;

struct SharedTokens {
    const TokenList *list;
    Name *names[]; /* of the spellings, once they are met */
};

typedef struct Lister {
    Compiler *c;
    Text text;
    Map indices; /* of the spellings, by Name */
    VEC(Text) spellings;
} Lister;

static uint32_t spelling_index(Lister *lister, Arena *lasting, const Name *name) {
    if (!name)
        return 0;
    uintptr_t *index = (uintptr_t *)map_slot(&lister->c->arena, &lister->indices, name);
    if (!*index) {
        *index = lister->spellings.count;
        VEC_PUSH(&lister->c->arena, lister->spellings,
                 (Text){arena_copy(lasting, name->text, name->length), name->length});
    }
    return (uint32_t)*index;
}

static bool is_plain(Token token) {
    return token.kind != TOKEN_END && token.kind != '#' && token.kind != TOKEN_STRAY &&
           !(token.flags & AFTER_ODD_SPACE);
}

static const void *list_tokens(Arena *lasting, void *argument) {
    Lister *lister = argument;
    Compiler *c = lister->c;
    VEC_PUSH(&c->arena, lister->spellings, (Text){0});
    VEC(ListedToken) tokens = {0};
    Scanner s = scanner_of(lister->text, NO_LOC);
    Token token;
    do {
        token = scan_token(c, &s);
        VEC_PUSH(&c->arena, tokens,
                 (ListedToken){token.loc, scan_loc(&s, s.cursor),
                               spelling_index(lister, lasting, token.text), token.kind, token.flags,
                               is_plain(token)});
    } while (token.kind != TOKEN_END);
    TokenList list = {
        arena_copy(lasting, tokens.items, tokens.count * sizeof(ListedToken)),
        arena_copy(lasting, lister->spellings.items, lister->spellings.count * sizeof(Text)),
        tokens.count,
        lister->spellings.count,
    };
    return arena_copy(lasting, &list, sizeof list);
}

SharedTokens *shared_tokens_of(Compiler *c, SourceFile *file) {
    if (file->shared_tokens || !file->is_shared || file->text.size > LARGEST_SHARED_FILE)
        return file->shared_tokens;
    const TokenList *list = file_cache_derive(c->sources->input.cache, file->text, list_tokens,
                                              &(Lister){c, file->text});
    if (!list)
        return NULL;
    file->shared_tokens =
        arena_alloc(&c->arena, sizeof(SharedTokens) + list->spelling_count * sizeof(Name *));
    file->shared_tokens->list = list;
    return file->shared_tokens;
}

static int compare_start(const void *offset, const void *token) {
    uint32_t wanted = *(const uint32_t *)offset, start = ((const ListedToken *)token)->start;
    return (wanted > start) - (wanted < start);
}

static Name *name_at(Compiler *c, SharedTokens *shared, uint32_t index) {
    if (!shared->names[index] && index) {
        Text spelling = shared->list->spellings[index];
        shared->names[index] = name_intern(c, spelling.chars, spelling.size);
    }
    return shared->names[index];
}

void copy_plain_tokens(Compiler *c, SharedTokens *shared, Scanner *s, Tokens *out) {
    if (scan_peek(c, s) == '#')
        return;
    uint32_t offset = (uint32_t)(s->cursor - s->begin);
    const ListedToken *first = bsearch(&offset, shared->list->tokens, shared->list->token_count,
                                       sizeof(ListedToken), compare_start);
    /* A header's name or the text of an #error held what the list took for a comment. */
    if (!first) {
        scan_plain_tokens(c, s, out);
        return;
    }
    Token *copies = out->items + out->count;
    uint32_t count = 0, room = out->capacity - out->count;
    for (const ListedToken *token = first; count < room && token->is_plain; token++) {
        Name *text = name_at(c, shared, token->spelling);
        if (text && text->macro)
            break;
        copies[count++] = (Token){token->kind, token->flags, s->start + token->start, text};
    }
    if (!count)
        return;
    copies[0].flags = s->flags;
    out->count += count;
    s->cursor = s->begin + first[count - 1].end;
    s->flags = 0;
}
