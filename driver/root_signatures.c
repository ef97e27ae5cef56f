#include "driver/root_signatures.h"

#include "driver/container_outputs.h"
#include "lexer/preprocessor.h"
#include "parser/ast.h"
#include "rootsig/part.h"
#include "support/diagnostics.h"

static RootSignature *from_tokens(Compiler *c, const Token *tokens, uint32_t count,
                                  bool has_escapes) {
    RootNode *clauses;
    if (!root_signature_parse(c, tokens, count, has_escapes, &clauses))
        return NULL;
    return root_signature_from_tree(c, clauses, tokens->loc);
}

static RootSignature *from_file(Job *job, const char *path) {
    Compiler *c = &job->compiler;
    Bytes part = read_part_of_file(job, path, "RTS0");
    if (!part.size)
        diag_fatal(c, NO_LOC, "'%s' holds no root signature", path);
    RootSignature *signature = root_signature_read(&c->arena, part);
    if (!signature || !root_signature_check(c, signature))
        diag_fatal(c, NO_LOC, "the root signature in '%s' is not valid", path);
    return signature;
}

static Bytes part_of(Compiler *c, const RootSignature *signature) {
    return signature ? root_signature_write(&c->arena, signature) : (Bytes){0};
}

Bytes root_signature_of_target(Compiler *c, SourceLoc end) {
    Tokens tokens;
    if (!preprocess_macro(c, c->options->entry, &tokens))
        diag_fatal(c, end,
                   "there is no macro '%s'; -E names the macro that holds the root "
                   "signature",
                   c->options->entry);
    return part_of(c, from_tokens(c, tokens.items, tokens.count, false));
}

const RootSignature *root_signature_of_program(Job *job, Program *program) {
    Compiler *c = &job->compiler;
    const Options *options = c->options;
    const RootSignature *signature = NULL;
    VEC_EACH (entry, program->entries) {
        const AstNode *string = entry->root_signature;
        if (!string)
            continue;
        signature = from_tokens(c, string->string.tokens, string->string.count, true);
        entry->root_signature_part = part_of(c, signature);
    }
    const char *macro = options->root_signature_define;
    Tokens tokens;
    if (macro && preprocess_macro(c, macro, &tokens))
        signature = from_tokens(c, tokens.items, tokens.count, false);
    else if (macro)
        diag_warning(c, WARN_NO_ROOT_SIGNATURE, NO_LOC,
                     "-rootsig-define names '%s', which is not a macro", macro);
    if (options->set_root_signature)
        signature = from_file(job, options->set_root_signature);
    return options->target == TARGET_LIBRARY ? NULL : signature;
}

static RootUse use_of(const Resource *resource) {
    ResourceSlot slot = {resource->name->text, resource_class(resource), resource_kind(resource),
                         resource->space,      resource->lower_bound,    resource->count,
                         resource->has_counter};
    return (RootUse){slot, resource->loc};
}

Bytes root_signature_for_resources(Compiler *c, const RootSignature *signature,
                                   const Program *program) {
    /* As in DXC, a signature that is stripped need not fit. */
    if (signature && !c->options->strip_root_signature) {
        UsedResources used = resources_used(c, program);
        RootUses uses = {0};
        for (ResourceClass class = 0; class < CLASS_NONE; class ++)
            VEC_EACH (resource, used.of_class[class])
                VEC_PUSH(&c->arena, uses, use_of(*resource));
        root_signature_check_coverage(c, signature, uses);
    }
    return part_of(c, signature);
}

Bytes root_signature_for_container(Job *job, const char *path, Bytes container) {
    Compiler *c = &job->compiler;
    const RootSignature *signature = from_file(job, path);
    Reflection reflection = reflect_container(c, container, (Bytes){0});
    RootUses uses = {0};
    VEC_EACH (resource, reflection.resources)
        VEC_PUSH(&c->arena, uses, (RootUse){resource->slot});
    root_signature_check_coverage(c, signature, uses);
    if (c->error_count)
        diag_fatal(c, NO_LOC, "the root signature in '%s' does not fit the shader", path);
    return part_of(c, signature);
}
