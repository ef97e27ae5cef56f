/* Makes the module, with one function for each entry. */
#include "codegen/builder/flow.h"
#include "codegen/emit/environment.h"
#include "codegen/emit/export.h"
#include "codegen/emit/export_statics.h"
#include "codegen/emit/late_reads.h"
#include "codegen/emit/non_uniform.h"
#include "codegen/emit/precise.h"
#include "codegen/emit/shader.h"
#include "support/diagnostics.h"
#include "support/limits.h"

#include <string.h>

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
    if (entry->stage == STAGE_COMPUTE)
        add_attribute(e, function, "hlsl.numthreads",
                      arena_format(&e->c->arena, "%u,%u,%u", entry->threads[0], entry->threads[1],
                                   entry->threads[2]));
    return function;
}

static LLVMValueRef emit_entry(Emitter *e, const Entry *entry) {
    Builder *b = e->b;
    const Function *source = entry->function;
    LLVMValueRef function =
        entry_is_shader(entry) ? declare_shader(e, entry) : export_declare(e, source);
    flow_begin_function(b, function);
    b->keeps_rounding = entry_keeps_rounding(entry);
    env_begin_function(e, entry_is_shader(entry) ? shader_effects(e, entry)
                                                 : effects_of_function(e, source));
    b->loc = source->loc;
    if (entry_is_shader(entry))
        shader_emit_body(e, entry);
    else
        export_emit_body(e, source);
    LLVMBuildRetVoid(b->llvm);
    late_reads_restore(e);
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
