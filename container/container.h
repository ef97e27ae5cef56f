/* From the lowered module to the signed container. */
#pragma once

#include "codegen/module.h"
#include "dxil/parts.h"

typedef struct Container {
    Bytes bytes;
    Bytes hash;            /* the HASH part: a word of flags, then the digest */
    Bytes root_signature;  /* the RTS0 part, also if it is stripped */
    Bytes reflection;      /* the STAT part, where one was made */
    Bytes heap_reflection; /* a part like it for the heaps' resources, which only the JSON has */
    /* The file that -Fd writes, and the name by which the container refers to it, or NULL. */
    Bytes debug_file;
    const char *debug_name;
} Container;

/* `root_signature` is the RTS0 part, or is empty. */
Container container_build(Compiler *c, const Module *module, Bytes root_signature);
