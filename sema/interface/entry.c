/* Finds the entries, and checks their attributes and parameters. */
#include "dxil/models.h"
#include "sema/decl/function.h"
#include "sema/interface/library.h"
#include "sema/syntax.h"
#include "support/source.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

enum {
    MAX_THREADS = 1024,
    MAX_THREADS_Z = 64,
    MIN_WAVE_SIZE = 4,
    MAX_WAVE_SIZE = 128,
};

static const struct {
    char semantic[sizeof "SV_DispatchThreadID"];
    uint8_t lanes; /* at most; a fourth is 0 */
} thread_inputs[] = {
    [INPUT_DISPATCH_THREAD_ID] = {"SV_DispatchThreadID", 4},
    [INPUT_GROUP_ID] = {"SV_GroupID", 4},
    [INPUT_GROUP_THREAD_ID] = {"SV_GroupThreadID", 4},
    [INPUT_GROUP_INDEX] = {"SV_GroupIndex", 1},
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

static bool names_input(const Name *semantic, ThreadInput input) {
    size_t length = strlen(thread_inputs[input].semantic);
    return !strncasecmp(semantic->text, thread_inputs[input].semantic, length) &&
           !semantic->text[length + strspn(semantic->text + length, "0")];
}

static void check_input(Sema *s, Entry *entry, SourceLoc loc, const Name *name, const Type *type,
                        const Name *semantic) {
    if (type->kind == TYPE_ERROR)
        return;
    if (type->kind == TYPE_STRUCT) {
        VEC_EACH (field, type->record->fields)
            check_input(s, entry, field->loc, field->name ? field->name : name, field->type,
                        semantic ? semantic : field->semantic);
        return;
    }
    if (!semantic) {
        sema_error(s, loc, "the entry's input '%s' needs a semantic", name->text);
        return;
    }
    ThreadInput input = 0;
    while (input < COUNT_OF(thread_inputs) && !names_input(semantic, input))
        input++;
    if (input == COUNT_OF(thread_inputs))
        sema_error(s, loc, "the semantic '%s' is not an input of a compute shader", semantic->text);
    else if (!type_is_numeric(type) || type->kind == TYPE_MATRIX ||
             type->columns > thread_inputs[input].lanes)
        sema_error(s, loc, "'%s' cannot have the type '%s'; it is a 'uint%s'", semantic->text,
                   type_name(s->c, type), thread_inputs[input].lanes > 1 ? "3" : "");
    else
        VEC_PUSH(s->arena, entry->inputs, input);
}

static void check_signature(Sema *s, Entry *entry) {
    const Function *function = entry->function;
    if (type_has_values(function->result))
        sema_error(s, function->loc, "the compute entry '%s' must return void, not '%s'",
                   function->name->text, type_name(s->c, function->result));
    VEC_EACH (each, function->parameters) {
        const Var *parameter = *each;
        if (parameter->passing != PASS_IN)
            sema_error(s, parameter->loc, "a compute entry can have only input parameters");
        else
            check_input(s, entry, parameter->loc, parameter->name, parameter->type,
                        parameter->semantic);
    }
}

static void add_shader(Sema *s, Routine *routine) {
    const AstNode *attribute = attribute_of(routine, "shader");
    const AstNode *stage = attribute ? string_argument(s, attribute) : NULL;
    if (stage && strcmp(ast_string_text(s->c, stage)->text, "compute")) {
        s->c->needs_dxc = true;
        sema_error(s, attribute->loc, "'%s' is a %s shader, and only compute shaders are supported",
                   routine->function.name->text, ast_string_text(s->c, stage)->text);
        return;
    }
    Entry entry = {.function = &routine->function, .is_shader = true};
    s->at.scope = routine->scope;
    reject_contradictions(s, routine->definition->function.attributes);
    check_thread_count(s, &entry, routine);
    if ((attribute = attribute_of(routine, "WaveSize")))
        check_wave_size(s, &entry, attribute);
    if ((attribute = attribute_of(routine, "RootSignature")))
        read_root_signature(s, attribute, &entry);
    check_signature(s, &entry);
    VEC_PUSH(s->arena, s->program->entries, entry);
}

/* In a library, DXC takes each of these to mean an entry, even without [shader]. */
static void refuse_other_stage(Sema *s, const Routine *routine) {
    static const char names[][sizeof "earlydepthstencil"] = {
        "clipplanes", "domain", "earlydepthstencil", "maxvertexcount", "patchconstantfunc"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const AstNode *attribute = attribute_of(routine, names[i]);
        if (attribute) {
            s->c->needs_dxc = true;
            sema_error(s, attribute->loc,
                       "[%s] makes '%s' an entry of another stage, and only compute shaders are "
                       "supported",
                       names[i], routine->function.name->text);
            return;
        }
    }
}

static void find_library_entries(Sema *s) {
    VEC_EACH (each, s->routines) {
        Routine *routine = *each;
        if (!routine->function.body)
            continue;
        bool is_shader = attribute_of(routine, "shader");
        if (!is_shader && library_keeps(s, routine, true))
            refuse_other_stage(s, routine);
        if (!library_keeps(s, routine, is_shader))
            continue;
        if (is_shader)
            add_shader(s, routine);
        else
            VEC_PUSH(s->arena, s->program->entries, (Entry){.function = &routine->function});
    }
}

static SourceLoc start_of_main_file(const Compiler *c) {
    VEC_EACH (inclusion, c->sources->inclusions)
        if ((*inclusion)->file == c->sources->files.items[0])
            return (*inclusion)->start;
    return NO_LOC;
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
    if (found)
        add_shader(s, found);
    else if (!s->c->error_count)
        report_unknown(s, symbol ? symbol->loc : start_of_main_file(s->c),
                       "missing definition of the entry point", name, s->globals);
}

void check_entries(Sema *s) {
    if (s->options->target == TARGET_LIBRARY)
        find_library_entries(s);
    else
        find_named_entry(s);
}
