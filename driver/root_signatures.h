/* The options that take a root signature from a container file. */
#pragma once

#include "driver/pipeline.h"
#include "rootsig/root_signature.h"

const RootSignature *root_signature_of_file(Job *job, const char *path);
/* The same as an RTS0 part, checked against the shader in `container`. */
Bytes root_signature_for_container(Job *job, const char *path, Bytes container);
