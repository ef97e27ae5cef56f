/* The untyped tree, the parser's output. Nothing edits it afterwards.
 *
 * The parser knows which names are types or templates, and nothing else of their meaning: every
 * type, built in or not, is an AST_NAME. parser/type_names.h says what a built-in name stands for.
 *
 * A list is its first node, chained by `next`; NULL is the empty list. A node is only as large as
 * the member of the union that its kind uses, so never copy one. */
#pragma once

#include "dxil/tags.h"
#include "lexer/token.h"

typedef struct AstNode AstNode;

/* The comments name the fields that a kind uses. A field marked `?` may be NULL, and one marked
 * `[]` is a list. */
typedef enum {
    /* ---- Names ---- */

    /* `name`, scope?, arguments[]: `x`, `A::x`, `f<int>`, `A<T>::template B<2>::x`. The scope is
     * an AST_NAME, AST_DECLTYPE or AST_GLOBAL_SCOPE. `has_arguments` tells `f<>` from `f`. Each
     * argument is an AST_TYPE or an expression; a template that is named alone is an AST_TYPE too.
     * An operator function's name is spelled without spaces: "operator+", "operator[]". */
    AST_NAME,
    AST_GLOBAL_SCOPE, /* what stands before the `::` of `::x` */

    /* ---- Expressions: AST_NAME and these. Operators are located at their token. ---- */

    AST_INTEGER,     /* `integer`, `suffix`, `is_decimal`; a character is an int */
    AST_FLOAT,       /* `real`, `suffix` */
    AST_BOOL,        /* `integer` */
    AST_STRING,      /* `string`: adjacent string tokens */
    AST_THIS,        /* */
    AST_PARENTHESES, /* left */
    AST_PREFIX,      /* `op`, left: + - ! ~ ++ -- */
    AST_POSTFIX,     /* `op`, left: ++ -- */
    AST_BINARY,      /* `op`, left, right: arithmetic, comparisons, && and || */
    AST_ASSIGN,      /* `op`, left, right: '=', TOKEN_ADD_ASSIGN and so on */
    AST_COMMA,       /* left, right */
    AST_CONDITIONAL, /* condition, then, otherwise */
    AST_INDEX,       /* left, right */
    AST_MEMBER,      /* left, right: an AST_NAME, as in `a.xy`, `b.Load<uint>`, `d.Base::f` */
    AST_CALL,        /* left: any expression; right[]: the arguments */
    AST_CONSTRUCT,   /* left: an AST_TYPE; right[]: the arguments of `float2(a, b)` */
    AST_CAST,        /* left: an AST_TYPE; right */
    AST_SIZEOF,      /* left: an AST_TYPE or an expression */
    AST_INIT_LIST,   /* left[]: expressions and AST_INIT_LISTs, in braces */

    /* ---- Types ---- */

    /* `type`. `orientation` is that of the #pragma pack_matrix in force. */
    AST_TYPE,
    AST_DECLTYPE,      /* left: an expression */
    AST_AUTO,          /* */
    AST_FUNCTION_TYPE, /* left[]: the AST_TYPEs of the result and the parameters of `R(A, B)` */
    AST_DIMENSION,     /* left?: the length in `[n]` */
    AST_STRUCT,        /* `record`; `is_class`, `is_interface`, `has_body` */
    AST_ENUM,          /* `record`; `is_class` for a scoped one, `has_body` */

    /* ---- Declarations, at any scope ---- */

    /* `declaration`: type, declarators[] (AST_VARIABLE), attributes[]. There are no declarators
     * in `struct S { ... };`. A typedef or a `using X = T;` has QUALIFIER_TYPEDEF in its type, and
     * its declarators name the new types. */
    AST_DECLARATION,
    AST_VARIABLE, /* `variable`; `has_body` if a state block follows it */
    /* `declaration` with one declarator, whose name is NULL if it has none and whose initialiser
     * is the default argument. Among template parameters it is one that takes a value. */
    AST_PARAMETER,
    AST_FUNCTION,        /* `function`; `is_const` for a const method */
    AST_ENUMERATOR,      /* `variable`: name, initializer? */
    AST_BUFFER,          /* `record`: a cbuffer, or with `is_tbuffer` a tbuffer */
    AST_NAMESPACE,       /* `record`: name?, members[] */
    AST_USING,           /* left: the AST_NAME of `using N::x;` */
    AST_USING_NAMESPACE, /* left: an AST_NAME */
    /* left[]: AST_TYPE_PARAMETER and AST_PARAMETER, none in `template <>`. right: an AST_FUNCTION;
     * an AST_DECLARATION of a struct, an alias or a variable; or the AST_TEMPLATE of a member. A
     * specialisation's name has arguments. */
    AST_TEMPLATE,
    /* `variable`: name?, initializer?: the default AST_TYPE. `has_arguments` if it takes a
       template. */
    AST_TYPE_PARAMETER,
    AST_INSTANTIATION, /* left: the declaration in `template struct S<int>;` */
    AST_STATIC_ASSERT, /* left: the condition; right?: an AST_STRING */
    AST_ACCESS,        /* `public:` or its like among members, which is not enforced */

    /* ---- What is said about declarations and statements ---- */

    /* `name`, scope?, arguments[]: `[numthreads(8, 8, 1)]`, or with `is_bracketed_twice`
     * `[[vk::binding(0)]]`. The name keeps the letter case of the source. */
    AST_ATTRIBUTE,
    AST_SEMANTIC,   /* `name` */
    AST_REGISTER,   /* `binding` */
    AST_PACKOFFSET, /* `binding`: letter 'c', number, component */

    /* ---- Statements: declarations and these ---- */

    AST_BLOCK,      /* left[]; also the empty statement. `end` is the closing brace */
    AST_EXPRESSION, /* left */
    AST_ATTRIBUTED, /* left[]: AST_ATTRIBUTE; right: a statement that is not a declaration */
    /* The condition of these four is an expression, or an AST_DECLARATION of one variable. */
    AST_IF,     /* condition, then, otherwise? */
    AST_SWITCH, /* condition, body */
    AST_WHILE,  /* condition, body */
    AST_FOR,    /* start?: AST_DECLARATION or AST_EXPRESSION; condition?, step?, body */
    AST_DO,     /* body, condition */
    /* A label is a statement of its own: the one that it labels is `next`. */
    AST_CASE, /* left?: NULL for `default` */
    AST_BREAK,
    AST_CONTINUE,
    AST_DISCARD,
    AST_RETURN, /* left? */
} AstKind;

typedef enum {
#define QUALIFIER(id, ...) QUALIFIER_BIT_##id,
#include "parser/qualifiers.def"
#undef QUALIFIER
    QUALIFIER_COUNT
} QualifierBit;

/* A set of the QUALIFIER_ constants. */
typedef uint64_t Qualifiers;
#define QUALIFIER(id, ...) static const Qualifiers QUALIFIER_##id = 1ull << QUALIFIER_BIT_##id;
#include "parser/qualifiers.def"
#undef QUALIFIER

/* The spelling of one qualifier of a set that is not empty. */
const char *qualifier_spelling(Qualifiers set);

typedef enum {
    SUFFIX_NONE,
    SUFFIX_U,
    SUFFIX_L, /* on an integer or a float */
    SUFFIX_UL,
    SUFFIX_LL,
    SUFFIX_ULL,
    SUFFIX_H,
    SUFFIX_F,
} NumberSuffix;

typedef struct AstType {
    /* An AST_NAME, AST_STRUCT, AST_ENUM, AST_DECLTYPE, AST_FUNCTION_TYPE or AST_AUTO. `void` is
     * a name, and a lone `unsigned` is the name `uint`. */
    AstNode *specifier;
    Qualifiers qualifiers; /* storage classes too, wherever they stood */
    AstNode *dimensions;   /* [] of a cast, sizeof, alias or template argument: `(float[4])x` */
} AstType;

typedef struct AstDeclaration {
    AstNode *type;
    AstNode *declarators; /* [] */
    AstNode *attributes;  /* [] */
} AstDeclaration;

/* FXC's annotations `<...>` and state blocks are passed over with a warning. */
typedef struct AstVariable {
    AstNode *name;        /* an AST_NAME; it has a scope in `int S::count = 0;` */
    AstNode *dimensions;  /* [] outermost first */
    AstNode *annotations; /* [] AST_SEMANTIC, AST_REGISTER and AST_PACKOFFSET */
    AstNode *initializer; /* ? an expression or an AST_INIT_LIST */
    AstNode *bit_width;   /* ? `uint a : N` has an AST_SEMANTIC instead, as in DXC */
} AstVariable;

typedef struct AstFunction {
    AstNode *name;        /* an AST_NAME; "operator" for a conversion to `result` */
    AstNode *result;      /* an AST_TYPE, which also holds `static`, `export` and so on */
    AstNode *dimensions;  /* [] of a result that is an array: `float f()[2]` */
    AstNode *parameters;  /* [] AST_PARAMETER; none for `(void)` */
    AstNode *annotations; /* [] */
    AstNode *attributes;  /* [] */
    AstNode *body;        /* ? an AST_BLOCK */
} AstFunction;

/* Whatever has a name and members in braces. */
typedef struct AstRecord {
    AstNode *name;        /* ? an AST_NAME */
    AstNode *bases;       /* [] AST_TYPE: of a struct, or an enum's underlying type */
    AstNode *members;     /* [] declarations, or AST_ENUMERATORs */
    AstNode *annotations; /* [] of a cbuffer or tbuffer */
    AstNode *attributes;  /* [] */
} AstRecord;

/* `register(ps_5_0, t3[1], space2)` or `packoffset(c3.y)`. */
typedef struct AstBinding {
    Name *profile; /* ? */
    char letter;   /* in lower case; 0 in `register(space1)` */
    bool has_space;
    uint8_t component; /* 0 to 3 */
    uint32_t number, space;
    AstNode *offset; /* ? the expression in brackets, which is added to the number */
} AstBinding;

struct AstNode {
    AstKind kind : 8;
    union {
        uint8_t op;          /* a TokenKind */
        uint8_t orientation; /* an Orientation */
        struct {
            uint8_t suffix : 3; /* a NumberSuffix */
            bool is_decimal : 1;
        };
        struct {
            bool has_arguments : 1, has_body : 1, is_class : 1, is_interface : 1;
            bool is_const : 1, is_tbuffer : 1, is_bracketed_twice : 1;
        };
    };
    uint16_t height; /* the levels of the tree below it; at most LIMIT_TREE_HEIGHT */
    SourceLoc loc;
    AstNode *next;
    union {
        uint64_t integer;
        double real;
        struct {
            const Token *tokens;
            uint32_t count;
        } string;
        struct {
            Name *name;
            AstNode *scope, *arguments;
        };
        struct {
            AstNode *left;
            union {
                AstNode *right;
                SourceLoc end;
            };
        };
        struct {
            AstNode *condition;
            union {
                AstNode *then, *body;
            };
            union {
                AstNode *otherwise, *step;
            };
            AstNode *start;
        };
        AstType type;
        AstDeclaration declaration;
        AstVariable variable;
        AstFunction function;
        AstRecord record;
        AstBinding binding;
    };
};

/* Declares `node` as each node of a list in turn. */
#define AST_EACH(node, list) for (const AstNode *node = (list); node; node = node->next)

static inline uint32_t ast_count(const AstNode *list) {
    uint32_t count = 0;
    for (; list; list = list->next)
        count++;
    return count;
}

/* NULL if the list is too short. */
static inline const AstNode *ast_nth(const AstNode *list, uint32_t index) {
    for (; list && index; index--)
        list = list->next;
    return list;
}

/* As in DXC, a character is a signed byte that is widened to a uint. */
static inline uint32_t character_value(char character) {
    return (uint32_t)(int8_t)character;
}

/* The text of an AST_STRING, joined, without its quotes and with its escapes resolved. */
Name *ast_string_text(Compiler *c, const AstNode *string);
