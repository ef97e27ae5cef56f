/* A signature as the ISG1 and OSG1 parts and the entry's metadata have it. */
#pragma once

#include "codegen/module.h"
#include "container/bitcode.h"

Bytes input_signature_part(Compiler *c, const Module *module);
Bytes output_signature_part(Compiler *c, const Module *module);

/* D3D_REGISTER_COMPONENT_TYPE, which PSV0 has too. */
uint32_t register_component_type(const SignatureElement *element);

/* The operand of an entry's record. */
Metadata describe_signatures(Compiler *c, Bitcode *bc, const Entry *entry, const SignatureUse *use);

/* Appends the sets of outputs that depend on the view ID, if the shader reads that, and on each of
 * the first `input_count` input components. */
void write_dependences(Buffer *out, const Module *module, bool has_view_id, uint32_t input_count);

/* Adds dx.viewIdState, which has those sets. */
void describe_dependences(Compiler *c, Bitcode *bc, const Module *module, bool has_view_id);
