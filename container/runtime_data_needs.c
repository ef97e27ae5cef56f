/* The rules here are the validator's, since it compares its result with ours. */
#include "container/runtime_data_needs.h"

#include "codegen/ir.h"
#include "dxil/operands.h"
#include "support/map.h"

#include <stdlib.h>

typedef struct Scan {
    Compiler *c;
    LibraryNeeds library;
    Map import_numbers; /* from 1 */
    FunctionNeeds *needs;
} Scan;

static void require_model(FunctionNeeds *needs, uint32_t model) {
    if (model > needs->shader_model)
        needs->shader_model = model;
}

/* Whether the barrier of shader model 6.0 can say the same as this one of 6.8. */
static bool has_barrier_mode(LLVMValueRef call) {
    uint32_t memory = ir_number_at(call, BARRIER_MEMORY_TYPES);
    uint32_t semantics = ir_number_at(call, BARRIER_SEMANTICS);
    if (memory != MEMORY_ALL && memory & ~(MEMORY_UAV | MEMORY_GROUPSHARED))
        return false;
    return memory & MEMORY_GROUPSHARED || semantics & SCOPE_SYNC ||
           (memory & MEMORY_UAV && semantics & (SCOPE_GROUP | SCOPE_DEVICE));
}

/* The linker can rewrite some operations for a lower model than their own. */
static uint32_t lowest_model(const Scan *scan, LLVMValueRef call, DxOp op) {
    switch (op) {
    case DX_RAW_BUFFER_LOAD:
    case DX_RAW_BUFFER_STORE:
    case DX_CREATE_HANDLE_FOR_LIB:
    case DX_QUAD_VOTE:
    /* The validator's table lacks these three. */
    case DX_VECTOR_REDUCE_AND:
    case DX_VECTOR_REDUCE_OR:
    case DX_FDOT: return 0;
    case DX_ANNOTATE_HANDLE:
        return scan->c->options->validator_version < FIRST_VALIDATOR_THAT_LINKS_ANNOTATIONS
                   ? FIRST_MODEL_WITH_ANNOTATIONS
                   : 0;
    case DX_BARRIER_BY_MEMORY_TYPE: return has_barrier_mode(call) ? 0 : dx_op_info[op].shader_model;
    case DX_ATOMIC_BIN_OP:
    case DX_ATOMIC_COMPARE_EXCHANGE:
        return ir_width(call) == 64 ? FIRST_MODEL_WITH_64_BIT_ATOMICS : 0;
    default: return dx_op_info[op].shader_model;
    }
}

static uint32_t stages_of(const Scan *scan, LLVMValueRef call, DxOp op) {
    if (dx_op_info[op].traits == TRAITS_DERIVATIVE &&
        scan->c->options->validator_version < FIRST_VALIDATOR_WITH_FUNCTION_FLAGS)
        return IN_PIXEL | IN_LIBRARY;
    switch (op) {
    case DX_BARRIER:
    case DX_BARRIER_BY_MEMORY_TYPE:
    case DX_BARRIER_BY_MEMORY_HANDLE:
        return ir_barrier_requires_group(call, op) ? IN_THREAD_GROUPS | IN_LIBRARY : IN_ANY_STAGE;
    default: return dx_op_info[op].stages;
    }
}

static void note_import(Scan *scan, LLVMValueRef callee) {
    Arena *arena = &scan->c->arena;
    uintptr_t *number = (uintptr_t *)map_slot(arena, &scan->import_numbers, callee);
    if (!*number) {
        VEC_PUSH(arena, scan->library.imports, ir_name(callee));
        *number = scan->library.imports.count;
    }
    VEC_PUSH(arena, scan->needs->imports, (uint32_t)*number - 1);
}

static void note_call(Scan *scan, LLVMValueRef call) {
    FunctionNeeds *needs = scan->needs;
    DxOp op = ir_dx_op(call);
    if (op == DX_NONE) {
        note_import(scan, LLVMGetCalledValue(call));
        return;
    }
    if (op == DX_CREATE_HANDLE_FOR_LIB)
        VEC_PUSH(&scan->c->arena, needs->resource_ids[ir_number_at(call, CREATE_HANDLE_CLASS)],
                 ir_number_at(call, CREATE_HANDLE_ID));
    require_model(needs, lowest_model(scan, call, op));
    needs->stages &= stages_of(scan, call, op);
}

static void require_model_of_flags(FunctionNeeds *needs, const Entry *entry) {
    static const uint8_t models[FLAG_COUNT] = {
        [FLAG_SAMPLE_CMP_GRAD_OR_BIAS] = 8,
        [FLAG_COMMAND_INFO] = 8,
        [FLAG_ADVANCED_TEXTURE_OPS] = 7,
        [FLAG_WRITABLE_MSAA] = 7,
        [FLAG_TYPED_ATOMIC64] = 6,
        [FLAG_GROUPSHARED_ATOMIC64] = 6,
        [FLAG_HEAP_ATOMIC64] = 6,
        [FLAG_RESOURCE_HEAP] = 6,
        [FLAG_SAMPLER_HEAP] = 6,
        [FLAG_RAY_QUERIES] = 5,
        [FLAG_SAMPLER_FEEDBACK] = 5,
        [FLAG_SHADING_RATE] = 4,
    };
    for (Flag flag = 0; flag < FLAG_COUNT; flag++)
        if (flags_have(needs->flags, flag))
            require_model(needs, models[flag]);
    if (entry->stage == STAGE_COMPUTE && flags_have(needs->flags, FLAG_USES_DERIVATIVES))
        require_model(needs, FIRST_MODEL_WITH_DERIVATIVES);
    if (entry->wave_size.min)
        require_model(needs, entry->wave_size.max ? FIRST_MODEL_WITH_WAVE_SIZE_RANGE
                                                  : FIRST_MODEL_WITH_WAVE_SIZE);
}

static int compare_numbers(const void *left, const void *right) {
    uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static void sort_without_repeats(Arena *arena, Numbers *numbers) {
    if (!numbers->count)
        return;
    VEC_SORT(arena, *numbers, compare_numbers);
    uint32_t kept = 1;
    for (uint32_t i = 1; i < numbers->count; i++)
        if (numbers->items[i] != numbers->items[kept - 1])
            numbers->items[kept++] = numbers->items[i];
    numbers->count = kept;
}

static void scan_function(Scan *scan, const Module *module, uint32_t index) {
    const Entry *entry = &module->program->entries.items[index];
    LLVMValueRef function = module->functions[index];
    uint32_t validator = scan->c->options->validator_version;
    FunctionNeeds *needs = scan->needs = &scan->library.functions[index];
    needs->symbol = ir_name(function);
    needs->flags = flags_of_entry(scan->c, module, index);
    needs->stages = entry_is_shader(entry)                    ? 1U << entry->stage
                    : validator >= FIRST_VALIDATOR_WITH_NODES ? IN_ANY_STAGE
                                                              : IN_ANY_STAGE & ~IN_NODE;
    EACH_BLOCK (block, function)
        EACH_INSTRUCTION (instruction, block)
            if (LLVMIsACallInst(instruction))
                note_call(scan, instruction);

    if (flags_have(needs->flags, FLAG_NATIVE_16BIT))
        require_model(needs, FIRST_MODEL_WITH_16_BIT_TYPES);
    if (flags_have(needs->flags, FLAG_BARYCENTRICS))
        require_model(needs, semantic_info[SV_BARYCENTRICS].shader_model);
    if (validator >= FIRST_VALIDATOR_WITH_FUNCTION_FLAGS)
        require_model_of_flags(needs, entry);
    sort_without_repeats(&scan->c->arena, &needs->imports);
    for (ResourceClass of_class = 0; of_class < CLASS_NONE; of_class++)
        sort_without_repeats(&scan->c->arena, &needs->resource_ids[of_class]);
}

LibraryNeeds library_needs(Compiler *c, const Module *module) {
    uint32_t count = module->program->entries.count;
    Scan scan = {c, {.functions = NEW_ARRAY(&c->arena, FunctionNeeds, count)}};
    for (uint32_t i = 0; i < count; i++)
        scan_function(&scan, module, i);
    return scan.library;
}
