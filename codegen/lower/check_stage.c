#include "codegen/lower/check_stage.h"

#include "codegen/ir.h"
#include "dxil/operands.h"

static void report_stage(const Check *check, DxOp op) {
    const char *where =
        entry_is_shader(check->entry)
            ? arena_format(&check->c->arena, "a %s shader", stage_info[check->entry->stage].name)
            : "an exported function";
    if (dx_op_info[op].traits == TRAITS_DERIVATIVE && dx_op_info[op].stages == IN_QUADS)
        REPORT(check, "derivatives, as in ddx or Sample, cannot be used in %s", where);
    else
        REPORT(check, "the operation '%s' cannot be used in %s",
               dx_class_info[dx_op_info[op].op_class].name, where);
}

/* Threads form quads four in a row, or else two by two. */
static void check_quads_of_threads(const Check *check) {
    const uint32_t *threads = check->entry->threads;
    bool is_row = threads[1] == 1 && threads[2] == 1;
    if (check->c->options->shader_model < FIRST_MODEL_WITH_DERIVATIVES)
        REPORT(check,
               "derivatives in a compute shader, as in ddx or Sample, need shader model 6.%d",
               FIRST_MODEL_WITH_DERIVATIVES);
    else if (is_row ? threads[0] % QUAD_LANES : threads[0] % 2 || threads[1] % 2)
        REPORT(check,
               "derivatives need numthreads to be (4n, 1, 1), or even in x and y, not (%u, %u, %u)",
               threads[0], threads[1], threads[2]);
}

static void check_attribute(const Check *check, DxOp op) {
    const SignatureElement *input =
        check->entry->inputs.elements.items[ir_number_at(check->instruction, SIGNATURE_ELEMENT)];
    if (op == DX_ATTRIBUTE_AT_VERTEX) {
        if (input->interpolation != INTERPOLATION_CONSTANT)
            REPORT(check, "'%s' must be nointerpolation to be read at a vertex", input->name);
    } else if (input->system_value == SV_POSITION) {
        REPORT(check, "SV_Position cannot be evaluated at another place in the pixel");
    } else if (input->interpolation < INTERPOLATION_LINEAR) {
        REPORT(check, "'%s' cannot be evaluated, since it is not interpolated", input->name);
    }
}

static void check_coverage(Check *check, DxOp op) {
    if (check->coverage && check->coverage != op)
        REPORT(check, "SV_InnerCoverage cannot be read together with SV_Coverage, which "
                      "IsHelperLane needs before shader model 6.6");
    check->coverage = op;
}

void check_in_stage(Check *check, DxOp op) {
    Stage stage = check->entry->stage;
    if (!stages_have(dx_op_info[op].stages, stage))
        report_stage(check, op);
    else if (dx_op_info[op].traits == TRAITS_DERIVATIVE && stages_have(IN_THREAD_GROUPS, stage))
        check_quads_of_threads(check);
    else if (op == DX_COVERAGE || op == DX_INNER_COVERAGE)
        check_coverage(check, op);
    else if (dx_op_uses_signature(op) && op != DX_LOAD_INPUT && op != DX_STORE_OUTPUT)
        check_attribute(check, op);
}

void check_barrier_in_stage(const Check *check, DxOp op) {
    Stage stage = check->entry->stage;
    if (!stages_have(IN_THREAD_GROUPS | IN_LIBRARY, stage) &&
        ir_barrier_requires_group(check->instruction, op))
        REPORT(check,
               "a %s shader has no thread group, so its barriers can only order device memory",
               stage_info[stage].name);
}

void check_outputs_written(Compiler *c, const Entry *entry, const SignatureUse *use) {
    VEC_EACH (each, entry->outputs.elements) {
        const SignatureElement *output = *each;
        if (output->system_value != SV_NONE && output->system_value != SV_TARGET &&
            use->outputs[output->id].used != (1 << output->columns) - 1)
            diag_error(c, output->loc, "not every component of the output '%s' is written",
                       output->name);
    }
}
