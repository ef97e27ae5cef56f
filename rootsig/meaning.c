/* Gives the names in a root signature's tree their meaning. Letter case does not matter, except in
 * a register. */
#include "rootsig/root_signature.h"

#include "support/diagnostics.h"
#include "support/spelling.h"

#include <strings.h>

static void suggest(Compiler *c, const RootNode *node, Suggestion suggestion) {
    if (suggestion.best)
        diag_note(c, node->loc, "did you mean '%s'?", suggestion.best);
}

static const char *describe_values(Compiler *c, RootField field) {
    const RootWord *word = root_next_word(field, NULL);
    RootValues values = root_fields[field].values;
    if (!word)
        return values == VALUES_FLOAT ? "a number" : "an unsigned integer";
    return arena_format(&c->arena,
                        values <= VALUES_OFFSET      ? "an unsigned integer or %s"
                        : root_field_is_flags(field) ? "0 or flags such as %s"
                                                     : "a name such as %s",
                        word->name);
}

static uint32_t reject_value(Compiler *c, RootField field, const RootNode *node) {
    diag_error(c, node->loc, "expected %s for %s, found '%s'", describe_values(c, field),
               root_fields[field].name, node->text);
    Suggestion suggestion = {.word = node->text};
    for (const RootWord *word = NULL; (word = root_next_word(field, word));)
        suggestion_offer(&suggestion, word->name);
    suggest(c, node, suggestion);
    return root_fields[field].initial;
}

static uint32_t value_of_name(Compiler *c, RootField field, const RootNode *name) {
    for (const RootWord *word = NULL; (word = root_next_word(field, word));)
        if (!strcasecmp(word->name, name->text))
            return word->value;
    return reject_value(c, field, name);
}

static uint32_t value_of(Compiler *c, RootField field, const RootNode *node) {
    RootValues values = root_fields[field].values;
    bool is_flags = root_field_is_flags(field);
    if (node->kind == ROOT_NODE_NAME) {
        if (node->next && !is_flags)
            diag_error(c, node->next->loc, "%s takes one value", root_fields[field].name);
        uint32_t value = value_of_name(c, field, node);
        while (is_flags && (node = node->next))
            value |= value_of_name(c, field, node);
        return value;
    }
    if (values == VALUES_FLOAT)
        return (RootFloat){.value = (float)node->number}.bits;
    if (node->kind == ROOT_NODE_UNSIGNED &&
        (values <= VALUES_OFFSET || (is_flags && !node->number)))
        return (uint32_t)node->number;
    return reject_value(c, field, node);
}

/* ROOT_FIELD_COUNT after an error. */
static RootField field_of(Compiler *c, RootKind kind, const RootNode *argument) {
    if (argument->kind == ROOT_NODE_REGISTER)
        return SETTING_REGISTER;
    for (RootField field = 0; field < ROOT_FIELD_COUNT; field++)
        if (!strcasecmp(root_fields[field].name, argument->text) && root_kind_has(kind, field))
            return field;
    diag_error(c, argument->loc, "%s%s has no setting '%s'", root_kinds[kind].name,
               root_kind_is_range(kind) ? " in a table" : "", argument->text);
    Suggestion suggestion = {.word = argument->text};
    for (RootField field = 0; field < ROOT_FIELD_COUNT; field++)
        if (root_kind_has(kind, field))
            suggestion_offer(&suggestion, root_fields[field].name);
    suggest(c, argument, suggestion);
    return ROOT_FIELD_COUNT;
}

static char register_letter(const RootClause *clause) {
    return resource_class_letter(root_kinds[clause->kind].resource_class);
}

static void apply_argument(Compiler *c, RootClause *clause, const RootNode *argument,
                           bool *is_set) {
    RootField field = field_of(c, clause->kind, argument);
    if (field == ROOT_FIELD_COUNT)
        return;
    if (is_set[field])
        diag_error(c, argument->loc, "%s is given twice",
                   field == SETTING_REGISTER ? "the register" : root_fields[field].name);
    else if (!root_version_has(c->options->root_signature_version, field))
        diag_error(c, argument->loc, "flags need root signature version 1.1");
    else if (field != SETTING_REGISTER)
        clause->fields[field] = value_of(c, field, argument->children);
    else if (*argument->text != register_letter(clause))
        diag_error(c, argument->loc, "expected a '%c' register for %s, found '%s'",
                   register_letter(clause), root_kinds[clause->kind].name, argument->text);
    else
        clause->fields[field] = (uint32_t)argument->number;
    is_set[field] = true;
}

/* ROOT_KIND_COUNT after an error. */
static RootKind kind_of(Compiler *c, const RootNode *node, bool in_table) {
    for (RootKind kind = 0; kind < ROOT_KIND_COUNT; kind++)
        if (root_kind_is_range(kind) == in_table && !strcasecmp(root_kinds[kind].name, node->text))
            return kind;
    diag_error(c, node->loc, "expected %s, found '%s'",
               in_table
                   ? "CBV, SRV, UAV or Sampler in a descriptor table"
                   : "RootFlags, RootConstants, CBV, SRV, UAV, DescriptorTable or StaticSampler",
               node->text);
    return ROOT_KIND_COUNT;
}

static RootClause clause_of(Compiler *c, RootKind kind, const RootNode *node) {
    RootClause clause = root_clause_new(kind);
    clause.node = node;
    bool is_set[ROOT_FIELD_COUNT] = {0};
    uint32_t errors = c->error_count;
    for (const RootNode *argument = node->children; argument; argument = argument->next) {
        RootKind range;
        if (argument->kind != ROOT_NODE_CLAUSE)
            apply_argument(c, &clause, argument, is_set);
        else if ((range = kind_of(c, argument, true)) != ROOT_KIND_COUNT)
            VEC_PUSH(&c->arena, clause.ranges, clause_of(c, range, argument));
    }
    if (kind != ROOT_TABLE && !is_set[SETTING_REGISTER])
        diag_error(c, node->loc, "%s needs a register, such as %c0", root_kinds[kind].name,
                   register_letter(&clause));
    if (kind == ROOT_CONSTANTS && !is_set[SETTING_CONSTANT_COUNT] && c->error_count == errors)
        diag_error(c, node->loc, "RootConstants needs num32BitConstants");
    return clause;
}

static void apply_root_flags(Compiler *c, RootSignature *signature, const RootNode *node) {
    signature->flags = value_of(c, SETTING_ROOT_FLAGS, node->children);
    if ((signature->flags & ROOT_IS_LOCAL) && !c->options->is_root_signature)
        diag_error(c, node->loc, "a shader's own root signature cannot be a LOCAL_ROOT_SIGNATURE");
}

RootSignature *root_signature_from_tree(Compiler *c, const RootNode *clauses, SourceLoc loc) {
    RootSignature *signature = NEW(&c->arena, RootSignature);
    signature->version = c->options->root_signature_version;
    signature->loc = loc;
    uint32_t errors = c->error_count, flag_clauses = 0;
    for (const RootNode *node = clauses; node; node = node->next) {
        RootKind kind;
        if (!strcasecmp(node->text, root_fields[SETTING_ROOT_FLAGS].name)) {
            if (flag_clauses++)
                diag_error(c, node->loc, "RootFlags is given twice");
            apply_root_flags(c, signature, node);
        } else if ((kind = kind_of(c, node, false)) != ROOT_KIND_COUNT) {
            RootClauses *list =
                kind == ROOT_STATIC_SAMPLER ? &signature->samplers : &signature->parameters;
            VEC_PUSH(&c->arena, *list, clause_of(c, kind, node));
        }
    }
    return c->error_count == errors && root_signature_check(c, signature) ? signature : NULL;
}
