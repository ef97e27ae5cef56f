/* The rules here are the validator's, oddities included, since it compares its result with ours. */
#include "container/flags.h"

#include "codegen/ir.h"
#include "dxil/operands.h"
#include "dxil/resources.h"

#define ONLY(id) flag_if(FLAG_##id, true)

enum { FEW_UAVS = 8 };

typedef struct Scan {
    const Options *options;
    UsedResources resources;
    LLVMTypeRef f16, i16, f64, i64;
    ShaderFlags flags;
    bool uses_uav;
    LLVMValueRef callees[DX_CLASS_COUNT]; /* the last of each class */
} Scan;

typedef struct HandleFacts {
    ResourceKind kind;
    bool is_uav;
    uint8_t component_count;
} HandleFacts;

static HandleFacts facts_of_resource(const Resource *resource) {
    return (HandleFacts){resource_kind(resource), resource_class(resource) == CLASS_UAV,
                         resource_component_count(resource)};
}

static HandleFacts facts_of_annotation(LLVMValueRef properties) {
    uint64_t basic = LLVMConstIntGetZExtValue(LLVMGetAggregateElement(properties, 0));
    uint64_t typed = LLVMConstIntGetZExtValue(LLVMGetAggregateElement(properties, 1));
    return (HandleFacts){basic & PROPERTY_KIND_MASK, basic & PROPERTY_UAV,
                         (uint8_t)(typed >> PROPERTY_COMPONENT_COUNT_SHIFT)};
}

static const Resource *resource_created_by(const Scan *scan, LLVMValueRef handle) {
    Resources of_class = scan->resources.of_class[ir_number_at(handle, CREATE_HANDLE_CLASS)];
    return of_class.items[ir_number_at(handle, CREATE_HANDLE_ID)];
}

static HandleFacts facts_of_handle(const Scan *scan, LLVMValueRef handle) {
    switch (ir_dx_op(handle)) {
    case DX_ANNOTATE_HANDLE:
        return facts_of_annotation(LLVMGetOperand(handle, ANNOTATE_PROPERTIES));
    case DX_CREATE_HANDLE: return facts_of_resource(resource_created_by(scan, handle));
    case DX_CREATE_HANDLE_FOR_LIB: {
        /* The validator does not trace an element of a library's array back to its resource. */
        const Resource *resource = resource_created_by(scan, handle);
        return resource->declared->kind == TYPE_ARRAY ? (HandleFacts){0}
                                                      : facts_of_resource(resource);
    }
    default: return (HandleFacts){0};
    }
}

static ShaderFlags handle_flags(Scan *scan, LLVMValueRef handle) {
    HandleFacts facts = facts_of_handle(scan, handle);
    scan->uses_uav |= facts.is_uav;
    if (scan->options->validator_version < FIRST_VALIDATOR_WITH_FUNCTION_FLAGS)
        return 0;
    return flag_if(FLAG_WRITABLE_MSAA, facts.is_uav && kind_is_multisampled(facts.kind));
}

static ShaderFlags load_flags(const Scan *scan, LLVMValueRef call) {
    HandleFacts facts = facts_of_handle(scan, LLVMGetOperand(call, HANDLE_OPERAND));
    return flag_if(FLAG_TYPED_UAV_LOADS,
                   facts.is_uav && kind_is_typed(facts.kind) && facts.component_count > 1);
}

static ShaderFlags atomic_flags(const Scan *scan, LLVMValueRef call) {
    if (LLVMTypeOf(call) != scan->i64)
        return 0;
    LLVMValueRef handle = LLVMGetOperand(call, HANDLE_OPERAND);
    bool is_from_heap =
        ir_dx_op(LLVMGetOperand(handle, HANDLE_OPERAND)) == DX_CREATE_HANDLE_FROM_HEAP;
    return flag_if(FLAG_TYPED_ATOMIC64, kind_is_typed(facts_of_handle(scan, handle).kind)) |
           flag_if(FLAG_HEAP_ATOMIC64, is_from_heap);
}

static ShaderFlags offset_flags(LLVMValueRef call, int first) {
    for (int i = first; i < first + 3; i++)
        if (!LLVMIsConstant(LLVMGetOperand(call, i)))
            return ONLY(ADVANCED_TEXTURE_OPS);
    return 0;
}

/* For the sampling operations whose last argument clamps the level of detail. */
static ShaderFlags clamped_sample_flags(Scan *scan, LLVMValueRef call, DxOp op) {
    LLVMValueRef clamp = LLVMGetOperand(call, (int)LLVMGetNumArgOperands(call) - 1);
    bool clamps = ir_is_float(clamp) ? ir_float(clamp) != 0 : !LLVMIsUndef(clamp);
    /* The validator lets the last such call of the function decide this flag. */
    scan->flags &= ~ONLY(SAMPLE_CMP_GRAD_OR_BIAS);
    return offset_flags(call, SAMPLE_OFFSETS) |
           flag_if(FLAG_TILED_RESOURCES,
                   clamps && scan->options->validator_version >= FIRST_VALIDATOR_WITH_CLAMP_FLAG) |
           flag_if(FLAG_SAMPLE_CMP_GRAD_OR_BIAS,
                   op == DX_SAMPLE_CMP_GRAD || op == DX_SAMPLE_CMP_BIAS);
}

static ShaderFlags operation_flags(Scan *scan, LLVMValueRef call, DxOp op) {
    switch (op) {
    case DX_CREATE_HANDLE:
    case DX_CREATE_HANDLE_FOR_LIB:
    case DX_ANNOTATE_HANDLE: return handle_flags(scan, call);
    case DX_CREATE_HANDLE_FROM_HEAP:
        return ir_number_at(call, HEAP_IS_SAMPLER) ? ONLY(SAMPLER_HEAP) : ONLY(RESOURCE_HEAP);
    case DX_BUFFER_LOAD: return load_flags(scan, call);
    case DX_TEXTURE_LOAD: return load_flags(scan, call) | offset_flags(call, LOAD_OFFSETS);
    case DX_ATOMIC_BIN_OP:
    case DX_ATOMIC_COMPARE_EXCHANGE: return atomic_flags(scan, call);
    case DX_SAMPLE_LEVEL:
    case DX_SAMPLE_CMP_LEVEL_ZERO: return offset_flags(call, SAMPLE_OFFSETS);
    case DX_SAMPLE:
    case DX_SAMPLE_BIAS:
    case DX_SAMPLE_GRAD:
    case DX_SAMPLE_CMP:
    case DX_SAMPLE_CMP_BIAS:
    case DX_SAMPLE_CMP_GRAD: return clamped_sample_flags(scan, call, op);
    case DX_SAMPLE_CMP_LEVEL:
    case DX_TEXTURE_GATHER_RAW: return ONLY(ADVANCED_TEXTURE_OPS);
    case DX_TEXTURE_STORE_SAMPLE: return ONLY(ADVANCED_TEXTURE_OPS) | ONLY(WRITABLE_MSAA);
    case DX_WRITE_SAMPLER_FEEDBACK ... DX_WRITE_SAMPLER_FEEDBACK_GRAD:
        return flag_if(FLAG_SAMPLER_FEEDBACK,
                       scan->options->validator_version >= FIRST_VALIDATOR_WITH_FEEDBACK_FLAG);
    case DX_CHECK_ACCESS_FULLY_MAPPED: return ONLY(TILED_RESOURCES);
    case DX_INNER_COVERAGE: return ONLY(INNER_COVERAGE);
    case DX_ATTRIBUTE_AT_VERTEX: return ONLY(BARYCENTRICS);
    case DX_VIEW_ID: return ONLY(VIEW_ID);
    case DX_START_VERTEX_LOCATION:
    case DX_START_INSTANCE_LOCATION: return ONLY(COMMAND_INFO);
    case DX_MSAD: return ONLY(MSAD);
    case DX_FMA: return flag_if(FLAG_DOUBLE_EXTENSIONS, LLVMTypeOf(call) == scan->f64);
    case DX_ALLOCATE_RAY_QUERY:
    case DX_ALLOCATE_RAY_QUERY2: return ONLY(RAY_QUERIES);
    case DX_BARRIER:
    case DX_BARRIER_BY_MEMORY_TYPE:
    case DX_BARRIER_BY_MEMORY_HANDLE:
        return flag_if(FLAG_REQUIRES_GROUP, ir_barrier_requires_group(call, op));
    default: return 0;
    }
}

/* Only scalars count: not vectors of them, and not the structs that loads return. */
static ShaderFlags type_flags(const Scan *scan, LLVMValueRef value) {
    LLVMTypeRef type = LLVMTypeOf(value);
    if (type == scan->f16 || type == scan->i16)
        return scan->options->native_16bit ? ONLY(NATIVE_16BIT) : ONLY(MIN_PRECISION);
    return type == scan->f64 ? ONLY(DOUBLES) : type == scan->i64 ? ONLY(INT64) : 0;
}

static ShaderFlags operand_flags(const Scan *scan, LLVMValueRef instruction) {
    ShaderFlags flags = 0;
    for (int i = 0, count = LLVMGetNumOperands(instruction); i < count; i++)
        flags |= type_flags(scan, LLVMGetOperand(instruction, i));
    return flags;
}

static ShaderFlags call_flags(Scan *scan, LLVMValueRef call) {
    DxOp op = ir_dx_op(call);
    /* What is passed to another library's function, or comes back, does not count. */
    if (op == DX_NONE)
        return 0;
    /* The types are those of the callee, so a repeated one adds nothing. */
    LLVMValueRef callee = LLVMGetCalledValue(call), *last = &scan->callees[dx_op_info[op].op_class];
    ShaderFlags of_types = callee == *last ? 0 : type_flags(scan, call) | operand_flags(scan, call);
    *last = callee;
    DxTraits traits = dx_op_info[op].traits;
    return operation_flags(scan, call, op) | of_types |
           flag_if(FLAG_WAVE_OPS, traits == TRAITS_WAVE) |
           flag_if(FLAG_USES_DERIVATIVES,
                   traits == TRAITS_DERIVATIVE && dx_op_info[op].stages == IN_QUADS);
}

static ShaderFlags memory_flags(const Scan *scan, LLVMValueRef access, int pointer_operand) {
    unsigned space =
        LLVMGetPointerAddressSpace(LLVMTypeOf(LLVMGetOperand(access, pointer_operand)));
    return operand_flags(scan, access) | flag_if(FLAG_REQUIRES_GROUP, space == GROUPSHARED_SPACE);
}

static ShaderFlags instruction_flags(Scan *scan, LLVMValueRef instruction) {
    ShaderFlags flags = type_flags(scan, instruction);
    switch (LLVMGetInstructionOpcode(instruction)) {
    /* The commonest, whose operands can add nothing to what their result says. */
    case LLVMAdd:
    case LLVMFAdd:
    case LLVMFSub:
    case LLVMFMul:
    case LLVMPHI:
    case LLVMExtractValue: return flags;
    case LLVMExtractElement:
    case LLVMInsertElement: return 0;
    case LLVMCall: return call_flags(scan, instruction);
    case LLVMLoad:
    case LLVMGetElementPtr: return flags | memory_flags(scan, instruction, 0);
    case LLVMStore: return memory_flags(scan, instruction, 1);
    case LLVMAtomicRMW:
    case LLVMAtomicCmpXchg:
        flags |= memory_flags(scan, instruction, 0);
        return flags | flag_if(FLAG_GROUPSHARED_ATOMIC64, flags_have(flags, FLAG_INT64));
    case LLVMFDiv:
    case LLVMUIToFP:
    case LLVMSIToFP:
    case LLVMFPToUI:
    case LLVMFPToSI:
        flags |= operand_flags(scan, instruction);
        return flags | flag_if(FLAG_DOUBLE_EXTENSIONS, flags_have(flags, FLAG_DOUBLES));
    default: return flags | operand_flags(scan, instruction);
    }
}

/* Validators before 1.8 go by the UAVs of the module, and not by those of the function. */
static void apply_older_rules(Scan *scan) {
    scan->flags &= ~(ONLY(USES_DERIVATIVES) | ONLY(REQUIRES_GROUP));
    scan->uses_uav |= scan->resources.of_class[CLASS_UAV].count > 0;
    VEC_EACH (uav, scan->resources.of_class[CLASS_UAV])
        scan->flags |= flag_if(FLAG_WRITABLE_MSAA, kind_is_multisampled(resource_kind(*uav)));
}

static ShaderFlags signature_flags(const Signature *signature, bool feeds_rasterizer) {
    ShaderFlags flags = 0;
    VEC_EACH (element, signature->elements) {
        SystemValue value = (*element)->system_value;
        bool is_array_index = value == SV_TARGET_INDEX || value == SV_VIEWPORT_INDEX;
        flags |= flag_if(FLAG_EARLY_ARRAY_INDEX, is_array_index && feeds_rasterizer) |
                 flag_if(FLAG_SHADING_RATE, value == SV_SHADING_RATE) |
                 flag_if(FLAG_BARYCENTRICS, value == SV_BARYCENTRICS) |
                 flag_if(FLAG_STENCIL_REF, value == SV_STENCIL_REF);
    }
    return flags;
}

ShaderFlags flags_of_entry(Compiler *c, const Module *module, uint32_t index) {
    const Entry *entry = &module->program->entries.items[index];
    const Options *options = c->options;
    Scan scan = {
        .options = options,
        .resources = module->used,
        .f16 = LLVMHalfTypeInContext(c->llvm),
        .i16 = LLVMInt16TypeInContext(c->llvm),
        .f64 = LLVMDoubleTypeInContext(c->llvm),
        .i64 = LLVMInt64TypeInContext(c->llvm),
        .flags = signature_flags(&entry->inputs, false) | signature_flags(&entry->outputs, true),
    };
    EACH_BLOCK (block, module->functions[index]) {
        EACH_INSTRUCTION (instruction, block) {
            ShaderFlags raised = instruction_flags(&scan, instruction); /* which may clear one */
            scan.flags |= raised;
        }
    }
    if (options->validator_version < FIRST_VALIDATOR_WITH_FUNCTION_FLAGS)
        apply_older_rules(&scan);
    bool has_no_alias_flag = options->shader_model >= FIRST_MODEL_WITH_NO_ALIAS_FLAG;
    return scan.flags | flag_if(FLAG_DISABLE_OPTIMIZATIONS, options->disable_optimizations) |
           flag_if(FLAG_ALL_RESOURCES_BOUND, options->all_resources_bound) |
           flag_if(FLAG_NATIVE_16BIT_MODE, options->native_16bit) |
           flag_if(FLAG_RESOURCES_DO_NOT_ALIAS,
                   scan.uses_uav && has_no_alias_flag && !options->resources_may_alias);
}

static ShaderFlags resource_flags(Compiler *c, const Module *module) {
    ShaderFlags flags = 0;
    uint64_t uav_count = 0;
    VEC_EACH (at, module->resources) {
        const Resource *resource = *at;
        if (!resource_has_binding(resource))
            continue;
        ResourceKind kind = resource_kind(resource);
        uav_count += resource_class(resource) == CLASS_UAV ? resource->count : 0;
        flags |=
            flag_if(FLAG_ORDERED_VIEWS, resource_is_ordered(resource)) |
            flag_if(FLAG_RAW_BUFFERS, kind == KIND_RAW_BUFFER || kind == KIND_STRUCTURED_BUFFER);
    }
    bool is_older_library = c->options->stage == STAGE_LIBRARY &&
                            c->options->validator_version < FIRST_VALIDATOR_WITH_FUNCTION_FLAGS;
    return flags | flag_if(FLAG_MANY_UAVS, uav_count > FEW_UAVS) |
           flag_if(FLAG_UAVS_AT_EVERY_STAGE,
                   uav_count && (is_older_library || c->options->stage == STAGE_VERTEX));
}

ShaderFlags flags_of_module(Compiler *c, const Module *module) {
    ShaderFlags flags = resource_flags(c, module);
    for (uint32_t i = 0; i < module->program->entries.count; i++)
        flags |= flags_of_entry(c, module, i);
    flags &= ~(ONLY(USES_DERIVATIVES) | ONLY(REQUIRES_GROUP));
    /* The validator takes a module without any flag for one whose UAVs do not alias, and then
     * misses the flag that says so. One that changes no result prevents that. */
    if (!flags && c->options->resources_may_alias && module->used.of_class[CLASS_UAV].count &&
        c->options->shader_model >= FIRST_MODEL_WITH_NO_ALIAS_FLAG)
        return c->options->stage == STAGE_PIXEL ? ONLY(NO_REFACTORING) : ONLY(EARLY_DEPTH);
    return flags;
}
