#include "dxil/ops.h"

const DxClassInfo dx_class_info[DX_CLASS_COUNT] = {
#define DX_CLASS(id, name, signature, overloaded, effect) \
    {name, signature, overloaded, EFFECT_##effect},
#include "dxil/classes.def"
#undef DX_CLASS
};

const DxOpInfo dx_op_info[DX_OP_LIMIT] = {
#define DX_OP(id, opcode, op_class, shader_model, traits, stages) \
    [opcode] = {DX_CLASS_##op_class, shader_model, TRAITS_##traits, stages},
#include "dxil/ops.def"
#undef DX_OP
};
