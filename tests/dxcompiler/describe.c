/* describe LIBRARY FILE... prints all that the reflection interfaces tell of each file. */
#include "client.h"

#include "dxcompiler/reflection/d3d12_interfaces.h"

#include <inttypes.h>

/* The fields of a description from `first` to `last`, which are all numbers. */
#define PRINT(desc, first, last) print_words(&(desc).first, &(desc).last)

static void print_words(const void *first, const void *last) {
    for (const uint32_t *word = first; word <= (const uint32_t *)last; word++)
        printf(" %d", (int)*word);
}

static void describe_type(const IType *type, int depth) {
    TypeDesc desc;
    OK(CALL(type, GetDesc, &desc));
    printf(" '%s'", desc.name ? desc.name : "none");
    PRINT(desc, class, offset);
    for (uint32_t i = 0; i < desc.members; i++) {
        printf("\n%*s%s", 2 * depth, "", CALL(type, GetMemberTypeName, i));
        describe_type(CALL(type, GetMemberTypeByIndex, i), depth + 1);
    }
}

static void describe_buffer(const IConstantBuffer *buffer) {
    BufferDesc desc;
    OK(CALL(buffer, GetDesc, &desc));
    printf("\nbuffer %s", desc.name ? desc.name : "");
    PRINT(desc, type, flags);
    for (uint32_t i = 0; i < desc.variables; i++) {
        const IVariable *variable = CALL(buffer, GetVariableByIndex, i);
        VariableDesc about;
        OK(CALL(variable, GetDesc, &about));
        printf("\n  %s", about.name);
        PRINT(about, offset, flags);
        PRINT(about, start_texture, sampler_size);
        describe_type(CALL(variable, GetType), 2);
    }
}

/* A shader and a function have these methods under the same names. */
#define DESCRIBE_RESOURCES(owner, desc)                            \
    for (uint32_t i = 0; i < (desc).buffers; i++)                  \
        describe_buffer(CALL(owner, GetConstantBufferByIndex, i)); \
    for (uint32_t i = 0; i < (desc).bindings; i++) {               \
        BindDesc binding;                                          \
        OK(CALL(owner, GetResourceBindingDesc, i, &binding));      \
        printf("\nbinding %s", binding.name);                      \
        PRINT(binding, type, id);                                  \
    }

static void describe_parameters(const IShaderReflection *shader, const char *title, uint32_t count,
                                HResult (*get)(const void *, uint32_t, ParameterDesc *)) {
    for (uint32_t i = 0; i < count; i++) {
        ParameterDesc desc;
        OK(get(shader, i, &desc));
        printf("\n%s %s", title, desc.semantic);
        PRINT(desc, semantic_index, component);
        printf(" %x %x", desc.mask, desc.read_write_mask);
        PRINT(desc, stream, min_precision);
    }
}

static void describe_shader(const IShaderReflection *shader) {
    ShaderDesc desc;
    uint32_t threads[3];
    OK(CALL(shader, GetDesc, &desc));
    CALL(shader, GetThreadGroupSize, &threads[0], &threads[1], &threads[2]);
    printf("\nshader %x requires %" PRIx64 " threads %u %u %u primitive %u\n", desc.version,
           CALL(shader, GetRequiresFlags), threads[0], threads[1], threads[2],
           CALL(shader, GetGSInputPrimitive));
    PRINT(desc, flags, stores);
    describe_parameters(shader, "input", desc.inputs, shader->methods->GetInputParameterDesc);
    describe_parameters(shader, "output", desc.outputs, shader->methods->GetOutputParameterDesc);
    describe_parameters(shader, "patch", desc.patch_constants,
                        shader->methods->GetPatchConstantParameterDesc);
    DESCRIBE_RESOURCES(shader, desc)
}

static void describe_library(const ILibraryReflection *functions) {
    LibraryDesc all;
    OK(CALL(functions, GetDesc, &all));
    for (uint32_t at = 0; at < all.functions; at++) {
        const IFunction *function = CALL(functions, GetFunctionByIndex, (int32_t)at);
        FunctionDesc desc;
        OK(CALL(function, GetDesc, &desc));
        printf("\nfunction %s %x requires %" PRIx64, desc.name + (*desc.name == '\1'), desc.version,
               desc.requirements);
        DESCRIBE_RESOURCES(function, desc)
    }
}

static void describe_file(const char *name) {
    wchar_t path[FILENAME_MAX];
    swprintf(path, COUNT_OF(path), L"%s", name);
    IDxcBlob *file;
    OK(CALL(utils, LoadFile, path, NULL, &file));
    DxcBuffer buffer = buffer_of(file);
    void *reflection = NULL;
    printf("== %s", name);
    HResult result = CALL(utils, CreateReflection, &buffer, &IID_IUnknown, &reflection);
    release(file);
    if (FAILED(result))
        printf(" %08x", (uint32_t)result);
    else if (has_interface(reflection, &IID_ID3D12ShaderReflection))
        describe_shader(reflection);
    else
        describe_library(reflection);
    com_release(reflection);
    printf("\n");
}

int main(int argc, char **argv) {
    client_start(argv[1]);
    for (int i = 2; i < argc; i++)
        describe_file(argv[i]);
    client_finish();
    return EXIT_SUCCESS;
}
