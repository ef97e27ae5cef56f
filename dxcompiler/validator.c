/* IDxcValidator. hlslc has no validator, so it passes only what has been signed: by a validator, or
 * by hlslc as its compiler. */
#include "dxcompiler/classes.h"
#include "dxcompiler/container.h"
#include "dxcompiler/fallback.h"
#include "dxcompiler/result.h"
#include "dxcompiler/version.h"

static bool are_valid_flags(uint32_t flags) {
    return flags <= (DXC_VALIDATE_IN_PLACE | DXC_VALIDATE_ROOT_SIGNATURE_ONLY) ||
           flags == DXC_VALIDATE_MODULE_ONLY;
}

static HResult pass(Bytes container, IDxcResult **result) {
    ResultContents contents = {
        .primary = DXC_OUT_OBJECT,
        .outputs = {[DXC_OUT_OBJECT] = {container}, [DXC_OUT_ERRORS] = {bytes_of_string("")}},
    };
    return result_of_contents(&contents, result);
}

static HResult validate_with_debug(void *self, IDxcBlob *container, uint32_t flags,
                                   const DxcBuffer *debug_module, IDxcResult **result) {
    (void)self;
    if (!result)
        return E_INVALIDARG;
    *result = NULL;
    if (!container || !are_valid_flags(flags) ||
        (debug_module && !dxc_buffer_bytes(debug_module).size))
        return E_INVALIDARG;
    bool is_module = flags == DXC_VALIDATE_MODULE_ONLY;
    HResult digest = is_module ? S_FALSE : container_check_digest(blob_bytes(container));
    if (digest == E_OUTOFMEMORY)
        return digest;
    if (digest == S_OK)
        return pass(blob_bytes(container), result);

    IDxcValidator *validator;
    FallbackProblem problem;
    const Guid *iid = debug_module ? &IID_IDxcValidator2 : &IID_IDxcValidator;
    if (!FAILED(fallback_create(NULL, &CLSID_DxcValidator, iid, &validator, &problem))) {
        DEFER(com_release, validator);
        return debug_module
                   ? CALL(validator, ValidateWithDebug, container, flags, debug_module, result)
                   : CALL(validator, Validate, container, flags, result);
    }
    if (FAILED(digest))
        return result_of_error(digest, "hlslc: error: cannot validate what is not a container\n",
                               "", result);
    return result_of_error(
        DXC_E_VALIDATOR_MISSING,
        "hlslc: error: cannot validate a shader that is not signed, or has changed since\n",
        problem.text, result);
}

static HResult validate(void *self, IDxcBlob *container, uint32_t flags, IDxcResult **result) {
    return validate_with_debug(self, container, flags, NULL, result);
}

static const IDxcValidatorMethods methods = {OBJECT_METHODS, .Validate = validate,
                                             .ValidateWithDebug = validate_with_debug};

const Class validator_class = {
    sizeof(Object),
    {
        {&IID_IDxcValidator, &methods},
        {&IID_IDxcValidator2, &methods},
        {&IID_IDxcVersionInfo, &version_methods},
        {&IID_IDxcVersionInfo2, &version_methods},
    },
};
