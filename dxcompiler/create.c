/* The two functions that the library exports. */
#include "dxcompiler/classes.h"
#include "dxcompiler/fallback.h"

static HResult create(IMalloc *allocator, const Guid *class, const Guid *iid, void **object) {
    static const struct {
        const Guid *id;
        const Class *class;
    } classes[] = {
        {&CLSID_DxcCompiler, &compiler_class},
        {&CLSID_DxcCompilerArgs, &compiler_args_class},
        {&CLSID_DxcUtils, &utils_class},
        {&CLSID_DxcValidator, &validator_class},
        {&CLSID_DxcContainerReflection, &container_reflection_class},
    };
    if (!object)
        return E_POINTER;
    for (size_t i = 0; i < COUNT_OF(classes); i++)
        if (guid_is(class, classes[i].id))
            return object_hand_out(object_new(classes[i].class), iid, object);
    return fallback_create(allocator, class, iid, object, &(FallbackProblem){0});
}

HResult DxcCreateInstance(const Guid *class, const Guid *iid, void **object) {
    return create(NULL, class, iid, object);
}

HResult DxcCreateInstance2(IMalloc *allocator, const Guid *class, const Guid *iid, void **object) {
    return create(allocator, class, iid, object);
}
