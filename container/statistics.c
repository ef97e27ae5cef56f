/* Counts a lowered module's instructions in DXC's categories. */
#include "container/statistics.h"

#include "codegen/ir.h"

/*        id, its name in dx.counters */
#define COUNTERS(X)                     \
    X(LOCAL_BYTES, "array_local_bytes") \
    X(LOCAL_ACCESS, "array_local_ldst") \
    X(SHARED_BYTES, "array_tgsm_bytes") \
    X(SHARED_ACCESS, "array_tgsm_ldst") \
    X(ATOMIC, "atomic")                 \
    X(BARRIER, "barrier")               \
    X(BRANCH, "branches")               \
    X(FLOAT, "floats")                  \
    X(ALL, "insts")                     \
    X(INT, "ints")                      \
    X(INPUT, "sig_ld")                  \
    X(OUTPUT, "sig_st")                 \
    X(BIAS, "tex_bias")                 \
    X(COMPARE, "tex_cmp")               \
    X(GRADIENT, "tex_grad")             \
    X(LOAD, "tex_load")                 \
    X(SAMPLE, "tex_norm")               \
    X(STORE, "tex_store")               \
    X(UINT, "uints")

#define COUNTER_ID(id, name) COUNTER_##id,
#define COUNTER_NAME(id, name) name,

typedef enum { COUNTERS(COUNTER_ID) COUNTER_INT_AND_UINT, COUNTER_NONE } Counter;

static Counter counter_of_operation(DxOp op) {
    switch (op) {
    case DX_LOAD_INPUT: return COUNTER_INPUT;
    case DX_STORE_OUTPUT: return COUNTER_OUTPUT;
    case DX_FABS ... DX_ROUND_Z:
    case DX_FMAX ... DX_FMIN:
    case DX_FMA: /* DXC does not count FMad */
    case DX_DOT2 ... DX_DOT4:
    case DX_DOT2_ADD_HALF:
    case DX_FDOT: return COUNTER_FLOAT;
    case DX_IMAX ... DX_IMIN:
    case DX_IMUL:
    case DX_IMAD:
    case DX_IBFE:
    case DX_DOT4_ADD_I8_PACKED: return COUNTER_INT;
    case DX_BFREV ... DX_FIRSTBIT_SHI:
    case DX_UMAX ... DX_UMIN:
    case DX_UMUL ... DX_USUBB:
    case DX_UMAD ... DX_MSAD:
    case DX_UBFE ... DX_BFI:
    case DX_DOT4_ADD_U8_PACKED: return COUNTER_UINT;
    case DX_VECTOR_REDUCE_AND ... DX_VECTOR_REDUCE_OR: return COUNTER_INT_AND_UINT;
    case DX_SAMPLE:
    case DX_SAMPLE_LEVEL:
    case DX_TEXTURE_GATHER:
    case DX_TEXTURE_GATHER_RAW: return COUNTER_SAMPLE;
    case DX_SAMPLE_BIAS: return COUNTER_BIAS;
    case DX_SAMPLE_GRAD: return COUNTER_GRADIENT;
    case DX_SAMPLE_CMP ... DX_SAMPLE_CMP_LEVEL_ZERO:
    case DX_SAMPLE_CMP_GRAD ... DX_SAMPLE_CMP_BIAS:
    case DX_SAMPLE_CMP_LEVEL:
    case DX_TEXTURE_GATHER_CMP: return COUNTER_COMPARE;
    case DX_TEXTURE_LOAD:
    case DX_BUFFER_LOAD:
    case DX_RAW_BUFFER_LOAD:
    case DX_RAW_BUFFER_VECTOR_LOAD: return COUNTER_LOAD;
    case DX_TEXTURE_STORE:
    case DX_TEXTURE_STORE_SAMPLE:
    case DX_WRITE_SAMPLER_FEEDBACK ... DX_WRITE_SAMPLER_FEEDBACK_GRAD:
    case DX_BUFFER_STORE:
    case DX_RAW_BUFFER_STORE:
    case DX_RAW_BUFFER_VECTOR_STORE: return COUNTER_STORE;
    case DX_BUFFER_UPDATE_COUNTER:
    case DX_ATOMIC_BIN_OP ... DX_ATOMIC_COMPARE_EXCHANGE: return COUNTER_ATOMIC;
    case DX_BARRIER:
    case DX_BARRIER_BY_MEMORY_TYPE ... DX_BARRIER_BY_MEMORY_HANDLE: return COUNTER_BARRIER;
    default: return COUNTER_NONE;
    }
}

static bool is_groupshared(LLVMValueRef pointer) {
    return LLVMGetPointerAddressSpace(LLVMTypeOf(pointer)) == GROUPSHARED_SPACE;
}

/* Every variable that is left in memory is an array. Tables of constants do not count. */
static Counter counter_of_access(LLVMValueRef pointer) {
    if (is_groupshared(pointer))
        return COUNTER_SHARED_ACCESS;
    return LLVMIsAAllocaInst(ir_pointer_base(pointer)) ? COUNTER_LOCAL_ACCESS : COUNTER_NONE;
}

static Counter counter_of(LLVMValueRef instruction) {
    switch (LLVMGetInstructionOpcode(instruction)) {
    case LLVMCall: return counter_of_operation(ir_dx_op(instruction));
    case LLVMBr: return LLVMGetNumSuccessors(instruction) > 1 ? COUNTER_BRANCH : COUNTER_NONE;
    case LLVMLoad: return counter_of_access(LLVMGetOperand(instruction, 0));
    case LLVMStore: return counter_of_access(LLVMGetOperand(instruction, 1));
    case LLVMAtomicCmpXchg:
    case LLVMAtomicRMW: return COUNTER_ATOMIC;
    case LLVMFAdd:
    case LLVMFSub:
    case LLVMFMul:
    case LLVMFDiv:
    case LLVMFRem:
    case LLVMFPToUI ... LLVMFPExt:
    case LLVMFCmp: return COUNTER_FLOAT;
    case LLVMAdd:
    case LLVMSub:
    case LLVMMul:
    case LLVMSDiv:
    case LLVMSRem:
    case LLVMAShr:
    case LLVMTrunc:
    case LLVMSExt:
    case LLVMICmp: return COUNTER_INT;
    case LLVMUDiv:
    case LLVMURem:
    case LLVMShl ... LLVMLShr:
    case LLVMAnd ... LLVMXor:
    case LLVMZExt: return COUNTER_UINT;
    default: return COUNTER_NONE;
    }
}

static void count_module(LLVMModuleRef module, uint32_t *counts) {
    for (LLVMValueRef global = LLVMGetFirstGlobal(module); global;
         global = LLVMGetNextGlobal(global))
        if (is_groupshared(global))
            counts[COUNTER_SHARED_BYTES] += ir_size(LLVMGlobalGetValueType(global));
    EACH_FUNCTION (function, module)
        EACH_BLOCK (block, function)
            EACH_INSTRUCTION (instruction, block) {
                counts[COUNTER_ALL]++;
                counts[counter_of(instruction)]++;
                if (LLVMIsAAllocaInst(instruction))
                    counts[COUNTER_LOCAL_BYTES] += ir_size(LLVMGetAllocatedType(instruction));
            }
}

void statistics_describe(Bitcode *bc, const Module *module) {
    static const char names[][20] = {COUNTERS(COUNTER_NAME)};
    uint32_t counts[COUNTER_NONE + 1] = {0};
    count_module(module->llvm, counts);
    counts[COUNTER_INT] += counts[COUNTER_INT_AND_UINT];
    counts[COUNTER_UINT] += counts[COUNTER_INT_AND_UINT];

    MdOperands operands = {0};
    for (Counter counter = 0; counter < COUNT_OF(names); counter++) {
        if (counts[counter] > 0) {
            md_add(&operands, md_string(bc, names[counter]));
            md_add(&operands, md_i32(bc, counts[counter]));
        }
    }
    MD_NAME(bc, "dx.counters", md_node(bc, operands.items, operands.count));
}
