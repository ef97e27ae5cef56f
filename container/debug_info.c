#include "container/debug_info.h"

#include "container/metadata.h"
#include "support/map.h"
#include "support/source.h"

/* LLVM 3.7's records. The first number of each says whether the node is distinct. */
enum {
    CODE_LOCATION = 7,
    CODE_FILE = 16,
    CODE_SUBROUTINE_TYPE = 19,
    CODE_COMPILE_UNIT = 20,
    CODE_SUBPROGRAM = 21,
    CODE_LEXICAL_BLOCK = 22,
};

enum { LANGUAGE_C_PLUS_PLUS = 4, FULL_DEBUG_INFO = 1, IS_PROTOTYPED = 1 << 8 };
enum { WARN_IF_DIFFERENT = 2, DWARF_VERSION = 4, DEBUG_INFO_VERSION = 3 };

typedef struct CompileUnitRecord {
    uint32_t is_distinct, language;
    Metadata file, producer;
    uint32_t is_optimized;
    Metadata flags;
    uint32_t runtime_version;
    Metadata split_file;
    uint32_t emission_kind;
    Metadata enums, retained_types, subprograms, globals, imports;
    uint32_t split_id;
} CompileUnitRecord;

typedef struct SubprogramRecord {
    uint32_t is_distinct;
    Metadata scope, name, linkage_name, file;
    uint32_t line;
    Metadata type;
    uint32_t is_local, is_definition, scope_line;
    Metadata containing_type;
    uint32_t virtuality, virtual_index, flags, is_optimized;
    Metadata function, template_parameters, declaration, variables;
} SubprogramRecord;

#define MD_STRUCT(bc, code, record) \
    md_record(bc, code, (const uint32_t *)&(record), sizeof(record) / sizeof(uint32_t))

/* Everything is inlined, so a function has one scope for each file that its code comes from. */
typedef struct Scopes {
    Compiler *c;
    Bitcode *bc;
    VEC(Metadata) subprograms; /* of all functions */
    /* Of the function at hand. */
    Metadata own, start; /* its subprogram, and the location of its name */
    Map by_path;
} Scopes;

static Metadata file_node(Bitcode *bc, const char *path) {
    return md_record(bc, CODE_FILE, MD_LIST(uint32_t, false, md_string(bc, path), MD_NULL));
}

/* A file that was found by several paths is embedded under the first. #line may name another. */
static Position embedded_position(Compiler *c, SourceLoc loc) {
    Position position = source_position(c, loc);
    if (position.path == position.inclusion->path)
        position.path = position.inclusion->file->path;
    return position;
}

/* `code` is MD_NULL for one that is only inlined. */
static Metadata add_subprogram(Scopes *scopes, const char *name, Metadata file, uint32_t line,
                               Metadata code) {
    Bitcode *bc = scopes->bc;
    Metadata type =
        md_record(bc, CODE_SUBROUTINE_TYPE, MD_LIST(uint32_t, false, 0, MD_NODE(bc, MD_NULL)));
    SubprogramRecord record = {
        .is_distinct = true,
        .scope = file,
        .name = md_string(bc, name),
        .file = file,
        .line = line,
        .type = type,
        .is_definition = true,
        .scope_line = line,
        .flags = IS_PROTOTYPED,
        .function = code,
    };
    Metadata subprogram = MD_STRUCT(bc, CODE_SUBPROGRAM, record);
    VEC_PUSH(&scopes->c->arena, scopes->subprograms, subprogram);
    return subprogram;
}

/* RenderDoc cannot parse DILexicalBlockFile, and takes the file of a DILexicalBlock from the
 * subprogram around it. So another file's code is a block in a subprogram named for that file. */
static Metadata add_file_scope(Scopes *scopes, const char *path) {
    Metadata file = file_node(scopes->bc, path);
    uint32_t block[] = {true, add_subprogram(scopes, path, file, 1, MD_NULL), file, 1, 1};
    return MD_STRUCT(scopes->bc, CODE_LEXICAL_BLOCK, block);
}

static BcLocation locate(void *context, SourceLoc loc) {
    Scopes *scopes = context;
    if (loc == NO_LOC)
        return (BcLocation){0};
    Position position = embedded_position(scopes->c, loc);
    void **slot = map_slot(&scopes->c->arena, &scopes->by_path, position.path);
    if (!*slot)
        *slot = (void *)(uintptr_t)add_file_scope(scopes, position.path);
    Metadata scope = (Metadata)(uintptr_t)*slot;
    return (BcLocation){position.line, position.column, scope,
                        scope == scopes->own ? MD_NULL : scopes->start};
}

static void describe_function(Scopes *scopes, const Function *function, BcValue *code) {
    Bitcode *bc = scopes->bc;
    Position position = embedded_position(scopes->c, function->loc);
    Metadata file = file_node(bc, position.path);
    scopes->own =
        add_subprogram(scopes, function->name->text, file, position.line, md_value(bc, code));
    /* A location cannot lack its scope, which is therefore counted from 0. */
    uint32_t start[] = {true, position.line, position.column, scopes->own - 1, MD_NULL};
    scopes->start = MD_STRUCT(bc, CODE_LOCATION, start);
    scopes->by_path = (Map){0};
    *map_slot(&scopes->c->arena, &scopes->by_path, position.path) = (void *)(uintptr_t)scopes->own;
    bc_locate_code(bc, code, locate, scopes);
}

static void add_compile_unit(Compiler *c, Bitcode *bc, const Program *program,
                             BcValue **functions) {
    Scopes scopes = {c, bc};
    for (uint32_t i = 0; i < program->entries.count; i++)
        describe_function(&scopes, program->entries.items[i].function, functions[i]);
    CompileUnitRecord unit = {
        .is_distinct = true,
        .language = LANGUAGE_C_PLUS_PLUS,
        .emission_kind = FULL_DEBUG_INFO,
    };
    unit.file = file_node(bc, c->sources->files.items[0]->path);
    unit.producer = md_string(bc, PRODUCER);
    unit.subprograms = md_node(bc, scopes.subprograms.items, scopes.subprograms.count);
    MD_NAME(bc, "llvm.dbg.cu", MD_STRUCT(bc, CODE_COMPILE_UNIT, unit));
}

static Metadata module_flag(Bitcode *bc, const char *name, uint32_t value) {
    Metadata behavior = md_i32(bc, WARN_IF_DIFFERENT), key = md_string(bc, name);
    return MD_NODE(bc, behavior, key, md_i32(bc, value));
}

static void add_strings(Compiler *c, Bitcode *bc, const char *name, Strings strings) {
    Metadata *operands = NEW_ARRAY(&c->arena, Metadata, strings.count);
    for (uint32_t i = 0; i < strings.count; i++)
        operands[i] = md_string(bc, strings.items[i]);
    MD_NAME(bc, name, md_node(bc, operands, strings.count));
}

static void add_sources(Compiler *c, Bitcode *bc) {
    SourceFiles files = c->sources->files;
    Metadata *contents = NEW_ARRAY(&c->arena, Metadata, files.count);
    for (uint32_t i = 0; i < files.count; i++) {
        Text text = files.items[i]->text;
        Metadata path = md_string(bc, files.items[i]->path);
        contents[i] =
            MD_NODE(bc, path, md_bytes(bc, (Bytes){(const uint8_t *)text.chars, text.size}));
    }
    md_name(bc, "dx.source.contents", contents, files.count);
    add_strings(c, bc, "dx.source.defines", c->options->defines);
    MD_NAME(bc, "dx.source.mainFileName", MD_NODE(bc, md_string(bc, files.items[0]->path)));
    add_strings(c, bc, "dx.source.args", c->options->arguments);
}

void debug_info_add(Compiler *c, Bitcode *bc, const Program *program, BcValue **functions) {
    add_compile_unit(c, bc, program, functions);
    Metadata dwarf = module_flag(bc, "Dwarf Version", DWARF_VERSION);
    MD_NAME(bc, "llvm.module.flags", dwarf,
            module_flag(bc, "Debug Info Version", DEBUG_INFO_VERSION));
    add_sources(c, bc);
}
