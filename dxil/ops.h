/* The dx.op tables, as enums and rows. */
#pragma once

#include "dxil/models.h"
#include "support/stage.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
#define DX_CLASS(id, ...) DX_CLASS_##id,
#include "dxil/classes.def"
#undef DX_CLASS
    DX_CLASS_COUNT
} DxClass;

/* Its value is the opcode. */
typedef enum {
    DX_NONE = 0,
#define DX_OP(id, opcode, ...) DX_##id = (opcode),
#include "dxil/ops.def"
#undef DX_OP
    DX_OP_LIMIT
} DxOp;

/* In DXIL's attributes: readnone, readonly, nothing, and noduplicate; all are nounwind. */
typedef enum { EFFECT_PURE, EFFECT_READS, EFFECT_WRITES, EFFECT_BARRIER } DxEffect;

/* Wave operations and derivatives depend on which other lanes are active. */
typedef enum { TRAITS_PLAIN, TRAITS_WAVE, TRAITS_DERIVATIVE } DxTraits;

enum {
    IN_QUADS = IN_THREAD_GROUPS | IN_PIXEL | IN_LIBRARY,
    IN_VIEWS = IN_VERTEX | IN_HULL | IN_DOMAIN | IN_GEOMETRY | IN_PIXEL | IN_MESH,
};

enum { DX_MOST_OPERANDS = 24 };

/* The strings are arrays so that the tables need no relocations. */
typedef struct DxClassInfo {
    char name[40];
    char signature[24];
    bool overloaded;
    DxEffect effect : 8;
} DxClassInfo;

typedef struct DxOpInfo {
    DxClass op_class : 8;
    uint8_t shader_model;
    DxTraits traits : 8;
    Stages stages : STAGE_COUNT;
} DxOpInfo;

extern const DxClassInfo dx_class_info[DX_CLASS_COUNT];
extern const DxOpInfo dx_op_info[DX_OP_LIMIT];

/* Whether it reads the operands of the other lanes of a quad. */
static inline bool dx_op_needs_quad(DxOp op) {
    return dx_op_info[op].traits == TRAITS_DERIVATIVE || dx_op_info[op].stages == IN_QUADS;
}

/* Whether it has the operands SIGNATURE_ELEMENT, SIGNATURE_ROW and SIGNATURE_COLUMN. */
static inline bool dx_op_uses_signature(DxOp op) {
    return op == DX_LOAD_INPUT || op == DX_STORE_OUTPUT || op == DX_ATTRIBUTE_AT_VERTEX ||
           (op >= DX_EVAL_SNAPPED && op <= DX_EVAL_CENTROID);
}

/* Whether its result follows from its operands alone, so that it may run anywhere. */
static inline bool dx_op_only_computes(DxOp op) {
    return op != DX_NONE && dx_op_info[op].traits == TRAITS_PLAIN && !dx_op_uses_signature(op) &&
           dx_class_info[dx_op_info[op].op_class].effect == EFFECT_PURE;
}
