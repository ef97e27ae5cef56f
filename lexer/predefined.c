/* The macros that exist before the first line of a shader. */
#include "lexer/state.h"

#include <string.h>

/* Shaders test these to learn what the compiler can do, so the values are those of DXC 1.9. The
 * date and time are fixed, so that the same input always gives the same bytes. */
static const char FIXED_MACROS[] = "#define __hlsl_dx_compiler 1\n"
                                   "#define __hlslc__ 1\n"
                                   "#define __DXC_VERSION_MAJOR 1\n"
                                   "#define __DXC_VERSION_MINOR 9\n"
                                   "#define __DXC_VERSION_RELEASE 0\n"
                                   "#define __DXC_VERSION_COMMITS 1\n"
                                   "#define __SHADER_STAGE_PIXEL 0\n"
                                   "#define __SHADER_STAGE_VERTEX 1\n"
                                   "#define __SHADER_STAGE_GEOMETRY 2\n"
                                   "#define __SHADER_STAGE_HULL 3\n"
                                   "#define __SHADER_STAGE_DOMAIN 4\n"
                                   "#define __SHADER_STAGE_COMPUTE 5\n"
                                   "#define __SHADER_STAGE_LIBRARY 6\n"
                                   "#define __SHADER_STAGE_MESH 13\n"
                                   "#define __SHADER_STAGE_AMPLIFICATION 14\n"
                                   "#define __SHADER_TARGET_MAJOR 6\n"
                                   "#define __llvm__ 1\n"
                                   "#define __clang__ 1\n"
                                   "#define __clang_major__ 3\n"
                                   "#define __clang_minor__ 7\n"
                                   "#define __clang_patchlevel__ 0\n"
                                   "#define __clang_version__ \"3.7\"\n"
                                   "#define __VERSION__ \"4.2.1 Compatible hlslc\"\n"
                                   "#define __ORDER_LITTLE_ENDIAN__ 1234\n"
                                   "#define __ORDER_BIG_ENDIAN__ 4321\n"
                                   "#define __ORDER_PDP_ENDIAN__ 3412\n"
                                   "#define __BYTE_ORDER__ __ORDER_LITTLE_ENDIAN__\n"
                                   "#define __LITTLE_ENDIAN__ 1\n"
                                   "#define __GXX_ABI_VERSION 1002\n"
                                   "#define __GNUC__ 4\n"
                                   "#define __GNUC_MINOR__ 2\n"
                                   "#define __GNUC_PATCHLEVEL__ 1\n"
                                   "#define __DATE__ \"Jan  1 1970\"\n"
                                   "#define __TIME__ \"00:00:00\"\n"
                                   "#define __TIMESTAMP__ \"Thu Jan  1 00:00:00 1970\"\n";

static const struct {
    char name[27];
    uint8_t kind;
} COMPUTED_MACROS[] = {
    {"__LINE__", MACRO_LINE},
    {"__FILE__", MACRO_FILE},
    {"__BASE_FILE__", MACRO_BASE_FILE},
    {"__INCLUDE_LEVEL__", MACRO_INCLUDE_LEVEL},
    {"__COUNTER__", MACRO_COUNTER},
    {"_Pragma", MACRO_PRAGMA},
    {"__has_include", MACRO_HAS_INCLUDE},
    {"__has_feature", MACRO_HAS_FEATURE},
    {"__has_extension", MACRO_HAS_FEATURE},
    {"__has_builtin", MACRO_HAS_FEATURE},
    {"__has_attribute", MACRO_HAS_FEATURE},
    {"__has_cpp_attribute", MACRO_HAS_FEATURE},
    {"__has_declspec_attribute", MACRO_HAS_FEATURE},
    {"__has_warning", MACRO_HAS_FEATURE},
};

Text predefine_macros(Preprocessor *pp) {
    Compiler *c = pp->c;
    const Options *options = c->options;
    Macro *macros = NEW_ARRAY(&c->arena, Macro, COUNT_OF(COMPUTED_MACROS));
    for (size_t i = 0; i < COUNT_OF(COMPUTED_MACROS); i++) {
        macros[i].kind = COMPUTED_MACROS[i].kind;
        name_of(c, COMPUTED_MACROS[i].name)->macro = &macros[i];
    }
    const char *text =
        arena_format(&c->arena,
                     "%s%s#define __HLSL_VERSION %d\n"
                     "#define __SHADER_TARGET_STAGE %d\n"
                     "#define __SHADER_TARGET_MINOR %u\n",
                     FIXED_MACROS, options->native_16bit ? "#define __HLSL_ENABLE_16_BIT 1\n" : "",
                     options->language, options->stage, options->shader_model);
    if (options->for_spirv)
        text = arena_format(&c->arena,
                            "%s#define __spirv__ 1\n"
                            "#define __SPIRV_MAJOR_VERSION__ 1\n"
                            "#define __SPIRV_MINOR_VERSION__ %u\n",
                            text, options->spirv_version);
    return (Text){text, strlen(text)};
}

Text command_line_macros(Preprocessor *pp) {
    Buffer text = {.arena = &pp->c->arena};
    VEC_EACH (define, pp->c->options->defines) {
        int name_length = (int)strcspn(*define, "=\r\n");
        const char *value = (*define)[name_length] == '=' ? *define + name_length + 1 : "1";
        /* The empty line stops a last backslash from joining two definitions. */
        buffer_print(&text, "#define %.*s %.*s\n\n", name_length, *define,
                     (int)strcspn(value, "\r\n"), value);
    }
    return (Text){buffer_text(&text), text.size};
}

static bool expect(Preprocessor *pp, Token token, int kind, const char *wanted) {
    if (token.kind != kind)
        report_expected(pp, token, wanted);
    return token.kind == kind;
}

/* _Pragma("text") */
static void run_pragma_operator(Preprocessor *pp, SourceLoc loc) {
    Token string;
    if (!expect(pp, next_expanded(pp), '(', "'(' after '_Pragma'") ||
        !expect(pp, string = next_expanded(pp), TOKEN_STRING, "a string") ||
        !expect(pp, next_expanded(pp), ')', "')'"))
        return;
    Scanner s = scanner_of(destringize(pp, string), NO_LOC);
    Tokens line = {0};
    for (Token token; (token = scan_token(pp->c, &s)).kind != TOKEN_END;) {
        token.loc = string.loc;
        spend_tokens(pp, 1, token.loc);
        VEC_PUSH(&pp->c->arena, line, token);
    }
    run_pragma(pp, loc, line);
}

/* None of Clang's features, attributes and builtins that can be asked about is here. */
static bool answer_query(Preprocessor *pp, MacroKind kind) {
    if (!expect(pp, next_unexpanded(pp), '(', "'('"))
        return false;
    bool answer = kind == MACRO_HAS_INCLUDE && has_include(pp);
    Token token = next_unexpanded(pp);
    while (kind == MACRO_HAS_FEATURE && token.kind != ')' && token.kind != TOKEN_END)
        token = next_unexpanded(pp);
    expect(pp, token, ')', "')'");
    return answer;
}

static Token make_number(Preprocessor *pp, uint32_t value, Token at) {
    at.kind = TOKEN_NUMBER;
    at.text = name_of(pp->c, arena_format(&pp->c->arena, "%u", value));
    return at;
}

/* As in DXC, in the body of a macro whose call takes several lines it is the last of them. */
static uint32_t current_line(Preprocessor *pp, Token name) {
    const Scanner *s = &pp->file.scanner;
    bool is_in_argument = pp->nesting > 1 || !s->cursor;
    return source_position(pp->c, is_in_argument ? name.loc : scan_loc(s, s->cursor - 1)).line;
}

static Token value_of(Preprocessor *pp, MacroKind kind, Token name) {
    Compiler *c = pp->c;
    switch (kind) {
    case MACRO_LINE: return make_number(pp, current_line(pp, name), name);
    case MACRO_FILE: return make_string(pp, source_position(c, name.loc).path, name);
    case MACRO_BASE_FILE: return make_string(pp, c->options->input, name);
    case MACRO_INCLUDE_LEVEL: return make_number(pp, pp->includers.count, name);
    case MACRO_COUNTER: return make_number(pp, pp->counter++, name);
    default: return make_number(pp, answer_query(pp, kind), name);
    }
}

bool compute_macro(Preprocessor *pp, Token *token) {
    MacroKind kind = token->text->macro->kind;
    /* In an argument, _Pragma waits until the argument is in its place. */
    if (kind == MACRO_PRAGMA && pp->nesting)
        return true;
    enter_nesting(pp, token->loc);
    if (kind == MACRO_PRAGMA)
        run_pragma_operator(pp, token->loc);
    else
        *token = value_of(pp, kind, *token);
    pp->nesting--;
    return kind != MACRO_PRAGMA;
}
