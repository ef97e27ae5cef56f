/* Static members that are defined outside their struct. */
#include "sema/constructs.h"
#include "sema/templates/template.h"

/* It is initialised where its definition stands, not where the struct declared it. */
static void initialize_member(Sema *s, Var *var, const AstNode *declarator) {
    bool is_first = var->is_only_declared;
    var->is_only_declared = false;
    var->type = require_complete(s, declarator->loc, var->type);
    if (declarator->variable.initializer)
        var->init = check_initializer(s, declarator->variable.initializer, &var->type);
    if (is_first)
        VEC_PUSH(s->arena, s->program->statics, var);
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
    else if (lookup.symbol->needed_at)
        report_late_specialization(s, name, lookup.symbol->needed_at);
    Scope *outer = s->at.scope;
    s->at.scope = lookup.within;
    initialize_member(s, var, declarator);
    s->at.scope = outer;
}

void instantiate_static_member(Sema *s, const Symbol *member, SourceLoc loc) {
    const LateDefinition *definition = map_get(&s->late_definitions, member->name);
    Var *var = member->var;
    for (; definition && var->is_only_declared; definition = definition->next) {
        const AstNode *node = NULL;
        Scope *scope = enter_late_definition(s, definition, member->scope, &node);
        if (!scope || node->kind != AST_DECLARATION || declared_struct(node))
            continue;
        Context outer = s->at;
        s->at = (Context){scope, .instantiation = instantiation_new(s, var->name, loc)};
        scope_find_here(member->scope, member->name, FIND_ANY)->needed_at = loc;
        initialize_member(s, var, node->declaration.declarators);
        s->at = outer;
    }
}

bool use_static_member(Sema *s, const Symbol *member, SourceLoc loc) {
    instantiate_static_member(s, member, loc);
    if (member->var->is_only_declared && !s->at.is_unevaluated)
        VEC_PUSH(s->arena, s->undefined_members, (MemberUse){member, loc, s->at.instantiation});
    return require_complete(s, loc, member->var->type)->kind != TYPE_ERROR;
}
