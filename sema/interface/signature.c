/* Takes an entry's parameters and result apart into signature elements, as DXC does. */
#include "sema/interface/signature.h"

#include "model/resource.h"
#include "sema/constructs.h"
#include "sema/interface/packing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

Interpolation check_interpolation(Sema *s, const AstNode *type) {
    Qualifiers written = type->type.qualifiers;
    if (written & QUALIFIER_UNIFORM)
        reject_qualifiers(s, type, INTERPOLATION_QUALIFIERS, "a 'uniform' value");
    if (written & QUALIFIER_NOINTERPOLATION) {
        reject_qualifiers(s, type, INTERPOLATION_QUALIFIERS & ~QUALIFIER_NOINTERPOLATION,
                          "a 'nointerpolation' value");
        return INTERPOLATION_CONSTANT;
    }
    if (!(written & INTERPOLATION_QUALIFIERS))
        return INTERPOLATION_NONE;
    Interpolation mode = written & QUALIFIER_SAMPLE     ? INTERPOLATION_SAMPLE
                         : written & QUALIFIER_CENTROID ? INTERPOLATION_CENTROID
                                                        : INTERPOLATION_LINEAR;
    return written & QUALIFIER_NOPERSPECTIVE ? without_perspective(mode) : mode;
}

/* ---- Semantics ---- */

/* The semantic of a struct or array counts on through all that it holds. */
typedef struct Semantic {
    const Name *written;
    const char *name;
    uint32_t index, next_index; /* as written, and of the next row */
    bool is_precise;            /* by -precise-output */
} Semantic;

/* What a value inherits from the declarations around it. */
typedef struct Declared {
    const Name *name;
    SourceLoc loc;
    Semantic *semantic; /* the outermost, or NULL */
    Interpolation interpolation;
    bool is_precise;
    bool is_in_array;
} Declared;

typedef struct Flattener {
    Sema *s;
    Signature *signature;
    Stage stage;
    SignaturePoint point;
    VEC(SignatureElement *) elements; /* also those that are in no signature */
    uint32_t most_ports;              /* with more, the value that is being added cannot fit */
    uint32_t next;                    /* goes back for each further item of an array */
} Flattener;

static const char *direction(const Flattener *f) {
    return f->point == POINT_VERTEX_OUT || f->point == POINT_PIXEL_OUT ? "output" : "input";
}

/* -Gec takes Direct3D 9's semantics for the system values that replaced them. */
static const char *modern_name(const Flattener *f, const char *name) {
    static const struct {
        SignaturePoint point;
        char name[sizeof "POSITION"];
        SystemValue value;
    } old[] = {{POINT_VERTEX_OUT, "POSITION", SV_POSITION},
               {POINT_PIXEL_IN, "VPOS", SV_POSITION},
               {POINT_PIXEL_OUT, "COLOR", SV_TARGET},
               {POINT_PIXEL_OUT, "DEPTH", SV_DEPTH}};
    for (size_t i = 0; i < COUNT_OF(old) && f->s->options->backward_compatible; i++)
        if (old[i].point == f->point && !strcasecmp(name, old[i].name))
            return semantic_info[old[i].value].name;
    return name;
}

static Semantic *semantic_new(const Flattener *f, const Name *written) {
    if (!written)
        return NULL;
    size_t length = written->length;
    while (length && isdigit((unsigned char)written->text[length - 1]))
        length--;
    Semantic *semantic = NEW(f->s->arena, Semantic);
    semantic->written = written;
    semantic->name = modern_name(f, arena_string(f->s->arena, written->text, length));
    semantic->index = semantic->next_index = (uint32_t)strtoull(written->text + length, NULL, 10);
    VEC_EACH (precise, f->s->options->precise_outputs)
        semantic->is_precise |= !strcasecmp(*precise, written->text);
    return semantic;
}

/* SV_COUNT for an unknown name that starts as those of system values do. */
static SystemValue system_value_named(const char *name) {
    if (strncasecmp(name, "SV_", 3))
        return SV_NONE;
    SystemValue value = SV_NONE + 1;
    while (value < SV_COUNT && strcasecmp(name, semantic_info[value].name))
        value++;
    return value;
}

static void identify(const Flattener *f, SignatureElement *element, const Semantic *semantic) {
    SystemValue value = system_value_named(semantic->name);
    bool is_known = value < SV_COUNT && !(f->point == POINT_COMPUTE_IN && semantic->index);
    element->role = is_known ? semantic_info[value].roles[f->point] : ROLE_NO;
    if (element->role == ROLE_NO)
        sema_error(f->s, element->loc, "the semantic '%s' is not an %s of a %s shader",
                   semantic->written->text, direction(f), stage_info[f->stage].name);
    else if (f->s->options->shader_model < semantic_info[value].shader_model)
        sema_error(f->s, element->loc, "the semantic '%s' needs shader model 6.%d",
                   semantic->written->text, semantic_info[value].shader_model);
    bool is_system_value = element->role > ROLE_USER;
    element->system_value = is_system_value ? value : SV_NONE;
    element->name = is_system_value ? semantic_info[value].name : semantic->name;
}

/* ---- Elements ---- */

static ComponentType element_component(const SignatureElement *element, const Type *type) {
    ComponentType component = component_type(type);
    bool is_packed = component == COMPONENT_PACKED_S8X32 || component == COMPONENT_PACKED_U8X32;
    bool is_face = component == COMPONENT_I1 && element->system_value == SV_IS_FRONT_FACE;
    return is_packed || is_face ? COMPONENT_U32 : component;
}

static Interpolation element_interpolation(const Flattener *f, const SignatureElement *element,
                                           Interpolation mode) {
    if (f->point != POINT_VERTEX_OUT && f->point != POINT_PIXEL_IN)
        return INTERPOLATION_NONE;
    /* DXC does not count those that are unorm or snorm. */
    bool is_float = element->component == COMPONENT_F16 || element->component == COMPONENT_F32;
    if (!mode)
        mode = is_float ? INTERPOLATION_LINEAR : INTERPOLATION_CONSTANT;
    return element->system_value == SV_POSITION ? without_perspective(mode) : mode;
}

static bool is_column_major(const Type *type) {
    return type->kind == TYPE_MATRIX && !type->row_major;
}

static void check_type(const Flattener *f, const SignatureElement *element, const Type *type,
                       Declared declared) {
    if (element->role == ROLE_OPERATION) {
        /* The operation's result is converted to any type of number. A fourth thread ID is 0. */
        bool is_vector = semantic_info[element->system_value].type == TAKES_UINT3;
        if (declared.is_in_array || !type_is_numeric(type) || type->kind == TYPE_MATRIX ||
            type->numeric.columns > (is_vector ? SHORT_SIDE : 1))
            sema_error(f->s, element->loc, "'%s' cannot %s the type '%s'; it is a 'uint%s'",
                       declared.semantic->written->text,
                       declared.is_in_array ? "be an array of" : "have", type_name(f->s->c, type),
                       is_vector ? "3" : "");
    } else if (!type_is_numeric(type) || type->holds.long_vectors ||
               scalar_info[type->numeric.scalar].bits > 32) {
        sema_error(f->s, element->loc, "an %s of a %s shader cannot have the type '%s'",
                   direction(f), stage_info[f->stage].name, type_name(f->s->c, type));
    }
}

static SignatureElement *element_new(const Flattener *f, const Type *type, Declared declared) {
    SignatureElement *element = NEW(f->s->arena, SignatureElement);
    element->loc = declared.loc;
    element->start_row = element->start_column = NOT_PACKED;
    if (!declared.semantic) {
        sema_error(f->s, declared.loc, "the entry's %s '%s' needs a semantic", direction(f),
                   declared.name->text);
        return element;
    }
    identify(f, element, declared.semantic);
    if (element->role != ROLE_NO)
        check_type(f, element, type, declared);
    element->component = element_component(element, type);
    element->interpolation = element_interpolation(f, element, declared.interpolation);
    element->is_precise = declared.is_precise || declared.semantic->is_precise;
    element->columns = is_column_major(type) ? type->numeric.rows : type->numeric.columns;
    return element;
}

static void add_port(Flattener *f, const Type *type, Declared declared) {
    Arena *arena = f->s->arena;
    if (f->next == f->elements.count)
        VEC_PUSH(arena, f->elements, element_new(f, type, declared));
    SignatureElement *element = f->elements.items[f->next++];
    VEC_PUSH(arena, f->signature->ports, (Port){element, element_rows(element)});
    uint32_t rows = is_column_major(type) ? type->numeric.columns : type->numeric.rows;
    for (uint32_t i = 0; i < rows && declared.semantic; i++)
        VEC_PUSH(arena, element->indices, declared.semantic->next_index++);
}

static bool is_overfull(const Flattener *f) {
    return f->signature->ports.count > f->most_ports;
}

static void flatten(Flattener *f, const Type *type, Declared declared);

static void flatten_struct(Flattener *f, const Record *record, Declared outer) {
    VEC_EACH (field, record->fields) {
        if (field_shares_storage(field) || is_overfull(f))
            continue;
        if (outer.semantic && field->semantic && f->next == f->elements.count)
            diag_warning(f->s->c, WARN_IGNORED_SEMANTIC, field->loc,
                         "the semantic '%s' is overridden by '%s', which its struct is given",
                         field->semantic->text, outer.semantic->written->text);
        Declared inner = {
            .name = field->name ? field->name : outer.name,
            .loc = field->loc,
            .semantic = outer.semantic ? outer.semantic : semantic_new(f, field->semantic),
            .interpolation = field->interpolation ? field->interpolation : outer.interpolation,
            .is_precise = field->is_precise || outer.is_precise,
            .is_in_array = outer.is_in_array,
        };
        flatten(f, field->type, inner);
    }
}

static void reverse(SignatureElement **elements, uint32_t count) {
    for (uint32_t i = 0; i < count / 2; i++) {
        SignatureElement *first = elements[i];
        elements[i] = elements[count - 1 - i];
        elements[count - 1 - i] = first;
    }
}

/* Render targets cannot be indexed, so each is an element of its own. DXC lists the last first. */
static void flatten_array(Flattener *f, const Type *array, Declared declared) {
    bool is_of_targets =
        declared.semantic && system_value_named(declared.semantic->name) == SV_TARGET;
    bool is_outermost = !declared.is_in_array;
    uint32_t first = f->next;
    declared.is_in_array = true;
    for (uint32_t i = 0; i < array->length; i++) {
        if (!is_of_targets)
            f->next = first;
        uint32_t ports = f->signature->ports.count;
        flatten(f, array->element, declared);
        if (f->signature->ports.count == ports || is_overfull(f))
            break;
    }
    if (is_of_targets && is_outermost)
        reverse(f->elements.items + first, f->next - first);
}

static void flatten(Flattener *f, const Type *type, Declared declared) {
    if (type->holds.errors || (!type->scalar_count && !type->holds.bitfields))
        return;
    if (type->kind == TYPE_STRUCT)
        flatten_struct(f, type->record, declared);
    else if (type->kind == TYPE_ARRAY)
        flatten_array(f, type, declared);
    else
        add_port(f, type, declared);
}

/* ---- Signatures ---- */

static void add_value(Flattener *f, const Type *type, Declared declared) {
    f->most_ports = f->signature->ports.count + SIGNATURE_COMPONENTS;
    if (type->length != UNBOUNDED)
        flatten(f, type, declared);
    if (type->length == UNBOUNDED || is_overfull(f))
        sema_error(f->s, declared.loc, "the entry's %s '%s' is too large for a signature",
                   direction(f), declared.name->text);
}

static void add_parameters(Flattener *f, const Function *function, Passing passing) {
    VEC_EACH (each, function->parameters) {
        const Var *var = *each;
        if (var->passing & passing)
            add_value(f, var->type,
                      (Declared){var->name, var->loc, semantic_new(f, var->semantic),
                                 var->interpolation, var->is_precise});
    }
}

static void add_result(Flattener *f, const Routine *routine) {
    const Function *function = &routine->function;
    const AstFunction *written = &routine->definition->function;
    Semantic *semantic = semantic_new(f, semantic_of(written->annotations));
    if (f->stage == STAGE_VERTEX && semantic && !semantic->index &&
        !strcasecmp(semantic->name, "POSITION"))
        diag_warning(f->s->c, WARN_DX9_DEPRECATION, function->loc,
                     "'%s' is not the position for the rasteriser; that is 'SV_Position'",
                     semantic->written->text);
    if (type_has_values(function->result))
        add_value(f, function->result,
                  (Declared){function->name, function->loc, semantic,
                             check_interpolation(f->s, written->result), function->is_precise});
}

static void add_clip_planes(Flattener *f, const Entry *entry) {
    if (entry->clip_planes.count && !signature_find(f->signature, SV_POSITION))
        sema_error(f->s, entry->function->loc, "'clipplanes' needs an 'SV_Position' output");
    Semantic distance = {.name = semantic_info[SV_CLIP_DISTANCE].name};
    VEC_EACH (plane, entry->clip_planes)
        add_port(f, type_scalar(f->s->c, SCALAR_FLOAT),
                 (Declared){.loc = (*plane)->loc, .semantic = &distance});
}

static void finish_signature(Flattener *f) {
    Sema *s = f->s;
    VEC_EACH (each, f->elements) {
        (*each)->id = f->signature->elements.count;
        if ((*each)->role != ROLE_OPERATION)
            VEC_PUSH(s->arena, f->signature->elements, *each);
    }
    if (!s->c->error_count)
        check_signature_rules(s, f->signature, f->point);
    if (!s->c->error_count)
        pack_signature(s->c, f->signature, f->point);
}

static void check_passing(Sema *s, const Entry *entry, const Routine *routine) {
    const Qualifiers of_other_stages = QUALIFIER_POINT | QUALIFIER_LINE | QUALIFIER_TRIANGLE |
                                       QUALIFIER_LINE_ADJACENT | QUALIFIER_TRIANGLE_ADJACENT |
                                       QUALIFIER_INDICES | QUALIFIER_VERTICES |
                                       QUALIFIER_PRIMITIVES | QUALIFIER_PAYLOAD;
    const Function *function = entry->function;
    bool is_compute = entry->stage == STAGE_COMPUTE;
    if (is_compute && type_has_values(function->result))
        sema_error(s, function->loc, "the compute entry '%s' must return void, not '%s'",
                   function->name->text, type_name(s->c, function->result));
    VEC_EACH (parameter, function->parameters)
        if (is_compute && (*parameter)->passing & PASS_OUT)
            sema_error(s, (*parameter)->loc, "a compute entry can have only input parameters");
    AST_EACH (node, routine->definition->function.parameters)
        reject_qualifiers(s, node->declaration.type, of_other_stages | QUALIFIER_GROUPSHARED,
                          "a parameter of this entry");
}

void check_signatures(Sema *s, Entry *entry, const Routine *routine) {
    Stage stage = entry->stage;
    check_passing(s, entry, routine);
    Flattener inputs = {s, &entry->inputs, stage,
                        stage == STAGE_VERTEX  ? POINT_VERTEX_IN
                        : stage == STAGE_PIXEL ? POINT_PIXEL_IN
                                               : POINT_COMPUTE_IN};
    add_parameters(&inputs, entry->function, PASS_IN);
    finish_signature(&inputs);
    if (stage == STAGE_COMPUTE)
        return;

    Flattener outputs = {s, &entry->outputs, stage,
                         stage == STAGE_VERTEX ? POINT_VERTEX_OUT : POINT_PIXEL_OUT};
    add_result(&outputs, routine);
    add_parameters(&outputs, entry->function, PASS_OUT);
    add_clip_planes(&outputs, entry);
    finish_signature(&outputs);
    check_conservative_depth(s, entry);
}
