/* Finds the entries, and checks their attributes. */
#include "dxil/models.h"
#include "sema/constructs.h"
#include "sema/decl/function.h"
#include "sema/interface/library.h"
#include "sema/interface/signature.h"
#include "support/source.h"

#include <inttypes.h>
#include <string.h>

enum {
    MAX_THREADS = 1024,
    MAX_THREADS_Z = 64,
    MIN_WAVE_SIZE = 4,
    MAX_WAVE_SIZE = 128,
    MAX_CLIP_PLANES = 6,
};

/* The attributes that DXC allows only on the entries of some stages. In a library, it takes some to
 * mean an entry even without [shader], and passes over others. */
static const struct {
    char name[sizeof "outputcontrolpoints"];
    Stages stages;
    enum { IMPLIES_STAGE, PASSED_OVER, CHECKED } in_library;
} stage_attributes[] = {
    {"clipplanes", IN_VERTEX, IMPLIES_STAGE},
    {"earlydepthstencil", IN_PIXEL, IMPLIES_STAGE},
    {"maxvertexcount", IN_GEOMETRY, IMPLIES_STAGE},
    {"instance", IN_GEOMETRY, IMPLIES_STAGE},
    {"patchconstantfunc", IN_HULL, IMPLIES_STAGE},
    {"domain", IN_HULL | IN_DOMAIN, IMPLIES_STAGE},
    {"maxtessfactor", IN_HULL, PASSED_OVER},
    {"outputcontrolpoints", IN_HULL, PASSED_OVER},
    {"partitioning", IN_HULL, PASSED_OVER},
    {"outputtopology", IN_HULL | IN_MESH, PASSED_OVER},
    {"numthreads", IN_THREAD_GROUPS, PASSED_OVER},
    {"GroupSharedLimit", IN_THREAD_GROUPS, CHECKED},
    {"WaveSize", IN_COMPUTE | IN_NODE, CHECKED},
};

static bool same_arguments(Sema *s, const AstNode *a, const AstNode *b) {
    for (; a && b; a = a->next, b = b->next) {
        Expr *left = check_expression(s, a), *right = check_expression(s, b);
        int64_t x, y;
        bool are_numbers = constant_integer(s, left, &x) && constant_integer(s, right, &y);
        if (are_numbers ? x != y : left->kind != EXPR_STRING || left->string != right->string)
            return false;
    }
    return a == b;
}

static void reject_contradictions(Sema *s, const AstNode *attributes) {
    static const char names[][sizeof "numthreads"] = {"numthreads", "WaveSize", "shader"};
    for (uint32_t i = 0; i < COUNT_OF(names); i++) {
        const AstNode *first = find_attribute(attributes, names[i]);
        const AstNode *second = first ? find_attribute(first->next, names[i]) : NULL;
        if (second && !same_arguments(s, first->arguments, second->arguments))
            sema_error(s, second->loc, "this '%s' conflicts with the one before it", names[i]);
    }
}

static const AstNode *attribute_of(const Routine *routine, const char *name) {
    const AstNode *found =
        routine->definition ? find_attribute(routine->definition->function.attributes, name) : NULL;
    return found ? found : find_attribute(routine->declaration->function.attributes, name);
}

/* Returns how many there are, or 0 if a mistake was reported. */
static uint32_t read_numbers(Sema *s, const AstNode *attribute, uint32_t least,
                             uint32_t numbers[3]) {
    uint32_t count = ast_count(attribute->arguments);
    if (count < least || count > 3) {
        sema_error(s, attribute->loc, "'%s' takes %s arguments, not %u", attribute->name->text,
                   least == 3 ? "3" : "1 to 3", count);
        return 0;
    }
    AST_EACH (node, attribute->arguments) {
        Expr *argument = check_expression(s, node);
        int64_t value;
        if (expr_is_error(argument))
            return 0;
        if (!constant_integer(s, argument, &value) || value < 0 || value > UINT32_MAX) {
            sema_error(s, node->loc, "an argument of '%s' must be a constant that is not negative",
                       attribute->name->text);
            return 0;
        }
        *numbers++ = (uint32_t)value;
    }
    return count;
}

static void check_thread_count(Sema *s, Entry *entry, const Routine *routine) {
    const AstNode *attribute = attribute_of(routine, "numthreads");
    if (!attribute) {
        sema_error(s, routine->function.loc,
                   "the compute entry '%s' needs a [numthreads] attribute",
                   routine->function.name->text);
        return;
    }
    uint32_t *threads = entry->threads;
    if (!read_numbers(s, attribute, 3, threads))
        return;
    double total = (double)threads[0] * threads[1] * threads[2];
    if (total < 1 || total > MAX_THREADS)
        sema_error(s, attribute->loc,
                   "numthreads makes a group of %.0f threads; it must be 1 to %d", total,
                   MAX_THREADS);
    else if (threads[2] > MAX_THREADS_Z)
        sema_error(s, attribute->loc, "the z of numthreads is %u; it may be at most %d", threads[2],
                   MAX_THREADS_Z);
}

static const char *wave_size_fault(const Sema *s, const uint32_t sizes[3], uint32_t count) {
    if (s->options->shader_model < FIRST_MODEL_WITH_WAVE_SIZE)
        return arena_format(s->arena, "WaveSize needs shader model 6.%d",
                            FIRST_MODEL_WITH_WAVE_SIZE);
    if (count > 1 && s->options->shader_model < FIRST_MODEL_WITH_WAVE_SIZE_RANGE)
        return arena_format(s->arena, "a range of wave sizes needs shader model 6.%d",
                            FIRST_MODEL_WITH_WAVE_SIZE_RANGE);
    for (uint32_t i = 0; i < count; i++)
        if (sizes[i] < MIN_WAVE_SIZE || sizes[i] > MAX_WAVE_SIZE || (sizes[i] & (sizes[i] - 1)))
            return arena_format(s->arena, "a wave size must be a power of two from %d to %d",
                                MIN_WAVE_SIZE, MAX_WAVE_SIZE);
    if (count > 1 && sizes[0] >= sizes[1])
        return "the least wave size must be below the greatest";
    if (count > 2 && (sizes[2] < sizes[0] || sizes[2] > sizes[1]))
        return "the preferred wave size must be within the range";
    return NULL;
}

static void check_wave_size(Sema *s, Entry *entry, const AstNode *attribute) {
    uint32_t sizes[3] = {0}, count = read_numbers(s, attribute, 1, sizes);
    const char *fault = count ? wave_size_fault(s, sizes, count) : NULL;
    if (fault)
        sema_error(s, attribute->loc, "%s", fault);
    entry->wave_size.min = sizes[0];
    entry->wave_size.max = sizes[1];
    entry->wave_size.preferred = sizes[2];
}

/* NULL if a mistake was reported. */
static const AstNode *string_argument(Sema *s, const AstNode *attribute) {
    const AstNode *argument = attribute->arguments;
    while (argument && argument->kind == AST_PARENTHESES && !argument->next)
        argument = argument->left;
    if (argument && argument->kind == AST_STRING && !argument->next)
        return argument;
    sema_error(s, attribute->loc, "'%s' takes one string", attribute->name->text);
    return NULL;
}

static void read_root_signature(Sema *s, const AstNode *attribute, Entry *entry) {
    const AstNode *string = string_argument(s, attribute);
    if (!string)
        return;
    entry->root_signature.tokens = string->string.tokens;
    entry->root_signature.count = string->string.count;
}

static void check_clip_planes(Sema *s, Entry *entry, const AstNode *attribute) {
    const Type *float4 = type_vector(s->c, SCALAR_FLOAT, 4);
    if (ast_count(attribute->arguments) > MAX_CLIP_PLANES)
        sema_error(s, attribute->loc, "'clipplanes' takes at most %d planes", MAX_CLIP_PLANES);
    AST_EACH (node, attribute->arguments) {
        Expr *plane = check_expression(s, node);
        if (plane->type->plain == float4 && plane->is_lvalue && !expr_may_have_effects(plane))
            VEC_PUSH(s->arena, entry->clip_planes, plane);
        else if (!expr_is_error(plane))
            sema_error(s, node->loc, "a clip plane must be a variable of the type 'float4'");
    }
}

static void reject_other_stages(Sema *s, Stage stage, const Routine *routine) {
    for (size_t i = 0; i < COUNT_OF(stage_attributes); i++) {
        if (stages_have(stage_attributes[i].stages, stage) ||
            (s->options->stage == STAGE_LIBRARY && stage_attributes[i].in_library == PASSED_OVER))
            continue;
        const AstNode *attribute = attribute_of(routine, stage_attributes[i].name);
        if (attribute)
            sema_error(s, attribute->loc, "a %s shader cannot have the attribute '%s'",
                       stage_info[stage].name, attribute->name->text);
    }
}

static void check_attributes(Sema *s, Entry *entry, const Routine *routine) {
    const AstNode *attribute;
    reject_contradictions(s, routine->definition->function.attributes);
    reject_other_stages(s, entry->stage, routine);
    if (entry->stage == STAGE_COMPUTE)
        check_thread_count(s, entry, routine);
    if (entry->stage == STAGE_COMPUTE && (attribute = attribute_of(routine, "WaveSize")))
        check_wave_size(s, entry, attribute);
    if (entry->stage == STAGE_VERTEX && (attribute = attribute_of(routine, "clipplanes")))
        check_clip_planes(s, entry, attribute);
    if ((attribute = attribute_of(routine, "RootSignature")))
        read_root_signature(s, attribute, entry);
    entry->has_early_depth = attribute_of(routine, "earlydepthstencil");
    entry->waves_include_helper_lanes =
        entry->stage == STAGE_PIXEL &&
        s->options->shader_model >= FIRST_MODEL_WITH_HELPER_LANE_WAVES &&
        attribute_of(routine, "WaveOpsIncludeHelperLanes");
}

static void add_shader(Sema *s, Routine *routine, Stage stage) {
    Entry entry = {&routine->function, stage};
    s->at.scope = routine->scope;
    check_attributes(s, &entry, routine);
    check_signatures(s, &entry, routine);
    VEC_PUSH(s->arena, s->program->entries, entry);
}

/* The stage that a [shader] attribute names, or STAGE_COUNT if a mistake was reported. */
static Stage stage_named(Sema *s, const AstNode *attribute) {
    const AstNode *argument = string_argument(s, attribute);
    if (!argument)
        return STAGE_COUNT;
    const char *name = ast_string_text(s->c, argument)->text;
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        if (stage != STAGE_LIBRARY && !strcmp(name, stage_info[stage].name))
            return stage;
    sema_error(s, attribute->loc, "there is no stage '%s'", name);
    return STAGE_COUNT;
}

/* The attribute that makes a function of a library a shader, and its stage; or NULL. */
static const AstNode *find_stage(Sema *s, const Routine *routine, Stage *stage) {
    const AstNode *attribute = attribute_of(routine, "shader");
    *stage = attribute ? stage_named(s, attribute) : STAGE_LIBRARY;
    for (size_t i = 0; i < COUNT_OF(stage_attributes) && !attribute; i++)
        if (stage_attributes[i].in_library == IMPLIES_STAGE &&
            (attribute = attribute_of(routine, stage_attributes[i].name)))
            *stage = 31 - __builtin_clz(stage_attributes[i].stages); /* the last of them */
    return attribute;
}

/* It has no stage, and so no interface to check. */
static void add_function(Sema *s, Routine *routine) {
    VEC_PUSH(s->arena, s->program->entries, (Entry){&routine->function, STAGE_LIBRARY});
}

static void add_library_entry(Sema *s, Routine *routine) {
    Stage stage;
    const AstNode *attribute = find_stage(s, routine, &stage);
    if (stage == STAGE_COUNT || !library_keeps(s, routine, attribute))
        return;
    if (!attribute) {
        add_function(s, routine);
    } else if (stage_info[stage].is_compiled) {
        add_shader(s, routine, stage);
    } else if (!s->options->only_checks) {
        s->c->needs_dxc = true;
        sema_error(s, attribute->loc,
                   "'%s' is a %s shader, and only compute, vertex and pixel shaders are supported",
                   routine->function.name->text, stage_info[stage].name);
    }
}

static void add_named_entry(Sema *s, Routine *routine) {
    const AstNode *attribute = attribute_of(routine, "shader");
    Stage wanted = s->options->stage, stage = attribute ? stage_named(s, attribute) : wanted;
    if (stage == wanted)
        add_shader(s, routine, stage);
    else if (stage != STAGE_COUNT)
        sema_error(s, attribute->loc, "'%s' is a %s shader, but the profile is for %s shaders",
                   routine->function.name->text, stage_info[stage].name, stage_info[wanted].name);
}

static SourceLoc start_of_main_file(const Compiler *c) {
    VEC_EACH (inclusion, c->sources->inclusions)
        if ((*inclusion)->file == c->sources->files.items[0])
            return (*inclusion)->start;
    return NO_LOC;
}

/* The mistakes that matter only in code that is used are found from these. */
static void add_marked_functions(Sema *s) {
    VEC_EACH (routine, s->routines)
        if ((*routine)->function.body && (*routine)->declaration &&
            (attribute_of(*routine, "numthreads") || attribute_of(*routine, "shader")))
            add_function(s, *routine);
}

static void find_named_entry(Sema *s) {
    Name *name = name_of(s->c, s->options->entry);
    const Symbol *symbol = scope_find_here(s->globals, name, FIND_ANY);
    const Overload *overload = overloads_named(s->globals, name);
    Routine *found = NULL;
    for (; overload; overload = overload->next) {
        if (!overload->routine || !overload->routine->function.body)
            continue;
        if (found) {
            sema_error(s, found->function.loc, "the entry point '%s' is ambiguous", name->text);
            sema_note(s, overload->routine->function.loc, "another function of that name is here");
            return;
        }
        found = overload->routine;
    }
    if (found && s->options->stage_is_unknown)
        add_function(s, found);
    else if (found)
        add_named_entry(s, found);
    else if (s->options->entry_is_optional)
        add_marked_functions(s);
    else if (!s->c->error_count)
        report_unknown(s, symbol ? symbol->loc : start_of_main_file(s->c),
                       "missing definition of the entry point", name, s->globals);
}

void check_entries(Sema *s) {
    if (s->options->stage != STAGE_LIBRARY) {
        find_named_entry(s);
        return;
    }
    VEC_EACH (routine, s->routines)
        if ((*routine)->function.body)
            add_library_entry(s, *routine);
}
