/* What enters or leaves a shader, and how that maps to its entry's parameters and result.
 *
 *     struct Light { float3 colour; float2x2 spin; };
 *     float4 main(Light lights[2] : LIGHT4) ...
 *
 * has two input elements. `colour` has 2 rows of 3 columns, with the semantic indices 4 and 7, and
 * `spin` has 4 rows of 2 columns, with 5, 6, 8 and 9. Its four ports are row 0 of `colour`, row 0
 * of `spin`, row 1 of `colour` and row 2 of `spin`. */
#pragma once

#include "dxil/resources.h"
#include "dxil/semantics.h"
#include "support/compiler.h"
#include "support/vec.h"

enum { NOT_PACKED = -1 };

/* A parameter or field that is no struct, with a row for each vector that it and the arrays around
 * it hold. The vectors of a matrix are its columns, unless it is row-major. */
typedef struct SignatureElement {
    const char *name; /* its semantic without the index */
    SourceLoc loc;
    uint32_t id;              /* its place in Signature.elements, unless its role is OPERATION */
    SystemValue system_value; /* SV_NONE if its role is USER */
    SemanticRole role;
    ComponentType component; /* a bool is I1, but is loaded and stored as an i32 */
    Interpolation interpolation;
    bool is_precise;
    VEC(uint32_t) indices; /* the semantic index of each row */
    uint32_t columns;
    int32_t start_row, start_column; /* in the signature's grid, or both NOT_PACKED */
} SignatureElement;

static inline uint32_t element_rows(const SignatureElement *element) {
    return element->indices.count;
}

static inline bool element_is_packed(const SignatureElement *element) {
    return element->start_row != NOT_PACKED;
}

/* Whether an operation of its own reads it, in place of loadInput. */
static inline bool element_has_operation(const SignatureElement *element) {
    return element->role == ROLE_OPERATION || element->role == ROLE_SHADOW;
}

/* Where one scalar, vector or matrix is. Bit-fields that share an integer share a port. */
typedef struct Port {
    const SignatureElement *element;
    uint32_t row; /* its first, from the start of the element */
} Port;

typedef struct Signature {
    VEC(SignatureElement *) elements;
    /* In the order of an initialiser list. Inputs: of the `in` and `inout` parameters. Outputs: of
     * the result, then of the `out` and `inout` parameters, then one for each clip plane. */
    VEC(Port) ports;
    uint32_t rows; /* of the grid, up to the last that is used */
} Signature;

/* The first element that is this system value, or NULL. */
const SignatureElement *signature_find(const Signature *signature, SystemValue value);
/* Whether these inputs make a pixel shader run once for each sample. */
bool signature_is_per_sample(const Signature *inputs);
