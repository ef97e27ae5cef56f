#include "dxcompiler/compile.h"

#include "driver/api.h"
#include "dxcompiler/container.h"
#include "dxcompiler/fallback.h"
#include "dxcompiler/includes.h"
#include "dxcompiler/result.h"
#include "support/memory.h"

#include <stdlib.h>
#include <strings.h>

#define UNNAMED_INPUT "hlsl.hlsl"

static const struct {
    DxcOutKind kind;
    HlslcOutput output;
} OUTPUTS[] = {
    {DXC_OUT_OBJECT, HLSLC_CONTAINER},      {DXC_OUT_ERRORS, HLSLC_MESSAGES},
    {DXC_OUT_PDB, HLSLC_DEBUG_INFO},        {DXC_OUT_SHADER_HASH, HLSLC_HASH},
    {DXC_OUT_HLSL, HLSLC_PREPROCESSED},     {DXC_OUT_TEXT, HLSLC_DEPENDENCIES},
    {DXC_OUT_REFLECTION, HLSLC_REFLECTION}, {DXC_OUT_ROOT_SIGNATURE, HLSLC_ROOT_SIGNATURE},
    {DXC_OUT_REMARKS, HLSLC_INCLUDES},      {DXC_OUT_TIME_REPORT, HLSLC_TIME_REPORT},
};

typedef struct Compilation {
    const CompileCall *call;
    Arena arena;
    Bytes source;
    char **words;

    ResultContents contents;
    Strings attachments; /* the files to read that are not text */

    IDxcBlob *included; /* the file that was read last */
    HResult include_failure;
} Compilation;

static void dispose(void *argument) {
    Compilation *compilation = argument;
    for (uint32_t i = 0; compilation->words && i < compilation->call->word_count; i++)
        free(compilation->words[i]);
    free(compilation->words);
    free((void *)compilation->source.data);
    com_release(compilation->included);
    arena_free(&compilation->arena);
}

static HResult convert_call(Compilation *compilation) {
    const CompileCall *call = compilation->call;
    if (!(compilation->words = calloc(call->word_count + 1UL, sizeof(char *))))
        return E_OUTOFMEMORY;
    HResult result = dxc_buffer_convert(call->source, DXC_CP_UTF8, &compilation->source);
    for (uint32_t i = 0; i < call->word_count && !FAILED(result); i++)
        result =
            call->words[i] ? encoding_narrow(call->words[i], &compilation->words[i]) : E_INVALIDARG;
    return result;
}

/* Hosts often count the terminator as a part of their text. */
static HlslcBytes without_terminators(Bytes text) {
    while (text.size > 0 && !text.data[text.size - 1])
        text.size--;
    return (HlslcBytes){text.data, text.size};
}

static bool is_attachment(const Compilation *compilation, const char *path) {
    VEC_EACH (attachment, compilation->attachments)
        if (strcmp(*attachment, path) == 0)
            return true;
    return false;
}

static bool read_include(void *user, const char *path, HlslcBytes *contents) {
    Compilation *compilation = user;
    IDxcIncludeHandler *handler = compilation->call->handler;
    if (!handler)
        return false;
    com_release(compilation->included);
    compilation->included = NULL;
    bool is_text = !is_attachment(compilation, path);
    HResult result = (is_text ? include_handler_read_text
                              : include_handler_read_bytes)(handler, path, &compilation->included);
    if (FAILED(result))
        compilation->include_failure = result;
    if (!compilation->included)
        return false;
    Bytes bytes = blob_bytes(compilation->included);
    *contents = is_text ? without_terminators(bytes) : (HlslcBytes){bytes.data, bytes.size};
    return true;
}

static void want(Options *options, HlslcOutput output) {
    if (!options->outputs[output])
        options->outputs[output] = IF_THERE_IS_ONE;
}

/* DXC's library makes these unasked. So -Zi always has a debug file, and embeds nothing. */
static void want_container(Invocation *invocation) {
    Options *options = &invocation->options;
    want(options, HLSLC_CONTAINER);
    want(options, HLSLC_HASH);
    want(options, HLSLC_REFLECTION);
    want(options, HLSLC_ROOT_SIGNATURE);
    if (options->debug_info || invocation->debug_file_only)
        want(options, HLSLC_DEBUG_INFO);
    else
        options->outputs[HLSLC_DEBUG_INFO] = NULL;
}

/* As in DXC, a rule takes the container's place. */
static void want_dependencies(Invocation *invocation) {
    Options *options = &invocation->options;
    if (!invocation->rule_target)
        invocation->rule_target = options->outputs[HLSLC_CONTAINER];
    options_drop_outputs(options);
    options->outputs[HLSLC_DEPENDENCIES] = STANDARD_OUTPUT;
}

static DxcOutKind primary_output(const Invocation *in) {
    if (in->options.outputs[HLSLC_DEPENDENCIES] || in->write_dependencies || in->dependencies_path)
        return DXC_OUT_TEXT;
    return in->preprocess_only || in->options.outputs[HLSLC_PREPROCESSED] ? DXC_OUT_HLSL
                                                                          : DXC_OUT_OBJECT;
}

static bool is_wide(const char *encoding) {
    return encoding && (strcasecmp(encoding, "wide") == 0 ||
                        strcasecmp(encoding, DXC_CP_WIDE == DXC_CP_UTF16 ? "utf16" : "utf32") == 0);
}

static const char *keep(Compilation *compilation, const char *text) {
    return arena_string(&compilation->arena, text, strlen(text));
}

static void keep_names(Compilation *compilation, const Invocation *invocation) {
    for (size_t i = 0; i < COUNT_OF(OUTPUTS); i++) {
        const char *name = invocation->options.outputs[OUTPUTS[i].output];
        if (OUTPUTS[i].kind == DXC_OUT_HLSL && !name)
            name = invocation->preprocessed_path;
        if (name && strcmp(name, STANDARD_OUTPUT) != 0)
            compilation->contents.outputs[OUTPUTS[i].kind].name = keep(compilation, name);
    }
    options_list_attachments(&compilation->arena, &invocation->options, &compilation->attachments);
    VEC_EACH (path, compilation->attachments)
        *path = keep(compilation, *path);
}

static void prepare(const HlslcRequest *request, Invocation *invocation) {
    Compilation *compilation = request->user;
    ResultContents *contents = &compilation->contents;
    keep_names(compilation, invocation);
    if (!invocation->options.input)
        invocation->options.input = UNNAMED_INPUT;
    contents->has_wide_text = is_wide(invocation->encoding);
    if (contents->has_wide_text)
        invocation->encoding = NULL;
    contents->primary = primary_output(invocation);
    if (contents->primary == DXC_OUT_OBJECT)
        want_container(invocation);
    else if (contents->primary == DXC_OUT_TEXT)
        want_dependencies(invocation);
}

static Bytes output_bytes(const HlslcResult *made, HlslcOutput output) {
    HlslcBytes bytes = hlslc_output(made, output);
    return (Bytes){bytes.data, bytes.size};
}

/* The debug file is named by the container, since its name may be the hash. */
static HResult name_debug_file(Compilation *compilation) {
    ResultOutput *outputs = compilation->contents.outputs;
    Parts parts;
    HResult result = container_parts(&compilation->arena, outputs[DXC_OUT_OBJECT].bytes, &parts);
    const Part *name = FAILED(result) ? NULL : parts_find(&parts, "ILDN");
    if (name)
        outputs[DXC_OUT_PDB].name = (const char *)name->bytes.data + sizeof(DebugNameHeader);
    return result;
}

/* As in DXC, the primary output and the remarks are there even if they are empty. */
static HResult describe_compile(Compilation *compilation, const HlslcResult *made,
                                IDxcResult **result) {
    ResultContents *contents = &compilation->contents;
    contents->status = hlslc_succeeded(made) ? S_OK : E_FAIL;
    for (size_t i = 0; i < COUNT_OF(OUTPUTS); i++) {
        DxcOutKind kind = OUTPUTS[i].kind;
        Bytes bytes = output_bytes(made, OUTPUTS[i].output);
        bool is_always_there = kind == contents->primary || kind == DXC_OUT_REMARKS;
        contents->outputs[kind].bytes =
            !bytes.data && is_always_there ? bytes_of_string("") : bytes;
    }
    HResult named = contents->outputs[DXC_OUT_PDB].bytes.data ? name_debug_file(compilation) : S_OK;
    return FAILED(named) ? named : result_of_contents(contents, result);
}

static HResult hand_over(const CompileCall *call, const char *refusal, IDxcResult **result) {
    IDxcCompiler3 *compiler;
    FallbackProblem problem;
    if (FAILED(fallback_create(NULL, &CLSID_DxcCompiler, &IID_IDxcCompiler3, &compiler, &problem)))
        return result_of_error(DXC_E_NOT_SUPPORTED, refusal, problem.text, result);
    DEFER(com_release, compiler);
    return CALL(compiler, Compile, call->source, call->words, call->word_count, call->handler,
                &IID_IDxcResult, (void **)result);
}

static HResult conclude(Compilation *compilation, const HlslcResult *made, IDxcResult **result) {
    const char *messages = hlslc_output(made, HLSLC_MESSAGES).data;
    HlslcStatus status = hlslc_status(made);
    if (status == HLSLC_OUT_OF_MEMORY || compilation->include_failure == E_OUTOFMEMORY)
        return E_OUTOFMEMORY;
    if (FAILED(compilation->include_failure))
        return result_of_error(compilation->include_failure,
                               "hlslc: error: an include is not valid in its encoding\n", messages,
                               result);
    if (status == HLSLC_NEEDS_DXC)
        return hand_over(compilation->call, messages, result);
    return status == HLSLC_BAD_ARGUMENTS ? result_of_error(E_INVALIDARG, messages, "", result)
                                         : describe_compile(compilation, made, result);
}

static void free_result(void *made) {
    hlslc_free(made);
}

HResult compile_source(const CompileCall *call, IDxcResult **result) {
    Compilation compilation = {call};
    DEFER(dispose, &compilation);
    HResult converted = convert_call(&compilation);
    if (FAILED(converted))
        return converted;
    /* Our own handler is passed over: the compiler reads the disk as the command does, and so knows
     * a file by all its names. */
    HlslcRequest request = {
        .arguments = (const char *const *)compilation.words,
        .argument_count = call->word_count,
        .source = without_terminators(compilation.source),
        .include = include_handler_is_default(call->handler) ? NULL : read_include,
        .user = &compilation,
    };
    HlslcResult *made =
        api_compile(&request, (ApiDefaults){prepare, .spells_paths_as_written = true});
    DEFER(free_result, made);
    return conclude(&compilation, made, result);
}
