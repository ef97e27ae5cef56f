/* Structs, classes and interfaces: their bases, fields and completion. */
#include "model/layout.h"
#include "sema/constructs.h"
#include "sema/decl/function.h"
#include "sema/interface/signature.h"
#include "support/limits.h"

Type *record_new(Sema *s, TypeKind kind, Scope *parent, Name *name, SourceLoc loc) {
    Record *record = NEW(s->arena, Record);
    record->name = scope_qualify(s, parent, name);
    record->loc = loc;
    record->scope = scope_new(s, SCOPE_RECORD, parent);
    NamedScope *scope = scope_named(record->scope);
    scope->name = record->name;
    return scope->type = type_new_record(s->c, kind, record);
}

/* `template <> struct S<int>::Inner { ... };` takes the place of a body that is still waiting. */
static bool has_body(const Type *type, const AstNode *name) {
    const NamedScope *scope = scope_of_type(type);
    return scope->is_defined || (scope->waiting && !name->scope);
}

Type *record_declare(Sema *s, TypeKind kind, const AstNode *node) {
    const AstNode *name = node->record.name;
    if (!name) {
        Type *type = record_new(s, kind, s->at.scope, name_of(s->c, "anon"), node->loc);
        type->record->name = name_of(s->c, "anon"); /* DXC does not qualify it */
        type->record->is_unnamed = true;
        return type;
    }
    Scope *scope = name->scope ? resolve_qualifier(s, name->scope) : s->at.scope;
    scope = scope ? scope : s->at.scope;
    const Symbol *earlier = scope_find_here(scope, name->name, FIND_TYPE);
    if (earlier && earlier->kind == SYMBOL_TYPE && earlier->type->kind == kind &&
        !earlier->is_weak && !(node->has_body && has_body(earlier->type, name)))
        return scope_of_type(earlier->type)->type;
    Type *type = record_new(s, kind, scope, name->name, name->loc);
    (earlier ? scope_declare : scope_add)(s, scope, SYMBOL_TYPE, name->name, name->loc)->type =
        type;
    return type;
}

void record_finish(Sema *s, Type *type) {
    type_complete(type);
    if (type->depth > LIMIT_TYPE_DEPTH)
        diag_fatal(s->c, type->record->loc, "the type is nested more than %d deep",
                   LIMIT_TYPE_DEPTH);
    if (type->scalar_count > LIMIT_ARRAY_SCALARS || type->empty_count > LIMIT_ARRAY_SCALARS)
        diag_fatal(s->c, type->record->loc,
                   "the struct is too large: it may hold at most %d values", LIMIT_ARRAY_SCALARS);
    layout_record(s->c, type->record);
}

static void declare_field(Sema *s, Scope *scope, const Type *owner, uint32_t index) {
    const Field *field = &owner->record->fields.items[index];
    Symbol *symbol = scope_declare(s, scope, SYMBOL_FIELD, field->name, field->loc);
    symbol->type = owner;
    symbol->field_index = index;
}

const Type *sema_builtin_struct(Sema *s, Record *record) {
    Type *type = record_new(s, TYPE_STRUCT, s->globals, record->name, NO_LOC);
    type->record->fields = record->fields;
    for (uint32_t i = 0; i < record->fields.count; i++)
        declare_field(s, type->record->scope, type, i);
    record_finish(s, type);
    return type;
}

static void check_bit_width(Sema *s, Field *field, const AstNode *node) {
    const Type *type = field->type;
    int64_t width;
    if (type->kind == TYPE_ERROR ||
        !check_integer_constant(s, node, "the width of a bit-field", &width))
        return;
    uint32_t bits =
        type->numeric.scalar == SCALAR_BOOL ? 32 : scalar_info[type->numeric.scalar].bits;
    if (s->options->language < HLSL_2021) {
        sema_error(s, node->loc, "bit-fields need HLSL 2021");
    } else if ((type->kind != TYPE_SCALAR && type->kind != TYPE_ENUM) ||
               type_family(type) == FAMILY_FLOAT) {
        sema_error(s, node->loc, "a bit-field must be an integer, not '%s'", type_name(s->c, type));
    } else if (width < !!field->name || width > bits) {
        sema_error(s, node->loc, "the width of this bit-field must be from 1 to %u", bits);
    } else {
        field->is_bitfield = true;
        field->bit_width = (uint8_t)width;
    }
}

/* DXC passes over a register in a struct that nothing uses, so that is reported for a uniform. */
static void check_field_annotations(Sema *s, Type *owner, const AstNode *annotations) {
    AST_EACH (node, annotations) {
        if (node->kind == AST_PACKOFFSET)
            sema_error(s, node->loc, "a packoffset cannot be given for a field");
        else if (node->kind == AST_REGISTER)
            owner->field_register = node->loc;
    }
}

void check_field(Sema *s, const AstNode *written, const AstNode *declarator,
                 QualifiedType declared) {
    const Type *type = declared.type;
    const AstVariable *variable = &declarator->variable;
    Type *owner = scope_owner(s->at.scope);
    Field field = {
        .name = variable->name ? variable->name->name : NULL,
        .loc = declarator->loc,
        .type = require_complete(s, declarator->loc, type),
        .semantic = semantic_of(variable->annotations),
        .interpolation = check_interpolation(s, written),
        .is_precise = written->type.qualifiers & QUALIFIER_PRECISE,
        .is_const = declared.is_const,
    };
    reject_qualifiers(s, written,
                      QUALIFIER_IN | QUALIFIER_OUT | QUALIFIER_INOUT | QUALIFIER_EXTERN |
                          QUALIFIER_UNIFORM | QUALIFIER_GROUPSHARED | QUALIFIER_SHARED,
                      "a field");
    check_field_annotations(s, owner, variable->annotations);
    if (type->kind == TYPE_VOID || type->kind == TYPE_STRING || type->length == UNBOUNDED)
        field.type =
            type_failed(s, field.loc, "a field cannot have the type '%s'", type_name(s->c, type));
    if (scope_of_type(owner)->is_interface)
        sema_error(s, field.loc, "an interface cannot have a field");
    if (variable->initializer)
        sema_error(s, variable->initializer->loc, "a field cannot have a default value");
    if (variable->bit_width)
        check_bit_width(s, &field, variable->bit_width);
    VEC_PUSH(s->arena, owner->record->fields, field);
    if (field.name)
        declare_field(s, s->at.scope, owner, owner->record->fields.count - 1);
}

void add_anonymous_field(Sema *s, SourceLoc loc, const Type *type) {
    Type *owner = scope_owner(s->at.scope);
    NamedScope *inner = scope_of_type(type);
    Field field = {.name = name_of(s->c, ""), .loc = loc, .type = type};
    Symbol symbol = {SYMBOL_FIELD, .type = owner, .field_index = owner->record->fields.count};
    inner->anonymous_field = arena_copy(s->arena, &symbol, sizeof symbol);
    VEC_PUSH(s->arena, owner->record->fields, field);
    for (const Symbol *member = inner->scope.symbols; member; member = member->sibling)
        if (member->kind == SYMBOL_FIELD)
            declare_field(s, s->at.scope, member->type, member->field_index);
}

/* An interface has no data and nothing dispatches through it, so it takes no field. */
static void add_base(Sema *s, Type *type, const AstNode *node) {
    NamedScope *scope = scope_of_type(type);
    uint32_t parameter_uses = s->at.parameter_uses;
    const Type *base = resolve_type(s, node);
    scope->has_dependent_base |= s->at.parameter_uses != parameter_uses;
    base = require_complete(s, node->loc, base);
    type->holds.errors |= base->holds.errors;
    if (base->kind == TYPE_ERROR)
        return;
    if (base->record && scope_of_type(base)->is_interface) {
        VEC_PUSH(s->arena, scope->interfaces, base);
    } else if (base->kind != TYPE_STRUCT) {
        sema_error(s, node->loc, "a base must be a struct, not '%s'", type_name(s->c, base));
    } else if (scope->base) {
        sema_error(s, node->loc, "a struct can have only one base that is not an interface");
    } else {
        scope->base = base->record->scope;
        VEC_PUSH(s->arena, type->record->fields,
                 (Field){.loc = node->loc, .type = base, .is_base = true});
    }
}

void record_define(Sema *s, Type *type, const AstNode *node) {
    Scope *scope = type->record->scope, *outer = s->at.scope;
    uint32_t first_method = s->methods.count;
    scope_named(scope)->is_defined = true;
    scope_named(scope)->waiting = NULL;
    scope_named(scope)->is_interface = node->is_interface;
    type->record->is_class = node->is_class;
    type->record->loc = node->record.name ? node->record.name->loc : node->loc;
    s->at.scope = scope;
    AST_EACH (base, node->record.bases)
        add_base(s, type, base);
    if (node->record.name)
        scope_add(s, scope, SYMBOL_TYPE, node->record.name->name, node->loc)->type = type;
    VEC_RESERVE(s->arena, type->record->fields, ast_count(node->record.members));
    check_declarations(s, node->record.members);
    s->at.scope = outer;
    record_finish(s, type);
    /* The methods of a nested struct may use the whole of the struct around it. */
    if (outer->kind != SCOPE_RECORD)
        check_waiting_methods(s, first_method);
}

void record_give_body(Sema *s, Type *type, const AstNode *node) {
    if (node->record.name && s->at.scope->kind == SCOPE_RECORD && scope_is_in_template(s->at.scope))
        scope_of_type(type)->waiting = node;
    else
        record_define(s, type, node);
}

const Type *check_struct(Sema *s, const AstNode *node) {
    const AstNode *name = node->record.name;
    if (!node->has_body && name) {
        Lookup lookup = lookup_name(s, name, FIND_TYPE);
        if (lookup.symbol)
            return type_of_symbol(s, name, lookup.symbol).type;
    }
    warn_of_unknown_attributes(s, node->record.attributes);
    Type *type = record_declare(s, TYPE_STRUCT, node);
    if (node->has_body)
        record_give_body(s, type, node);
    return type;
}
