/* Which attributes there are, and what those of statements say. */
#include "sema/constructs.h"

#include <string.h>
#include <strings.h>

typedef enum { ON_LOOP, ON_BRANCH, ON_SWITCH, ON_DECLARATION } Position;

typedef struct {
    char name[sizeof "NodeMaxInputRecordsPerGraphEntryRecord"];
    Position position : 8;
    Hint hint : 8;
} Attribute;

static const Attribute known_attributes[] = {
#define ATTRIBUTE(name, position, hint) {name, ON_##position, HINT_##hint},
#include "sema/decl/attributes.def"
#undef ATTRIBUTE
};

const AstNode *find_attribute(const AstNode *attributes, const char *name) {
    AST_EACH (node, attributes)
        if (!node->scope && !strcasecmp(node->name->text, name))
            return node;
    return NULL;
}

/* NULL for one that is unknown, or is meant for another compiler, as `vk::binding` is. */
static const Attribute *identify(Sema *s, const AstNode *node) {
    if (node->scope && node->scope->kind == AST_NAME && !strcmp(node->scope->name->text, "vk"))
        diag_warning(s->c, WARN_IGNORED_ATTRIBUTES, node->loc,
                     "the attribute 'vk::%s' is ignored, since it is for SPIR-V", node->name->text);
    if (node->scope)
        return NULL;
    for (uint32_t i = 0; i < COUNT_OF(known_attributes); i++)
        if (!strcasecmp(node->name->text, known_attributes[i].name))
            return &known_attributes[i];
    if (!node->is_bracketed_twice)
        diag_warning(s->c, WARN_UNKNOWN_ATTRIBUTES, node->loc, "unknown attribute '%s' is ignored",
                     node->name->text);
    return NULL;
}

void warn_of_unknown_attributes(Sema *s, const AstNode *attributes) {
    AST_EACH (node, attributes)
        identify(s, node);
}

static bool applies_to(Position position, AstKind statement) {
    switch (position) {
    case ON_LOOP: return statement == AST_FOR || statement == AST_WHILE || statement == AST_DO;
    case ON_BRANCH: return statement == AST_IF || statement == AST_SWITCH;
    case ON_SWITCH: return statement == AST_SWITCH;
    case ON_DECLARATION: break;
    }
    return false;
}

static uint32_t check_unroll_count(Sema *s, const AstNode *node) {
    Expr *argument = check_expression(s, node);
    int64_t count = 0;
    if (!expr_is_error(argument) &&
        (type_family(argument->type) == FAMILY_FLOAT || !constant_integer(s, argument, &count)))
        diag_warning(s->c, WARN_ATTRIBUTE_TYPE, node->loc,
                     "the argument of 'unroll' is ignored, since it is not a constant integer");
    if (count < 0)
        sema_error(s, node->loc, "the argument of 'unroll' cannot be negative");
    return count < UINT32_MAX ? (uint32_t)count : UINT32_MAX;
}

StatementHint check_statement_attributes(Sema *s, const AstNode *attributes, AstKind statement) {
    StatementHint result = {0};
    AST_EACH (node, attributes) {
        const Attribute *attribute = identify(s, node);
        if (!attribute)
            continue;
        if (!applies_to(attribute->position, statement)) {
            diag_warning(s->c, WARN_ATTRIBUTE_STATEMENT, node->loc,
                         "the attribute '%s' does not apply to this statement", node->name->text);
            continue;
        }
        if (attribute->hint && result.hint && attribute->hint != result.hint)
            sema_error(s, node->loc, "'%s' contradicts the attribute before it", node->name->text);
        result.forces_case |= !strcmp(attribute->name, "forcecase");
        if (attribute->hint)
            result.hint = attribute->hint;
        if (attribute->hint == HINT_UNROLL && node->arguments)
            result.unroll_count = check_unroll_count(s, node->arguments);
    }
    return result;
}
