/* Lays out one diagnostic: its place, its text, the source line and how the line was reached. */
#pragma once

#include "support/compiler.h"

typedef enum { MESSAGE_NOTE, MESSAGE_WARNING, MESSAGE_ERROR } MessageKind;

typedef struct Message {
    MessageKind kind;
    SourceLoc loc;
    const char *text;
    const char *warning; /* its name, also where an option has made an error of it; or NULL */
} Message;

typedef VEC(Message) Messages;

/* "error", "warning" or "note". */
const char *message_label(const Message *message);
/* Notes on how its place was reached, each from the outside in: the #include lines, and the macros
 * from the one that the user wrote to the one that holds the text. */
Messages message_includers(Compiler *c, const Message *message);
Messages message_expansions(Compiler *c, const Message *message);

void message_print(Compiler *c, Buffer *out, const Message *message);
