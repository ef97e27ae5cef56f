/* Decides which diagnostics are reported, and as what. */
#include "support/diagnostics.h"

#include "support/limits.h"
#include "support/map.h"
#include "support/source.h"

#include <string.h>

enum { MAX_NAME = 48 };

static const struct {
    char name[MAX_NAME];
    bool is_on_by_default, is_in_dxc;
} WARNINGS[] = {
#define WARNING(id, ...) {__VA_ARGS__},
#include "support/warnings.def"
#undef WARNING
};

/* DXC's names that stand for several warnings. */
static const struct {
    char group[16], member[MAX_NAME];
} GROUPS[] = {
#define GROUP(...) {__VA_ARGS__},
#include "support/warning_groups.def"
#undef GROUP
};

/* A bit for each Warning. The arena aligns to no more than this. */
typedef unsigned __int128 Warnings __attribute__((aligned(8)));
_Static_assert(WARNING_COUNT <= 128, "each warning needs a bit");

/* How each warning is treated from one place in the source on. */
typedef struct Policy {
    SourceLoc start;
    bool warnings_are_errors;
    Warnings on, always_errors, never_errors;
} Policy;

typedef struct Diagnostics {
    VEC(Policy) policies; /* the command line's, then one for each pragma */
    VEC(Policy) pushed;
    Warnings ever_on;
    Messages messages;
    BytesMap reported;
    uint32_t warning_count;
    bool drops_notes;
} Diagnostics;

/* DXC has hundreds of warnings that we lack, so an unknown name stands for none. */
static Warnings warnings_named(const char *name) {
    Warnings named = strcmp(name, "everything") ? 0 : ~(Warnings)0;
    for (Warning warning = 0; warning < WARNING_COUNT; warning++)
        named |= (Warnings)!strcmp(name, WARNINGS[warning].name) << warning;
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++)
        if (!strcmp(GROUPS[i].group, name))
            named |= warnings_named(GROUPS[i].member);
    return named;
}

static void set_members(Warnings *set, Warnings warnings, bool are_members) {
    *set = are_members ? *set | warnings : *set & ~warnings;
}

static void set_promotion(Policy *policy, Warnings warnings, bool are_errors) {
    set_members(&policy->always_errors, warnings, are_errors);
    set_members(&policy->never_errors, warnings, !are_errors);
}

/* One of NAME, no-NAME, error=NAME, no-error=NAME, error and no-error. */
static void apply_option(Policy *policy, const char *option) {
    bool is_negated = text_take_prefix(&option, "no-");
    if (!strcmp(option, "error"))
        policy->warnings_are_errors = !is_negated;
    bool is_promotion = text_take_prefix(&option, "error=");
    Warnings named = warnings_named(option);
    if (is_promotion)
        set_promotion(policy, named, !is_negated);
    if (!is_promotion || !is_negated)
        set_members(&policy->on, named, !is_negated);
}

static void start_policy(Compiler *c, Policy policy, SourceLoc loc) {
    policy.start = loc;
    c->diagnostics->ever_on |= policy.on;
    VEC_PUSH(&c->arena, c->diagnostics->policies, policy);
}

static Diagnostics *diagnostics_of(Compiler *c) {
    if (c->diagnostics)
        return c->diagnostics;
    Policy policy = {.warnings_are_errors = c->options->warnings_are_errors};
    for (Warning warning = 0; warning < WARNING_COUNT; warning++)
        policy.on |= (Warnings)WARNINGS[warning].is_on_by_default << warning;
    policy.always_errors = (Warnings)1 << WARN_RETURN_TYPE; /* as in DXC */
    VEC_EACH (option, c->options->warnings)
        apply_option(&policy, *option);
    c->diagnostics = NEW(&c->arena, Diagnostics);
    start_policy(c, policy, NO_LOC);
    return c->diagnostics;
}

void diag_pragma_set(Compiler *c, SourceLoc loc, const char *name, Severity severity) {
    Policy policy = VEC_LAST(diagnostics_of(c)->policies);
    Warnings named = warnings_named(name);
    set_members(&policy.on, named, severity != SEVERITY_IGNORED);
    set_promotion(&policy, named, severity == SEVERITY_ERROR);
    start_policy(c, policy, loc);
}

void diag_pragma_push(Compiler *c) {
    Diagnostics *diagnostics = diagnostics_of(c);
    VEC_PUSH(&c->arena, diagnostics->pushed, VEC_LAST(diagnostics->policies));
}

bool diag_pragma_pop(Compiler *c, SourceLoc loc) {
    Diagnostics *diagnostics = diagnostics_of(c);
    if (!diagnostics->pushed.count)
        return false;
    start_policy(c, diagnostics->pushed.items[--diagnostics->pushed.count], loc);
    return true;
}

bool diag_has_pragmas(Compiler *c) {
    return diagnostics_of(c)->policies.count > 1;
}

static const Policy *policy_at(Compiler *c, SourceLoc loc) {
    const Diagnostics *diagnostics = diagnostics_of(c);
    uint32_t low = 0;
    for (uint32_t high = loc ? diagnostics->policies.count : 1; high - low > 1;) {
        uint32_t middle = low + (high - low) / 2;
        if (source_is_before(c, loc, diagnostics->policies.items[middle].start))
            high = middle;
        else
            low = middle;
    }
    return &diagnostics->policies.items[low];
}

static Severity severity_at(Compiler *c, Warning warning, SourceLoc loc) {
    const Policy *policy = policy_at(c, loc);
    Warnings bit = (Warnings)1 << warning;
    if (!(policy->on & bit))
        return SEVERITY_IGNORED;
    if (policy->always_errors & bit)
        return SEVERITY_ERROR;
    if (c->options->no_warnings)
        return SEVERITY_IGNORED;
    /* A build that passes -WX under DXC must pass here. */
    if (policy->warnings_are_errors && WARNINGS[warning].is_in_dxc && !(policy->never_errors & bit))
        return SEVERITY_ERROR;
    return c->diagnostics->warning_count < LIMIT_WARNINGS ? SEVERITY_WARNING : SEVERITY_IGNORED;
}

bool diag_is_enabled(Compiler *c, Warning warning, SourceLoc loc) {
    return severity_at(c, warning, loc) != SEVERITY_IGNORED;
}

bool diag_is_ever_enabled(Compiler *c, Warning warning) {
    return diagnostics_of(c)->ever_on >> warning & 1;
}

static bool is_repeat(Compiler *c, Message message) {
    const char *key = arena_format(&c->arena, "%u %d %s", message.loc, message.kind, message.text);
    void **slot = bytes_map_slot(&c->arena, &c->diagnostics->reported, key, strlen(key));
    bool was_reported = *slot;
    *slot = c;
    return was_reported;
}

DiagnosticsMark diag_mark(Compiler *c) {
    Diagnostics *diagnostics = diagnostics_of(c);
    return (DiagnosticsMark){diagnostics->messages.count, c->error_count,
                             diagnostics->warning_count};
}

void diag_roll_back(Compiler *c, DiagnosticsMark mark) {
    c->diagnostics->messages.count = mark.message_count;
    c->error_count = mark.error_count;
    c->diagnostics->warning_count = mark.warning_count;
    c->diagnostics->reported = (BytesMap){0};
}

Messages diag_take_back(Compiler *c, DiagnosticsMark mark) {
    Messages taken = {0}, all = c->diagnostics->messages;
    for (uint32_t i = mark.message_count; i < all.count; i++)
        VEC_PUSH(&c->arena, taken, all.items[i]);
    diag_roll_back(c, mark);
    return taken;
}

bool diag_has_messages(Compiler *c) {
    return diagnostics_of(c)->messages.count > 0;
}

Messages diag_messages(Compiler *c) {
    return diagnostics_of(c)->messages;
}

Bytes diag_render(Compiler *c) {
    Buffer text = {.arena = &c->arena};
    VEC_EACH (message, diagnostics_of(c)->messages)
        message_print(c, &text, message);
    return buffer_text_bytes(&text);
}

static void add_message(Compiler *c, Message message) {
    Diagnostics *diagnostics = diagnostics_of(c);
    VEC_PUSH(&c->arena, diagnostics->messages, message);
}

void diag_stop(Compiler *c) {
    longjmp(c->on_fatal, 1);
}

static _Noreturn void report_fatal(Compiler *c, SourceLoc loc, const char *text) {
    add_message(c, (Message){MESSAGE_ERROR, loc, text});
    c->error_count++;
    diag_stop(c);
}

static void report(Compiler *c, Message message) {
    Diagnostics *diagnostics = diagnostics_of(c);
    MessageKind kind = message.kind;
    diagnostics->drops_notes = is_repeat(c, message);
    if (diagnostics->drops_notes)
        return;
    if (kind == MESSAGE_ERROR && c->error_count == LIMIT_ERRORS)
        report_fatal(c, message.loc, "too many errors; stopping here");
    add_message(c, message);
    c->error_count += kind == MESSAGE_ERROR;
    if (kind == MESSAGE_WARNING && ++diagnostics->warning_count == LIMIT_WARNINGS)
        add_message(c, (Message){MESSAGE_NOTE, NO_LOC, "further warnings are not shown"});
}

void diag_repeat(Compiler *c, Messages warnings) {
    Diagnostics *diagnostics = diagnostics_of(c);
    VEC_EACH (message, warnings) {
        if (message->kind == MESSAGE_NOTE && !diagnostics->drops_notes)
            add_message(c, *message);
        else if (message->kind != MESSAGE_NOTE && diagnostics->warning_count < LIMIT_WARNINGS)
            report(c, *message);
        else
            diagnostics->drops_notes = true;
    }
}

/* Declares `text` as a Buffer that holds the formatted arguments of the calling function. */
#define FORMAT_ARGUMENTS(text, format)       \
    Buffer text = {.arena = &c->arena};      \
    va_list arguments;                       \
    va_start(arguments, format);             \
    buffer_vprint(&text, format, arguments); \
    va_end(arguments)

void diag_error(Compiler *c, SourceLoc loc, const char *format, ...) {
    FORMAT_ARGUMENTS(text, format);
    report(c, (Message){MESSAGE_ERROR, loc, buffer_text(&text)});
}

void diag_warning(Compiler *c, Warning warning, SourceLoc loc, const char *format, ...) {
    Severity severity = severity_at(c, warning, loc);
    if (severity == SEVERITY_IGNORED) {
        c->diagnostics->drops_notes = true;
        return;
    }
    MessageKind kind = severity == SEVERITY_ERROR ? MESSAGE_ERROR : MESSAGE_WARNING;
    FORMAT_ARGUMENTS(text, format);
    report(c, (Message){kind, loc, buffer_text(&text), WARNINGS[warning].name});
}

void diag_note(Compiler *c, SourceLoc loc, const char *format, ...) {
    if (diagnostics_of(c)->drops_notes)
        return;
    FORMAT_ARGUMENTS(text, format);
    add_message(c, (Message){MESSAGE_NOTE, loc, buffer_text(&text)});
}

void diag_fatal(Compiler *c, SourceLoc loc, const char *format, ...) {
    FORMAT_ARGUMENTS(text, format);
    report_fatal(c, loc, buffer_text(&text));
}

void diag_out_of_stack(Compiler *c, SourceLoc loc) {
    c->is_out_of_stack = true;
    report_fatal(c, loc, "calls or initialisers are nested too deeply to be inlined");
}
