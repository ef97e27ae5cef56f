/* The shader flags, and their two numberings. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
#define FLAG(id, ...) FLAG_##id,
#include "dxil/flags.def"
#undef FLAG
    FLAG_COUNT
} Flag;

enum { NO_BIT = 64 };

typedef struct FlagInfo {
    uint8_t feature_bit, module_bit;
    char description[88];
} FlagInfo;

extern const FlagInfo flag_info[FLAG_COUNT];

/* A set of Flag. */
typedef uint64_t ShaderFlags;

static inline ShaderFlags flag_if(Flag flag, bool condition) {
    return (ShaderFlags)condition << flag;
}

static inline bool flags_have(ShaderFlags flags, Flag flag) {
    return flags >> flag & 1;
}

/* The same set as SFI0 numbers it, and as the module's metadata does. */
uint64_t flags_feature_bits(ShaderFlags flags);
uint64_t flags_module_bits(ShaderFlags flags);
/* And back. */
ShaderFlags flags_of_feature_bits(uint64_t bits);
ShaderFlags flags_of_module_bits(uint64_t bits);
