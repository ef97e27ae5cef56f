/* Lays out one diagnostic: its place, its text, the source line and how the line was reached. */
#pragma once

#include "support/compiler.h"

typedef enum { MESSAGE_NOTE, MESSAGE_WARNING, MESSAGE_ERROR } MessageKind;

typedef struct Message {
    MessageKind kind;
    SourceLoc loc;
    const char *text;
} Message;

void message_print(Compiler *c, Buffer *out, const Message *message);
