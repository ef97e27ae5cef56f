/* Preprocessed tokens, the lexer's output. */
#pragma once

#include "support/compiler.h"
#include "support/vec.h"

/* A punctuator of one character is that character's code. */
typedef enum {
    TOKEN_END = 0,
    TOKEN_IDENTIFIER = 128, /* keywords too */
    TOKEN_NUMBER,           /* a preprocessing number, with any suffix */
    TOKEN_STRING,           /* with its quotes and escapes */
    TOKEN_CHARACTER,
    TOKEN_PACK_ROW_MAJOR, /* #pragma pack_matrix, where it stood */
    TOKEN_PACK_COLUMN_MAJOR,
#define PUNCTUATOR(id, spelling) TOKEN_##id,
#include "lexer/punctuators.def"
#undef PUNCTUATOR
} TokenKind;

typedef struct Token {
    uint8_t kind; /* a TokenKind */
    uint8_t flags;
    SourceLoc loc;
    Name *text; /* of an identifier, number, string or character */
} Token;

/* The last token is TOKEN_END. */
typedef VEC(Token) Tokens;

/* Of its kind and its text. */
static inline uint64_t token_hash(Token token) {
    return token.kind + (token.text ? name_hash(token.text) : 0);
}

/* The token as it is written. */
const char *token_spelling(Token token);
bool token_follows_space(Token token);
bool token_starts_line(Token token);
/* Where in a file each character of the spelling stands, and then the place after the last. */
const SourceLoc *token_character_locs(Compiler *c, Token token);
/* Reads one character or escape between a literal's quotes, and returns what follows it. */
const char *token_read_character(const char *text, char *value);
