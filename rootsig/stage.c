#include "rootsig/stage.h"

#include "lexer/preprocessor.h"
#include "rootsig/part.h"
#include "support/diagnostics.h"

static RootSignature *from_tokens(Compiler *c, const Token *tokens, uint32_t count,
                                  bool has_escapes) {
    RootNode *clauses;
    if (!root_signature_parse(c, tokens, count, has_escapes, &clauses))
        return NULL;
    return root_signature_from_tree(c, clauses, tokens->loc);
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

const RootSignature *root_signature_of_program(Compiler *c, const Program *program) {
    const RootSignature *signature = NULL;
    VEC_EACH (entry, program->entries)
        if (entry->root_signature.count)
            signature =
                from_tokens(c, entry->root_signature.tokens, entry->root_signature.count, true);
    const char *macro = c->options->root_signature_define;
    Tokens tokens;
    if (macro && preprocess_macro(c, macro, &tokens))
        signature = from_tokens(c, tokens.items, tokens.count, false);
    else if (macro)
        diag_warning(c, WARN_NO_ROOT_SIGNATURE, NO_LOC,
                     "-rootsig-define names '%s', which is not a macro", macro);
    return signature;
}

static RootUse use_of(const Resource *resource) {
    ResourceSlot slot = {resource->name->text, resource_class(resource), resource_kind(resource),
                         resource->space,      resource->lower_bound,    resource->count,
                         resource->has_counter};
    return (RootUse){slot, resource->loc};
}

Bytes root_signature_for_resources(Compiler *c, const RootSignature *signature,
                                   const Resources used[CLASS_NONE]) {
    /* As in DXC, a signature that is stripped need not fit. */
    if (signature && !c->options->strip_root_signature) {
        RootUses uses = {0};
        for (ResourceClass class = 0; class < CLASS_NONE; class ++)
            VEC_EACH (resource, used[class])
                VEC_PUSH(&c->arena, uses, use_of(*resource));
        root_signature_check_coverage(c, signature, c->options->stage, uses);
    }
    return part_of(c, signature);
}
