#include "driver/pipeline.h"

#include "codegen/lower/verify.h"
#include "codegen/module.h"
#include "container/container.h"
#include "driver/build_outputs.h"
#include "driver/container_outputs.h"
#include "driver/output_cache.h"
#include "driver/preamble.h"
#include "driver/profiles.h"
#include "driver/root_signatures.h"
#include "lexer/preprocessor.h"
#include "model/dump.h"
#include "parser/dump.h"
#include "parser/parser.h"
#include "rootsig/stage.h"
#include "sema/sema.h"
#include "structs/header.h"
#include "support/diagnostics.h"
#include "support/system.h"

/* A stage is given only what the one before it made without errors. */
static void end_phase(Job *job, Phase phase) {
    if (job->compiler.error_count)
        diag_stop(&job->compiler);
    uint64_t now = system_nanoseconds();
    job->phase_nanoseconds[phase] += now - job->phase_started;
    job->phase_started = now;
}

/* A library's signatures are checked, but not stored. */
static const RootSignature *choose_root_signature(Job *job, const Program *program) {
    const Options *options = job->compiler.options;
    const RootSignature *signature = root_signature_of_program(&job->compiler, program);
    if (options->set_root_signature)
        signature = root_signature_of_file(job, options->set_root_signature);
    return options->stage == STAGE_LIBRARY ? NULL : signature;
}

static bool wants_dump(const Job *job, Phase phase) {
    return job_wants(job, HLSLC_LLVM_IR) && job->invocation->dumped_phase == phase;
}

/* Returns whether that was all that is wanted of the code. */
static bool give_dump(Job *job, const char *text) {
    job_set_text(job, HLSLC_LLVM_IR, text);
    return !options_need_container(job->compiler.options);
}

static bool give_module(Job *job, Module *module) {
    Compiler *c = &job->compiler;
    if (!options_need_container(c->options))
        module_drop_locations(module);
    return give_dump(job, module_print(c, module));
}

static void compile(Job *job, Tokens tokens) {
    Compiler *c = &job->compiler;

    c->needs_dxc = c->options->stage == STAGE_LIBRARY && library_has_entry_for_dxc(tokens);
    FrontEnd front = preamble_front_end(job->preamble, c, job->invocation->fingerprint, tokens);
    job->shared_token_count = front.token_count;
    diag_repeat(c, front.parser_warnings);
    const AstNode *unit = parse(c, front.parser, tokens);
    end_phase(job, PHASE_PARSE);
    if (wants_dump(job, PHASE_PARSE) && give_dump(job, ast_dump(c, unit)) &&
        !job_wants(job, HLSLC_STRUCTS))
        return;

    diag_repeat(c, front.sema_warnings);
    sema_check(front.sema, unit);
    const Program *program = sema_finish(front.sema, tokens);
    end_phase(job, PHASE_CHECK);
    if (job_wants(job, HLSLC_STRUCTS))
        job->outputs[HLSLC_STRUCTS] = structs_header(c, program);
    if (wants_dump(job, PHASE_CHECK) && give_dump(job, program_dump(c, program)))
        return;
    const RootSignature *signature = choose_root_signature(job, program);
    end_phase(job, PHASE_CHECK);
    if (c->options->only_checks)
        return;

    Module *module = module_emit(c, program);
    end_phase(job, PHASE_EMIT);
    if (wants_dump(job, PHASE_EMIT) && give_module(job, module))
        return;

    module_optimize(c, module);
    end_phase(job, PHASE_OPTIMIZE);
    if (wants_dump(job, PHASE_OPTIMIZE) && give_module(job, module))
        return;

    module_lower(c, module);
    end_phase(job, PHASE_LOWER);
    if (wants_dump(job, PHASE_LOWER) && give_module(job, module))
        return;

    Bytes root_signature = root_signature_for_resources(c, signature, module->used.of_class);
    Container container = container_build(c, module, root_signature);
    end_phase(job, PHASE_CONTAINER);
    if (VERIFIES_MODULES)
        module_verify(module);

    finish_container(job, container);
}

static void compile_root_signature(Job *job, Tokens tokens) {
    Compiler *c = &job->compiler;
    Bytes part = root_signature_of_target(c, VEC_LAST(tokens).loc);
    end_phase(job, PHASE_CHECK);
    if (c->options->only_checks)
        return;
    finish_container(job,
                     (Container){.bytes = part_alone(c, "RTS0", part), .root_signature = part});
}

static void run_stages(Job *job) {
    Compiler *c = &job->compiler;
    preamble_begin_job(job->preamble, c, job->invocation->fingerprint);
    sources_init(c, &job->input);
    if (job->invocation->refusal) {
        preprocess(c);
        end_phase(job, PHASE_PREPROCESS);
        c->needs_dxc = true;
        return;
    }
    if (c->options->input_is_container) {
        finish_container(job, read_input_container(job));
    } else if (job_wants(job, HLSLC_PREPROCESSED)) {
        Buffer text = {.arena = &c->arena};
        preprocess_to_text(c, &text);
        end_phase(job, PHASE_PREPROCESS);
        job->outputs[HLSLC_PREPROCESSED] = buffer_text_bytes(&text);
    } else {
        Tokens tokens = preprocess(c);
        end_phase(job, PHASE_PREPROCESS);
        bool compiles = c->options->only_checks || options_need_code(c->options);
        if (compiles && c->options->is_root_signature)
            compile_root_signature(job, tokens);
        else if (compiles && !output_cache_take(job, tokens))
            compile(job, tokens);
    }
    output_cache_offer(job, !diag_has_messages(c));

    if (job_wants(job, HLSLC_HEADER))
        job->outputs[HLSLC_HEADER] = output_header(job);
    if (job_wants(job, HLSLC_DEPENDENCIES))
        job->outputs[HLSLC_DEPENDENCIES] = output_dependencies(job);
    if (job_wants(job, HLSLC_INCLUDES))
        job->outputs[HLSLC_INCLUDES] = output_includes(job);
    end_phase(job, PHASE_OUTPUTS);
    if (job_wants(job, HLSLC_TIME_REPORT))
        job->outputs[HLSLC_TIME_REPORT] = output_time_report(job);
}

bool pipeline_run(Job *job) {
    Compiler *c = &job->compiler;
    c->options = &job->invocation->options;
    job->phase_started = system_nanoseconds();
    if (setjmp(c->on_fatal) == 0)
        run_stages(job);
    c->needs_dxc &= !c->options->only_checks;
    /* The depfile is ours to write even where the code is DXC's. */
    if (c->needs_dxc && job_wants(job, HLSLC_DEPENDENCIES))
        if (setjmp(c->on_fatal) == 0)
            job->outputs[HLSLC_DEPENDENCIES] = output_dependencies(job);
    job->outputs[HLSLC_MESSAGES] = diag_render(c);
    return c->error_count == 0;
}
