#include "codegen/lower/export_lower.h"

#include "codegen/ir.h"
#include "codegen/lower/export_abi.h"

#define POINTEE_ATTRIBUTE "byref"

static unsigned pointee_attribute(void) {
    return LLVMGetEnumAttributeKindForName(POINTEE_ATTRIBUTE, strlen(POINTEE_ATTRIBUTE));
}

LLVMTypeRef export_pointee(LLVMValueRef function, unsigned parameter) {
    return LLVMGetTypeAttributeValue(
        LLVMGetEnumAttributeAtIndex(function, parameter + 1, pointee_attribute()));
}

/* One parameter of the real signature. */
typedef struct Slot {
    const Type *type;
    bool is_pointer, is_input, is_output, is_result;
} Slot;

typedef VEC(Slot) Slots;

static Slot slot_of(const Var *parameter) {
    return (Slot){
        .type = parameter->type,
        .is_pointer = parameter->passing != PASS_IN || !abi_is_by_value(parameter->type),
        .is_input = parameter->passing != PASS_OUT,
        .is_output = parameter->passing != PASS_IN,
    };
}

/* The pointer to the result comes first, but after a method's `this`. */
static Slots slots_of(Compiler *c, const Function *function) {
    Slots slots = {0};
    Var *const *parameters = function->parameters.items;
    uint32_t count = function->parameters.count, next = 0;
    if (count && parameters[0]->passing == PASS_REFERENCE)
        VEC_PUSH(&c->arena, slots, slot_of(parameters[next++]));
    if (!abi_is_by_value(function->result))
        VEC_PUSH(&c->arena, slots, (Slot){function->result, .is_pointer = true, .is_result = true});
    while (next < count)
        VEC_PUSH(&c->arena, slots, slot_of(parameters[next++]));
    return slots;
}

/* It takes the name of `scalar_form`. */
static LLVMValueRef declare(Abi *abi, const Function *function, Slots slots,
                            LLVMValueRef scalar_form) {
    Compiler *c = abi->c;
    LLVMTypeRef *types = NEW_ARRAY(&c->arena, LLVMTypeRef, slots.count);
    for (uint32_t i = 0; i < slots.count; i++)
        types[i] = slots.items[i].is_pointer ? LLVMPointerTypeInContext(c->llvm, 0)
                                             : abi_value_type(abi, slots.items[i].type);
    const Type *result = abi_is_by_value(function->result) ? function->result : type_void(c);
    LLVMTypeRef type = LLVMFunctionType(abi_value_type(abi, result), types, slots.count, false);

    LLVMSetValueName2(scalar_form, "", 0);
    LLVMValueRef declared =
        LLVMAddFunction(LLVMGetGlobalParent(scalar_form), function->symbol, type);
    for (uint32_t i = 0; i < slots.count; i++) {
        if (!slots.items[i].is_pointer)
            continue;
        LLVMTypeRef pointee = abi_memory_type(abi, slots.items[i].type);
        LLVMAddAttributeAtIndex(declared, i + 1,
                                LLVMCreateTypeAttribute(c->llvm, pointee_attribute(), pointee));
    }
    return declared;
}

/* The validator lets nothing undefined be returned or put in a vector, so that becomes zero. */
static LLVMValueRef *arguments_of(Compiler *c, LLVMValueRef call) {
    unsigned count = LLVMGetNumArgOperands(call);
    LLVMValueRef *arguments = NEW_ARRAY(&c->arena, LLVMValueRef, count);
    for (unsigned i = 0; i < count; i++) {
        LLVMValueRef argument = LLVMGetOperand(call, i);
        arguments[i] = LLVMIsUndef(argument) ? LLVMConstNull(LLVMTypeOf(argument)) : argument;
    }
    return arguments;
}

static LLVMValueRef *parameters_of(Compiler *c, LLVMValueRef function) {
    LLVMValueRef *parameters = NEW_ARRAY(&c->arena, LLVMValueRef, LLVMCountParams(function));
    LLVMGetParams(function, parameters);
    return parameters;
}

/* Those that go through `pointers`, which has one for each slot. */
static void transfer_outputs(Abi *abi, Slots slots, const LLVMValueRef *pointers,
                             LLVMValueRef **scalars, AbiTransfer *transfer) {
    for (uint32_t i = 0; i < slots.count; i++)
        if (slots.items[i].is_output)
            transfer(abi, slots.items[i].type, pointers[i], scalars);
    for (uint32_t i = 0; i < slots.count; i++)
        if (slots.items[i].is_result)
            transfer(abi, slots.items[i].type, pointers[i], scalars);
}

static void insert_before(Abi *abi, LLVMValueRef instruction) {
    LLVMPositionBuilderBefore(abi->builder, instruction);
}

/* Every scalar was fetched, and only some are wanted. `after` is NULL for the block's start. */
static void erase_unused(LLVMValueRef after, LLVMValueRef before) {
    for (LLVMValueRef at = LLVMGetPreviousInstruction(before), previous; at != after;
         at = previous) {
        previous = LLVMGetPreviousInstruction(at);
        if (!LLVMGetFirstUse(at) && !LLVMIsAStoreInst(at) && !LLVMIsACallInst(at))
            LLVMInstructionEraseFromParent(at);
    }
}

/* ---- Exports ---- */

static void move_blocks(LLVMValueRef from, LLVMValueRef to) {
    EACH_BLOCK (block, from) {
        LLVMRemoveBasicBlockFromParent(block);
        LLVMAppendExistingBasicBlock(to, block);
    }
}

static void read_inputs(Abi *abi, Slots slots, LLVMValueRef scalar_form, LLVMValueRef function) {
    uint32_t count = LLVMCountParams(scalar_form);
    LLVMValueRef *inputs = NEW_ARRAY(&abi->c->arena, LLVMValueRef, count), *next = inputs;
    LLVMValueRef first = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function));
    while (LLVMIsAAllocaInst(first))
        first = LLVMGetNextInstruction(first);
    insert_before(abi, first);
    for (uint32_t i = 0; i < slots.count; i++)
        if (slots.items[i].is_input)
            (slots.items[i].is_pointer ? abi_load : abi_unpack)(abi, slots.items[i].type,
                                                                LLVMGetParam(function, i), &next);
    for (uint32_t i = 0; i < count; i++)
        LLVMReplaceAllUsesWith(LLVMGetParam(scalar_form, i), inputs[i]);
    erase_unused(NULL, first);
}

static void replace_return(Abi *abi, LLVMValueRef old, LLVMValueRef value) {
    insert_before(abi, old);
    LLVMBuildRet(abi->builder, value);
    LLVMInstructionEraseFromParent(old);
}

/* `results` is in a block that returns. */
static void write_outputs(Abi *abi, const Type *result, Slots slots, LLVMValueRef function,
                          LLVMValueRef results) {
    LLVMValueRef *outputs = arguments_of(abi->c, results);
    LLVMValueRef end = LLVMGetBasicBlockTerminator(LLVMGetInstructionParent(results));
    insert_before(abi, end);
    transfer_outputs(abi, slots, parameters_of(abi->c, function), &outputs, abi_store);
    LLVMInstructionEraseFromParent(results);
    if (type_is_numeric(result))
        replace_return(abi, end, abi_pack(abi, result, &outputs));
}

/* A return that nothing reaches has none. */
static LLVMValueRef find_results(LLVMValueRef at) {
    for (; at; at = LLVMGetPreviousInstruction(at))
        if (LLVMIsACallInst(at) && !strcmp(ir_name(LLVMGetCalledValue(at)), RESULTS_PLACEHOLDER))
            return at;
    return NULL;
}

static LLVMValueRef lower_export(Abi *abi, const Function *source, LLVMValueRef scalar_form) {
    Slots slots = slots_of(abi->c, source);
    LLVMValueRef function = declare(abi, source, slots, scalar_form);
    move_blocks(scalar_form, function);
    read_inputs(abi, slots, scalar_form, function);
    LLVMDeleteFunction(scalar_form);
    LLVMTypeRef returned = LLVMGetReturnType(LLVMGlobalGetValueType(function));
    EACH_BLOCK (block, function) {
        LLVMValueRef end = LLVMGetBasicBlockTerminator(block);
        if (ir_opcode(end) != LLVMRet)
            continue;
        LLVMValueRef results = find_results(end);
        if (results)
            write_outputs(abi, source->result, slots, function, results);
        else if (type_is_numeric(source->result))
            replace_return(abi, end, LLVMConstNull(returned));
    }
    return function;
}

/* ---- Imports ---- */

static LLVMValueRef pass(Abi *abi, Slot slot, LLVMValueRef **inputs) {
    if (!slot.is_pointer)
        return abi_pack(abi, slot.type, inputs);
    LLVMValueRef temporary = abi_temporary(abi, slot.type);
    if (slot.is_input)
        abi_store(abi, slot.type, temporary, inputs);
    return temporary;
}

static void lower_call(Abi *abi, const Type *result, Slots slots, LLVMValueRef function,
                       LLVMValueRef scalar_call) {
    Arena *arena = &abi->c->arena;
    LLVMValueRef *inputs = arguments_of(abi->c, scalar_call);
    LLVMValueRef *arguments = NEW_ARRAY(arena, LLVMValueRef, slots.count);
    insert_before(abi, scalar_call);
    for (uint32_t i = 0; i < slots.count; i++)
        arguments[i] = pass(abi, slots.items[i], &inputs);
    LLVMValueRef call = LLVMBuildCall2(abi->builder, LLVMGlobalGetValueType(function), function,
                                       arguments, slots.count, "");

    uint32_t count = LLVMCountStructElementTypes(LLVMTypeOf(scalar_call));
    LLVMValueRef *outputs = NEW_ARRAY(arena, LLVMValueRef, count);
    LLVMValueRef *next = outputs;
    transfer_outputs(abi, slots, arguments, &next, abi_load);
    if (type_is_numeric(result))
        abi_unpack(abi, result, call, &next);
    EACH_USE (use, scalar_call) {
        LLVMValueRef extract = LLVMGetUser(use);
        LLVMReplaceAllUsesWith(extract, outputs[*LLVMGetIndices(extract)]);
        LLVMInstructionEraseFromParent(extract);
    }
    erase_unused(call, scalar_call);
    LLVMInstructionEraseFromParent(scalar_call);
}

static void lower_import(Abi *abi, Import import) {
    Slots slots = slots_of(abi->c, import.source);
    LLVMValueRef function = declare(abi, import.source, slots, import.scalar_form);
    EACH_USE (use, import.scalar_form)
        lower_call(abi, import.source->result, slots, function, LLVMGetUser(use));
    LLVMDeleteFunction(import.scalar_form);
}

void lower_exports(Compiler *c, Module *module) {
    Abi abi = {c, c->llvm_builder};
    VEC_EACH (import, module->imports)
        lower_import(&abi, *import);
    for (uint32_t i = 0; i < module->program->entries.count; i++) {
        const Entry *entry = &module->program->entries.items[i];
        if (!entry_is_shader(entry))
            module->functions[i] = lower_export(&abi, entry->function, module->functions[i]);
    }
}
