/* The types of functions, as in `S<float(int)>`. No value has one, so each is a struct that is
 * never complete: an instance of one template, whose arguments are the result and the parameters.
 */
#include "model/canonical_name.h"
#include "sema/constructs.h"
#include "sema/templates/template.h"

static Name *spell(Sema *s, SourceLoc loc, TemplateArguments types) {
    Buffer text = {.arena = s->arena};
    canonical_name_print(&text, types.items[0].type);
    buffer_print(&text, " (");
    for (uint32_t i = 1; i < types.count; i++) {
        buffer_print(&text, "%s", i > 1 ? ", " : "");
        canonical_name_print(&text, types.items[i].type);
    }
    buffer_u8(&text, ')');
    return intern_type_name(s, loc, s->function_types->name, &text);
}

static const Type *function_type(Sema *s, SourceLoc loc, TemplateArguments types) {
    if (!s->function_types)
        s->function_types = builtin_template_argument(s, name_of(s->c, "function")).template;
    void **slot = instance_slot(s, s->function_types, types);
    if (!*slot)
        *slot = instance_new(s, s->function_types, s->globals, spell(s, loc, types), types, loc);
    return *slot;
}

const Type *resolve_function_type(Sema *s, const AstNode *node) {
    TemplateArguments types = template_arguments_new(s, node->left);
    TemplateArgument *next = types.items;
    AST_EACH (written, node->left) {
        QualifiedType named = resolve_qualified_type(s, written);
        const Type *type = next->type = named.type->plain;
        next++->is_reference =
            named.is_reference || passing_of(written->type.qualifiers) != PASS_IN;
        if (type->kind == TYPE_ERROR)
            return type;
        if (type->kind == TYPE_VOID && written != node->left)
            return type_failed(s, written->loc, "a parameter cannot have the type 'void'");
    }
    return function_type(s, node->loc, types);
}

const Type *type_of_routine(Sema *s, const Routine *routine) {
    const Function *function = &routine->function;
    uint32_t count = 0;
    TemplateArgument *types = NEW_ARRAY(s->arena, TemplateArgument, 1 + function->parameters.count);
    types[count++].type = function->result->plain;
    for (uint32_t i = routine->has_this; i < function->parameters.count; i++) {
        const Var *parameter = function->parameters.items[i];
        types[count++] = (TemplateArgument){parameter->type->plain,
                                            .is_reference = parameter->passing != PASS_IN};
    }
    return function_type(s, function->loc, (TemplateArguments){types, count});
}
