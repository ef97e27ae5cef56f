/* ID3D12ShaderReflection. */
#include "dxcompiler/reflection/bindings.h"
#include "dxcompiler/reflection/parameters.h"
#include "dxcompiler/reflection/views.h"

typedef struct ShaderView {
    ProgramView view;
    Parameters parameters[SIGNATURE_COUNT];
} ShaderView;

static const ReflectedProgram *program_of(const void *self) {
    return &((const ProgramView *)self)->program;
}

static const BufferViews *buffers_of(const void *self) {
    return &((const ProgramView *)self)->buffers;
}

static void describe_counts(const ReflectedProgram *p, ShaderDesc *desc) {
    desc->counts = (InstructionCounts){
        .all = program_counter(p, "insts"),
        .temp_array_bytes = program_counter(p, "array_local_bytes") +
                            program_counter(p, "array_static_bytes") +
                            program_counter(p, "array_tgsm_bytes"),
        .samples = program_counter(p, "tex_norm"),
        .loads = program_counter(p, "tex_load"),
        .comparisons = program_counter(p, "tex_cmp"),
        .biased_samples = program_counter(p, "tex_bias"),
        .gradient_samples = program_counter(p, "tex_grad"),
        .floats = program_counter(p, "floats"),
        .ints = program_counter(p, "ints"),
        .uints = program_counter(p, "uints"),
        .dynamic_branches = program_counter(p, "branches"),
        .array_accesses = program_counter(p, "array_local_ldst") +
                          program_counter(p, "array_static_ldst") +
                          program_counter(p, "array_tgsm_ldst"),
    };
    desc->cuts = program_counter(p, "gs_cut");
    desc->emits = program_counter(p, "gs_emit");
    desc->barriers = program_counter(p, "barrier");
    desc->atomics = program_counter(p, "atomic");
    desc->stores = program_counter(p, "tex_store");
}

static HResult get_desc(const void *self, ShaderDesc *desc) {
    if (!desc)
        return E_POINTER;
    const ShaderView *shader = self;
    const ReflectedProgram *p = program_of(self);
    bool is_hull = p->kind == STAGE_HULL;
    *desc = (ShaderDesc){
        .version = version_number(p, p->kind),
        .creator = p->creator,
        .buffers = buffers_of(self)->listed.count,
        .bindings = p->resources.count,
        .inputs = shader->parameters[SIGNATURE_INPUT].count,
        .outputs = shader->parameters[SIGNATURE_OUTPUT].count,
        .patch_constants = shader->parameters[SIGNATURE_PATCH].count,
        .output_topology = p->geometry.output_topology,
        .most_output_vertices = p->geometry.most_vertices,
        .input_primitive = is_hull
                               ? PRIMITIVE_1_CONTROL_POINT_PATCH - 1 + p->tessellation.input_points
                               : p->geometry.input_primitive,
        .instances = p->geometry.instances,
        .control_points = is_hull ? p->tessellation.output_points : p->tessellation.input_points,
        .output_primitive = p->tessellation.output_primitive,
        .partitioning = p->tessellation.partitioning,
        .domain = p->tessellation.domain,
    };
    describe_counts(p, desc);
    return S_OK;
}

static const IConstantBuffer *get_buffer(const void *self, uint32_t index) {
    const BufferViews *buffers = buffers_of(self);
    return buffer_or_invalid(index < buffers->listed.count ? buffers->listed.items[index] : NULL);
}

static const IConstantBuffer *find_buffer(const void *self, const char *name) {
    return buffer_named(buffers_of(self), name);
}

static const IVariable *find_variable(const void *self, const char *name) {
    return variable_named(buffers_of(self), name);
}

static HResult get_binding(const void *self, uint32_t index, BindDesc *desc) {
    return binding_at(program_of(self), index, desc);
}

static HResult find_binding(const void *self, const char *name, BindDesc *desc) {
    return binding_named(program_of(self), name, desc);
}

static HResult get_parameter(const ShaderView *shader, SignatureKind signature, uint32_t index,
                             ParameterDesc *desc) {
    if (!desc || index >= shader->parameters[signature].count)
        return E_INVALIDARG;
    *desc = shader->parameters[signature].items[index];
    return S_OK;
}

static HResult get_input(const void *self, uint32_t index, ParameterDesc *desc) {
    return get_parameter(self, SIGNATURE_INPUT, index, desc);
}

static HResult get_output(const void *self, uint32_t index, ParameterDesc *desc) {
    return get_parameter(self, SIGNATURE_OUTPUT, index, desc);
}

static HResult get_patch_constant(const void *self, uint32_t index, ParameterDesc *desc) {
    return get_parameter(self, SIGNATURE_PATCH, index, desc);
}

/* DXC answers these so for every shader. */
static uint32_t zero(const void *self) {
    (void)self;
    return 0;
}

static Bool never(const void *self) {
    return zero(self);
}

static HResult get_feature_level(const void *self, uint32_t *level) {
    (void)self;
    if (!level)
        return E_POINTER;
    *level = FEATURE_LEVEL_12_0;
    return S_OK;
}

static uint32_t get_input_primitive(const void *self) {
    return program_of(self)->geometry.input_primitive;
}

static uint32_t get_group_size(const void *self, uint32_t *x, uint32_t *y, uint32_t *z) {
    const uint32_t *threads = program_of(self)->threads;
    uint32_t *sides[] = {x, y, z};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (sides[i])
            *sides[i] = threads[i];
    return threads[0] * threads[1] * threads[2];
}

static uint64_t get_requirements(const void *self) {
    return requirements_of(program_of(self)->flags);
}

static const IShaderReflectionMethods methods = {
    OBJECT_METHODS,
    .GetDesc = get_desc,
    .GetConstantBufferByIndex = get_buffer,
    .GetConstantBufferByName = find_buffer,
    .GetResourceBindingDesc = get_binding,
    .GetInputParameterDesc = get_input,
    .GetOutputParameterDesc = get_output,
    .GetPatchConstantParameterDesc = get_patch_constant,
    .GetVariableByName = find_variable,
    .GetResourceBindingDescByName = find_binding,
    .GetMovInstructionCount = zero,
    .GetMovcInstructionCount = zero,
    .GetConversionInstructionCount = zero,
    .GetBitwiseInstructionCount = zero,
    .GetGSInputPrimitive = get_input_primitive,
    .IsSampleFrequencyShader = never,
    .GetNumInterfaceSlots = zero,
    .GetMinFeatureLevel = get_feature_level,
    .GetThreadGroupSize = get_group_size,
    .GetRequiresFlags = get_requirements,
};

const Class shader_reflection_class = {sizeof(ShaderView),
                                       {{&IID_ID3D12ShaderReflection, &methods}}};

void shader_reflection_finish(ProgramView *view) {
    for (SignatureKind signature = 0; signature < SIGNATURE_COUNT; signature++)
        ((ShaderView *)view)->parameters[signature] =
            parameters_new(&view->object.arena, &view->program, signature);
}
