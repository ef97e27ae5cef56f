/* The validator's rules on the elements of a signature. */
#include "sema/interface/signature.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_SEMANTIC = 64, RENDER_TARGETS = 8 };

static bool is_float(ComponentType component) {
    return component >= COMPONENT_F16 && component <= COMPONENT_UNORM_F64;
}

/* The type that a system value should have had, or NULL if it has. */
static const char *wanted_type(const SignatureElement *element) {
    ComponentType component = element->component;
    uint32_t floats = is_float(component) ? element->columns : 0;
    bool is_scalar = element->columns == 1, is_uint = is_scalar && component == COMPONENT_U32;
    switch (semantic_info[element->system_value].type) {
    case TAKES_FLOAT: return floats == 1 ? NULL : "a 'float'";
    case TAKES_FLOAT3: return floats == 3 ? NULL : "a 'float3'";
    case TAKES_FLOAT4: return floats == 4 ? NULL : "a 'float4'";
    case TAKES_FLOATS: return floats ? NULL : "made of floats";
    case TAKES_UINT:
        return is_uint || (is_scalar && component == COMPONENT_U16) ? NULL : "a 'uint'";
    case TAKES_UINT32: return is_uint ? NULL : "a 'uint'";
    case TAKES_BOOL:
        return is_uint || (is_scalar && component == COMPONENT_I32) ? NULL : "a 'bool' or a 'uint'";
    case TAKES_ANY:
    case TAKES_UINT3: break;
    }
    return NULL;
}

static uint32_t highest_index(SystemValue value) {
    return value == SV_TARGET ? RENDER_TARGETS - 1 : value == SV_BARYCENTRICS;
}

static void check_element(Sema *s, const SignatureElement *element) {
    const char *name = element->name, *wanted = wanted_type(element);
    SystemValue value = element->system_value;
    bool is_single = element->role != ROLE_USER && element->role != ROLE_DISTANCE;
    if (strlen(name) > LONGEST_SEMANTIC)
        sema_error(s, element->loc, "the name of a semantic may have at most %d characters",
                   LONGEST_SEMANTIC);
    else if (wanted)
        sema_error(s, element->loc, "'%s' must be %s", name, wanted);
    else if (is_single && element_rows(element) > 1)
        sema_error(s, element->loc, "'%s' must fit in one row, but has %u", name,
                   element_rows(element));
    else if (element->interpolation > INTERPOLATION_CONSTANT && !is_float(element->component))
        sema_error(s, element->loc, "'%s' cannot be interpolated, since it is not a float", name);
    else if (element->interpolation == INTERPOLATION_CONSTANT &&
             (value == SV_POSITION || value == SV_BARYCENTRICS))
        sema_error(s, element->loc, "'%s' cannot be 'nointerpolation'", name);
    else if (is_single && element->indices.items[0] > highest_index(value))
        sema_error(s, element->loc, "the index of '%s' is %u, but may be at most %u", name,
                   element->indices.items[0], highest_index(value));
}

/* Letter case does not tell semantics apart. */
static bool claim_semantic(Sema *s, BytesMap *claims, const SignatureElement *element,
                           uint32_t index) {
    char *key = (char *)arena_format(s->arena, "%u %s", index, element->name);
    for (char *at = key; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    const SignatureElement **first =
        (const SignatureElement **)bytes_map_slot(s->arena, claims, key, strlen(key));
    if (!*first) {
        *first = element;
        return true;
    }
    sema_error(s, element->loc, "the semantic '%s%u' is used twice", element->name, index);
    if (*first != element)
        sema_note(s, (*first)->loc, "its first use is here");
    return false;
}

static bool has_perspective(const SignatureElement *element) {
    return without_perspective(element->interpolation) != element->interpolation;
}

/* Why two system values cannot be in one signature, or NULL. */
static const char *conflict_between(const SignatureElement *a, const SignatureElement *b) {
    SystemValue x = a->system_value, y = b->system_value;
    if (is_depth(x) && is_depth(y))
        return "a pixel shader can have only one depth output";
    if ((x == SV_COVERAGE && y == SV_INNER_COVERAGE) ||
        (x == SV_INNER_COVERAGE && y == SV_COVERAGE))
        return "'SV_Coverage' and 'SV_InnerCoverage' cannot both be inputs";
    if (x == SV_BARYCENTRICS && y == SV_BARYCENTRICS && has_perspective(a) == has_perspective(b))
        return "of two 'SV_Barycentrics' inputs, exactly one must be 'noperspective'";
    return NULL;
}

void check_signature_rules(Sema *s, const Signature *signature, SignaturePoint point) {
    BytesMap claims = {0};
    const SignatureElement *earlier[SV_COUNT] = {0};
    VEC_EACH (port, signature->ports) {
        const SignatureElement *element = port->element;
        if (port->row || point == POINT_COMPUTE_IN)
            continue;
        if (element->role != ROLE_OPERATION)
            check_element(s, element);
        VEC_EACH (index, element->indices)
            if (!claim_semantic(s, &claims, element, *index))
                return;
        for (SystemValue value = 0; value < SV_COUNT && element->system_value; value++) {
            const char *conflict =
                earlier[value] ? conflict_between(earlier[value], element) : NULL;
            if (conflict)
                sema_error(s, element->loc, "%s", conflict);
        }
        earlier[element->system_value] = element;
    }
}

void check_conservative_depth(Sema *s, const Entry *entry) {
    const SignatureElement *position = signature_find(&entry->inputs, SV_POSITION);
    const SignatureElement *depth = signature_find(&entry->outputs, SV_DEPTH_LESS_EQUAL);
    depth = depth ? depth : signature_find(&entry->outputs, SV_DEPTH_GREATER_EQUAL);
    if (position && depth && position->interpolation == INTERPOLATION_NO_PERSPECTIVE &&
        !signature_is_per_sample(&entry->inputs))
        sema_error(s, position->loc, "with '%s', 'SV_Position' must be 'centroid' or 'sample'",
                   depth->name);
}
