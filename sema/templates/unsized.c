/* Copies of a function with a parameter such as `T a[]`, one for each length that is passed. */
#include "sema/templates/template.h"

static bool differ_in_length(const Type *argument, const Type *parameter) {
    return argument->length != parameter->length && fits_unbounded(argument, parameter);
}

static bool needs_no_copy(const Routine *routine, Operands arguments) {
    Var *const *parameters = routine->function.parameters.items + routine->has_this;
    for (uint32_t i = 0; i < arguments.count; i++)
        if (differ_in_length(arguments.items[i]->type, parameters[i]->type))
            return false;
    return true;
}

static Routine *copy_with_lengths(Sema *s, Routine *routine, Operands arguments) {
    Routine *copy = arena_copy(s->arena, routine, sizeof *routine);
    Function *function = &copy->function;
    function->id = s->program->function_count++;
    function->body = NULL;
    function->is_exported = false;
    function->parameters.count = function->parameters.capacity = 0;
    for (uint32_t i = 0; i < routine->function.parameters.count; i++) {
        Var *var = arena_copy(s->arena, routine->function.parameters.items[i], sizeof(Var));
        uint32_t given = i - routine->has_this;
        var->id = s->program->var_count++;
        if (given < arguments.count && differ_in_length(arguments.items[given]->type, var->type))
            var->type = arguments.items[given]->type;
        VEC_PUSH(s->arena, function->parameters, var);
    }
    copy->state = BODY_ON_DEMAND;
    copy->original = routine;
    return routine->next_copy = copy;
}

static bool has_same_lengths(const Routine *copy, Operands arguments) {
    Var *const *parameters = copy->function.parameters.items + copy->has_this;
    for (uint32_t i = 0; i < arguments.count; i++)
        if (arguments.items[i]->type->length != parameters[i]->type->length)
            return false;
    return true;
}

Routine *with_array_lengths(Sema *s, Routine *routine, Operands arguments) {
    if (needs_no_copy(routine, arguments))
        return routine;
    for (Routine *copy = routine->next_copy; copy; copy = copy->next_copy)
        if (has_same_lengths(copy, arguments))
            return copy;
    return copy_with_lengths(s, routine, arguments);
}

void take_original_definition(Routine *copy) {
    const Routine *original = copy->original;
    copy->definition = original->definition;
    copy->scope = original->scope;
    for (uint32_t i = 0; i < copy->function.parameters.count; i++)
        copy->function.parameters.items[i]->name = original->function.parameters.items[i]->name;
}
