/* The headers that DXC finds without -I. They offer the same templates as its own. */
#include "lexer/state.h"

#include <string.h>

#define OPENING "#pragma once\n#if __HLSL_VERSION >= 2021\n"
#define CLOSING "#endif\n"

static const char ENABLE_IF[] =
    OPENING "namespace hlsl {\n"
            "template <bool Condition, typename T> struct enable_if { typedef T type; };\n"
            "template <typename T> struct enable_if<false, T> {};\n"
            "}\n" CLOSING;

static const char TYPE_TRAITS[] = OPENING
    "#define __ANSWER(truth) { static const bool value = truth; }\n"
    "#define __IS(U) is_same<T, U>::value\n"
    "#ifdef __HLSL_ENABLE_16_BIT\n"
    "#define __IS_SHORT(U) __IS(U)\n"
    "#else\n"
    "#define __IS_SHORT(U) false\n"
    "#endif\n"
    "namespace hlsl {\n"
    "template <typename A, typename B> struct is_same __ANSWER(false);\n"
    "template <typename A> struct is_same<A, A> __ANSWER(true);\n"
    "template <typename T>\n"
    "struct is_signed __ANSWER(!(__IS_SHORT(uint16_t) || __IS(uint) || __IS(uint64_t)));\n"
    "template <typename T>\n"
    "struct is_arithmetic __ANSWER(!is_signed<T>::value || __IS_SHORT(int16_t) || __IS(int) ||\n"
    "                              __IS(int64_t) || __IS(half) || __IS(float) || __IS(double));\n"
    "template <typename T> struct strip_vector_type { typedef T type; };\n"
    "template <typename T, int N> struct strip_vector_type<vector<T, N> > { typedef T type; };\n"
    "template <typename T> struct is_vector __ANSWER(false);\n"
    "template <typename T, int N> struct is_vector<vector<T, N> > __ANSWER(true);\n"
    "template <typename T> struct is_arithmetic_vector\n"
    "    __ANSWER(is_arithmetic<typename strip_vector_type<T>::type>::value);\n"
    "}\n"
    "#undef __ANSWER\n"
    "#undef __IS\n"
    "#undef __IS_SHORT\n" CLOSING;

static const char VECTOR_UTILS[] = OPENING
    "#include <enable_if>\n"
    "namespace hlsl {\n"
    "template <int First, int Count, typename T, int N>\n"
    "typename enable_if<(First + Count <= N), vector<T, Count> >::type slice(vector<T, N> whole) "
    "{\n"
    "    vector<T, Count> part;\n"
    "    [unroll] for (int lane = 0; lane != Count; lane++)\n"
    "        part[(uint)lane] = whole[(uint)(First + lane)];\n"
    "    return part;\n"
    "}\n"
    "template <int Count, typename T, int N>\n"
    "vector<T, Count> slice(vector<T, N> whole) { return slice<0, Count>(whole); }\n"
    "}\n" CLOSING;

/* All that it declares itself needs shader model 6.10. */
static const char LINEAR_ALGEBRA[] = "#include <enable_if>\n#include <type_traits>\n";

static const struct {
    const char *name, *text;
} HEADERS[] = {
    {"dx/linalg.h", LINEAR_ALGEBRA},
    {"enable_if", ENABLE_IF},
    {"type_traits", TYPE_TRAITS},
    {"vector_utils", VECTOR_UTILS},
};

SourceFile *built_in_header(Preprocessor *pp, const char *name) {
    Compiler *c = pp->c;
    /* None of DXC's headers for SPIR-V includes a file of the user's, so a depfile can do without.
     */
    if (c->options->for_spirv && text_starts_with(name, "vk/"))
        return source_from_text(c, "<built-in>", (Text){""});
    for (size_t i = 0; i < COUNT_OF(HEADERS); i++) {
        if (strcmp(name, HEADERS[i].name))
            continue;
        void **file = map_slot(&c->arena, &pp->built_in_headers, &HEADERS[i]);
        if (!*file)
            *file = source_from_text(c, arena_format(&c->arena, "<built-in>/%s", name),
                                     (Text){HEADERS[i].text, strlen(HEADERS[i].text)});
        return *file;
    }
    return NULL;
}
