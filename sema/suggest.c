/* "Did you mean": the nearest spelling to a name that means nothing. */
#include "sema/builtins/builtins.h"
#include "sema/scope.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 64, LETTERS_PER_EDIT = 3, MOST_COMPARED = 8192 };

typedef struct {
    const Name *typed;
    const char *best;
    uint32_t distance; /* a better one must be nearer than this */
    uint32_t compared;
} Suggestion;

static uint32_t least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

/* Levenshtein's, where a change of letter case is free. */
static uint32_t edit_distance(const Name *typed, const char *known) {
    uint32_t row[LONGEST_NAME + 1];
    for (uint32_t i = 0; i <= typed->length; i++)
        row[i] = i;
    for (; *known; known++) {
        uint32_t diagonal = row[0]++;
        for (uint32_t i = 1; i <= typed->length; i++) {
            bool differs = tolower((uint8_t)*known) != tolower((uint8_t)typed->text[i - 1]);
            uint32_t distance = least(diagonal + differs, least(row[i], row[i - 1]) + 1);
            diagonal = row[i];
            row[i] = distance;
        }
    }
    return row[typed->length];
}

static void consider(Suggestion *suggestion, const char *known) {
    size_t length = strlen(known), typed = suggestion->typed->length;
    if (length >= typed + suggestion->distance || typed >= length + suggestion->distance ||
        !strcmp(known, suggestion->typed->text) || ++suggestion->compared > MOST_COMPARED)
        return;
    uint32_t distance = edit_distance(suggestion->typed, known);
    if (distance < suggestion->distance) {
        suggestion->best = known;
        suggestion->distance = distance;
    }
}

static void consider_scope(Suggestion *suggestion, Scope *scope) {
    for (; scope; scope = scope->kind == SCOPE_RECORD ? scope_named(scope)->base : NULL)
        for (const Symbol *symbol = scope->symbols; symbol; symbol = symbol->sibling)
            consider(suggestion, symbol->name->text);
}

static const char *nearest_name(Sema *s, const Name *typed, Scope *within) {
    if (typed->length > LONGEST_NAME || s->at.failure)
        return NULL;
    Suggestion suggestion = {typed, NULL, typed->length / LETTERS_PER_EDIT + 1};
    if (within) {
        consider_scope(&suggestion, within);
        return suggestion.best;
    }
    for (Scope *scope = s->at.scope; scope; scope = scope->parent)
        consider_scope(&suggestion, scope);
    for (Builtin id = 0; id <= BUILTIN_LAST_INTRINSIC; id++)
        consider(&suggestion, builtin_name(id));
    return suggestion.best;
}

void report_unknown(Sema *s, SourceLoc loc, const char *what, const Name *name, Scope *within) {
    Buffer text = {.arena = s->arena};
    if (within && within->kind != SCOPE_GLOBAL)
        buffer_print(&text, "no member named '%s' in '%s'", name->text,
                     scope_named(within)->name->text);
    else
        buffer_print(&text, "%s '%s'", what, name->text);
    const char *nearest = nearest_name(s, name, within);
    if (nearest)
        buffer_print(&text, "; did you mean '%s'?", nearest);
    sema_error(s, loc, "%s", buffer_text(&text));
}
