#include "structs/identifiers.h"

#include "support/text.h"

#include <ctype.h>

/* Each has a space on both sides. */
static const char RESERVED[] =
    /* The keywords of C23 and C++26 */
    " _Alignas _Alignof _Atomic _BitInt _Bool _Complex _Decimal128 _Decimal32 _Decimal64 _Float128"
    " _Float16 _Float32 _Float64 _Generic _Imaginary _Noreturn _Pragma _Static_assert _Thread_local"
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t"
    " char8_t class co_await co_return co_yield compl concept const const_cast consteval constexpr"
    " constinit continue contract_assert decltype default delete do double dynamic_cast else enum"
    " explicit export extern false float for friend goto if inline int long mutable namespace new"
    " noexcept not not_eq nullptr operator or or_eq private protected public register"
    " reinterpret_cast requires restrict return short signed sizeof static static_assert "
    "static_cast"
    " struct switch template this thread_local throw true try typedef typeid typename typeof"
    " typeof_unqual union unsigned using virtual void volatile wchar_t while xor xor_eq"
    /* What the header itself names, and macros of the standard library and of compilers */
    " int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t size_t ptrdiff_t offsetof assert"
    " NULL EOF NAN INFINITY I complex imaginary noreturn errno stdin stdout stderr SIZE_MAX"
    " INT8_MIN INT8_MAX INT16_MIN INT16_MAX INT32_MIN INT32_MAX INT64_MIN INT64_MAX UINT8_MAX"
    " UINT16_MAX UINT32_MAX UINT64_MAX linux unix i386 WIN32 WIN64 WINNT"
    /* Macros of windows.h */
    " near far NEAR FAR pascal cdecl small hyper interface IN OUT OPTIONAL CONST VOID TRUE FALSE"
    " ERROR DELETE ABSOLUTE RELATIVE TRANSPARENT OPAQUE ";

/* Names that start with two underscores are the compiler's own. */
static bool is_reserved(Arena *arena, const char *name) {
    return strstr(RESERVED, arena_format(arena, " %s ", name)) ||
           (text_starts_with(name, "__") && name[strlen(name) - 1] != '_');
}

bool identifiers_take(Identifiers *scope, const char *name) {
    if (!*name || name[text_identifier_length(name)] || is_reserved(scope->arena, name))
        return false;
    void **slot = bytes_map_slot(scope->arena, &scope->taken, name, strlen(name));
    if (*slot)
        return false;
    *slot = (void *)1;
    return true;
}

static bool is_identifier_character(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

const char *identifier_characters(Arena *arena, const char *text) {
    Buffer kept = {.arena = arena};
    for (const char *at = text; *at; at++) {
        if (!is_identifier_character(*at))
            continue;
        if (kept.size && !is_identifier_character(at[-1]))
            buffer_u8(&kept, '_');
        buffer_append(&kept, at, 1);
    }
    return buffer_text(&kept);
}

const char *identifiers_take_like(Identifiers *scope, const char *name) {
    Arena *arena = scope->arena;
    name = identifier_characters(arena, name);
    if (!text_identifier_length(name))
        name = arena_format(arena, "_%s", name);
    if (is_reserved(arena, name))
        name = arena_format(arena, "%s_", name);
    if (identifiers_take(scope, name))
        return name;
    /* A name's slot holds the last number that it was given. */
    uintptr_t *number = (uintptr_t *)bytes_map_slot(arena, &scope->taken, name, strlen(name));
    const char *format = name[strlen(name) - 1] == '_' ? "%s%u" : "%s_%u";
    return identifiers_take_like(scope, arena_format(arena, format, name, (uint32_t)++ * number));
}
