/* Gives the elements of a signature their rows and columns. */
#pragma once

#include "model/signature.h"

/* Reports the first element for which there is no room. */
void pack_signature(Compiler *c, Signature *signature, SignaturePoint point);
