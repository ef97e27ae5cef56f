/* Where a compile's root signature comes from, and the options that move one between containers.
 * A result of type Bytes is the RTS0 part, which is empty if there is none or after an error. */
#pragma once

#include "driver/pipeline.h"
#include "rootsig/root_signature.h"

/* For the rootsig targets: the macro that -E names. `end` is the end of the input. */
Bytes root_signature_of_target(Compiler *c, SourceLoc end);

/* Checks each entry's attribute, and returns the signature that goes with the shader: that of
 * -setrootsignature, else of -rootsig-define, else of the attribute. NULL if there is none. */
const RootSignature *root_signature_of_program(Job *job, Program *program);
/* Checks the signature, which may be NULL, against the resources, which are bound by now. */
Bytes root_signature_for_resources(Compiler *c, const RootSignature *signature,
                                   const Program *program);

/* The signature in the container file at `path`, checked against the shader in `container`. */
Bytes root_signature_for_container(Job *job, const char *path, Bytes container);
