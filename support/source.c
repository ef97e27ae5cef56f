/* Locations below MACRO_LOCS are bytes of inclusions, and those above are bytes of expanded macro
 * bodies. Both are given out in order, so a binary search finds the owner of one. */
#include "support/source.h"

#include "support/diagnostics.h"
#include "support/limits.h"
#include "support/map.h"
#include "support/path.h"

#include <errno.h>
#include <string.h>

enum { MACRO_LOCS = 2 * LIMIT_SOURCE_BYTES };

/* The -D options, the main file and each #if take a multiple of so many locations. A header's
 * tokens then mostly have the same ones in every job of a batch, as driver/preamble.c needs. */
enum { OUTER_FILE_GRAIN = 1 << 16, CONDITION_GRAIN = 64 };

typedef struct LineDirective {
    SourceLoc start;
    uint32_t line;
    const char *path;
} LineDirective;

typedef struct Expansion {
    SourceLoc start, spelling, site;
    SourceLoc outermost_site;
    Name *macro;
} Expansion;

typedef struct PathResult {
    SourceFile *file;
    int error;
} PathResult;

typedef struct SourceIndex {
    BytesMap by_path, by_tidy_path, by_identity;
    VEC(SourceLoc) inclusion_starts;
    VEC(Expansion) expansions;
    SourceLoc next_file_loc, next_macro_loc;
} SourceIndex;

/* The index of the last item that starts at or before `key`. Each item begins with its start. */
#define FIND_OWNER(vec, key) find_owner((vec).items, (vec).count, sizeof *(vec).items, key)

static uint32_t find_owner(const void *items, uint32_t count, size_t item_size, uint32_t key) {
    uint32_t low = 0;
    for (uint32_t high = count; high - low > 1;) {
        uint32_t middle = low + (high - low) / 2;
        if (*(const uint32_t *)((const char *)items + middle * item_size) <= key)
            low = middle;
        else
            high = middle;
    }
    return low;
}

void sources_init(Compiler *c, const SourceInput *input) {
    c->sources = NEW(&c->arena, Sources);
    if (input)
        c->sources->input = *input;
    SourceIndex *index = c->sources->index = NEW(&c->arena, SourceIndex);
    index->next_file_loc = NO_LOC + 1;
    index->next_macro_loc = MACRO_LOCS;
}

SourceFile *source_from_text(Compiler *c, const char *name, Text text) {
    SourceFile *file = NEW(&c->arena, SourceFile);
    *file = (SourceFile){.path = name, .text = text};
    return file;
}

static SourceFile *add_file(Compiler *c, const char *path, Text text) {
    SourceFile *file = source_from_text(c, arena_string(&c->arena, path, strlen(path)), text);
    VEC_PUSH(&c->arena, c->sources->files, file);
    return file;
}

static bool is_same_text(Text a, Text b) {
    return a.size == b.size && (a.chars == b.chars || !memcmp(a.chars, b.chars, a.size));
}

/* Such a file is known by its tidied path. */
static PathResult read_from_memory(Compiler *c, const char *path, Bytes bytes) {
    bytes.data = (const uint8_t *)arena_string(&c->arena, (const char *)bytes.data, bytes.size);
    Text text;
    if (!text_decode(&c->arena, bytes, &text))
        return (PathResult){.error = EILSEQ};
    const char *tidy = system_fold_case(&c->arena, path_tidy(&c->arena, path));
    SourceFile **same = (SourceFile **)bytes_map_slot(&c->arena, &c->sources->index->by_tidy_path,
                                                      tidy, strlen(tidy));
    if (!*same || !is_same_text((*same)->text, text))
        *same = add_file(c, path, text);
    return (PathResult){*same};
}

/* A file that is saved meanwhile may get the identity that another one had. */
static PathResult read_from_disk(Compiler *c, const char *path) {
    FileCache *cache = c->sources->input.cache;
    FileText read =
        cache ? file_cache_read(cache, &c->arena, path) : file_read_text(&c->arena, path);
    if (read.error)
        return (PathResult){.error = read.error};
    FileIdentity identity = read.info.identity;
    SourceFile **same = (SourceFile **)bytes_map_slot(&c->arena, &c->sources->index->by_identity,
                                                      &identity, sizeof identity);
    if (!*same || !is_same_text((*same)->text, read.text)) {
        *same = add_file(c, path, read.text);
        (*same)->identity = identity;
        (*same)->is_shared = read.is_shared;
    }
    return (PathResult){*same};
}

static PathResult read_path(Compiler *c, const char *path) {
    const SourceInput *input = &c->sources->input;
    if (input->main.data && !strcmp(path, c->options->input))
        return read_from_memory(c, path, input->main);
    if (!input->read)
        return read_from_disk(c, path);
    Bytes bytes = {0};
    if (!input->read(input->user, path, &bytes))
        return (PathResult){.error = ENOENT};
    return read_from_memory(c, path, bytes);
}

SourceFile *source_read(Compiler *c, const char *path, int *error) {
    void **slot = bytes_map_slot(&c->arena, &c->sources->index->by_path, path, strlen(path));
    if (!*slot) {
        PathResult result = read_path(c, path);
        *slot = arena_copy(&c->arena, &result, sizeof result);
    }
    const PathResult *result = *slot;
    *error = result->error;
    return result->file;
}

static Inclusion *inclusion_at(Compiler *c, SourceLoc loc) {
    return c->sources->inclusions.items[FIND_OWNER(c->sources->index->inclusion_starts, loc)];
}

/* With room for the place after the last byte. */
static uint32_t padded(uint32_t size, uint32_t grain) {
    return size - size % grain + grain;
}

Inclusion *source_include(Compiler *c, SourceFile *file, const char *path, SourceLoc included_at) {
    SourceIndex *index = c->sources->index;
    if (index->next_file_loc + file->text.size > LIMIT_SOURCE_BYTES)
        diag_fatal(c, included_at,
                   "the source and its includes are larger than the limit of %d MiB",
                   LIMIT_SOURCE_BYTES >> 20);
    Inclusion *inclusion = NEW(&c->arena, Inclusion);
    *inclusion = (Inclusion){
        .file = file,
        .path = path,
        .start = index->next_file_loc,
        .included_at = included_at,
        .depth = included_at ? inclusion_at(c, included_at)->depth + 1 : 0,
    };
    VEC_PUSH(&c->arena, c->sources->inclusions, inclusion);
    VEC_PUSH(&c->arena, index->inclusion_starts, inclusion->start);
    index->next_file_loc += padded((uint32_t)file->text.size, included_at ? 1 : OUTER_FILE_GRAIN);
    return inclusion;
}

void source_set_line(Compiler *c, Inclusion *inclusion, SourceLoc loc, uint32_t line,
                     const char *path) {
    if (!inclusion->line_directives.count)
        VEC_PUSH(&c->arena, inclusion->line_directives,
                 (LineDirective){inclusion->start, 1, inclusion->path});
    VEC_PUSH(&c->arena, inclusion->line_directives,
             (LineDirective){loc, line, path ? path : VEC_LAST(inclusion->line_directives).path});
}

static const Expansion *expansion_at(Compiler *c, SourceLoc loc) {
    const SourceIndex *index = c->sources->index;
    /* While preprocessing, it is nearly always the latest. */
    if (loc >= VEC_LAST(index->expansions).start)
        return &VEC_LAST(index->expansions);
    return &index->expansions.items[FIND_OWNER(index->expansions, loc)];
}

/* Where the outermost macro around `loc` was used; `loc` itself if it is in a file. */
static SourceLoc site_of(Compiler *c, SourceLoc loc) {
    return loc < MACRO_LOCS ? loc : expansion_at(c, loc)->outermost_site;
}

SourceLoc source_expand(Compiler *c, MacroStep step, uint32_t size) {
    SourceIndex *index = c->sources->index;
    SourceLoc start = index->next_macro_loc;
    if (start - MACRO_LOCS + size > LIMIT_EXPANDED_BYTES)
        diag_fatal(c, step.site, "macros expand to more text than the limit of %d MiB",
                   LIMIT_EXPANDED_BYTES >> 20);
    index->next_macro_loc += size + 1;
    VEC_PUSH(&c->arena, index->expansions,
             (Expansion){start, step.spelling, step.site, site_of(c, step.site), step.macro});
    return start;
}

SourceLoc source_begin_condition(Compiler *c) {
    return c->sources->index->next_macro_loc;
}

void source_end_condition(Compiler *c, SourceLoc begun) {
    SourceIndex *index = c->sources->index;
    index->next_macro_loc = begun + padded(index->next_macro_loc - begun, CONDITION_GRAIN);
}

bool source_macro_step(Compiler *c, SourceLoc loc, MacroStep *step) {
    if (loc < MACRO_LOCS)
        return false;
    const Expansion *expansion = expansion_at(c, loc);
    *step = (MacroStep){expansion->macro, expansion->spelling + (loc - expansion->start),
                        expansion->site};
    return true;
}

SourceLoc source_spelling(Compiler *c, SourceLoc loc) {
    MacroStep step;
    return source_macro_step(c, loc, &step) ? step.spelling : loc;
}

const char *source_text(Compiler *c, SourceLoc loc) {
    const Inclusion *inclusion = inclusion_at(c, loc);
    return inclusion->file->text.chars + (loc - inclusion->start);
}

/* A line ends with LF, CR LF or CR. */
static void find_lines(Compiler *c, SourceFile *file) {
    const char *chars = file->text.chars, *end = chars + file->text.size;
    VEC_PUSH(&c->arena, file->line_starts, 0);
    for (const char *at = chars; (at += strcspn(at, "\r\n")) < end; at++)
        if (*at == '\n' || (*at == '\r' && at[1] != '\n'))
            VEC_PUSH(&c->arena, file->line_starts, (uint32_t)(at + 1 - chars));
}

static uint32_t line_index(const Inclusion *inclusion, SourceLoc loc) {
    return FIND_OWNER(inclusion->file->line_starts, loc - inclusion->start);
}

static uint32_t line_length(const SourceFile *file, uint32_t line) {
    uint32_t start = file->line_starts.items[line], end = (uint32_t)file->text.size;
    if (line + 1 < file->line_starts.count)
        end = file->line_starts.items[line + 1] - 1;
    return end - start - (end > start && file->text.chars[end - 1] == '\r');
}

Position source_position(Compiler *c, SourceLoc loc) {
    loc = site_of(c, loc);
    const Inclusion *inclusion = inclusion_at(c, loc);
    SourceFile *file = inclusion->file;
    if (!file->line_starts.count)
        find_lines(c, file);
    uint32_t line = line_index(inclusion, loc), start = file->line_starts.items[line];
    Position position = {
        .path = inclusion->path,
        .line = line + 1,
        .column = loc - inclusion->start - start + 1,
        .line_text = file->text.chars + start,
        .line_length = line_length(file, line),
        .inclusion = inclusion,
    };
    if (inclusion->line_directives.count) {
        LineDirective directive =
            inclusion->line_directives.items[FIND_OWNER(inclusion->line_directives, loc)];
        position.path = directive.path;
        position.line = directive.line + line - line_index(inclusion, directive.start);
    }
    return position;
}

bool source_is_before(Compiler *c, SourceLoc a, SourceLoc b) {
    a = site_of(c, a);
    b = site_of(c, b);
    for (;;) {
        const Inclusion *around_a = inclusion_at(c, a), *around_b = inclusion_at(c, b);
        if (around_a == around_b || (!around_a->depth && !around_b->depth))
            return a < b;
        if (around_a->depth >= around_b->depth)
            a = around_a->included_at;
        else
            b = around_b->included_at;
    }
}
