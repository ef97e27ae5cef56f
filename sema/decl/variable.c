/* Declarations of variables and typedefs, and the cbuffer and tbuffer blocks around them. */
#include "sema/analysis/requested.h"
#include "sema/constructs.h"
#include "sema/decl/foreign.h"
#include "sema/interface/signature.h"
#include "sema/interface/uniform.h"
#include "sema/templates/template.h"
#include "support/text.h"

#include <string.h>

/* A field may be interpolated too. */
#define PARAMETER_ONLY (QUALIFIER_IN | QUALIFIER_OUT | QUALIFIER_INOUT | INTERPOLATION_QUALIFIERS)
#define GLOBAL_ONLY \
    (QUALIFIER_EXTERN | QUALIFIER_UNIFORM | QUALIFIER_GROUPSHARED | QUALIFIER_SHARED)

Var *var_new(Sema *s, Name *name, SourceLoc loc, const Type *type, Storage storage) {
    Var *var = NEW(s->arena, Var);
    var->name = name;
    var->loc = loc;
    var->id = s->program->var_count++;
    var->type = type;
    var->storage = storage;
    if (storage != STORAGE_PARAMETER)
        foreign_note_type(s, loc, type);
    return var;
}

Name *semantic_of(const AstNode *annotations) {
    AST_EACH (node, annotations)
        if (node->kind == AST_SEMANTIC)
            return node->name;
    return NULL;
}

static void reject_placement(Sema *s, const AstNode *annotations, const char *what) {
    AST_EACH (node, annotations)
        if (node->kind != AST_SEMANTIC)
            sema_error(s, node->loc, "%s cannot be given for %s",
                       node->kind == AST_REGISTER ? "a register binding" : "a packoffset", what);
}

static void add_register(Sema *s, Placement *placement, const AstNode *node) {
    const AstBinding *binding = &node->binding;
    const char *own = stage_info[s->options->stage].profile;
    if (binding->profile && !text_starts_with(binding->profile->text, own))
        diag_warning(s->c, WARN_IGNORED_REGISTER, node->loc,
                     "this register is for '%s', but applies to every stage, as in DXC",
                     binding->profile->text);
    int64_t offset = 0;
    if (binding->offset)
        check_integer_constant(s, binding->offset, "the offset of a register", &offset);
    VEC_PUSH(s->arena, placement->registers,
             (RegisterClause){node->loc, binding->letter, binding->has_space,
                              binding->number + (uint32_t)offset, binding->space,
                              binding->profile});
}

static Placement check_placement(Sema *s, const AstNode *annotations) {
    Placement placement = {0};
    AST_EACH (node, annotations) {
        if (node->kind == AST_REGISTER)
            add_register(s, &placement, node);
        if (node->kind == AST_PACKOFFSET) {
            placement.has_packoffset = true;
            placement.packoffset_loc = node->loc;
            placement.row = node->binding.number;
            placement.component = node->binding.component;
        }
    }
    return placement;
}

void check_buffer(Sema *s, const AstNode *node) {
    if (s->at.scope->kind != SCOPE_GLOBAL && s->at.scope->kind != SCOPE_NAMESPACE) {
        sema_error(s, node->loc, "a constant buffer cannot be declared in a function or struct");
        return;
    }
    const AstNode *name = node->record.name;
    warn_of_unknown_attributes(s, node->record.attributes);
    Placement placement = check_placement(s, node->record.annotations);
    Context outer = s->at;
    s->at.block_scope = s->at.scope;
    s->at.block =
        uniforms_open_block(s->uniforms, name->name, name->loc, node->is_tbuffer, &placement);
    check_declarations(s, node->record.members);
    uniforms_close_block(s->uniforms, s->at.block);
    s->at = outer;
}

static void check_typedef(Sema *s, const AstNode *written, const AstNode *declarator,
                          QualifiedType declared) {
    const Type *type = declared.type;
    const AstNode *name = declarator->variable.name, *specifier = written->type.specifier;
    reject_qualifiers(s, written, PARAMETER_ONLY | GLOBAL_ONLY | QUALIFIER_STATIC, "a typedef");
    reject_placement(s, declarator->variable.annotations, "a typedef");
    if (declarator->variable.initializer)
        sema_error(s, name->loc, "a typedef cannot have an initialiser");
    if (type->record && specifier->has_body && type->record->is_unnamed) {
        type->record->name = scope_of_type(type)->name = scope_qualify(s, s->at.scope, name->name);
        type->record->is_unnamed = false;
    }
    const Symbol *earlier = scope_find_here(s->at.scope, name->name, FIND_ANY);
    if (earlier && earlier->kind == SYMBOL_TYPE && earlier->type->plain == type->plain)
        return;
    Symbol *symbol = scope_declare(s, s->at.scope, SYMBOL_TYPE, name->name, name->loc);
    symbol->type = type;
    symbol->is_const = declared.is_const;
    symbol->is_reference = declared.is_reference;
}

static Storage storage_of(Sema *s, const AstNode *written) {
    Qualifiers qualifiers = written->type.qualifiers;
    ScopeKind home = scope_home(s->at.scope)->kind;
    reject_qualifiers(s, written, PARAMETER_ONLY | QUALIFIER_EXPORT | QUALIFIER_INLINE,
                      "a variable");
    if (home == SCOPE_BLOCK) {
        reject_qualifiers(s, written, GLOBAL_ONLY, "a local variable");
        return qualifiers & QUALIFIER_STATIC ? STORAGE_STATIC : STORAGE_LOCAL;
    }
    if (qualifiers & (QUALIFIER_STATIC | QUALIFIER_GROUPSHARED))
        reject_qualifiers(s, written, QUALIFIER_UNIFORM | QUALIFIER_EXTERN,
                          "a static or groupshared variable");
    return qualifiers & QUALIFIER_GROUPSHARED ? STORAGE_GROUPSHARED
           : qualifiers & QUALIFIER_STATIC    ? STORAGE_STATIC
                                              : STORAGE_UNIFORM;
}

static bool is_in_buffer(const Sema *s, const Var *var) {
    return s->at.scope == s->at.block_scope && var->storage == STORAGE_UNIFORM;
}

/* As in DXC, the members of a cbuffer are also globals if it is in a namespace. */
static void add_global_name(Sema *s, Var *var) {
    Symbol *earlier = scope_find_here(s->globals, var->name, FIND_ANY);
    if (earlier) {
        earlier->is_ambiguous = earlier->is_weak;
        return;
    }
    Symbol *symbol = scope_add(s, s->globals, SYMBOL_VARIABLE, var->name, var->loc);
    symbol->is_weak = true;
    symbol->var = var;
}

/* Before HLSL 2021 the variable of a `for` outlives it, and may be declared again. */
static Symbol *declare_variable(Sema *s, Var *var) {
    Scope *scope = s->at.scope;
    const Symbol *earlier = scope_find_here(scope, var->name, FIND_ANY);
    bool replaces = earlier && earlier->kind == SYMBOL_VARIABLE &&
                    (earlier->is_loop_variable || s->at.in_loop_start);
    if (replaces && s->at.in_loop_start)
        diag_warning(s->c, WARN_FOR_REDEFINITION, var->loc,
                     "this '%s' hides the earlier one for the rest of the block", var->name->text);
    Symbol *symbol =
        (replaces ? scope_add : scope_declare)(s, scope, SYMBOL_VARIABLE, var->name, var->loc);
    symbol->var = var;
    symbol->is_loop_variable = s->at.in_loop_start;
    return symbol;
}

/* `RayQuery<0> q = RayQuery<0>();` says no more than `RayQuery<0> q;`. */
static bool is_new_ray_query(const Type *type, const AstNode *initializer) {
    return type->kind == TYPE_OBJECT && type->object.kind == OBJECT_RAY_QUERY &&
           initializer->kind == AST_CONSTRUCT && !initializer->right;
}

static void initialize(Sema *s, Var *var, const AstNode *initializer, bool is_auto) {
    if (!is_auto) {
        if (initializer && !is_new_ray_query(var->type, initializer))
            var->init = check_initializer(s, initializer, &var->type);
    } else if (!initializer) {
        sema_error(s, var->loc, "'%s' is 'auto', so it needs an initialiser", var->name->text);
    } else {
        var->init = convert_literal(s, check_expression(s, initializer));
        var->type = var->init->type;
    }
    if (var->init && expr_is_error(var->init) && (var->is_const || var->type->length == UNBOUNDED))
        var->type = type_error(s->c);
}

static void check_variable_type(Sema *s, Var *var) {
    const Type *type = var->type;
    const char *fault = NULL;
    if (type->kind == TYPE_VOID)
        fault = "a variable";
    else if (type->kind == TYPE_STRING && s->at.scope->kind == SCOPE_BLOCK)
        fault = "a local variable";
    else if (type->length == UNBOUNDED && var->storage != STORAGE_UNIFORM && !var->init &&
             s->at.scope->kind != SCOPE_RECORD)
        fault = "a variable without an initialiser";
    else if (type->holds.objects && var->storage == STORAGE_GROUPSHARED)
        fault = "a groupshared variable";
    else if (type->holds.long_vectors && var->storage == STORAGE_UNIFORM)
        fault = "a uniform";
    if (fault)
        var->type =
            type_failed(s, var->loc, "%s cannot have the type '%s'", fault, type_name(s->c, type));
}

static void store_variable(Sema *s, Var *var, const AstNode *annotations) {
    if (s->at.scope->kind == SCOPE_BLOCK) {
        reject_placement(s, annotations, "a local variable");
        if (semantic_of(annotations))
            sema_error(s, var->loc, "a local variable cannot have a semantic");
        stmt_add(s, STMT_DECLARE, var->loc)->var = var;
        return;
    }
    warn_of_conversions_in_initializer(s, var->init);
    if (var->init && var->storage != STORAGE_STATIC && type_has_values(var->type) &&
        var->type->kind != TYPE_STRING)
        diag_warning(s->c, WARN_IGNORED_INITIALIZER, var->loc,
                     "the initialiser of '%s' is ignored, since it is not static", var->name->text);
    if (var->storage != STORAGE_STATIC)
        var->init = NULL;
    if (var->type->kind == TYPE_ERROR || var->type->kind == TYPE_STRING)
        return;
    if (var->storage == STORAGE_STATIC && !var->is_only_declared)
        VEC_PUSH(s->arena, s->program->statics, var);
    if (var->storage == STORAGE_UNIFORM) {
        if (var->type->field_register)
            sema_error(s, var->type->field_register,
                       "a register binding cannot be given for a field; give it for '%s'",
                       var->name->text);
        Placement placement = check_placement(s, annotations);
        uniforms_add(s->uniforms, s->at.block, var,
                     is_in_buffer(s, var) ? var->name : scope_qualify(s, s->at.scope, var->name),
                     &placement);
    }
}

/* Under -Gec a uniform may be written, so its name means a static that starts as a copy of it. */
static void shadow_uniform(Sema *s, Symbol *symbol) {
    Var *uniform = symbol->var;
    if (uniform->storage != STORAGE_UNIFORM || uniform->is_const || uniform->type->holds.objects ||
        !uniform->type->scalar_count)
        return;
    Var *copy = symbol->var =
        var_new(s, uniform->name, uniform->loc, uniform->type, STORAGE_STATIC);
    copy->is_named = true; /* a uniform is never reported as unused */
    copy->init = expr_var(s, uniform->loc, uniform);
    VEC_PUSH(s->arena, s->program->statics, copy);
}

Var *check_variable(Sema *s, const AstNode *written, const AstNode *declarator,
                    QualifiedType declared) {
    const Type *type = declared.type;
    const AstVariable *variable = &declarator->variable;
    const AstNode *name = variable->name;
    Var *var =
        var_new(s, name->name, name->loc, type ? type : type_error(s->c), storage_of(s, written));
    var->is_only_declared = s->at.scope->kind == SCOPE_RECORD && !variable->initializer &&
                            var->storage == STORAGE_STATIC;
    if (!var->is_only_declared)
        var->type = require_complete(s, name->loc, var->type);
    var->is_const = declared.is_reference ? is_qualified_const(written) : declared.is_const;
    var->is_precise = written->type.qualifiers & QUALIFIER_PRECISE;
    if (variable->bit_width)
        sema_error(s, variable->bit_width->loc, "only a field can be a bit-field");
    Symbol *symbol = s->at.scope->kind == SCOPE_TEMPLATE ? NULL : declare_variable(s, var);
    initialize(s, var, variable->initializer, !type);
    check_variable_type(s, var);
    store_variable(s, var, variable->annotations);
    if (symbol && s->options->backward_compatible)
        shadow_uniform(s, symbol);
    if (symbol && is_in_buffer(s, var) && s->at.scope != s->globals)
        add_global_name(s, symbol->var);
    return var;
}

QualifiedType resolve_declared_type(Sema *s, const AstNode *written) {
    Qualifiers qualifiers = written->type.qualifiers;
    bool is_auto = written->type.specifier->kind == AST_AUTO && !(qualifiers & QUALIFIER_TYPEDEF) &&
                   (s->at.scope->kind != SCOPE_RECORD || (qualifiers & QUALIFIER_STATIC));
    return is_auto ? (QualifiedType){NULL, is_qualified_const(written)}
                   : resolve_qualified_type(s, written);
}

QualifiedType type_of_declarator(Sema *s, QualifiedType base, const AstNode *declarator) {
    return base.type ? with_dimensions(s, base, declarator->variable.dimensions) : base;
}

/* FXC's state blocks are passed over, so `static uint k{5};` must not get by as one. A uniform has
 * no initialiser to lose. */
void check_state_block(Sema *s, const AstNode *written, const AstNode *declarator,
                       const Type *type) {
    ScopeKind home = s->at.scope->kind;
    bool is_uniform = (home == SCOPE_GLOBAL || home == SCOPE_NAMESPACE) &&
                      !(written->type.qualifiers & QUALIFIER_STATIC);
    if (!is_uniform && !(type && (type->holds.objects || type->holds.errors)))
        sema_error(s, declarator->loc, "an initialiser in braces needs '=' before it");
}

void check_variables(Sema *s, const AstNode *node) {
    const AstNode *written = node->declaration.type;
    Qualifiers qualifiers = written->type.qualifiers;
    if (s->at.scope->kind != SCOPE_RECORD && passes_over_type(s, written))
        return;
    warn_of_unknown_attributes(s, node->declaration.attributes);
    uint32_t parameter_uses = s->at.parameter_uses;
    QualifiedType base = resolve_declared_type(s, written);
    if (!node->declaration.declarators && written->type.specifier->kind == AST_STRUCT &&
        !written->type.specifier->record.name && s->at.scope->kind == SCOPE_RECORD)
        add_anonymous_field(s, node->loc, type_without_arrays(base.type));
    AST_EACH (declarator, node->declaration.declarators) {
        const AstNode *name = declarator->variable.name;
        QualifiedType type = type_of_declarator(s, base, declarator);
        if (declarator->has_body)
            check_state_block(s, written, declarator, type.type);
        if (s->at.scope->kind == SCOPE_RECORD &&
            !(qualifiers & (QUALIFIER_STATIC | QUALIFIER_TYPEDEF)))
            check_field(s, written, declarator, type);
        else if (!name)
            sema_error(s, declarator->loc, "only a field can be a bit-field");
        else if (qualifiers & QUALIFIER_TYPEDEF)
            check_typedef(s, written, declarator, type);
        else if (name->scope)
            define_static_member(s, declarator, type.type);
        else
            check_variable(s, written, declarator, type)->is_independent =
                s->at.parameter_uses == parameter_uses;
    }
}
