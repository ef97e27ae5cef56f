/* What all of DXC's functions share, in the order in which its front end makes it: the constant
 * addresses of globals, and the declarations of built-in methods. */
#pragma once

#include "sema/analysis/walk.h"

/* A uniform or a static that holds objects, or a part of one at constant indices. */
typedef struct Address {
    const Var *global;
    const Type *type;
    uint32_t position; /* as in a Node */
    uint32_t order;    /* from 1 */
} Address;

typedef VEC(const Address *) Addresses;

/* Start with `survey_new`. */
typedef struct Survey {
    Walker walker;
    BytesMap addresses, methods;
    uint32_t made_count;
    Map functions; /* the Addresses that each names */
    Map written;   /* the variables that may be */
    Map used;      /* the uniforms and statics that are */
    Addresses *named;
    VEC(const Function *) called; /* for the first time, by the function that is being walked */
} Survey;

Survey survey_new(Sema *s);
/* Takes in a function and all that it calls. */
void survey_function(Survey *survey, const Function *function);

/* In the order of the instructions that they become at its top. Some may be there twice. */
Addresses survey_addresses(const Survey *survey, const Function *function);
/* The one that equals a key without an order; made now if it is new. */
const Address *survey_address(Survey *survey, Address key);
/* NULL if the place has none. */
const Address *survey_address_of(Survey *survey, const Expr *place);
/* Takes an expression for which `is_method_call` holds. */
uint32_t survey_method_order(Survey *survey, const Expr *call);

/* A struct or an array with objects in it. */
static inline bool is_tracked(const Type *type) {
    return type->holds.objects && type->kind != TYPE_OBJECT;
}

static inline bool is_whole(const Address *address) {
    return address->type == address->global->type->plain;
}

/* Of an object. A subscript is one too. */
static inline bool is_method_call(const Expr *expr) {
    return (expr->kind == EXPR_ELEMENT || expr->kind == EXPR_BUILTIN) && expr->operand_count &&
           expr->operands[0]->type->kind == TYPE_OBJECT;
}

/* Of a field, or of the element at `index`. */
static inline uint32_t position_in_parent(const Expr *part, int64_t index) {
    return part->kind == EXPR_FIELD ? part->field->first_scalar
                                    : (uint32_t)index * part->type->scalar_count;
}
