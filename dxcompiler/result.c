#include "dxcompiler/result.h"

#include "dxcompiler/object.h"

#include <stdlib.h>

typedef struct Result {
    Object object;
    HResult status;
    DxcOutKind primary;
    IDxcBlob *outputs[DXC_OUT_COUNT], *names[DXC_OUT_COUNT];
} Result;

static HResult get_status(void *self, HResult *status) {
    if (!status)
        return E_INVALIDARG;
    *status = ((Result *)self)->status;
    return S_OK;
}

static HResult share(void *self, DxcOutKind kind, IDxcBlob **output) {
    if (!output)
        return E_INVALIDARG;
    *output = com_retain(((Result *)self)->outputs[kind]);
    return S_OK;
}

static DxcOutKind primary_output(void *self) {
    return ((Result *)self)->primary;
}

static HResult get_result(void *self, IDxcBlob **primary) {
    return share(self, primary_output(self), primary);
}

static HResult get_errors(void *self, IDxcBlob **errors) {
    return share(self, DXC_OUT_ERRORS, errors);
}

static Bool has_output(void *self, DxcOutKind kind) {
    return (uint32_t)kind < DXC_OUT_COUNT && ((Result *)self)->outputs[kind];
}

static HResult get_output(void *self, DxcOutKind kind, const Guid *iid, void **output,
                          IDxcBlob **name) {
    Result *result = self;
    if (!output || !has_output(self, kind))
        return E_INVALIDARG;
    HResult found = com_query(result->outputs[kind], iid, output);
    if (name)
        *name = FAILED(found) ? NULL : com_retain(result->names[kind]);
    return found;
}

static uint32_t count_outputs(void *self) {
    uint32_t count = 0;
    for (DxcOutKind kind = 0; kind < DXC_OUT_COUNT; kind++)
        count += has_output(self, kind);
    return count;
}

static DxcOutKind output_at(void *self, uint32_t index) {
    for (DxcOutKind kind = 0; kind < DXC_OUT_COUNT; kind++)
        if (has_output(self, kind) && index-- == 0)
            return kind;
    return DXC_OUT_NONE;
}

static void dispose(void *object) {
    for (DxcOutKind kind = 0; kind < DXC_OUT_COUNT; kind++) {
        com_release(((Result *)object)->outputs[kind]);
        com_release(((Result *)object)->names[kind]);
    }
}

static const IDxcResultMethods methods = {
    OBJECT_METHODS,
    .GetStatus = get_status,
    .GetResult = get_result,
    .GetErrorBuffer = get_errors,
    .HasOutput = has_output,
    .GetOutput = get_output,
    .GetNumOutputs = count_outputs,
    .GetOutputByIndex = output_at,
    .PrimaryOutput = primary_output,
};

static const Class class = {
    sizeof(Result), {{&IID_IDxcResult, &methods}, {&IID_IDxcOperationResult, &methods}}, dispose};

static bool is_text(DxcOutKind kind) {
    return kind == DXC_OUT_ERRORS || kind == DXC_OUT_DISASSEMBLY || kind == DXC_OUT_HLSL ||
           kind == DXC_OUT_TEXT || kind == DXC_OUT_REMARKS || kind == DXC_OUT_TIME_REPORT;
}

static HResult add_output(Result *result, const ResultContents *contents, DxcOutKind kind) {
    ResultOutput output = contents->outputs[kind];
    uint32_t code_page = contents->has_wide_text ? DXC_CP_WIDE : DXC_CP_UTF8;
    HResult made = is_text(kind) ? blob_of_text(output.bytes, code_page, &result->outputs[kind])
                                 : blob_copy(output.bytes, BINARY, &result->outputs[kind]);
    if (FAILED(made) || !output.name)
        return made;
    return blob_of_text(bytes_of_string(output.name), DXC_CP_WIDE, &result->names[kind]);
}

HResult result_of_contents(const ResultContents *contents, IDxcResult **interface) {
    Result *result = object_new(&class);
    *interface = NULL;
    if (!result)
        return E_OUTOFMEMORY;
    result->status = contents->status;
    result->primary = contents->primary;
    for (DxcOutKind kind = 0; kind < DXC_OUT_COUNT; kind++) {
        HResult added =
            contents->outputs[kind].bytes.data ? add_output(result, contents, kind) : S_OK;
        if (FAILED(added)) {
            com_release(result);
            return added;
        }
    }
    *interface = (IDxcResult *)result;
    return S_OK;
}

HResult result_of_error(HResult status, const char *error, const char *notes, IDxcResult **result) {
    char *text = malloc(strlen(error) + strlen(notes) + 1);
    if (!text)
        return E_OUTOFMEMORY;
    DEFER(free, text);
    strcat(strcpy(text, error), notes);
    return result_of_contents(
        &(ResultContents){status, .outputs[DXC_OUT_ERRORS] = {bytes_of_string(text)}}, result);
}
