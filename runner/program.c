/* Loads a container, and reads what its metadata says about the shader. */
#include "runner/program.h"

#include "dxil/load.h"
#include "dxil/tags.h"
#include "runner/translate/translate.h"
#include "support/text.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

enum { MODULE_FLAG_NATIVE_16_BIT = 1 << 23 };
/* Vertices and pixels run in groups too, which nothing in a shader can see. */
enum { DRAW_GROUP_THREADS = 64, PIXEL_GROUP_HEIGHT = 8 };

/* These take NULL, or metadata of another shape, for an empty node or for zero. */
static uint32_t node_length(LLVMValueRef node) {
    return node && LLVMIsAMDNode(node) ? LLVMGetMDNodeNumOperands(node) : 0;
}

static LLVMValueRef node_item(LLVMValueRef node, uint32_t index) {
    return index < node_length(node) ? LLVMGetOperand(node, index) : NULL;
}

static uint32_t node_number(LLVMValueRef node) {
    return node && LLVMIsAConstantInt(node) ? LLVMConstIntGetZExtValue(node) : 0;
}

static uint32_t item_number(LLVMValueRef node, uint32_t index) {
    return node_number(node_item(node, index));
}

static const char *item_text(Arena *arena, LLVMValueRef node, uint32_t index) {
    LLVMValueRef item = node_item(node, index);
    unsigned length = 0;
    const char *text = item ? LLVMGetMDString(item, &length) : NULL;
    return arena_string(arena, text, length);
}

/* In a node of tags, each followed by its value. */
static LLVMValueRef node_property(LLVMValueRef node, uint32_t tag) {
    for (uint32_t i = 0; i < node_length(node); i += 2)
        if (item_number(node, i) == tag)
            return node_item(node, i + 1);
    return NULL;
}

/* A double is stored as two integers. */
bool component_type_is_float(uint32_t component_type) {
    return component_type >= COMPONENT_F16 && component_type <= COMPONENT_UNORM_F64 &&
           component_type != COMPONENT_F64;
}

static Shape read_shape(ResourceClass resource_class, LLVMValueRef record) {
    if (resource_class == CLASS_CBUFFER || resource_class == CLASS_SAMPLER)
        return (Shape){.kind = resource_class == CLASS_CBUFFER ? KIND_CBUFFER : KIND_SAMPLER};
    LLVMValueRef properties =
        node_item(record, resource_class == CLASS_SRV ? SRV_PROPERTIES : UAV_PROPERTIES);
    uint32_t element_type = node_number(node_property(properties, TAG_COMPONENT_TYPE));
    return (Shape){
        .kind = item_number(record, VIEW_KIND),
        .stride = node_number(node_property(properties, TAG_STRIDE)),
        .has_floats = component_type_is_float(element_type),
    };
}

static ResourceRange read_range(ResourceClass resource_class, LLVMValueRef record) {
    return (ResourceRange){
        .space = item_number(record, RECORD_SPACE),
        .first = item_number(record, RECORD_LOWER_BOUND),
        .count = item_number(record, RECORD_COUNT),
        .shape = read_shape(resource_class, record),
        .is_coherent = resource_class == CLASS_UAV && item_number(record, UAV_COHERENT),
    };
}

static void read_ranges(Session *session, Program *program, LLVMValueRef resources) {
    for (ResourceClass resource_class = 0; resource_class < CLASS_NONE; resource_class++) {
        LLVMValueRef records = node_item(resources, resource_class);
        for (uint32_t i = 0; i < node_length(records); i++) {
            LLVMValueRef record = node_item(records, i);
            if (item_number(record, RECORD_ID) != i)
                session_fail(session, program->path, "its resources are not numbered in order");
            VEC_PUSH(&session->arena, program->ranges[resource_class],
                     read_range(resource_class, record));
        }
    }
}

static void read_group_size(Session *session, Program *program, LLVMValueRef threads) {
    program->group_threads = 1;
    for (uint32_t axis = 0; axis < 3; axis++) {
        uint32_t size = item_number(threads, axis);
        if (size == 0 || size > MAX_GROUP_SIZE / program->group_threads)
            session_fail(session, program->path, "its groups must have 1 to %d threads",
                         MAX_GROUP_SIZE);
        program->group_size[axis] = size;
        program->group_threads *= size;
    }
}

static void choose_draw_groups(Program *program) {
    uint32_t height = program->stage == STAGE_PIXEL ? PIXEL_GROUP_HEIGHT : 1;
    program->group_threads = DRAW_GROUP_THREADS;
    program->group_size[0] = DRAW_GROUP_THREADS / height;
    program->group_size[1] = height;
    program->group_size[2] = 1;
}

static Semantic read_semantic(Arena *arena, LLVMValueRef record, uint32_t index) {
    Semantic semantic = semantic_new(item_text(arena, record, ELEMENT_SEMANTIC), index);
    semantic.system_value = item_number(record, ELEMENT_SYSTEM_VALUE);
    semantic.interpolation = item_number(record, ELEMENT_INTERPOLATION);
    semantic.is_bool = item_number(record, ELEMENT_COMPONENT) == COMPONENT_I1 ||
                       semantic.system_value == SV_IS_FRONT_FACE;
    return semantic;
}

static Signature read_signature(Arena *arena, LLVMValueRef records) {
    Signature signature = {0};
    for (uint32_t id = 0; id < node_length(records); id++) {
        LLVMValueRef record = node_item(records, id);
        LLVMValueRef indices = node_item(record, ELEMENT_SEMANTIC_INDICES);
        VEC_PUSH(arena, signature.elements, (Element){signature.rows.count, node_length(indices)});
        for (uint32_t row = 0; row < node_length(indices); row++)
            VEC_PUSH(arena, signature.rows,
                     read_semantic(arena, record, item_number(indices, row)));
    }
    return signature;
}

static void read_wave_size(Program *program, LLVMValueRef properties) {
    LLVMValueRef sizes = node_property(properties, TAG_WAVE_SIZE_RANGE);
    if (!sizes)
        sizes = node_property(properties, TAG_WAVE_SIZE);
    program->min_wave_size = item_number(sizes, 0);
    program->max_wave_size = item_number(sizes, 1) ? item_number(sizes, 1) : item_number(sizes, 0);
    program->preferred_wave_size = item_number(sizes, 2);
}

static LLVMAttributeRef function_attribute(LLVMValueRef function, const char *key) {
    return LLVMGetStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, key, strlen(key));
}

static DenormalMode denormal_mode(LLVMValueRef function) {
    LLVMAttributeRef attribute = function_attribute(function, DENORM_MODE_ATTRIBUTE);
    const char *mode = attribute ? LLVMGetStringAttributeValue(attribute, &(unsigned){0}) : NULL;
    if (mode && strcmp(mode, "preserve") == 0)
        return DENORMALS_PRESERVED;
    return mode && strcmp(mode, "ftz") == 0 ? DENORMALS_FLUSHED : DENORMALS_ANY;
}

static LLVMValueRef only_entry(LLVMModuleRef module) {
    static const char name[] = "dx.entryPoints";
    LLVMValueRef entry = NULL;
    if (LLVMGetNamedMetadataNumOperands(module, name) == 1)
        LLVMGetNamedMetadataOperands(module, name, &entry);
    return entry;
}

static void load_entry(Session *session, Program *program, LLVMValueRef entry) {
    LLVMValueRef function = node_item(entry, ENTRY_FUNCTION);
    if (!function || !LLVMIsAFunction(function))
        session_fail(session, program->path, "it has no entry");
    LLVMValueRef properties = node_item(entry, ENTRY_PROPERTIES);
    LLVMValueRef signatures = node_item(entry, ENTRY_SIGNATURES);
    program->has_native_16_bit =
        node_number(node_property(properties, TAG_FLAGS)) & MODULE_FLAG_NATIVE_16_BIT;
    program->denormals = denormal_mode(function);
    program->waves_include_helpers = function_attribute(function, HELPER_LANES_ATTRIBUTE) != NULL;
    program->inputs = read_signature(&session->arena, node_item(signatures, 0));
    program->outputs = read_signature(&session->arena, node_item(signatures, 1));
    if (program->stage == STAGE_COMPUTE)
        read_group_size(session, program, node_property(properties, TAG_THREADS));
    else
        choose_draw_groups(program);
    read_wave_size(program, properties);
    read_ranges(session, program, node_item(entry, ENTRY_RESOURCES));
    translate_entry(session, program, function);
}

Program *program_load(Session *session, InputFile container) {
    LoadedContainer loaded;
    const char *problem = dxil_load(&session->arena, session->llvm, container.contents, &loaded);
    if (!problem && loaded.program.kind >= STAGE_COUNT)
        problem = "its stage is unknown";
    if (problem)
        session_fail(session, container.path, "not a usable container: %s", problem);
    Program *program = NEW(&session->arena, Program);
    program->path = container.path;
    program->container = container.contents;
    program->parts = loaded.parts;
    program->stage = loaded.program.kind;
    program->shader_model = loaded.program.shader_model;
    if (program_can_run(program))
        load_entry(session, program, only_entry(loaded.module));
    return program;
}

const char *one_line(Arena *arena, const char *text) {
    Buffer escaped = {arena};
    text_print_on_one_line(&escaped, text);
    return buffer_text(&escaped);
}

bool source_has_line(LLVMValueRef instruction) {
    return instruction && LLVMInstructionGetDebugLoc(instruction) &&
           LLVMGetDebugLocLine(instruction);
}

const char *program_place(Arena *arena, const Program *program, LLVMValueRef instruction) {
    if (!source_has_line(instruction))
        return program->path;
    unsigned length = 0;
    const char *file = LLVMGetDebugLocFilename(instruction, &length);
    return arena_format(arena, "%s:%u", one_line(arena, arena_string(arena, file, length)),
                        LLVMGetDebugLocLine(instruction));
}

static bool is_wave_op(LLVMValueRef value) {
    return LLVMIsACallInst(value) &&
           text_starts_with(LLVMGetValueName2(LLVMGetCalledValue(value), &(size_t){0}),
                            "dx.op.wave");
}

/* A walk of the store's backward slice. */
bool instruction_updates(Arena *arena, const Instruction *store, const Instruction *load) {
    Map seen = {0};
    VEC(LLVMValueRef) pending = {0};
    VEC_PUSH(arena, pending, store->source);
    while (pending.count) {
        LLVMValueRef user = pending.items[--pending.count];
        if (is_wave_op(user))
            return false;
        for (int i = 0; i < LLVMGetNumOperands(user); i++) {
            LLVMValueRef operand = LLVMGetOperand(user, i);
            if (!LLVMIsAInstruction(operand) || map_get(&seen, operand))
                continue;
            *map_slot(arena, &seen, operand) = operand;
            VEC_PUSH(arena, pending, operand);
        }
    }
    return map_get(&seen, load->source);
}
