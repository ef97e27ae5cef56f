/* The shader flags. The validator computes them again, and refuses a container that differs. */
#pragma once

#include "codegen/module.h"
#include "sema/resource.h"

typedef enum {
#define FLAG(id, ...) FLAG_##id,
#include "container/flags.def"
#undef FLAG
    FLAG_COUNT
} Flag;

enum { NO_BIT = 64 };

typedef struct FlagInfo {
    uint8_t feature_bit, module_bit;
    char description[46];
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

/* What one function's code and the options raise. */
ShaderFlags flags_of_function(Compiler *c, const UsedResources *resources, LLVMValueRef function);
/* Those of all functions and of the resources. */
ShaderFlags flags_of_module(Compiler *c, const Module *module);

/* Whether a call of one of the barrier operations needs a thread group. */
bool barrier_requires_group(LLVMValueRef call, DxOp op);

/* The same set as SFI0 numbers it, and as the module's metadata does. */
uint64_t flags_feature_bits(ShaderFlags flags);
uint64_t flags_module_bits(ShaderFlags flags);
