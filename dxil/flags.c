#include "dxil/flags.h"

const FlagInfo flag_info[FLAG_COUNT] = {
#define FLAG(id, feature_bit, module_bit, description) {feature_bit, module_bit, description},
#include "dxil/flags.def"
#undef FLAG
};

static uint64_t renumber(ShaderFlags flags, bool for_module) {
    uint64_t bits = 0;
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        uint8_t bit = for_module ? flag_info[flag].module_bit : flag_info[flag].feature_bit;
        if (flags_have(flags, flag) && bit != NO_BIT)
            bits |= UINT64_C(1) << bit;
    }
    return bits;
}

uint64_t flags_feature_bits(ShaderFlags flags) {
    return renumber(flags, false);
}

uint64_t flags_module_bits(ShaderFlags flags) {
    return renumber(flags, true);
}

static ShaderFlags flags_of_bits(uint64_t bits, bool of_module) {
    ShaderFlags flags = 0;
    for (Flag flag = 0; flag < FLAG_COUNT; flag++)
        flags |= flag_if(flag, bits & renumber(flag_if(flag, true), of_module));
    return flags;
}

ShaderFlags flags_of_feature_bits(uint64_t bits) {
    return flags_of_bits(bits, false);
}

/* Two flags share a bit, and the mode tells which is meant. */
ShaderFlags flags_of_module_bits(uint64_t bits) {
    ShaderFlags flags = flags_of_bits(bits, true);
    bool is_native = flags_have(flags, FLAG_NATIVE_16BIT_MODE);
    return flags & ~flag_if(is_native ? FLAG_MIN_PRECISION : FLAG_NATIVE_16BIT, true);
}
