/* The module's block: its attributes, globals, functions and their names, around the others. */
#include "container/bitcode/model.h"

#include "dxil/tags.h"

enum { CODE_ATTRIBUTE_LIST = 2, CODE_ATTRIBUTE_GROUP = 3, CODE_SYMBOL = 1 };
enum { ENUM_ATTRIBUTE = 0, KEY_ATTRIBUTE = 3, STRING_ATTRIBUTE = 4 };
enum { LINKAGE_EXTERNAL = 0, LINKAGE_INTERNAL = 3 };

#define TRIPLE "dxil-ms-dx"
#define LAYOUT_MIN_PRECISION \
    "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
#define LAYOUT_NATIVE_16BIT \
    "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"

Bitcode *bitcode_new(Compiler *c) {
    Bitcode *bc = NEW(&c->arena, Bitcode);
    bc->c = c;
    bc->arena = &c->arena;
    bc->i32 = bc_int(bc, 32);
    /* Even if no record needs it: RenderDoc gives this type to instructions without a result. */
    bc_import_type(bc, LLVMVoidTypeInContext(c->llvm));
    return bc;
}

BcValue *bc_global(Bitcode *bc, BcGlobal global) {
    BcValue *value = value_new(bc, VALUE_GLOBAL, bc_pointer(bc, global.type, global.address_space));
    value->global = arena_copy(bc->arena, &global, sizeof global);
    VEC_PUSH(bc->arena, bc->globals, value);
    return value;
}

/* A module has only a handful of different lists. */
static uint32_t attribute_list_of(Bitcode *bc, const BcFunction *function) {
    if (!function->attributes && !function->denorm_mode && !function->waves_include_helper_lanes)
        return 0;
    for (uint32_t i = 0; i < bc->attribute_lists.count; i++) {
        const BcFunction *other = bc->attribute_lists.items[i];
        if (other->attributes == function->attributes &&
            other->denorm_mode == function->denorm_mode &&
            other->waves_include_helper_lanes == function->waves_include_helper_lanes)
            return i + 1;
    }
    VEC_PUSH(bc->arena, bc->attribute_lists, function);
    return bc->attribute_lists.count;
}

BcValue *bc_function(Bitcode *bc, BcFunction function) {
    BcValue *value = value_new(bc, VALUE_FUNCTION, bc_pointer(bc, function.type, 0));
    Routine *routine = value->routine = NEW(bc->arena, Routine);
    routine->function = function;
    routine->attribute_list = attribute_list_of(bc, &routine->function);
    VEC_PUSH(bc->arena, bc->functions, value);
    if (function.body) {
        *map_slot(bc->arena, &bc->imported_values, function.body) = value;
        bc_import_code(bc, routine);
    }
    return value;
}

static void write_attribute_group(Stream *s, uint32_t id, const BcFunction *function) {
    record_add(s, id);
    record_add(s, UINT32_MAX); /* they belong to the function, not to a parameter */
    for (uint32_t rest = function->attributes; rest; rest &= rest - 1) {
        record_add(s, ENUM_ATTRIBUTE);
        record_add(s, (uint64_t)__builtin_ctz(rest));
    }
    if (function->denorm_mode) {
        record_add(s, STRING_ATTRIBUTE);
        record_add_text(s, DENORM_MODE_ATTRIBUTE);
        record_add(s, '\0');
        record_add_text(s, function->denorm_mode);
        record_add(s, '\0');
    }
    if (function->waves_include_helper_lanes) {
        record_add(s, KEY_ATTRIBUTE);
        record_add_text(s, HELPER_LANES_ATTRIBUTE);
        record_add(s, '\0');
    }
    record_end(s, CODE_ATTRIBUTE_GROUP);
}

/* Each list is one group, of the same number. */
static void write_attributes(Bitcode *bc, Stream *s) {
    if (!bc->attribute_lists.count)
        return;
    block_begin(s, BLOCK_ATTRIBUTE_GROUPS, NULL, 0);
    for (uint32_t i = 0; i < bc->attribute_lists.count; i++)
        write_attribute_group(s, i + 1, bc->attribute_lists.items[i]);
    block_end(s);
    block_begin(s, BLOCK_ATTRIBUTE_LISTS, NULL, 0);
    for (uint32_t i = 0; i < bc->attribute_lists.count; i++)
        RECORD(s, CODE_ATTRIBUTE_LIST, i + 1);
    block_end(s);
}

static void write_target(Bitcode *bc, Stream *s) {
    record_add_text(s, TRIPLE);
    record_end(s, CODE_TRIPLE);
    record_add_text(s, bc->c->options->native_16bit ? LAYOUT_NATIVE_16BIT : LAYOUT_MIN_PRECISION);
    record_end(s, CODE_DATA_LAYOUT);
}

static void write_global(Stream *s, const BcGlobal *global) {
    uint32_t properties = global->is_constant | GLOBAL_HAS_VALUE_TYPE |
                          global->address_space << GLOBAL_ADDRESS_SPACE_SHIFT;
    RECORD(s, CODE_GLOBAL, global->type->id, properties,
           global->initializer ? global->initializer->id + 1 : 0,
           global->is_internal ? LINKAGE_INTERNAL : LINKAGE_EXTERNAL,
           encode_alignment(global->alignment), 0 /* section */);
}

static void write_prototype(Stream *s, const Routine *routine) {
    /* What follows the attributes, from the alignment to the personality, is never set. */
    uint64_t fields[15] = {routine->function.type->id, 0 /* calling convention */,
                           !routine->block_count, LINKAGE_EXTERNAL, routine->attribute_list};
    record_write(s, CODE_FUNCTION, fields, COUNT_OF(fields));
}

static void write_symbol(Stream *s, const BcValue *value, const char *name) {
    if (!*name)
        return;
    record_add(s, value->id);
    record_end_with_text(s, 0, text_bytes(name));
}

static void write_symbols(Bitcode *bc, Stream *s) {
    static const Abbreviation symbol = {CODE_SYMBOL,
                                        {{ENCODE_VBR, 8}, {ENCODE_ARRAY}, {ENCODE_FIXED, 8}}};
    block_begin(s, BLOCK_SYMBOLS, &symbol, 1);
    VEC_EACH (global, bc->globals)
        write_symbol(s, *global, (*global)->global->name);
    VEC_EACH (function, bc->functions)
        write_symbol(s, *function, (*function)->routine->function.name);
    block_end(s);
}

static void number_values(Bitcode *bc) {
    uint32_t next = 0;
    VEC_EACH (global, bc->globals)
        (*global)->id = next++;
    VEC_EACH (function, bc->functions)
        (*function)->id = next++;
    bc->global_value_count = bc_number_constants(bc, next);
}

/* Usually a little more than is needed, so that the stream need not be copied as it grows. */
static size_t estimate_size(const Bitcode *bc) {
    size_t size = 512 + 24 * bc->types.count + 48 * bc->functions.count +
                  8 * (bc->global_value_count + bc->metadata.count);
    VEC_EACH (function, bc->functions)
        size += 2 * (*function)->routine->fields.count;
    return size;
}

Bytes bitcode_write(Bitcode *bc) {
    number_values(bc);
    Stream *s = stream_new(bc->arena, estimate_size(bc));
    block_begin(s, BLOCK_MODULE, NULL, 0);
    RECORD(s, CODE_VERSION, VERSION_RELATIVE_IDS);
    write_attributes(bc, s);
    bc_write_types(bc, s);
    write_target(bc, s);
    VEC_EACH (global, bc->globals)
        write_global(s, (*global)->global);
    VEC_EACH (function, bc->functions)
        write_prototype(s, (*function)->routine);
    bc_write_constants(bc, s);
    bc_write_metadata(bc, s);
    write_symbols(bc, s);
    VEC_EACH (function, bc->functions)
        if ((*function)->routine->block_count)
            bc_write_code(bc, s, (*function)->routine);
    block_end(s);
    return stream_bytes(s);
}
