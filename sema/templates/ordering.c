/* Partial ordering: which of several patterns that match the same arguments is the most
 * specialised.
 *
 * Each pattern is the arguments with holes cut in them, so the patterns can be compared by their
 * holes alone. For the arguments <float3, float>:
 *
 *     <T, U>               T at 0      U at 1
 *     <vector<T, 3>, U>    T at 0.0    U at 1
 *     <vector<T, 3>, T>    T at 0.0    T at 1
 *
 * One pattern is at least as specialised as another if each of its holes lies within one of the
 * other's, and it is alike wherever the other repeats a parameter. Here each line is more
 * specialised than those above it. */
#include "sema/templates/template.h"

#include "support/text.h"

#include <string.h>

static bool covers(const Hole *outer, const Hole *hole) {
    if (!text_starts_with(hole->path, outer->path))
        return false;
    /* An array is const if its elements are. */
    const char *rest = hole->path + strlen(outer->path);
    if (hole->takes_const && !outer->takes_const && !rest[strspn(rest, STEP_ELEMENT)])
        return false;
    return outer->parameter != NOT_DEDUCED || hole->parameter == NOT_DEDUCED;
}

static bool is_covered(const Hole *hole, const Outline *general) {
    VEC_EACH (outer, general->holes)
        if (covers(outer, hole))
            return true;
    return false;
}

static bool has_hole(const Outline *outline, const char *path, const char *rest, int parameter) {
    VEC_EACH (hole, outline->holes)
        if (hole->parameter == parameter && text_starts_with(hole->path, path) &&
            !strcmp(hole->path + strlen(path), rest))
            return true;
    return false;
}

/* Whether each hole below `path` is also below `other`. */
static bool is_repeated(const Outline *outline, const char *path, const char *other) {
    VEC_EACH (hole, outline->holes)
        if (text_starts_with(hole->path, path) &&
            !has_hole(outline, other, hole->path + strlen(path), hole->parameter))
            return false;
    return true;
}

/* What is not deduced insists on nothing in a function. A specialisation has to repeat it, though
 * an alias cannot be compared with what it stands for. */
static bool repeats_condition(Sema *s, const Outline *special, const Outline *general,
                              const Hole *condition) {
    Renaming renaming = {general->specialized, special->specialized, .is_loose = true};
    VEC_EACH (hole, special->holes)
        if (hole->parameter == NOT_DEDUCED && !strcmp(hole->path, condition->path))
            return hole->is_in_alias != condition->is_in_alias ||
                   same_form(s, &renaming, condition->written, hole->written);
    return false;
}

static bool meets_demands_of(Sema *s, const Outline *special, const Outline *general,
                             const Hole *hole) {
    if (hole->parameter == NOT_DEDUCED)
        return !general->specialized || repeats_condition(s, special, general, hole);
    VEC_EACH (other, general->holes)
        if (other != hole && other->parameter == hole->parameter &&
            !is_repeated(special, hole->path, other->path))
            return false;
    return true;
}

static bool is_as_specialized(Sema *s, const Outline *special, const Outline *general) {
    VEC_EACH (hole, special->holes)
        if (!is_covered(hole, general))
            return false;
    VEC_EACH (hole, general->holes)
        if (!meets_demands_of(s, special, general, hole))
            return false;
    return true;
}

static bool is_more_specialized(Sema *s, const Outline *a, const Outline *b) {
    return is_as_specialized(s, a, b) && !is_as_specialized(s, b, a);
}

Winner most_specialized(Sema *s, const Outline *outlines, uint32_t count) {
    uint32_t best = 0;
    for (uint32_t i = 1; i < count; i++)
        if (is_more_specialized(s, &outlines[i], &outlines[best]))
            best = i;
    for (uint32_t i = 0; i < count; i++)
        if (i != best && !is_more_specialized(s, &outlines[best], &outlines[i]))
            return (Winner){best, i};
    return (Winner){best, best};
}
