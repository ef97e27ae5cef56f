/* The usual way to reverse a word swaps its neighbouring bits, then pairs, nibbles, bytes and
 * halves, in any order:
 *
 *     x = (x << 1 & 0xaaaaaaaa) | (x >> 1 & 0x55555555);
 *
 * Each step flips one bit of every bit's index, so all five together are DXIL's Bfrev. */
#include "codegen/builder/simplify.h"

enum { WORD_WIDTH = 32, ALL_STEPS = WORD_WIDTH - 1 };

/* Some of the bits of `source`, moved by `count`. */
typedef struct Moved {
    LLVMOpcode shift;
    LLVMValueRef source;
    uint64_t count, mask;
} Moved;

static Moved as_moved(LLVMValueRef value) {
    WithConstant mask = split_constant(value);
    LLVMValueRef shifted = mask.opcode == LLVMAnd ? mask.variable : value;
    WithConstant shift = split_constant(shifted);
    if (shift.opcode != LLVMShl && shift.opcode != LLVMLShr)
        return (Moved){0};
    uint64_t count = LLVMConstIntGetZExtValue(shift.constant);
    uint64_t kept = shift.opcode == LLVMShl ? UINT32_MAX << count : UINT32_MAX >> count;
    return (Moved){shift.opcode, shift.variable, count,
                   mask.opcode == LLVMAnd ? kept & LLVMConstIntGetZExtValue(mask.constant) : kept};
}

/* How far `left | right` swaps the neighbouring bits of `*source`, or 0 if it does no such thing.
 */
static uint64_t swap_distance(LLVMValueRef left, LLVMValueRef right, LLVMValueRef *source) {
    Moved first = as_moved(left), second = as_moved(right);
    Moved up = first.shift == LLVMShl ? first : second,
          down = first.shift == LLVMShl ? second : first;
    if (up.shift != LLVMShl || down.shift != LLVMLShr || up.source != down.source ||
        up.count != down.count || __builtin_popcountll(up.count) != 1)
        return 0;
    uint64_t lower_halves = UINT32_MAX / ((UINT64_C(1) << up.count) + 1);
    *source = up.source;
    return down.mask == lower_halves && up.mask == (uint32_t)~lower_halves ? up.count : 0;
}

LLVMValueRef simplify_bit_reversal(Builder *b, LLVMValueRef left, LLVMValueRef right) {
    if (LLVMTypeOf(left) != b->i32)
        return NULL;
    for (uint64_t steps = 0;;) {
        LLVMValueRef source = NULL;
        uint64_t distance = swap_distance(left, right, &source);
        if (!distance || steps & distance)
            return NULL;
        steps |= distance;
        if (steps == ALL_STEPS)
            return BUILD_DX_OP(b, DX_BFREV, b->i32, source);
        if (ir_opcode(source) != LLVMOr)
            return NULL;
        left = LLVMGetOperand(source, 0);
        right = LLVMGetOperand(source, 1);
    }
}
