#include "codegen/emit/stmt.h"

#include "codegen/builder/instruction.h"
#include "codegen/builder/simplify.h"
#include "codegen/emit/breakable.h"
#include "codegen/emit/call.h"
#include "codegen/emit/environment.h"

/* DXIL's numbers. */
enum { CONTROL_BRANCH = 1, CONTROL_FLATTEN = 2, CONTROL_FORCE_CASE = 5 };

void emit_hints(const Emitter *e, const Stmt *stmt, LLVMValueRef branch) {
    uint32_t hints[2], count = 0;
    if (stmt->forces_case)
        hints[count++] = CONTROL_FORCE_CASE;
    if (stmt->hint ? stmt->hint == HINT_BRANCH : e->c->options->prefer_branches)
        hints[count++] = CONTROL_BRANCH;
    else if (stmt->hint ? stmt->hint == HINT_FLATTEN : e->c->options->avoid_branches)
        hints[count++] = CONTROL_FLATTEN;
    if (count)
        ir_set_metadata(branch, METADATA_BRANCH_HINT, hints, count);
}

/* A chain of `else if` has one end. */
static void emit_if(Emitter *e, const Stmt *stmt) {
    Builder *b = e->b;
    Block *after = flow_new_block(b);
    for (; stmt && stmt->kind == STMT_IF; stmt = stmt->otherwise) {
        Block *then = flow_new_block(b), *otherwise = stmt->otherwise ? flow_new_block(b) : after;
        emit_branch(e, stmt->expr, then, otherwise, stmt);
        if (flow_enter(b, then))
            emit_stmt(e, stmt->body);
        flow_jump(b, after);
        if (otherwise == after || !flow_enter(b, otherwise))
            break;
    }
    if (b->is_reachable)
        emit_stmt(e, stmt);
    flow_enter(b, after);
}

/* A block for each of the switch's statements that is a label; labels in a row share theirs. */
static Block **label_blocks(Emitter *e, const Stmt *stmt, Block **otherwise) {
    Block **blocks = NEW_ARRAY(&e->c->arena, Block *, stmt->statements.count);
    for (uint32_t i = 0; i < stmt->statements.count; i++) {
        const Stmt *label = stmt->statements.items[i];
        if (label->kind != STMT_CASE)
            continue;
        blocks[i] = i && blocks[i - 1] ? blocks[i - 1] : flow_new_block(e->b);
        if (!label->expr)
            *otherwise = blocks[i];
    }
    return blocks;
}

/* Leaves out the labels that the value's bits rule out. If the others cover all that it can be, the
 * last one takes the place of `otherwise`. */
static void emit_dispatch(Emitter *e, const Stmt *stmt, LLVMValueRef value, Block *const *blocks,
                          Block *otherwise) {
    VEC(Case) cases = {0};
    value = ir_defined(value);
    uint64_t possible = possible_bits(value);
    for (uint32_t i = 0; i < stmt->statements.count; i++) {
        const Expr *label = blocks[i] ? stmt->statements.items[i]->expr : NULL;
        LLVMValueRef constant = label ? const_bits(LLVMTypeOf(value), label->constant.bits) : NULL;
        if (constant == value)
            otherwise = blocks[i];
        else if (constant && !ir_is_int(value) && !(possible_bits(constant) & ~possible))
            VEC_PUSH(&e->c->arena, cases, (Case){constant, blocks[i]});
    }
    if (cases.count > 1 && cases.count - 1 == all_bits(__builtin_popcountll(possible)))
        otherwise = cases.items[--cases.count].target;
    if (cases.count)
        emit_hints(e, stmt, flow_switch(e->b, value, otherwise, cases.items, cases.count));
    else
        flow_jump(e->b, otherwise);
}

static bool declares_local(const Stmt *stmt) {
    return stmt->kind == STMT_DECLARE && stmt->var->storage == STORAGE_LOCAL;
}

/* A jump to a label may pass a declaration, so those of the switch itself come before it. */
static void emit_switch(Emitter *e, const Stmt *stmt) {
    Builder *b = e->b;
    LLVMValueRef value = emit_expr(e, stmt->expr).scalars[0];
    VEC_EACH (inner, stmt->statements)
        if (declares_local(*inner))
            env_create(e, (*inner)->var);
    Exits *outer = e->exits, exits = {flow_new_block(b), outer ? outer->on_continue : NULL};
    Block *otherwise = exits.on_break, **blocks = label_blocks(e, stmt, &otherwise);
    emit_dispatch(e, stmt, value, blocks, otherwise);

    e->exits = &exits;
    for (uint32_t i = 0; i < stmt->statements.count; i++) {
        const Stmt *inner = stmt->statements.items[i];
        if (blocks[i] && !(i && blocks[i] == blocks[i - 1]))
            flow_enter(b, blocks[i]);
        if (!b->is_reachable)
            continue;
        if (declares_local(inner))
            env_reset(e, inner->var);
        else
            emit_stmt(e, inner);
    }
    e->exits = outer;
    flow_enter(b, exits.on_break);
}

void emit_stmt(Emitter *e, const Stmt *stmt) {
    Builder *b = e->b;
    b->loc = stmt->loc;
    builder_step(b);
    switch (stmt->kind) {
    case STMT_BLOCK:
        for (uint32_t i = 0; i < stmt->statements.count && b->is_reachable; i++)
            emit_stmt(e, stmt->statements.items[i]);
        break;
    case STMT_DECLARE: env_declare(e, stmt->var); break;
    case STMT_EXPR: emit_expr(e, stmt->expr); break;
    case STMT_IF: emit_if(e, stmt); break;
    case STMT_LOOP: emit_breakable(e, stmt, emit_loop); break;
    case STMT_SWITCH: emit_breakable(e, stmt, emit_switch); break;
    case STMT_CASE: break;
    case STMT_BREAK: flow_jump(b, e->exits->on_break); break;
    case STMT_CONTINUE: emit_continue(e); break;
    case STMT_RETURN: emit_return(e, stmt->expr); break;
    /* The lane goes on as a helper, for the sake of its neighbours' derivatives. */
    case STMT_DISCARD: BUILD_DX_OP(b, DX_DISCARD, NULL, const_bool(b, true)); break;
    }
}
