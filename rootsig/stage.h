/* Finds a compile's root signature in its source, and checks it against the shader.
 * A result of type Bytes is the RTS0 part, which is empty if there is none or after an error. */
#pragma once

#include "rootsig/root_signature.h"

/* For the rootsig targets: the macro that -E names. `end` is the end of the input. */
Bytes root_signature_of_target(Compiler *c, SourceLoc end);

/* Checks each entry's attribute, and returns the signature of -rootsig-define, else that of the
 * last attribute. NULL if there is none. */
const RootSignature *root_signature_of_program(Compiler *c, const Program *program);
/* Checks the signature, which may be NULL, against the resources of each class, which have their
 * registers by now. */
Bytes root_signature_for_resources(Compiler *c, const RootSignature *signature,
                                   const Resources used[CLASS_NONE]);
