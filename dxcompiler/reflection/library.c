/* ID3D12LibraryReflection and its functions. An index counts what one function uses, while a name
 * finds anything in the library. */
#include "dxcompiler/reflection/bindings.h"
#include "dxcompiler/reflection/views.h"

#include <stdlib.h>

typedef struct FunctionView {
    IFunction interface;
    const ProgramView *library;
    const ReflectedFunction *function;
    VEC(const BufferView *) buffers;
} FunctionView;

typedef struct LibraryView {
    ProgramView view;
    VEC(FunctionView) functions; /* by name */
} LibraryView;

static const FunctionView invalid_function;

static HResult describe_function(const void *self, FunctionDesc *desc) {
    const FunctionView *view = self;
    if (view == &invalid_function)
        return E_FAIL;
    if (!desc)
        return E_POINTER;
    *desc = (FunctionDesc){
        .version = version_number(&view->library->program, view->function->kind),
        .buffers = view->buffers.count,
        .bindings = view->function->resources.count,
        .requirements = requirements_of(view->function->flags),
        .name = view->function->symbol,
    };
    return S_OK;
}

static const IConstantBuffer *get_buffer(const void *self, uint32_t index) {
    const FunctionView *view = self;
    return buffer_or_invalid(index < view->buffers.count ? view->buffers.items[index] : NULL);
}

static const IConstantBuffer *find_buffer(const void *self, const char *name) {
    const FunctionView *view = self;
    return view == &invalid_function ? buffer_or_invalid(NULL)
                                     : buffer_named(&view->library->buffers, name);
}

static const IVariable *find_variable(const void *self, const char *name) {
    const FunctionView *view = self;
    return view == &invalid_function ? NULL : variable_named(&view->library->buffers, name);
}

static HResult get_binding(const void *self, uint32_t index, BindDesc *desc) {
    const FunctionView *view = self;
    if (view == &invalid_function)
        return E_FAIL;
    if (index >= view->function->resources.count)
        return E_INVALIDARG;
    return binding_at(&view->library->program, view->function->resources.items[index], desc);
}

static HResult find_binding(const void *self, const char *name, BindDesc *desc) {
    const FunctionView *view = self;
    return view == &invalid_function ? E_FAIL : binding_named(&view->library->program, name, desc);
}

static HResult describe_parameter(const void *self, void *desc) {
    (void)self, (void)desc;
    return E_FAIL;
}

/* A container does not describe them. */
static const IFunctionParameter *get_parameter(const void *self, int32_t index) {
    static const IFunctionParameterMethods methods = {describe_parameter};
    static const IFunctionParameter invalid = {&methods};
    (void)self, (void)index;
    return &invalid;
}

static const IFunctionMethods function_methods = {
    .GetDesc = describe_function,
    .GetConstantBufferByIndex = get_buffer,
    .GetConstantBufferByName = find_buffer,
    .GetResourceBindingDesc = get_binding,
    .GetVariableByName = find_variable,
    .GetResourceBindingDescByName = find_binding,
    .GetFunctionParameter = get_parameter,
};

static const FunctionView invalid_function = {{&function_methods}};

static HResult describe_library(const void *self, LibraryDesc *desc) {
    if (!desc)
        return E_POINTER;
    *desc = (LibraryDesc){.functions = ((const LibraryView *)self)->functions.count};
    return S_OK;
}

static const IFunction *get_function(const void *self, int32_t index) {
    const LibraryView *library = self;
    return &((uint32_t)index < library->functions.count ? &library->functions.items[index]
                                                        : &invalid_function)
                ->interface;
}

static const ILibraryReflectionMethods methods = {OBJECT_METHODS, .GetDesc = describe_library,
                                                  .GetFunctionByIndex = get_function};

const Class library_reflection_class = {sizeof(LibraryView),
                                        {{&IID_ID3D12LibraryReflection, &methods}}};

/* DXC looks a buffer up by its resource's name, and so misses an array of structured buffers. */
static FunctionView view_function(ProgramView *library, const ReflectedFunction *function) {
    FunctionView view = {{&function_methods}, library, function};
    VEC_EACH (index, function->resources) {
        const BufferView *buffer = library->buffers.of_resource[*index];
        if (buffer &&
            strcmp(buffer->desc.name, library->program.resources.items[*index].slot.name) == 0)
            VEC_PUSH(&library->object.arena, view.buffers, buffer);
    }
    return view;
}

static int compare_names(const void *left, const void *right) {
    return strcmp(((const FunctionView *)left)->function->symbol,
                  ((const FunctionView *)right)->function->symbol);
}

void library_reflection_finish(ProgramView *view) {
    LibraryView *library = (LibraryView *)view;
    VEC_EACH (function, view->program.functions)
        VEC_PUSH(&view->object.arena, library->functions, view_function(view, function));
    VEC_SORT(&view->object.arena, library->functions, compare_names);
}
