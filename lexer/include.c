/* Finds the file that an #include names. */
#include "lexer/state.h"
#include "support/path.h"
#include "support/system.h"

#include <string.h>
#include <strings.h>

typedef struct Search {
    Preprocessor *pp;
    SourceLoc loc;
    const char *name; /* with forward slashes */
    bool is_angled;
    SourceFile *file; /* once it is found */
    const char *path;
} Search;

/* Looks for the header under `folder`, which is empty or ends in a slash. */
typedef void Probe(Search *search, const char *folder);

static char *with_forward_slashes(Arena *arena, const char *path, size_t length) {
    char *copy = arena_string(arena, path, length);
    for (char *at = copy; (at = strchr(at, '\\'));)
        *at = '/';
    return copy;
}

static char *join(Arena *arena, const char *first, const char *second) {
    char *joined = arena_alloc(arena, strlen(first) + strlen(second) + 1);
    strcpy(stpcpy(joined, first), second);
    return joined;
}

static void try_path(Search *search, const char *path) {
    Compiler *c = search->pp->c;
    int error;
    SourceFile *file = source_read(c, path, &error);
    if (!file && !system_is_missing(error))
        diag_fatal(c, search->loc, "cannot read '%s': %s", path, file_error_text(error));
    if (file && search->file && file != search->file)
        diag_fatal(c, search->loc, "'%s' matches both '%s' and '%s'; write the letter case of one",
                   search->name, search->path, path);
    if (file) {
        search->file = file;
        search->path = path;
    }
}

/* On disk `folder/..` may lead elsewhere, through a link. A callback gets one name for a file. */
static void probe_exactly(Search *search, const char *folder) {
    Compiler *c = search->pp->c;
    const char *path = join(&c->arena, folder, search->name);
    const SourceInput *input = &c->sources->input;
    try_path(search,
             input->read && !input->spells_paths_as_written ? path_tidy(&c->arena, path) : path);
}

static int compare_names(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static FolderNames list_folder(Preprocessor *pp, const char *path) {
    Arena *arena = &pp->c->arena;
    void **slot = bytes_map_slot(arena, &pp->folders, path, strlen(path));
    if (!*slot) {
        FolderNames names = system_list_folder(arena, path);
        VEC_SORT(arena, names, compare_names);
        *slot = arena_copy(arena, &names, sizeof names);
    }
    return *(FolderNames *)*slot;
}

static void match_any_case(Search *search, const char *folder, const char *rest) {
    Arena *arena = &search->pp->c->arena;
    size_t length = strcspn(rest, "/");
    if (!length || text_starts_with(rest, "../")) {
        if (rest[length])
            match_any_case(search, join(arena, folder, length ? "../" : "/"), rest + length + 1);
        return;
    }
    FolderNames names = list_folder(search->pp, *folder ? folder : ".");
    VEC_EACH (name, names) {
        if (strncasecmp(*name, rest, length) || (*name)[length])
            continue;
        const char *path = join(arena, folder, *name);
        if (rest[length])
            match_any_case(search, join(arena, path, "/"), rest + length + 1);
        else
            try_path(search, path);
    }
}

static void probe_as_windows(Search *search, const char *folder) {
    match_any_case(search, folder, path_tidy(&search->pp->c->arena, search->name));
}

/* From the innermost open file outwards. Most are in the same folder as the one before. */
static void probe_beside_open_files(Search *search, Probe *probe) {
    Preprocessor *pp = search->pp;
    const char *folder = NULL;
    for (uint32_t i = pp->includers.count + 1; !search->file && i-- > 0;) {
        const OpenFile *file = i < pp->includers.count ? &pp->includers.items[i] : &pp->file;
        const char *path = file->inclusion->path;
        size_t length = path_folder_length(path);
        if (folder && !strncmp(folder, path, length) && !folder[length])
            continue;
        folder = arena_string(&pp->c->arena, path, length);
        probe(search, folder);
    }
}

/* DXC's order: for a name in quotes, the folders of the open files from the innermost outwards;
 * then the -I folders. */
static void probe_folders(Search *search, Probe *probe) {
    Preprocessor *pp = search->pp;
    Arena *arena = &pp->c->arena;
    if (path_root_length(search->name)) {
        probe(search, "");
        return;
    }
    if (!search->is_angled)
        probe_beside_open_files(search, probe);
    VEC_EACH (option, pp->c->options->include_dirs) {
        if (search->file)
            return;
        size_t length = strlen(*option);
        const char *folder = with_forward_slashes(arena, *option, length);
        probe(search, length && folder[length - 1] != '/' ? join(arena, folder, "/") : folder);
    }
}

static bool find(Search *search) {
    if (++search->pp->include_count > LIMIT_INCLUSIONS)
        diag_fatal(search->pp->c, search->loc, "there are more includes than the limit of %d",
                   LIMIT_INCLUSIONS);
    probe_folders(search, probe_exactly);
    if (!search->file && !search->pp->c->sources->input.read)
        probe_folders(search, probe_as_windows);
    if (!search->file && search->is_angled &&
        (search->file = built_in_header(search->pp, search->name)))
        search->path = search->file->path;
    return search->file;
}

/* A name that comes out of macros: a string, or tokens between `<` and `>`. */
static const char *read_computed_name(Preprocessor *pp, SourceLoc *loc) {
    Token token = next_expanded(pp);
    *loc = token.loc;
    if (token.kind == TOKEN_STRING)
        return token.text->text;
    Tokens tokens = {0};
    for (bool is_angled = token.kind == '<'; is_angled && token.kind != TOKEN_END;) {
        VEC_PUSH(&pp->c->arena, tokens, token);
        if (token.kind == '>')
            return spell_tokens(pp, tokens.items, tokens.count);
        token = next_expanded(pp);
    }
    report_expected(pp, token, tokens.count ? "'>'" : "a file name in \"quotes\" or <brackets>");
    return NULL;
}

void check_path_length(Preprocessor *pp, const char *quoted, SourceLoc loc) {
    if (strlen(quoted) - strlen("<>") > LIMIT_PATH_LENGTH)
        diag_fatal(pp->c, loc, "the file's name is longer than the limit of %d bytes",
                   LIMIT_PATH_LENGTH);
}

static bool read_name(Preprocessor *pp, Search *search) {
    Scanner *s = &pp->file.scanner;
    *search = (Search){.pp = pp};
    const char *written = is_expanding(pp) ? NULL : scan_header_name(pp->c, s);
    if (written)
        search->loc = scan_loc(s, s->cursor - strlen(written));
    else if (!(written = read_computed_name(pp, &search->loc)))
        return false;
    check_path_length(pp, written, search->loc);
    search->is_angled = *written == '<';
    search->name = with_forward_slashes(&pp->c->arena, written + 1, strlen(written) - 2);
    return true;
}

bool has_include(Preprocessor *pp) {
    Search search;
    return read_name(pp, &search) && find(&search);
}

static _Noreturn void report_missing(Search *search) {
    bool was_angled = search->is_angled;
    search->is_angled = false;
    diag_fatal(search->pp->c, search->loc, "'%s' file not found%s", search->name,
               was_angled && find(search) ? " in the -I folders; write its name in \"quotes\""
                                          : "");
}

void run_include(Preprocessor *pp, SourceLoc directive) {
    Compiler *c = pp->c;
    Search search;
    if (pp->in_arguments)
        diag_fatal(c, directive, "#include cannot stand among the arguments of a macro");
    if (!read_name(pp, &search))
        return;
    expect_line_end(pp, "include");
    end_directive(pp);
    if (!find(&search))
        report_missing(&search);
    if (search.file->is_once || (search.file->guard && search.file->guard->macro))
        return;
    if (pp->includers.count == LIMIT_INCLUDE_DEPTH)
        diag_fatal(c, search.loc, "includes are nested deeper than the limit of %d",
                   LIMIT_INCLUDE_DEPTH);
    enter_file(pp, search.file, search.path, directive);
}
