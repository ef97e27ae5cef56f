#include "dxcompiler/arguments.h"

#include "dxcompiler/classes.h"
#include "dxcompiler/encoding.h"
#include "support/vec.h"

#include <stdlib.h>

typedef struct CompilerArgs {
    Object object;
    VEC(const wchar_t *) words;
} CompilerArgs;

/* One word: `name`, or `name=value`. */
typedef struct Addition {
    CompilerArgs *arguments;
    const wchar_t *name, *value;
} Addition;

static void append(void *argument) {
    const Addition *addition = argument;
    Arena *arena = &addition->arguments->object.arena;
    size_t length = wcslen(addition->name) + (addition->value ? 1 + wcslen(addition->value) : 0);
    wchar_t *word = wcscpy(NEW_ARRAY(arena, wchar_t, length + 1), addition->name);
    if (addition->value)
        wcscat(wcscat(word, L"="), addition->value);
    VEC_PUSH(arena, addition->arguments->words, word);
}

static HResult add(void *self, const wchar_t *name, const wchar_t *value) {
    if (!name)
        return E_INVALIDARG;
    return memory_guard(NULL, append, &(Addition){self, name, value}) ? S_OK : E_OUTOFMEMORY;
}

static HResult add_option(void *self, const wchar_t *option, const wchar_t *name,
                          const wchar_t *value) {
    HResult result = add(self, option, NULL);
    return FAILED(result) ? result : add(self, name, value);
}

static WideWords get_words(void *self) {
    return ((CompilerArgs *)self)->words.items;
}

static uint32_t get_count(void *self) {
    return ((CompilerArgs *)self)->words.count;
}

static HResult add_words(void *self, WideWords words, uint32_t count) {
    HResult result = words || !count ? S_OK : E_INVALIDARG;
    for (uint32_t i = 0; i < count && !FAILED(result); i++)
        result = add(self, words[i], NULL);
    return result;
}

static HResult add_utf8_words(void *self, const char *const *words, uint32_t count) {
    HResult result = words || !count ? S_OK : E_INVALIDARG;
    for (uint32_t i = 0; i < count && !FAILED(result); i++) {
        wchar_t *word = NULL;
        result = words[i] ? encoding_widen(words[i], &word) : E_INVALIDARG;
        if (!FAILED(result))
            result = add(self, word, NULL);
        free(word);
    }
    return result;
}

static HResult add_defines(void *self, const DxcDefine *defines, uint32_t count) {
    HResult result = defines || !count ? S_OK : E_INVALIDARG;
    for (uint32_t i = 0; i < count && !FAILED(result); i++)
        result = add_option(self, L"-D", defines[i].name, defines[i].value);
    return result;
}

static const IDxcCompilerArgsMethods methods = {
    OBJECT_METHODS,
    .GetArguments = get_words,
    .GetCount = get_count,
    .AddArguments = add_words,
    .AddArgumentsUTF8 = add_utf8_words,
    .AddDefines = add_defines,
};

const Class compiler_args_class = {sizeof(CompilerArgs), {{&IID_IDxcCompilerArgs, &methods}}};

static bool is_given(const wchar_t *piece) {
    return piece && *piece;
}

/* An entry or a profile that is given as a piece overrides those among the words. */
static bool is_overridden(const ArgumentPieces *pieces, const wchar_t *word) {
    return word && (word[0] == '-' || word[0] == '/') &&
           ((word[1] == 'E' && is_given(pieces->entry)) ||
            (word[1] == 'T' && is_given(pieces->profile)));
}

static HResult add_pieces(void *self, const ArgumentPieces *pieces) {
    HResult result = pieces->source_name ? add(self, pieces->source_name, NULL) : S_OK;
    if (!FAILED(result) && is_given(pieces->entry))
        result = add_option(self, L"-E", pieces->entry, NULL);
    if (!FAILED(result) && is_given(pieces->profile))
        result = add_option(self, L"-T", pieces->profile, NULL);
    for (uint32_t i = 0; pieces->words && i < pieces->word_count && !FAILED(result); i++) {
        if (!is_overridden(pieces, pieces->words[i]))
            result = add(self, pieces->words[i], NULL);
        else if (!pieces->words[i][2])
            i++; /* its value */
    }
    return FAILED(result) || !pieces->defines
               ? result
               : add_defines(self, pieces->defines, pieces->define_count);
}

HResult compiler_args_build(const ArgumentPieces *pieces, IDxcCompilerArgs **arguments) {
    *arguments = object_new(&compiler_args_class);
    HResult result = *arguments ? add_pieces(*arguments, pieces) : E_OUTOFMEMORY;
    if (FAILED(result)) {
        com_release(*arguments);
        *arguments = NULL;
    }
    return result;
}
