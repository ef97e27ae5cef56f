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
