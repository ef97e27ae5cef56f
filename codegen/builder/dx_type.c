/* The types that dx.op functions take and return. */
#include "codegen/builder/dx_type.h"

#include <assert.h>

unsigned builder_overload_index(const Builder *b, LLVMTypeRef overload) {
    const LLVMTypeRef overloads[OVERLOAD_COUNT] = {NULL,   b->i1,  b->i8,  b->i16, b->i32,
                                                   b->i64, b->f16, b->f32, b->f64};
    for (unsigned i = 1; i < OVERLOAD_COUNT; i++)
        if (overloads[i] == overload)
            return i;
    return 0;
}

const char *dx_overload_name(const Builder *b, LLVMTypeRef overload) {
    static const char names[OVERLOAD_COUNT][4] = {"",    "i1",  "i8",  "i16", "i32",
                                                  "i64", "f16", "f32", "f64"};
    if (ir_is_vector_type(overload))
        return arena_format(&b->c->arena, "v%u%s", LLVMGetVectorSize(overload),
                            dx_overload_name(b, LLVMGetElementType(overload)));
    unsigned index = builder_overload_index(b, overload);
    return overload && !index ? LLVMGetStructName(overload) : names[index];
}

/* `count` of `element`, and then `last` if it is given. */
static LLVMTypeRef named_struct(Builder *b, const char *name, LLVMTypeRef element, unsigned count,
                                LLVMTypeRef last) {
    LLVMTypeRef type = LLVMGetTypeByName2(b->c->llvm, name);
    if (type)
        return type;
    LLVMTypeRef elements[8];
    for (unsigned i = 0; i < count; i++)
        elements[i] = element;
    if (last)
        elements[count++] = last;
    type = LLVMStructCreateNamed(b->c->llvm, name);
    LLVMStructSetBody(type, elements, count, false);
    return type;
}

static const char *overloaded_name(Builder *b, const char *stem, LLVMTypeRef overload,
                                   const char *suffix) {
    return arena_format(&b->c->arena, "dx.types.%s%s%s", stem, dx_overload_name(b, overload),
                        suffix);
}

/* A row is 16 bytes, in which a minimum-precision value takes four. */
static LLVMTypeRef cbuffer_row_type(Builder *b, LLVMTypeRef overload) {
    unsigned size = ir_size(overload);
    unsigned count = size == 2 && !b->c->options->native_16bit ? 4 : 16 / size;
    return named_struct(b, overloaded_name(b, "CBufRet.", overload, count == 8 ? ".8" : ""),
                        overload, count, NULL);
}

LLVMTypeRef builder_dx_type(Builder *b, char letter, LLVMTypeRef overload) {
    switch (letter) {
    case 'v': return b->void_type;
    case '1': return b->i1;
    case '8': return b->i8;
    case 'w': return b->i16;
    case 'i': return b->i32;
    case 'l': return b->i64;
    case 'h': return b->f16;
    case 'f': return b->f32;
    case 'd': return b->f64;
    case 'T': return overload;
    case 'E': return LLVMGetElementType(overload);
    case 'H': return b->handle;
    case 'C': return cbuffer_row_type(b, overload);
    case 'R':
        return named_struct(b, overloaded_name(b, "ResRet.", overload, ""), overload,
                            ir_is_vector_type(overload) ? 1 : 4, b->i32);
    case 'V': return named_struct(b, overloaded_name(b, "four", overload, ""), overload, 4, NULL);
    case 'D': return named_struct(b, "dx.types.Dimensions", b->i32, 4, NULL);
    case 'P': return named_struct(b, "dx.types.SamplePos", b->f32, 2, NULL);
    case 'B': return named_struct(b, "dx.types.ResBind", b->i32, 3, b->i8);
    case 'A': return named_struct(b, "dx.types.ResourceProperties", b->i32, 2, NULL);
    case '2': return named_struct(b, "dx.types.twoi32", b->i32, 2, NULL);
    case '4': return builder_dx_type(b, 'V', b->i32);
    case 'K': return named_struct(b, "dx.types.i32c", b->i32, 1, b->i1);
    default: assert(letter == 'S'); return named_struct(b, "dx.types.splitdouble", b->i32, 2, NULL);
    }
}
