#include "driver/root_signatures.h"

#include "driver/container_outputs.h"
#include "rootsig/part.h"
#include "support/diagnostics.h"

const RootSignature *root_signature_of_file(Job *job, const char *path) {
    Compiler *c = &job->compiler;
    Bytes part = read_part_of_file(job, path, "RTS0");
    if (!part.size)
        diag_fatal(c, NO_LOC, "'%s' holds no root signature", path);
    RootSignature *signature = root_signature_read(&c->arena, part);
    if (!signature || !root_signature_check(c, signature))
        diag_fatal(c, NO_LOC, "the root signature in '%s' is not valid", path);
    return signature;
}

Bytes root_signature_for_container(Job *job, const char *path, Bytes container) {
    Compiler *c = &job->compiler;
    const RootSignature *signature = root_signature_of_file(job, path);
    Reflection reflection = reflect_container(c, container, (Bytes){0});
    RootUses uses = {0};
    VEC_EACH (resource, reflection.resources)
        VEC_PUSH(&c->arena, uses, (RootUse){resource->slot});
    root_signature_check_coverage(c, signature, reflection.stage, uses);
    if (c->error_count)
        diag_fatal(c, NO_LOC, "the root signature in '%s' does not fit the shader", path);
    return root_signature_write(&c->arena, signature);
}
