#include "parser/dump.h"

#include <assert.h>
#include <inttypes.h>

/* Which member of AstNode's union a kind uses. */
typedef enum {
    USES_NOTHING,
    USES_INTEGER,
    USES_REAL,
    USES_STRING,
    USES_NAME,
    USES_LEFT,
    USES_PAIR,
    USES_OPERATOR,
    USES_CHOICE,
    USES_LOOP,
    USES_TYPE,
    USES_DECLARATION,
    USES_VARIABLE,
    USES_FUNCTION,
    USES_RECORD,
    USES_BINDING,
} Member;

static const struct {
    char name[19];
    Member member : 8;
} KINDS[] = {
    [AST_NAME] = {"name", USES_NAME},
    [AST_GLOBAL_SCOPE] = {"global scope", USES_NOTHING},
    [AST_INTEGER] = {"integer", USES_INTEGER},
    [AST_FLOAT] = {"float", USES_REAL},
    [AST_BOOL] = {"bool", USES_INTEGER},
    [AST_STRING] = {"string", USES_STRING},
    [AST_THIS] = {"this", USES_NOTHING},
    [AST_PARENTHESES] = {"parentheses", USES_LEFT},
    [AST_PREFIX] = {"prefix", USES_OPERATOR},
    [AST_POSTFIX] = {"postfix", USES_OPERATOR},
    [AST_BINARY] = {"binary", USES_OPERATOR},
    [AST_ASSIGN] = {"assign", USES_OPERATOR},
    [AST_COMMA] = {"comma", USES_PAIR},
    [AST_CONDITIONAL] = {"conditional", USES_CHOICE},
    [AST_INDEX] = {"index", USES_PAIR},
    [AST_MEMBER] = {"member", USES_PAIR},
    [AST_CALL] = {"call", USES_PAIR},
    [AST_CONSTRUCT] = {"construct", USES_PAIR},
    [AST_CAST] = {"cast", USES_PAIR},
    [AST_SIZEOF] = {"sizeof", USES_LEFT},
    [AST_INIT_LIST] = {"list", USES_LEFT},
    [AST_TYPE] = {"type", USES_TYPE},
    [AST_DECLTYPE] = {"decltype", USES_LEFT},
    [AST_AUTO] = {"auto", USES_NOTHING},
    [AST_FUNCTION_TYPE] = {"function type", USES_LEFT},
    [AST_DIMENSION] = {"dimension", USES_LEFT},
    [AST_STRUCT] = {"struct", USES_RECORD},
    [AST_ENUM] = {"enum", USES_RECORD},
    [AST_DECLARATION] = {"declaration", USES_DECLARATION},
    [AST_VARIABLE] = {"variable", USES_VARIABLE},
    [AST_PARAMETER] = {"parameter", USES_DECLARATION},
    [AST_FUNCTION] = {"function", USES_FUNCTION},
    [AST_ENUMERATOR] = {"enumerator", USES_VARIABLE},
    [AST_BUFFER] = {"buffer", USES_RECORD},
    [AST_NAMESPACE] = {"namespace", USES_RECORD},
    [AST_USING] = {"using", USES_LEFT},
    [AST_USING_NAMESPACE] = {"using namespace", USES_LEFT},
    [AST_TEMPLATE] = {"template", USES_PAIR},
    [AST_TYPE_PARAMETER] = {"type parameter", USES_VARIABLE},
    [AST_INSTANTIATION] = {"instantiation", USES_LEFT},
    [AST_STATIC_ASSERT] = {"static assert", USES_PAIR},
    [AST_ACCESS] = {"access", USES_NOTHING},
    [AST_ATTRIBUTE] = {"attribute", USES_NAME},
    [AST_SEMANTIC] = {"semantic", USES_NAME},
    [AST_REGISTER] = {"register", USES_BINDING},
    [AST_PACKOFFSET] = {"packoffset", USES_BINDING},
    [AST_BLOCK] = {"block", USES_LEFT},
    [AST_EXPRESSION] = {"expression", USES_LEFT},
    [AST_ATTRIBUTED] = {"attributed", USES_PAIR},
    [AST_IF] = {"if", USES_CHOICE},
    [AST_SWITCH] = {"switch", USES_LOOP},
    [AST_WHILE] = {"while", USES_LOOP},
    [AST_FOR] = {"for", USES_LOOP},
    [AST_DO] = {"do", USES_LOOP},
    [AST_CASE] = {"case", USES_LEFT},
    [AST_BREAK] = {"break", USES_NOTHING},
    [AST_CONTINUE] = {"continue", USES_NOTHING},
    [AST_DISCARD] = {"discard", USES_NOTHING},
    [AST_RETURN] = {"return", USES_LEFT},
};

static void print_binding(Buffer *out, const AstBinding *binding) {
    if (binding->letter)
        buffer_print(out, " %c%u", binding->letter, binding->number);
    if (binding->component)
        buffer_print(out, ".%c", "xyzw"[binding->component]);
    if (binding->has_space)
        buffer_print(out, " space%u", binding->space);
}

static void print_details(Buffer *out, const AstNode *node) {
    switch (KINDS[node->kind].member) {
    case USES_INTEGER: buffer_print(out, " %" PRIu64, node->integer); break;
    case USES_REAL: buffer_print(out, " %.17g", node->real); break;
    case USES_NAME: buffer_print(out, " %s", node->name->text); break;
    case USES_OPERATOR: buffer_print(out, " %s", token_spelling((Token){node->op})); break;
    case USES_BINDING: print_binding(out, &node->binding); break;
    case USES_STRING:
        for (uint32_t i = 0; i < node->string.count; i++)
            buffer_print(out, " %s", token_spelling(node->string.tokens[i]));
        break;
    case USES_TYPE:
        for (Qualifiers rest = node->type.qualifiers; rest; rest &= rest - 1)
            buffer_print(out, " %s", qualifier_spelling(rest));
        break;
    default: break;
    }
}

/* A list of children, with a label where their place does not show what they are. */
typedef struct Children {
    const AstNode *list;
    const char *label;
} Children;

typedef struct Family {
    Children children[7];
} Family;

static Family family_of(const AstNode *node) {
    switch (KINDS[node->kind].member) {
    case USES_NAME: return (Family){{{node->scope, "scope"}, {node->arguments}}};
    case USES_LEFT: return (Family){{{node->left}}};
    case USES_PAIR:
    case USES_OPERATOR: return (Family){{{node->left}, {node->right}}};
    case USES_CHOICE:
        return (Family){{{node->condition}, {node->then, "then"}, {node->otherwise, "else"}}};
    case USES_LOOP:
        return (Family){{{node->start, "start"},
                         {node->condition, "test"},
                         {node->step, "step"},
                         {node->body}}};
    case USES_TYPE: return (Family){{{node->type.specifier}, {node->type.dimensions}}};
    case USES_DECLARATION: {
        const AstDeclaration *d = &node->declaration;
        return (Family){{{d->attributes}, {d->type}, {d->declarators}}};
    }
    case USES_VARIABLE: {
        const AstVariable *v = &node->variable;
        return (Family){{{v->name},
                         {v->dimensions},
                         {v->annotations},
                         {v->bit_width, "width"},
                         {v->initializer, "value"}}};
    }
    case USES_FUNCTION: {
        const AstFunction *f = &node->function;
        return (Family){{{f->attributes},
                         {f->result},
                         {f->name},
                         {f->parameters},
                         {f->dimensions},
                         {f->annotations},
                         {f->body}}};
    }
    case USES_RECORD: {
        const AstRecord *r = &node->record;
        return (Family){
            {{r->attributes}, {r->name}, {r->bases, "base"}, {r->annotations}, {r->members}}};
    }
    case USES_BINDING: return (Family){{{node->binding.offset}}};
    default: return (Family){0};
    }
}

static void print_children(Buffer *out, Children children, int depth) {
    AST_EACH (node, children.list) {
        assert(node->kind < COUNT_OF(KINDS) && *KINDS[node->kind].name);
        buffer_print(out, "%*s", 2 * depth, "");
        if (children.label)
            buffer_print(out, "%s: ", children.label);
        buffer_print(out, "%s", KINDS[node->kind].name);
        print_details(out, node);
        buffer_u8(out, '\n');
        Family family = family_of(node);
        for (size_t i = 0; i < COUNT_OF(family.children); i++)
            print_children(out, family.children[i], depth + 1);
    }
}

const char *ast_dump(Compiler *c, const AstNode *unit) {
    Buffer out = {.arena = &c->arena};
    print_children(&out, (Children){unit}, 0);
    return buffer_text(&out);
}
