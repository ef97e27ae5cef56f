/* The steps of checking a translation unit. */
#include "sema/sema.h"
#include "sema/differences/differences.h"

#include "sema/analysis/requested.h"
#include "sema/constructs.h"
#include "sema/decl/orientation.h"
#include "sema/interface/library.h"
#include "sema/interface/member_order/member_order.h"
#include "sema/interface/uniform.h"
#include "sema/templates/template.h"

Sema *sema_new(Compiler *c) {
    Sema *s = NEW(&c->arena, Sema);
    s->c = c;
    s->arena = &c->arena;
    s->options = c->options;
    s->program = NEW(s->arena, Program);
    s->uniforms = uniforms_new(c, s->program);
    s->globals = s->at.scope = scope_new(s, SCOPE_GLOBAL, NULL);
    watch_conversions(s);
    return s;
}

void sema_check(Sema *s, const AstNode *declarations) {
    check_declarations(s, declarations);
}

const Program *sema_finish(Sema *s, Tokens tokens) {
    Compiler *c = s->c;
    check_entries(s);
    check_demanded_bodies(s);
    order_statics(s);
    if (!c->error_count)
        warn_of_unused_globals(s, tokens);
    if (!c->error_count)
        uniforms_finish(s->uniforms);
    if (!c->error_count)
        warn_of_ignored_orientations(s);
    if (!c->error_count)
        check_reached_functions(s);
    if (!c->error_count)
        warn_of_differences(s);
    if (!c->error_count)
        order_member_objects(s);
    if (!c->error_count && s->options->stage == STAGE_LIBRARY)
        library_finish(s);
    return s->program;
}
