#include "codegen/lower/check_ops.h"

#include "codegen/ir.h"
#include "codegen/lower/check_stage.h"
#include "dxil/operands.h"
#include "model/builtins/info.h"
#include "model/layout.h"
#include "model/resource.h"

#include <math.h>
#include <string.h>

enum { AXES = 3, LEAST_OFFSET = -8, MOST_OFFSET = 7 };

static LLVMValueRef operand(const Check *check, unsigned index) {
    return LLVMGetOperand(check->instruction, index);
}

SourceLoc check_location(const Check *check) {
    SourceLoc loc = ir_location(check->instruction);
    return loc != NO_LOC ? loc : check->entry->function->loc;
}

/* NULL for a handle that is not one resource, which is reported elsewhere. */
static Resource *resource_of(const Check *check, unsigned index) {
    LLVMValueRef handle = operand(check, index);
    bool is_placeholder =
        LLVMIsACallInst(handle) && LLVMGetCalledValue(handle) == check->module->handle_placeholder;
    return is_placeholder ? resource_of_handle(check->module, handle) : NULL;
}

static Geometry geometry_of(const Check *check) {
    const Resource *resource = resource_of(check, HANDLE_OPERAND);
    return resource ? object_geometry(resource->type) : (Geometry){0};
}

static void check_defined(const Check *check, unsigned first, unsigned count, const char *what) {
    for (unsigned i = first; i < first + count; i++)
        if (LLVMIsUndef(operand(check, i)))
            REPORT(check, "%s is undefined: it is read before it is written", what);
}

static void check_coordinates(const Check *check, unsigned first) {
    check_defined(check, first, geometry_of(check).coordinates, "a coordinate or index");
}

static void check_offsets(const Check *check, unsigned first) {
    if (!LLVMIsUndef(operand(check, first)))
        check_defined(check, first, geometry_of(check).offsets, "a texture offset");
}

static void check_constant_offsets(const Check *check, unsigned first) {
    check_offsets(check, first);
    for (unsigned i = first; i < first + AXES; i++) {
        LLVMValueRef offset = operand(check, i);
        if (LLVMIsUndef(offset) || check->c->options->shader_model >= FIRST_MODEL_WITH_ANY_OFFSET)
            continue;
        if (!ir_is_int(offset)) {
            REPORT(check, "a texture offset must be a constant before shader model 6.%d",
                   FIRST_MODEL_WITH_ANY_OFFSET);
            return;
        }
        long long value = LLVMConstIntGetSExtValue(offset);
        if (value < LEAST_OFFSET || value > MOST_OFFSET)
            REPORT(check, "a texture offset is %lld, but must be from %d to %d", value,
                   LEAST_OFFSET, MOST_OFFSET);
    }
}

/* A writable multisampled texture came with the operation that stores to it. */
static void check_writable_samples(const Check *check) {
    const Resource *resource = resource_of(check, HANDLE_OPERAND);
    uint32_t model = dx_op_info[DX_TEXTURE_STORE_SAMPLE].shader_model;
    if (resource && builtin_receives(ON_RW_MULTISAMPLED, resource->type) &&
        check->c->options->shader_model < model)
        REPORT(check, "'%s' needs shader model 6.%u", type_name(check->c, resource->type), model);
}

static void check_load(const Check *check) {
    check_coordinates(check, LOAD_COORDINATES);
    check_constant_offsets(check, LOAD_OFFSETS);
    if (geometry_of(check).is_multisampled)
        check_defined(check, LOAD_LEVEL, 1, "a sample index");
}

/* 0 for an operation that is no store. */
static unsigned first_stored_operand(DxOp op) {
    if (op == DX_TEXTURE_STORE || op == DX_TEXTURE_STORE_SAMPLE)
        return TEXTURE_STORE_VALUES;
    return op == DX_BUFFER_STORE || op == DX_RAW_BUFFER_STORE ? BUFFER_STORE_VALUES : 0;
}

/* The write mask follows the four values. */
static void check_store(const Check *check, unsigned first_value) {
    check_coordinates(check, ACCESS_COORDINATES);
    uint64_t mask = LLVMConstIntGetZExtValue(operand(check, first_value + ACCESS_WIDTH));
    check_defined(check, first_value, __builtin_popcountll(mask), "a value stored to a UAV");
}

/* The validator lets a negative row pass, as `a[i - 1]` under a guard has it once it is unrolled.
 */
static void check_row(const Check *check) {
    const Resource *cbuffer = resource_of(check, HANDLE_OPERAND);
    LLVMValueRef row = operand(check, CBUFFER_LOAD_ROW);
    if (!cbuffer || !ir_is_int(row))
        return;
    int32_t offset = (int32_t)(ir_number_at(check->instruction, CBUFFER_LOAD_ROW) * CBUFFER_ROW);
    const char *message = "row %d is read, which is outside '%s'";
    if (offset < 0)
        diag_warning(check->c, WARN_ARRAY_BOUNDS, check_location(check), message,
                     offset / CBUFFER_ROW, cbuffer->name->text);
    else if ((uint32_t)offset >= resource_cbuffer_size(cbuffer))
        REPORT(check, message, offset / CBUFFER_ROW, cbuffer->name->text);
}

/* An array of buffers counts as one, unless its elements are bound on their own. */
static bool reverses_counter(Check *check, const Resource *resource) {
    LLVMValueRef element = LLVMGetOperand(operand(check, HANDLE_OPERAND), HANDLE_ELEMENT),
                 step = operand(check, COUNTER_STEP);
    const void *key[] = {resource, resource->is_member ? element : NULL};
    void **first = bytes_map_slot(&check->c->arena, &check->counter_steps, key, sizeof key);
    if (!*first)
        *first = step;
    return *first != step;
}

/* In a library, one entry may fill a buffer and another empty it. */
static void check_counter(Check *check) {
    const Options *options = check->c->options;
    const Resource *resource = resource_of(check, HANDLE_OPERAND);
    if (options->stage == STAGE_LIBRARY || !resource || !reverses_counter(check, resource))
        return;
    const char *message = "the counter of '%s' may be incremented or decremented, but not both";
    if (options->shader_model <= LAST_MODEL_THAT_VALIDATES_COUNTERS)
        REPORT(check, message, resource->name->text);
    else if (resource->count == 1)
        diag_warning(check->c, WARN_UNDEFINED_RESULT, check_location(check), message,
                     resource->name->text);
}

static void check_level_of_detail(const Check *check) {
    check_defined(check, SAMPLE_COORDINATES, geometry_of(check).axes, "a coordinate");
    const Resource *sampler = resource_of(check, SAMPLE_SAMPLER);
    if (sampler && sampler->type->object.kind == OBJECT_COMPARISON_SAMPLER &&
        check->c->options->shader_model < FIRST_MODEL_WITH_COMPARISON_LOD)
        REPORT(check, "a level of detail with a comparison sampler needs shader model 6.%d",
               FIRST_MODEL_WITH_COMPARISON_LOD);
}

static void check_barrier(const Check *check, DxOp op) {
    bool has_handle = op == DX_BARRIER_BY_MEMORY_HANDLE;
    if ((!has_handle && !ir_is_int(operand(check, BARRIER_MEMORY_TYPES))) ||
        !ir_is_int(operand(check, BARRIER_SEMANTICS))) {
        REPORT(check, "the flags of a Barrier must be constants");
        return;
    }
    uint64_t memory =
        has_handle ? MEMORY_UAV : LLVMConstIntGetZExtValue(operand(check, BARRIER_MEMORY_TYPES));
    uint64_t scope = LLVMConstIntGetZExtValue(operand(check, BARRIER_SEMANTICS));
    if (memory != MEMORY_ALL && memory & ~(MEMORY_UAV | MEMORY_GROUPSHARED))
        REPORT(check, "a Barrier takes ALL_MEMORY, or only UAV_MEMORY and "
                      "GROUP_SHARED_MEMORY");
    else if (scope & ~(SCOPE_SYNC | SCOPE_GROUP | SCOPE_DEVICE))
        REPORT(check, "a Barrier takes only GROUP_SYNC, GROUP_SCOPE and DEVICE_SCOPE");
    else if (scope & SCOPE_DEVICE && !(memory & MEMORY_UAV))
        REPORT(check, "a Barrier with DEVICE_SCOPE must name UAV_MEMORY");
    else if (scope & SCOPE_GROUP && memory == 0)
        REPORT(check, "a Barrier with GROUP_SCOPE must name some memory");
    else
        check_barrier_in_stage(check, op);
}

static void check_quad_lane(const Check *check) {
    LLVMValueRef lane = operand(check, QUAD_READ_LANE);
    if (ir_is_int(lane) && LLVMConstIntGetZExtValue(lane) >= QUAD_LANES)
        diag_warning(check->c, WARN_UNDEFINED_RESULT, check_location(check),
                     "a quad has lanes 0 to 3, and no lane %llu", LLVMConstIntGetZExtValue(lane));
}

void check_dx_op(Check *check) {
    DxOp op = ir_dx_op(check->instruction);
    if (dx_op_info[op].shader_model > check->c->options->shader_model) {
        REPORT(check, "the operation '%s' needs shader model 6.%u, and the target is 6.%u",
               dx_class_info[dx_op_info[op].op_class].name, dx_op_info[op].shader_model,
               check->c->options->shader_model);
        return;
    }
    check_in_stage(check, op);
    if (dx_class_info[dx_op_info[op].op_class].signature[strlen("T:")] == 'H')
        check_writable_samples(check);

    switch (op) {
    case DX_DERIV_COARSE_X:
    case DX_DERIV_COARSE_Y:
    case DX_DERIV_FINE_X:
    case DX_DERIV_FINE_Y:
        if (ir_is_float(operand(check, 1)) && isinf(ir_float(operand(check, 1))))
            REPORT(check, "the derivative of infinity is not defined");
        break;
    case DX_SAMPLE:
    case DX_SAMPLE_BIAS:
    case DX_SAMPLE_LEVEL:
    case DX_SAMPLE_GRAD:
    case DX_SAMPLE_CMP:
    case DX_SAMPLE_CMP_BIAS:
    case DX_SAMPLE_CMP_GRAD:
    case DX_SAMPLE_CMP_LEVEL:
    case DX_SAMPLE_CMP_LEVEL_ZERO:
        check_coordinates(check, SAMPLE_COORDINATES);
        check_constant_offsets(check, SAMPLE_OFFSETS);
        break;
    case DX_TEXTURE_GATHER:
    case DX_TEXTURE_GATHER_CMP:
    case DX_TEXTURE_GATHER_RAW:
        check_coordinates(check, SAMPLE_COORDINATES);
        check_offsets(check, SAMPLE_OFFSETS);
        break;
    case DX_CALCULATE_LOD: check_level_of_detail(check); break;
    case DX_CBUFFER_LOAD_LEGACY: check_row(check); break;
    case DX_TEXTURE_LOAD: check_load(check); break;
    case DX_BUFFER_LOAD:
    case DX_RAW_BUFFER_LOAD:
    case DX_RAW_BUFFER_VECTOR_LOAD:
    case DX_ATOMIC_COMPARE_EXCHANGE: check_coordinates(check, ACCESS_COORDINATES); break;
    case DX_ATOMIC_BIN_OP: check_coordinates(check, ATOMIC_COORDINATES); break;
    case DX_BUFFER_STORE:
    case DX_RAW_BUFFER_STORE:
    case DX_TEXTURE_STORE:
    case DX_TEXTURE_STORE_SAMPLE: check_store(check, first_stored_operand(op)); break;
    case DX_RAW_BUFFER_VECTOR_STORE:
        check_coordinates(check, ACCESS_COORDINATES);
        check_defined(check, BUFFER_STORE_VALUES, 1, "a value stored to a UAV");
        break;
    case DX_BUFFER_UPDATE_COUNTER: check_counter(check); break;
    case DX_BARRIER: check_barrier_in_stage(check, op); break;
    case DX_BARRIER_BY_MEMORY_TYPE:
    case DX_BARRIER_BY_MEMORY_HANDLE: check_barrier(check, op); break;
    case DX_QUAD_READ_LANE_AT: check_quad_lane(check); break;
    default: break;
    }
}

static bool is_stored_to_uav(LLVMValueRef value) {
    EACH_USE (use, value) {
        LLVMValueRef user = LLVMGetUser(use);
        unsigned first = first_stored_operand(ir_dx_op(user));
        for (unsigned i = first; first && i < first + ACCESS_WIDTH; i++)
            if (LLVMGetOperand(user, i) == value)
                return true;
    }
    return false;
}

/* To DXC the quotient is undefined, and its validator refuses that only as a value of a UAV. */
void check_division(Compiler *c, LLVMValueRef call) {
    if (!LLVMIsNull(LLVMGetOperand(call, 2)))
        return;
    if (is_stored_to_uav(call))
        diag_error(c, ir_location(call), "division by zero, whose result is stored to a UAV");
    else
        diag_warning(c, WARN_DIVISION_BY_ZERO, ir_location(call), "division by zero");
}
