/* Emits exported functions, and calls of imported ones, in their scalar form. */
#include "codegen/emit/export.h"

#include "codegen/builder/instruction.h"
#include "codegen/emit/call.h"
#include "codegen/emit/environment.h"

typedef VEC(LLVMValueRef) Scalars;

static void append(Emitter *e, Scalars *scalars, Value value) {
    for (uint32_t i = 0, count = scalars_in(e, value.type); i < count; i++)
        VEC_PUSH(&e->c->arena, *scalars, value.scalars[i]);
}

/* Takes a value from `*scalars`, and moves that on. */
static Value take(Emitter *e, const Type *type, LLVMValueRef **scalars) {
    Value value = {type, *scalars};
    *scalars += scalars_in(e, type);
    return value;
}

static Value zero_of(Emitter *e, const Var *parameter) {
    return value_zero(e, parameter->type);
}

static Value current_value(Emitter *e, const Var *parameter) {
    return place_load(e, env_place(e, parameter));
}

/* The scalars of every parameter that is not passed as `left_out`. */
static Scalars gather(Emitter *e, const Function *function, Passing left_out,
                      Value (*value_of)(Emitter *, const Var *)) {
    Scalars scalars = {0};
    VEC_EACH (parameter, function->parameters)
        if ((*parameter)->passing != left_out)
            append(e, &scalars, value_of(e, *parameter));
    return scalars;
}

static LLVMTypeRef *types_of(Emitter *e, Scalars scalars) {
    LLVMTypeRef *types = NEW_ARRAY(&e->c->arena, LLVMTypeRef, scalars.count);
    for (uint32_t i = 0; i < scalars.count; i++)
        types[i] = LLVMTypeOf(scalars.items[i]);
    return types;
}

static LLVMValueRef declare(Emitter *e, const Function *function, LLVMTypeRef result) {
    Scalars inputs = gather(e, function, PASS_OUT, zero_of);
    return LLVMAddFunction(e->b->module, function->symbol,
                           LLVMFunctionType(result, types_of(e, inputs), inputs.count, false));
}

static LLVMValueRef build_call(Builder *b, LLVMValueRef function, Scalars arguments) {
    return instruction_add(b, NULL,
                           LLVMBuildCall2(b->llvm, LLVMGlobalGetValueType(function), function,
                                          arguments.items, arguments.count, ""));
}

static LLVMValueRef results_placeholder(Builder *b) {
    LLVMValueRef placeholder = LLVMGetNamedFunction(b->module, RESULTS_PLACEHOLDER);
    return placeholder ? placeholder
                       : LLVMAddFunction(b->module, RESULTS_PLACEHOLDER,
                                         LLVMFunctionType(b->void_type, NULL, 0, true));
}

LLVMValueRef export_declare(Emitter *e, const Function *function) {
    return declare(e, function, e->b->void_type);
}

void export_emit_body(Emitter *e, const Function *function) {
    Builder *b = e->b;
    LLVMValueRef *inputs = NEW_ARRAY(&e->c->arena, LLVMValueRef, LLVMCountParams(b->function));
    LLVMGetParams(b->function, inputs);
    VEC_EACH (each, function->parameters) {
        const Var *parameter = *each;
        if (parameter->passing == PASS_OUT)
            env_create(e, parameter);
        else
            env_initialize(e, parameter, place_of_value(take(e, parameter->type, &inputs)));
    }
    Place result = emit_body(e, function);
    if (!b->is_reachable)
        return;
    Scalars outputs = gather(e, function, PASS_IN, current_value);
    append(e, &outputs, place_load(e, &result));
    build_call(b, results_placeholder(b), outputs);
}

static LLVMValueRef import_of(Emitter *e, const Function *function) {
    LLVMValueRef import = LLVMGetNamedFunction(e->b->module, function->symbol);
    if (import)
        return import;
    Scalars outputs = gather(e, function, PASS_IN, zero_of);
    append(e, &outputs, value_zero(e, function->result));
    import =
        declare(e, function,
                LLVMStructTypeInContext(e->c->llvm, types_of(e, outputs), outputs.count, false));
    VEC_PUSH(&e->c->arena, e->module->imports, (Import){function, import});
    return import;
}

Place export_emit_import_call(Emitter *e, const Function *function) {
    Builder *b = e->b;
    LLVMValueRef call =
        build_call(b, import_of(e, function), gather(e, function, PASS_OUT, current_value));
    b->memory_epoch++;
    b->shared_epoch++;

    uint32_t count = LLVMCountStructElementTypes(LLVMTypeOf(call));
    LLVMValueRef *outputs = NEW_ARRAY(&e->c->arena, LLVMValueRef, count);
    for (uint32_t i = 0; i < count; i++)
        outputs[i] = instruction_add(b, NULL, LLVMBuildExtractValue(b->llvm, call, i, ""));
    VEC_EACH (parameter, function->parameters)
        if ((*parameter)->passing != PASS_IN)
            place_store(e, env_place(e, *parameter), take(e, (*parameter)->type, &outputs));
    return place_of_value(take(e, function->result, &outputs));
}
