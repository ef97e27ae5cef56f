/* Chooses among the functions of one name, as DXC does: by the sum of their arguments' scores. */
#include "sema/templates/template.h"

enum { CANDIDATES_SHOWN = 8 };

/* For a function that would write to a mere value. If it wins, the error can say just that. */
static const Score LAST_RESORT = (Score)1 << 63;

static bool takes_count(const Routine *routine, uint32_t count) {
    uint32_t given = count + routine->has_this, wanted = routine->function.parameters.count;
    return given == wanted ||
           (given < wanted && routine->defaults && routine->defaults[given].node);
}

static Score score_parameter(Sema *s, const Routine *routine, Operands arguments, uint32_t index) {
    const Var *parameter = routine->function.parameters.items[index + routine->has_this];
    if (parameter->type->kind == TYPE_ERROR)
        return 0;
    return score_argument(s, arguments.items[index], parameter->type, parameter->passing);
}

static Score score_routine(Sema *s, const Routine *routine, Operands arguments) {
    if (!routine || !takes_count(routine, arguments.count))
        return NOT_VIABLE;
    Score total = 0;
    for (uint32_t i = 0; i < arguments.count; i++) {
        Score score = score_parameter(s, routine, arguments, i);
        if (score == NOT_VIABLE)
            return score;
        total += score;
        Passing passing = routine->function.parameters.items[i + routine->has_this]->passing;
        if ((passing & PASS_OUT) && !can_receive_output(arguments.items[i]))
            total |= LAST_RESORT;
    }
    return total;
}

static Prototype signature_of(Sema *s, const Call *call) {
    const Type **types = NEW_ARRAY(s->arena, const Type *, call->arguments.count);
    for (uint32_t i = 0; i < call->arguments.count; i++)
        types[i] = call->arguments.items[i]->type;
    return (Prototype){call->loc, call->template_name, types, call->arguments.count};
}

static Routine *routine_for(Sema *s, const Call *call, const Overload *overload, Trial *trial) {
    if (overload->routine)
        return call->template_name ? NULL : overload->routine;
    Prototype wanted = signature_of(s, call);
    return instantiate_signature(s, overload->template, &wanted, trial);
}

/* Among equal scores the lowest wins: a plain function before a template, then one that is not
 * const, then one that is not a global which only a vector's namespace brings into sight. */
static int rank_of(Candidate candidate) {
    return 4 * (candidate.template != NULL) + 2 * candidate.routine->is_const +
           (candidate.routes == BY_BUILTIN_TYPE);
}

typedef struct {
    Candidates best; /* all of one score and rank */
    Score score;
} Contest;

static void compete(Sema *s, Contest *contest, Candidate candidate, Score score) {
    if (score == NOT_VIABLE || score > contest->score)
        return;
    int lead = score < contest->score ? 1 : rank_of(contest->best.items[0]) - rank_of(candidate);
    if (lead < 0)
        return;
    if (lead > 0)
        contest->best.count = 0;
    VEC_EACH (known, contest->best)
        if (known->routine == candidate.routine)
            return;
    contest->score = score;
    VEC_PUSH(s->arena, contest->best, candidate);
}

static bool is_declared_after(Sema *s, const Overload *overload, SourceLoc loc) {
    const AstNode *declaration = overload->routine
                                     ? overload->routine->declaration
                                     : overload->template->declarations.items[0]->right;
    return is_beyond_horizon(s, loc, declaration->loc);
}

static Choice choose_among(Sema *s, const Call *call, bool hides_later) {
    Candidate room[2];
    Contest contest = {{room, 0, COUNT_OF(room)}, NOT_VIABLE};
    VEC_EACH (set, call->sets) {
        bool may_hide = hides_later && (set->routes == BY_NAME || !call->is_dependent) &&
                        set->symbol->scope->kind != SCOPE_RECORD;
        for (const Overload *at = set->symbol->overloads; at; at = at->next) {
            if (may_hide && is_declared_after(s, at, call->loc))
                continue;
            Routine *routine = routine_for(s, call, at, &(Trial){0});
            compete(s, &contest, (Candidate){routine, at->template, set->routes},
                    score_routine(s, routine, call->arguments));
        }
    }
    if (contest.best.count > 1 && contest.best.items[0].template) {
        Prototype wanted = signature_of(s, call);
        return choose_most_specialized(s, contest.best, &wanted);
    }
    return (Choice){contest.best.count ? contest.best.items[0].routine : NULL,
                    contest.best.count > 1 ? contest.best.items[1].routine : NULL};
}

/* A template is checked late, but as in C++ it sees the functions that were declared after it only
 * through the types of arguments that depend on its parameters. Unless SFINAE asks, the others are
 * a last resort. */
Choice choose_overload(Sema *s, const Call *call) {
    bool is_late = sema_is_late(s);
    Choice choice = choose_among(s, call, is_late);
    return choice.routine || !is_late || s->at.trial ? choice : choose_among(s, call, false);
}

static void explain_candidate(Sema *s, const Call *call, const Overload *overload) {
    Trial trial = {.wants_reason = true};
    const Routine *routine = routine_for(s, call, overload, &trial);
    if (!routine && overload->routine) {
        sema_note(s, overload->routine->function.loc, "this candidate is not a template");
        return;
    }
    if (!routine) {
        sema_note(s, template_declared_name(overload->template->node)->loc,
                  "this template does not fit: %s", trial.reason ? trial.reason : "it has errors");
        return;
    }
    const char *signature = routine_signature(s, routine);
    if (!takes_count(routine, call->arguments.count)) {
        sema_note(s, routine->function.loc, "the candidate '%s' does not take %u argument%s",
                  signature, call->arguments.count, call->arguments.count == 1 ? "" : "s");
        return;
    }
    uint32_t bad = 0;
    while (score_parameter(s, routine, call->arguments, bad) != NOT_VIABLE)
        bad++;
    sema_note(s, routine->function.loc, "the candidate '%s' cannot take a '%s' as argument %u",
              signature, type_name(s->c, call->arguments.items[bad]->type), bad + 1);
}

static const char *argument_types(Sema *s, Operands arguments) {
    Buffer text = {.arena = s->arena};
    for (uint32_t i = 0; i < arguments.count; i++)
        buffer_print(&text, "%s%s", i ? ", " : "", type_name(s->c, arguments.items[i]->type));
    return buffer_text(&text);
}

void report_choice(Sema *s, const Call *call, Choice choice) {
    const char *types = argument_types(s, call->arguments);
    if (choice.routine) {
        sema_error(s, call->loc, "the call to '%s(%s)' is ambiguous", call->name->text, types);
        const Routine *both[] = {choice.rival, choice.routine};
        for (uint32_t i = 0; i < COUNT_OF(both); i++)
            sema_note(s, both[i]->function.loc, "one candidate is '%s'",
                      routine_signature(s, both[i]));
        return;
    }
    sema_error(s, call->loc, "no matching function for the call to '%s(%s)'", call->name->text,
               types);
    uint32_t shown = 0;
    VEC_EACH (set, call->sets)
        for (const Overload *overload = set->symbol->overloads; overload; overload = overload->next)
            if (shown++ < CANDIDATES_SHOWN)
                explain_candidate(s, call, overload);
}
