#include "container/debug_info.h"

#include "container/metadata.h"
#include "support/map.h"
#include "support/source.h"

/* LLVM 3.7's records. The first number of each says whether the node is distinct. */
enum {
    CODE_FILE = 16,
    CODE_SUBROUTINE_TYPE = 19,
    CODE_COMPILE_UNIT = 20,
    CODE_SUBPROGRAM = 21,
    CODE_BLOCK_IN_FILE = 23,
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
    Metadata subprogram;
    Map by_path;
} Scopes;

static Metadata file_node(Bitcode *bc, const char *path) {
    return md_record(bc, CODE_FILE, MD_LIST(uint32_t, false, md_string(bc, path), MD_NULL));
}

/* A file that was found by several paths is embedded under the first. #line may name another. */
static const char *embedded_path(Position position) {
    return position.path == position.inclusion->path ? position.inclusion->file->path
                                                     : position.path;
}

static BcLocation locate(void *context, SourceLoc loc) {
    Scopes *scopes = context;
    if (loc == NO_LOC)
        return (BcLocation){0};
    Position position = source_position(scopes->c, loc);
    const char *path = embedded_path(position);
    void **slot = map_slot(&scopes->c->arena, &scopes->by_path, path);
    if (!*slot) {
        uint32_t block[] = {false, scopes->subprogram, file_node(scopes->bc, path), 0};
        *slot = (void *)(uintptr_t)MD_STRUCT(scopes->bc, CODE_BLOCK_IN_FILE, block);
    }
    return (BcLocation){position.line, position.column, (Metadata)(uintptr_t)*slot};
}

static Metadata describe_function(Compiler *c, Bitcode *bc, const Function *function,
                                  BcValue *code) {
    Position position = source_position(c, function->loc);
    const char *path = embedded_path(position);
    Metadata file = file_node(bc, path), name = md_string(bc, function->name->text);
    Metadata type =
        md_record(bc, CODE_SUBROUTINE_TYPE, MD_LIST(uint32_t, false, 0, MD_NODE(bc, MD_NULL)));
    SubprogramRecord record = {
        .is_distinct = true,
        .scope = file,
        .name = name,
        .file = file,
        .line = position.line,
        .type = type,
        .is_definition = true,
        .scope_line = position.line,
        .flags = IS_PROTOTYPED,
        .function = md_value(bc, code),
    };
    Scopes scopes = {c, bc, MD_STRUCT(bc, CODE_SUBPROGRAM, record)};
    *map_slot(&c->arena, &scopes.by_path, path) = (void *)(uintptr_t)scopes.subprogram;
    bc_locate_code(bc, code, locate, &scopes);
    return scopes.subprogram;
}

static void add_compile_unit(Compiler *c, Bitcode *bc, const Program *program,
                             BcValue **functions) {
    Metadata *subprograms = NEW_ARRAY(&c->arena, Metadata, program->entries.count);
    for (uint32_t i = 0; i < program->entries.count; i++)
        subprograms[i] = describe_function(c, bc, program->entries.items[i].function, functions[i]);
    CompileUnitRecord unit = {
        .is_distinct = true,
        .language = LANGUAGE_C_PLUS_PLUS,
        .emission_kind = FULL_DEBUG_INFO,
    };
    unit.file = file_node(bc, c->sources->files.items[0]->path);
    unit.producer = md_string(bc, PRODUCER);
    unit.subprograms = md_node(bc, subprograms, program->entries.count);
    MD_NAME(bc, "llvm.dbg.cu", MD_STRUCT(bc, CODE_COMPILE_UNIT, unit));
}

static void add_module_flag(Bitcode *bc, const char *name, uint32_t value) {
    Metadata behavior = md_i32(bc, WARN_IF_DIFFERENT), key = md_string(bc, name);
    MD_NAME(bc, "llvm.module.flags", MD_NODE(bc, behavior, key, md_i32(bc, value)));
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
    add_module_flag(bc, "Dwarf Version", DWARF_VERSION);
    add_module_flag(bc, "Debug Info Version", DEBUG_INFO_VERSION);
    add_sources(c, bc);
}
