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

/* Control characters and bytes of other code pages would garble a terminal or a log. */
static void print_readable(Buffer *out, const char *at, const char *end) {
    for (size_t length; at < end; at += length ? length : 1) {
        length = text_character_length(at);
        if (length && ((unsigned char)*at >= ' ' || *at == '\t' || *at == '\n'))
            buffer_append(out, at, length);
        else
            buffer_u8(out, '?');
    }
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
    print_readable(out, start, end);
    buffer_print(out, "%s\n%s", cuts_end ? "..." : "", cuts_start ? "   " : "");
    print_caret(c, out, start, caret);
}

static void print_at(Compiler *c, Buffer *out, MessageKind kind, SourceLoc loc, const char *text) {
    Position position = loc ? source_position(c, loc) : (Position){.path = c->options->input};
    buffer_print(out, "%s", color(c, BOLD));
    text_print_on_one_line(out, position.path ? position.path : "hlslc");
    if (loc)
        buffer_print(out, c->options->msvc_diagnostics ? "(%u,%u)" : ":%u:%u", position.line,
                     position.column);
    buffer_print(out, ": %s%s: %s%s", color(c, KINDS[kind].color), KINDS[kind].label,
                 color(c, PLAIN), color(c, kind == MESSAGE_NOTE ? "" : BOLD));
    print_readable(out, text, text + strlen(text));
    buffer_print(out, "%s\n", color(c, PLAIN));
    if (loc)
        print_excerpt(c, out, position);
}

static bool is_shown(uint32_t step, uint32_t count) {
    return step < CHAIN_ENDS || step + CHAIN_ENDS >= count;
}

static void print_includers(Compiler *c, Buffer *out, const Inclusion *inclusion, uint32_t depth) {
    if (!inclusion->included_at)
        return;
    Position includer = source_position(c, inclusion->included_at);
    print_includers(c, out, includer.inclusion, depth);
    if (!is_shown(includer.inclusion->depth, depth))
        return;
    buffer_print(out, "In file included from ");
    text_print_on_one_line(out, includer.path);
    buffer_print(out, ":%u:\n", includer.line);
}

/* From the macro that the user wrote to the one that holds the text. */
static void print_expansions(Compiler *c, Buffer *out, SourceLoc loc) {
    VEC(MacroStep) steps = {0};
    for (MacroStep step; source_macro_step(c, loc, &step); loc = step.site)
        VEC_PUSH(&c->arena, steps, step);
    for (uint32_t i = steps.count; i-- > 0;)
        if (is_shown(i, steps.count))
            print_at(
                c, out, MESSAGE_NOTE, steps.items[i].spelling,
                arena_format(&c->arena, "expanded from macro '%s'", steps.items[i].macro->text));
}

void message_print(Compiler *c, Buffer *out, const Message *message) {
    SourceLoc loc = message->loc;
    if (loc && message->kind != MESSAGE_NOTE) {
        const Inclusion *inclusion = source_position(c, loc).inclusion;
        print_includers(c, out, inclusion, inclusion->depth);
    }
    print_at(c, out, message->kind, loc, message->text);
    if (loc)
        print_expansions(c, out, loc);
}
