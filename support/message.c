#include "support/message.h"

#include "support/source.h"

#include <string.h>

enum {
    EXCERPT_REACH = 120, /* bytes shown on each side of the caret */
    CHAIN_ENDS = 4,      /* steps shown at each end of a long chain of includes or macros */
};

#define BOLD "\033[1m"
#define GREEN "\033[1;32m"
#define PLAIN "\033[0m"

static const struct {
    char label[8], color[8];
} KINDS[] = {
    [MESSAGE_NOTE] = {"note", "\033[1;36m"},
    [MESSAGE_WARNING] = {"warning", "\033[1;35m"},
    [MESSAGE_ERROR] = {"error", "\033[1;31m"},
};

static const char *color(Compiler *c, const char *sequence) {
    return c->options->color_diagnostics ? sequence : "";
}

static void print_caret(Compiler *c, Buffer *out, const char *at, const char *caret) {
    for (size_t length; at < caret; at += length ? length : 1) {
        length = text_character_length(at);
        buffer_u8(out, *at == '\t' ? '\t' : ' ');
    }
    buffer_print(out, "%s^%s\n", color(c, GREEN), color(c, PLAIN));
}

static void print_excerpt(Compiler *c, Buffer *out, Position position) {
    const char *start = position.line_text, *end = start + position.line_length;
    const char *caret = start + position.column - 1;
    bool cuts_start = caret - start > EXCERPT_REACH, cuts_end = end - caret > EXCERPT_REACH;
    start = cuts_start ? caret - EXCERPT_REACH : start;
    end = cuts_end ? caret + EXCERPT_REACH : end;
    buffer_print(out, "%s", cuts_start ? "..." : "");
    text_print_readable(out, start, end);
    buffer_print(out, "%s\n%s", cuts_end ? "..." : "", cuts_start ? "   " : "");
    print_caret(c, out, start, caret);
}

const char *message_label(const Message *message) {
    return KINDS[message->kind].label;
}

static void print_at(Compiler *c, Buffer *out, const Message *message) {
    MessageKind kind = message->kind;
    SourceLoc loc = message->loc;
    Position position = loc ? source_position(c, loc) : (Position){.path = c->options->input};
    buffer_print(out, "%s", color(c, BOLD));
    text_print_on_one_line(out, position.path ? position.path : "hlslc");
    if (loc)
        buffer_print(out, c->options->diagnostics_format == DIAGNOSTICS_MSVC ? "(%u,%u)" : ":%u:%u",
                     position.line, position.column);
    buffer_print(out, ": %s%s: %s%s", color(c, KINDS[kind].color), KINDS[kind].label,
                 color(c, PLAIN), color(c, kind == MESSAGE_NOTE ? "" : BOLD));
    text_print_readable(out, message->text, message->text + strlen(message->text));
    if (message->warning)
        buffer_print(out, " [%s-W%s]", kind == MESSAGE_ERROR ? "-Werror," : "", message->warning);
    buffer_print(out, "%s\n", color(c, PLAIN));
    if (loc)
        print_excerpt(c, out, position);
}

/* Reverses the chain, and leaves out the middle of a long one. */
static Messages from_the_outside(Compiler *c, Messages chain) {
    Messages shown = {0};
    for (uint32_t step = chain.count; step-- > 0;)
        if (step < CHAIN_ENDS || step + CHAIN_ENDS >= chain.count)
            VEC_PUSH(&c->arena, shown, chain.items[step]);
    return shown;
}

Messages message_includers(Compiler *c, const Message *message) {
    Messages chain = {0};
    SourceLoc loc = message->kind == MESSAGE_NOTE ? NO_LOC : message->loc;
    while (loc && (loc = source_position(c, loc).inclusion->included_at))
        VEC_PUSH(&c->arena, chain, (Message){MESSAGE_NOTE, loc, "included from here"});
    return from_the_outside(c, chain);
}

Messages message_expansions(Compiler *c, const Message *message) {
    Messages chain = {0};
    MacroStep step = {.site = message->loc};
    while (source_macro_step(c, step.site, &step))
        VEC_PUSH(&c->arena, chain,
                 (Message){MESSAGE_NOTE, step.spelling,
                           arena_format(&c->arena, "expanded from macro '%s'", step.macro->text)});
    return from_the_outside(c, chain);
}

void message_print(Compiler *c, Buffer *out, const Message *message) {
    Messages includers = message_includers(c, message), expansions = message_expansions(c, message);
    VEC_EACH (includer, includers) {
        Position position = source_position(c, includer->loc);
        buffer_print(out, "In file included from ");
        text_print_on_one_line(out, position.path);
        buffer_print(out, ":%u:\n", position.line);
    }
    print_at(c, out, message);
    VEC_EACH (expansion, expansions)
        print_at(c, out, expansion);
}
