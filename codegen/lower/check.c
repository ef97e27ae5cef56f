#include "codegen/lower/check.h"

#include "codegen/builder/builder.h"
#include "codegen/lower/check_ops.h"
#include "codegen/lower/check_stage.h"
#include "support/diagnostics.h"

enum { MOST_GROUPSHARED_BYTES = 32768 };

/* A minimum-precision value takes 32 bits. */
static uint64_t shared_size(Compiler *c, const SharedArray *array) {
    LLVMTypeRef type = LLVMGlobalGetValueType(array->global);
    bool is_widened =
        !c->options->native_16bit && ir_size(ir_scalar_type(LLVMGetElementType(type))) == 2;
    return (uint64_t)ir_size(type) * (is_widened ? 2 : 1);
}

/* `accessed` has the globals that one shader reads or writes. */
static void check_groupshared(Compiler *c, const Module *module, Stage stage, const Map *accessed) {
    uint64_t total = 0;
    const SharedArray *largest = NULL;
    VEC_EACH (array, module->shared_arrays) {
        if (!map_get(accessed, array->global))
            continue;
        total += shared_size(c, array);
        if (!largest || shared_size(c, array) > shared_size(c, largest))
            largest = array;
    }
    if (largest && !stages_have(IN_THREAD_GROUPS, stage))
        diag_error(c, largest->var->loc, "the groupshared '%s' cannot be used in a %s shader",
                   largest->var->name->text, stage_info[stage].name);
    else if (total > MOST_GROUPSHARED_BYTES)
        diag_error(c, largest->var->loc,
                   "the shader uses %llu bytes of groupshared memory; the most is %d",
                   (unsigned long long)total, MOST_GROUPSHARED_BYTES);
}

/* In bytes from the start of its global. */
static int64_t constant_offset(LLVMValueRef pointer) {
    if (!LLVMIsAConstantExpr(pointer))
        return 0;
    LLVMTypeRef type = LLVMGetGEPSourceElementType(pointer);
    int64_t offset = constant_offset(LLVMGetOperand(pointer, 0));
    for (int i = 1; i < LLVMGetNumOperands(pointer); i++) {
        type = i == 1 ? type : LLVMGetElementType(type);
        LLVMValueRef index = LLVMGetOperand(pointer, (unsigned)i);
        offset += ir_is_int(index) ? LLVMConstIntGetSExtValue(index) * ir_size(type) : 0;
    }
    return offset;
}

/* Only a warning: unrolling and inlining make such addresses on paths that are never taken, and
 * the validator does not look into a constant. */
static void check_address(const Check *check, LLVMValueRef global, LLVMValueRef pointer) {
    if (!LLVMIsAConstantExpr(pointer) ||
        (uint64_t)constant_offset(pointer) < ir_size(LLVMGlobalGetValueType(global)))
        return;
    VEC_EACH (array, check->module->shared_arrays)
        if (array->global == global)
            diag_warning(check->c, WARN_ARRAY_BOUNDS, check_location(check),
                         "the index is out of the bounds of '%s'", array->var->name->text);
}

static void check_access(const Check *check, LLVMValueRef pointer, Map *accessed) {
    if (LLVMGetPointerAddressSpace(LLVMTypeOf(pointer)) != GROUPSHARED_SPACE)
        return;
    LLVMValueRef global = ir_pointer_base(pointer);
    *map_slot(&check->c->arena, accessed, global) = global;
    check_address(check, global, pointer);
}

static void check_instruction(Check *check, LLVMValueRef instruction, Map *accessed) {
    check->instruction = instruction;
    switch (ir_opcode(instruction)) {
    case LLVMLoad:
    case LLVMAtomicRMW:
    case LLVMAtomicCmpXchg: check_access(check, LLVMGetOperand(instruction, 0), accessed); break;
    case LLVMStore: check_access(check, LLVMGetOperand(instruction, 1), accessed); break;
    case LLVMGetElementPtr:
        if (ir_is_outside_array(instruction))
            diag_warning(check->c, WARN_ARRAY_BOUNDS, check_location(check),
                         "the index is always out of the bounds of its array");
        break;
    case LLVMCall:
        if (ir_dx_op(instruction) != DX_NONE)
            check_dx_op(check);
        break;
    case LLVMBr:
        if (ir_location(instruction) && ir_has_metadata(instruction, METADATA_FAILED_UNROLL))
            REPORT(check, FAILED_UNROLL_MESSAGE);
        break;
    default: break;
    }
}

static void mark_predecessors(Arena *arena, LLVMBasicBlockRef last, Map *marked) {
    VEC(LLVMBasicBlockRef) waiting = {0};
    VEC_PUSH(arena, waiting, last);
    while (waiting.count) {
        LLVMBasicBlockRef block = waiting.items[--waiting.count];
        void **mark = map_slot(arena, marked, block);
        if (*mark)
            continue;
        *mark = block;
        EACH_USE (use, LLVMBasicBlockAsValue(block))
            VEC_PUSH(arena, waiting, LLVMGetInstructionParent(LLVMGetUser(use)));
    }
}

/* A loop loses its exit when its test turns out to be constant. */
static void check_loops_end(Check *check, LLVMValueRef function) {
    Map reaches_end = {0};
    EACH_BLOCK (block, function)
        if (!LLVMGetNumSuccessors(LLVMGetBasicBlockTerminator(block)))
            mark_predecessors(&check->c->arena, block, &reaches_end);
    LLVMValueRef stuck = NULL;
    EACH_BLOCK (block, function)
        if (!map_get(&reaches_end, block))
            EACH_INSTRUCTION (instruction, block)
                stuck = !stuck || ir_location(instruction) ? instruction : stuck;
    check->instruction = stuck;
    if (stuck)
        REPORT(check, ENDLESS_LOOP_MESSAGE);
}

void check_module(Compiler *c, Module *module) {
    Check check = {.c = c, .module = module};
    for (uint32_t i = 0; i < module->program->entries.count; i++) {
        Map accessed = {0};
        check.coverage = DX_NONE;
        check.entry = &module->program->entries.items[i];
        EACH_BLOCK (block, module->functions[i])
            EACH_INSTRUCTION (instruction, block)
                check_instruction(&check, instruction, &accessed);
        if (module->builder->has_loops)
            check_loops_end(&check, module->functions[i]);
        if (entry_is_shader(check.entry))
            check_groupshared(c, module, check.entry->stage, &accessed);
        check_outputs_written(c, check.entry, &module->signature_uses[i]);
    }
}
