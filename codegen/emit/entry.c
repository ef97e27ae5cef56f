/* Makes the module, with one function for each entry. */
#include "codegen/emit/call.h"
#include "codegen/emit/environment.h"
#include "codegen/emit/export.h"
#include "codegen/emit/export_statics.h"
#include "codegen/emit/non_uniform.h"
#include "codegen/emit/precise.h"
#include "support/diagnostics.h"
#include "support/limits.h"

#include <string.h>

static LLVMValueRef read_thread_input(Emitter *e, SystemValue input, uint32_t axis) {
    static const char names[][40] = {
#define THREAD_INPUT(id, intrinsic, op) [id] = intrinsic,
#include "codegen/thread_inputs.def"
#undef THREAD_INPUT
    };
    if (axis >= COUNT_OF(e->entry->threads))
        return const_i32(e->b, 0);
    LLVMValueRef argument = const_i32(e->b, axis);
    return build_pure_call(e->b, &e->module->thread_inputs[input], names[input], e->b->i32,
                           &argument, input != SV_GROUP_INDEX, MAY_MOVE_UP);
}

/* Takes the inputs for the scalars and vectors of a type from `*inputs`, and moves that on. */
static Value read_inputs(Emitter *e, const Type *type, const Port **inputs) {
    if (type_is_aggregate(type)) {
        bool is_array = type->kind == TYPE_ARRAY;
        uint32_t count = is_array ? type->length : type->record->fields.count;
        Value *parts = NEW_ARRAY(&e->c->arena, Value, count);
        for (uint32_t i = 0; i < count; i++)
            parts[i] = read_inputs(e, is_array ? type->element : type->record->fields.items[i].type,
                                   inputs);
        return value_compose(e, type, parts, count);
    }
    const SignatureElement *element = (*inputs)++->element;
    SystemValue input = element->system_value;
    Value value = value_new(e, type);
    for (uint32_t i = 0; i < scalars_in(e, type); i++)
        value.scalars[i] =
            emit_convert_scalar(e, read_thread_input(e, input, i), SCALAR_UINT, type->scalar);
    return value;
}

static void add_attribute(Emitter *e, LLVMValueRef function, const char *key, const char *value) {
    LLVMAddAttributeAtIndex(function, (LLVMAttributeIndex)LLVMAttributeFunctionIndex,
                            LLVMCreateStringAttribute(e->c->llvm, key, (unsigned)strlen(key), value,
                                                      (unsigned)strlen(value)));
}

static LLVMValueRef declare_shader(Emitter *e, const Entry *entry) {
    Builder *b = e->b;
    const Function *source = entry->function;
    LLVMValueRef function = LLVMAddFunction(b->module, source->name->text,
                                            LLVMFunctionType(b->void_type, NULL, 0, false));
    add_attribute(e, function, "hlsl.shader", stage_info[entry->stage].name);
    add_attribute(e, function, "hlsl.numthreads",
                  arena_format(&e->c->arena, "%u,%u,%u", entry->threads[0], entry->threads[1],
                               entry->threads[2]));
    return function;
}

static void emit_shader_body(Emitter *e, const Entry *entry) {
    if (entry->stage != STAGE_COMPUTE)
        diag_fatal(e->c, entry->function->loc, "the code of a %s shader cannot be generated",
                   stage_info[entry->stage].name);
    const Port *inputs = entry->inputs.ports.items;
    VEC_EACH (parameter, entry->function->parameters)
        env_initialize(e, *parameter, place_of_value(read_inputs(e, (*parameter)->type, &inputs)));
    emit_body(e, entry->function);
}

static LLVMValueRef emit_entry(Emitter *e, const Entry *entry) {
    Builder *b = e->b;
    const Function *source = entry->function;
    LLVMValueRef function = entry->is_shader ? declare_shader(e, entry) : export_declare(e, source);
    flow_begin_function(b, function);
    env_begin_function(e, effects_of_function(e, source));
    b->loc = source->loc;
    if (entry->is_shader)
        emit_shader_body(e, entry);
    else
        export_emit_body(e, source);
    LLVMBuildRetVoid(b->llvm);
    precise_propagate(e);
    non_uniform_propagate(e);
    return function;
}

static Module *emit_module(Compiler *c, const Program *program, LoopFeedback *feedback) {
    Module *module = module_new(c, program);
    Emitter e = {c, module->builder, module,
                 .environment = NEW_ARRAY(&c->arena, VarState, program->var_count),
                 .feedback = feedback};
    export_find_lasting_statics(&e);
    for (uint32_t i = 0; i < program->entries.count; i++) {
        e.entry = &program->entries.items[i];
        module->functions[i] = emit_entry(&e, e.entry);
    }
    return module;
}

static uint32_t feedback_count(const LoopFeedback *feedback) {
    return feedback->to_unroll.count + feedback->endless.count;
}

/* An attempt that learns something about a loop leaves nothing else behind. */
Module *module_emit(Compiler *c, const Program *program) {
    LoopFeedback feedback = {0};
    uint32_t discarded_steps = 0;
    for (;;) {
        uint32_t known = feedback_count(&feedback);
        DiagnosticsMark mark = diag_mark(c);
        Module *module = emit_module(c, program, &feedback);
        if (feedback_count(&feedback) == known)
            return module;
        diag_roll_back(c, mark);
        discarded_steps += module->builder->steps;
        if (discarded_steps > LIMIT_EMITTED_STEPS)
            diag_fatal(c, module->builder->loc,
                       "the shader has too many loops that must be unrolled to make constants; "
                       "mark them [unroll]");
        LLVMDisposeBuilder(c->llvm_builder);
        LLVMContextDispose(c->llvm);
    }
}
