/* The matching of arguments against a row of the tables of built-ins. */
#pragma once

#include "model/builtins/table.h"
#include "sema/builtins/builtins.h"

/* A call as the source has it. Only a method has an object. */
typedef struct BuiltinCall {
    const Type *object, *type_argument;
    Operands arguments;
} BuiltinCall;

/* A row fitted to a call. */
typedef struct BuiltinSignature {
    Builtin id;
    const Type *result;
    uint32_t count; /* arguments beyond it are the REST */
    Slot slots[BUILTIN_MAX_PARAMETERS];
    const Type *parameters[BUILTIN_MAX_PARAMETERS];
    /* If it does not fit: what was wanted for an argument, or NULL if their number is wrong. */
    const char *wanted;
    uint32_t misfit;
} BuiltinSignature;

bool builtin_fit(Sema *s, Builtin id, const BuiltinCall *call, BuiltinSignature *signature);

/* What a raw buffer can hold. */
static inline bool builtin_is_storable(const Type *type) {
    return type->kind != TYPE_VOID && type->kind != TYPE_STRING && !type->holds.objects;
}

const Type *builtin_ray_desc(Sema *s);
