/* Declares and calls functions that have no body: dx.op operations and placeholders. */
#include "codegen/builder/dx_type.h"
#include "codegen/builder/flow.h"
#include "codegen/builder/fold_dx_op.h"
#include "codegen/builder/instruction.h"

static LLVMValueRef declare_dx_op(Builder *b, DxOp op, LLVMTypeRef overload) {
    const DxClassInfo *info = &dx_class_info[dx_op_info[op].op_class];
    const char *name = arena_format(&b->c->arena, "dx.op.%s%s%s", info->name, overload ? "." : "",
                                    dx_overload_name(b, overload));
    LLVMValueRef function = LLVMGetNamedFunction(b->module, name);
    if (function)
        return function;
    LLVMTypeRef parameters[DX_MOST_OPERANDS] = {b->i32};
    unsigned count = 1;
    for (const char *letter = info->signature + 2; *letter; letter++)
        parameters[count++] = builder_dx_type(b, *letter, overload);
    LLVMTypeRef result = builder_dx_type(b, info->signature[0], overload);
    if (info->signature[0] == '1' || info->signature[0] == 'i')
        result = ir_type_like(overload, result); /* one for each lane */
    return LLVMAddFunction(b->module, name, LLVMFunctionType(result, parameters, count, false));
}

static LLVMValueRef dx_op_function(Builder *b, DxOp op, LLVMTypeRef overload) {
    unsigned index = builder_overload_index(b, overload);
    if (overload && !index)
        return declare_dx_op(b, op, overload);
    LLVMValueRef **declared = &b->declarations[dx_op_info[op].op_class];
    if (!*declared)
        *declared = NEW_ARRAY(&b->c->arena, LLVMValueRef, OVERLOAD_COUNT);
    if (!(*declared)[index])
        (*declared)[index] = declare_dx_op(b, op, overload);
    return (*declared)[index];
}

static Available *find_call(Builder *b, LLVMValueRef function, const LLVMValueRef *operands,
                            unsigned count, uint32_t epoch, Mobility mobility) {
    uintptr_t key[DX_MOST_OPERANDS + 2];
    key[0] = (uintptr_t)function;
    key[1] = epoch;
    for (unsigned i = 0; i < count; i++)
        key[i + 2] = (uintptr_t)operands[i];
    return instruction_find(b, key, count + 2, mobility);
}

static LLVMValueRef add_call(Builder *b, Available *entry, LLVMValueRef function,
                             LLVMValueRef *operands, unsigned count) {
    LLVMTypeRef type = LLVMGlobalGetValueType(function);
    return instruction_add(b, entry, LLVMBuildCall2(b->llvm, type, function, operands, count, ""));
}

/* The entry of an equal call, or NULL if each call of this operation counts. */
static Available *find_dx_op(Builder *b, DxOp op, LLVMValueRef function,
                             const LLVMValueRef *operands, unsigned count) {
    DxEffect effect = dx_class_info[dx_op_info[op].op_class].effect;
    if (effect != EFFECT_PURE && effect != EFFECT_READS)
        return NULL;
    bool is_fixed =
        effect == EFFECT_PURE || (count > 1 && map_get(&b->read_only_handles, operands[1]));
    Available *entry = find_call(b, function, operands, count, is_fixed ? 0 : b->memory_epoch,
                                 dx_op_only_computes(op) ? MAY_MOVE_UP : STAYS);
    /* A lane may have lacked neighbours in its last iteration that it has again after the loop. */
    if (entry->value && dx_op_needs_quad(op) && entry->block->loop && entry->block->loop->last)
        entry->value = NULL;
    return entry;
}

static void account_for_effect(Builder *b, DxOp op) {
    DxEffect effect = dx_class_info[dx_op_info[op].op_class].effect;
    bool is_wave = dx_op_info[op].traits == TRAITS_WAVE && effect == EFFECT_WRITES;
    b->has_quad_operations |= dx_op_needs_quad(op);
    if (effect == EFFECT_WRITES || effect == EFFECT_BARRIER)
        b->memory_epoch++;
    if (is_wave || effect == EFFECT_BARRIER)
        b->shared_epoch++;
    if (is_wave && b->mode == MODE_APPENDING)
        b->block->has_wave_operation = true;
}

LLVMValueRef build_dx_op(Builder *b, DxOp op, LLVMTypeRef overload, const LLVMValueRef *arguments) {
    const DxClassInfo *info = &dx_class_info[dx_op_info[op].op_class];
    if (!info->overloaded)
        overload = NULL;
    LLVMValueRef operands[DX_MOST_OPERANDS];
    unsigned count = 1;
    for (const char *letter = info->signature + 2; *letter; letter++, count++) {
        LLVMValueRef given = arguments[count - 1];
        if (given && b->in_speculative_unroll)
            given = ir_defined(given);
        operands[count] = given ? given : LLVMGetUndef(builder_dx_type(b, *letter, overload));
    }
    LLVMValueRef folded = fold_dx_op(b, op, overload, operands + 1);
    if (folded)
        return folded;

    operands[0] = const_i32(b, op);
    LLVMValueRef function = dx_op_function(b, op, overload);
    Available *entry = find_dx_op(b, op, function, operands, count);
    if (entry && entry->value)
        return entry->value;
    LLVMValueRef call = add_call(b, entry, function, operands, count);
    account_for_effect(b, op);
    bool may_be_reported = (info->effect != EFFECT_PURE && op != DX_CBUFFER_LOAD_LEGACY) ||
                           dx_op_info[op].traits != TRAITS_PLAIN || dx_op_info[op].shader_model ||
                           dx_op_info[op].stages == IN_PIXEL;
    if (may_be_reported)
        instruction_locate(b, call);
    return call;
}

static LLVMValueRef declare_pure(Builder *b, const char *name, LLVMTypeRef result,
                                 const LLVMValueRef *arguments, unsigned count) {
    LLVMTypeRef parameters[DX_MOST_OPERANDS];
    for (unsigned i = 0; i < count; i++)
        parameters[i] = LLVMTypeOf(arguments[i]);
    return LLVMAddFunction(b->module, name, LLVMFunctionType(result, parameters, count, false));
}

LLVMValueRef build_pure_call(Builder *b, LLVMValueRef *function, const char *name,
                             LLVMTypeRef result, LLVMValueRef *arguments, unsigned count,
                             Mobility mobility) {
    if (!*function)
        *function = declare_pure(b, name, result, arguments, count);
    Available *entry = find_call(b, *function, arguments, count, 0, mobility);
    return entry->value ? entry->value : add_call(b, entry, *function, arguments, count);
}
