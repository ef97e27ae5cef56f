#include "dxcompiler/disassemble.h"

#include "container/metadata.h"
#include "dxcompiler/container.h"
#include "dxcompiler/fallback.h"
#include "dxcompiler/result.h"
#include "include/hlslc.h"
#include "support/memory.h"

static HlslcResult *list(Bytes container) {
    static const char *const arguments[] = {"-dumpbin", "container"};
    return hlslc_compile(&(HlslcRequest){
        .arguments = arguments,
        .argument_count = COUNT_OF(arguments),
        .source = {container.data, container.size},
        .outputs = 1 << HLSLC_LISTING,
    });
}

static HResult result_of_listing(const HlslcResult *made, IDxcResult **result) {
    if (hlslc_status(made) == HLSLC_OUT_OF_MEMORY)
        return E_OUTOFMEMORY;
    if (!hlslc_succeeded(made))
        return DXC_E_CONTAINER_INVALID;
    Bytes listing = bytes_of_string(hlslc_output(made, HLSLC_LISTING).data);
    return result_of_contents(
        &(ResultContents){S_OK, DXC_OUT_DISASSEMBLY, .outputs[DXC_OUT_DISASSEMBLY] = {listing}},
        result);
}

static bool is_by_hlslc(const HlslcResult *made) {
    return hlslc_succeeded(made) &&
           strstr(hlslc_output(made, HLSLC_LISTING).data, "!{!\"" PRODUCER "\"}");
}

/* DXC lists its own containers best, and also reads what we do not: bare bitcode, and a container
 * without a digest. */
HResult disassemble(const DxcBuffer *container, IDxcResult **result) {
    SCRATCH_ARENA(arena);
    Bytes bytes = dxc_buffer_bytes(container);
    if (!bytes.data)
        return DXC_E_CONTAINER_INVALID;
    if (container_of_debug_file(&arena, bytes, &bytes, (uint8_t[DIGEST_SIZE]){0}) == E_OUTOFMEMORY)
        return E_OUTOFMEMORY;
    HlslcResult *made = list(container_without_padding(bytes));
    IDxcCompiler3 *compiler = NULL;
    if (hlslc_status(made) != HLSLC_OUT_OF_MEMORY && !is_by_hlslc(made))
        fallback_create(NULL, &CLSID_DxcCompiler, &IID_IDxcCompiler3, &compiler,
                        &(FallbackProblem){0});
    HResult listed = compiler
                         ? CALL(compiler, Disassemble, container, &IID_IDxcResult, (void **)result)
                         : result_of_listing(made, result);
    com_release(compiler);
    hlslc_free(made);
    return listed;
}
