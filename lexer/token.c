/* The spelling of tokens. */
#include "lexer/preprocessor.h"

/* Each ASCII character as a string. */
#define CHARACTERS_4(first)              \
    {first}, {first + 1}, {first + 2}, { \
        first + 3                        \
    }
#define CHARACTERS_16(first) \
    CHARACTERS_4(first), CHARACTERS_4(first + 4), CHARACTERS_4(first + 8), CHARACTERS_4(first + 12)

static const char SPELLINGS[][4] = {
    [' '] = CHARACTERS_16(32), CHARACTERS_16(48), CHARACTERS_16(64),
    CHARACTERS_16(80),         CHARACTERS_16(96), CHARACTERS_16(112),
#define PUNCTUATOR(id, spelling) [TOKEN_##id] = spelling,
#include "lexer/punctuators.def"
#undef PUNCTUATOR
};

const char *token_spelling(Token token) {
    return token.text ? token.text->text : SPELLINGS[token.kind];
}
