#include "model/dump.h"

#include "model/builtins/info.h"
#include "model/resource.h"

#include <inttypes.h>

typedef struct Dump {
    Compiler *c;
    Buffer out;
    VEC(const Function *) functions; /* in the order in which they were first named */
    bool *is_listed;                 /* by Function.id */
} Dump;

static const char OPERATORS[][3] = {
    [OP_NEGATE] = "-",
    [OP_NOT] = "!",
    [OP_COMPLEMENT] = "~",
    [OP_ADD] = "+",
    [OP_SUBTRACT] = "-",
    [OP_MULTIPLY] = "*",
    [OP_DIVIDE] = "/",
    [OP_REMAINDER] = "%",
    [OP_SHIFT_LEFT] = "<<",
    [OP_SHIFT_RIGHT] = ">>",
    [OP_AND] = "&",
    [OP_OR] = "|",
    [OP_XOR] = "^",
    [OP_LESS] = "<",
    [OP_LESS_EQUAL] = "<=",
    [OP_GREATER] = ">",
    [OP_GREATER_EQUAL] = ">=",
    [OP_EQUAL] = "==",
    [OP_NOT_EQUAL] = "!=",
};

static const char PASSINGS[][10] = {
    [PASS_IN] = "in", [PASS_OUT] = "out", [PASS_INOUT] = "inout", [PASS_REFERENCE] = "reference"};

static void list_function(Dump *d, const Function *function) {
    if (!d->is_listed[function->id])
        VEC_PUSH(&d->c->arena, d->functions, function);
    d->is_listed[function->id] = true;
}

static void start_line(Dump *d, int depth) {
    buffer_print(&d->out, "%*s", 2 * depth, "");
}

static void end_with_type(Dump *d, const Type *type) {
    buffer_print(&d->out, " : %s\n", type_name(d->c, type));
}

static const char *text_of(const Name *name) {
    return name ? name->text : "(unnamed)";
}

static void print_constant(Buffer *out, const Expr *expr) {
    if (type_family(expr->type) == FAMILY_FLOAT)
        buffer_print(out, "constant %.17g", expr->constant.real);
    else if (type_family(expr->type) == FAMILY_SIGNED)
        buffer_print(out, "constant %" PRId64, expr->constant.integer);
    else
        buffer_print(out, "constant %" PRIu64, expr->constant.bits);
}

static void print_swizzle(Buffer *out, const Expr *expr) {
    buffer_print(out, "swizzle");
    for (uint32_t i = 0; i < expr->swizzle.count; i++)
        buffer_print(out, " %u", expr->swizzle.lanes[i]);
}

static void print_kind(Buffer *out, const Expr *expr) {
    const char *op = OPERATORS[expr->op];
    switch (expr->kind) {
    case EXPR_ERROR: buffer_print(out, "error"); break;
    case EXPR_CONSTANT: print_constant(out, expr); break;
    case EXPR_STRING: buffer_print(out, "string"); break;
    case EXPR_VAR: buffer_print(out, "var %s", text_of(expr->var->name)); break;
    case EXPR_FIELD: buffer_print(out, "field %s", text_of(expr->field->name)); break;
    case EXPR_INDEX: buffer_print(out, "index"); break;
    case EXPR_SWIZZLE: print_swizzle(out, expr); break;
    case EXPR_CONTENTS: buffer_print(out, "contents"); break;
    case EXPR_ELEMENT: buffer_print(out, "element"); break;
    case EXPR_HEAP: buffer_print(out, "heap"); break;
    case EXPR_CONVERT: buffer_print(out, "convert"); break;
    case EXPR_COMPOSE: buffer_print(out, "compose"); break;
    case EXPR_UNARY: buffer_print(out, "unary %s", op); break;
    case EXPR_BINARY: buffer_print(out, "binary %s", op); break;
    case EXPR_LOGICAL: buffer_print(out, "logical %s%s", op, op); break;
    case EXPR_CONDITIONAL: buffer_print(out, "conditional"); break;
    case EXPR_SELECT: buffer_print(out, "select"); break;
    case EXPR_ASSIGN: buffer_print(out, "assign"); break;
    case EXPR_UPDATE:
        buffer_print(out, "%s %s=", expr->is_postfix ? "postfix" : "update", op);
        break;
    case EXPR_COMMA: buffer_print(out, "comma"); break;
    case EXPR_CALL: buffer_print(out, "call %s", expr->function->name->text); break;
    case EXPR_BUILTIN: buffer_print(out, "builtin %s", builtin_info[expr->builtin.id].name); break;
    }
}

static void print_expr(Dump *d, const Expr *expr, int depth) {
    if (!expr)
        return;
    if (expr->kind == EXPR_CALL)
        list_function(d, expr->function);
    start_line(d, depth);
    print_kind(&d->out, expr);
    end_with_type(d, expr->type);
    for (uint32_t i = 0; i < expr->operand_count; i++)
        print_expr(d, expr->operands[i], depth + 1);
}

static void print_var(Dump *d, const char *role, const Var *var, int depth) {
    start_line(d, depth);
    buffer_print(&d->out, "%s %s", role, text_of(var->name));
    end_with_type(d, var->type);
    print_expr(d, var->init, depth + 1);
}

static const char *keyword_of(const Stmt *stmt) {
    switch (stmt->kind) {
    case STMT_BLOCK: return "block";
    case STMT_DECLARE: return "declare";
    case STMT_EXPR: return "expression";
    case STMT_IF: return "if";
    case STMT_LOOP: return stmt->tests_last ? "do" : "loop";
    case STMT_SWITCH: return "switch";
    case STMT_CASE: return stmt->expr ? "case" : "default";
    case STMT_BREAK: return "break";
    case STMT_CONTINUE: return "continue";
    case STMT_RETURN: return "return";
    case STMT_DISCARD: return "discard";
    }
    return NULL;
}

static void print_stmt(Dump *d, const Stmt *stmt, int depth) {
    if (!stmt)
        return;
    if (stmt->kind == STMT_DECLARE) {
        print_var(d, keyword_of(stmt), stmt->var, depth);
        return;
    }
    start_line(d, depth);
    buffer_print(&d->out, "%s\n", keyword_of(stmt));
    print_expr(d, stmt->expr, depth + 1);
    if (stmt->kind == STMT_IF) {
        print_stmt(d, stmt->body, depth + 1);
        print_stmt(d, stmt->otherwise, depth + 1);
    } else if (stmt->kind == STMT_LOOP) {
        print_stmt(d, stmt->body, depth + 1);
        print_expr(d, stmt->step, depth + 1);
    } else if (stmt->kind == STMT_BLOCK || stmt->kind == STMT_SWITCH) {
        VEC_EACH (inner, stmt->statements)
            print_stmt(d, *inner, depth + 1);
    }
}

static void print_function(Dump *d, const Function *function) {
    buffer_print(&d->out, "function %s", function->name->text);
    end_with_type(d, function->result);
    VEC_EACH (parameter, function->parameters)
        print_var(d, PASSINGS[(*parameter)->passing], *parameter, 1);
    print_stmt(d, function->body, 1);
}

static void print_resource(Dump *d, const Resource *resource) {
    buffer_print(&d->out, "resource %s", resource->name->text);
    if (resource->has_register)
        buffer_print(&d->out, " %c%u", resource_class_letter(resource_class(resource)),
                     resource->lower_bound);
    if (resource->has_space)
        buffer_print(&d->out, " space%u", resource->space);
    end_with_type(d, resource->declared);
    if (!resource->is_block)
        return;
    VEC_EACH (field, resource->type->element->record->fields) {
        buffer_print(&d->out, "  member %s at %u", text_of(field->name), field->cbuffer_offset);
        end_with_type(d, field->type);
    }
}

const char *program_dump(Compiler *c, const Program *program) {
    Dump d = {
        c, {.arena = &c->arena}, .is_listed = NEW_ARRAY(&c->arena, bool, program->function_count)};
    VEC_EACH (entry, program->entries)
        list_function(&d, entry->function);
    VEC_EACH (resource, program->resources)
        print_resource(&d, *resource);
    VEC_EACH (var, program->statics)
        print_var(&d, "static", *var, 0);
    for (uint32_t i = 0; i < d.functions.count; i++)
        print_function(&d, d.functions.items[i]);
    return buffer_text(&d.out);
}
