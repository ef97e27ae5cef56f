/* Static members that are defined outside their struct. */
#include "sema/syntax.h"
#include "sema/templates/template.h"

#include <string.h>

/* It is initialised where its definition stands, not where the struct declared it. */
static void move_to_end_of_statics(Sema *s, Var *var) {
    Var **statics = s->program->statics.items;
    uint32_t count = s->program->statics.count;
    for (uint32_t i = count; i-- > 0;) {
        if (statics[i] != var)
            continue;
        memmove(&statics[i], &statics[i + 1], (count - i - 1) * sizeof *statics);
        statics[count - 1] = var;
        return;
    }
}

static void initialize_member(Sema *s, Var *var, const AstNode *declarator) {
    var->type = require_complete(s, declarator->loc, var->type);
    if (!declarator->variable.initializer)
        return;
    var->init = check_initializer(s, declarator->variable.initializer, &var->type);
    move_to_end_of_statics(s, var);
}

void define_static_member(Sema *s, const AstNode *declarator, const Type *type) {
    const AstNode *name = declarator->variable.name;
    Lookup lookup = lookup_name(s, name, FIND_ANY);
    if (lookup.has_failed)
        return;
    Var *var = lookup.symbol && lookup.symbol->kind == SYMBOL_VARIABLE ? lookup.symbol->var : NULL;
    if (!var || var->storage != STORAGE_STATIC || !type ||
        type_without_arrays(type)->plain != type_without_arrays(var->type)->plain) {
        sema_error(s, name->loc, "'%s' matches no static member of this type", name->name->text);
        return;
    }
    if (var->init && declarator->variable.initializer && !scope_named(lookup.within)->template)
        sema_error(s, name->loc, "the static member '%s' is initialised twice", name->name->text);
    Scope *outer = s->at.scope;
    s->at.scope = lookup.within;
    initialize_member(s, var, declarator);
    s->at.scope = outer;
}

void instantiate_static_member(Sema *s, const Symbol *member, SourceLoc loc) {
    const LateDefinition *definition = map_get(&s->late_definitions, member->name);
    Var *var = member->var;
    for (; definition && !var->init; definition = definition->next) {
        const AstNode *node = NULL;
        Scope *scope = enter_late_definition(s, definition, member->scope, &node);
        if (!scope || node->kind != AST_DECLARATION)
            continue;
        Context outer = s->at;
        s->at = (Context){scope, .instantiation = instantiation_new(s, var->name, loc)};
        var->init = expr_failed(s, loc); /* so that a use in its own initialiser ends here */
        initialize_member(s, var, node->declaration.declarators);
        if (!node->declaration.declarators->variable.initializer)
            var->init = NULL;
        s->at = outer;
    }
}
