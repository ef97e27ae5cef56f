/* Direct3D's rules for a root signature, and for the resources that a shader reaches through it. */
#include "rootsig/root_signature.h"
#include "support/diagnostics.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

#define FIRST_RESERVED_SPACE 0xFFFFFFF0u
#define MIN_LOD_BIAS -16.0f
#define MAX_LOD_BIAS 15.99f
enum { MAX_ANISOTROPY = 16 };
enum { DATA_FLAGS = ROOT_DATA_VOLATILE | ROOT_DATA_STATIC_WHILE_SET | ROOT_DATA_STATIC };

static SourceLoc clause_loc(const RootClause *clause) {
    return clause->node ? clause->node->loc : NO_LOC;
}

/* Where the field is set, or else where its clause is. */
static SourceLoc field_loc(const RootClause *clause, RootField field) {
    for (const RootNode *node = clause->node ? clause->node->children : NULL; node;
         node = node->next)
        if (!strcasecmp(node->text, root_fields[field].name))
            return node->loc;
    return clause_loc(clause);
}

static ResourceClass class_of(const RootClause *clause) {
    return root_kinds[clause->kind].resource_class;
}

static uint64_t last_register(const RootClause *clause) {
    uint32_t count = clause->fields[SETTING_COUNT];
    return count == UNBOUNDED ? UINT32_MAX : (uint64_t)clause->fields[SETTING_REGISTER] + count - 1;
}

/* "t3", or "t3 in space 1" */
static const char *register_name(Compiler *c, ResourceClass class, uint32_t number,
                                 uint32_t space) {
    return arena_format(&c->arena, space ? "%c%u in space %u" : "%c%u",
                        resource_class_letter(class), number, space);
}

static void check_flags(Compiler *c, const RootClause *clause) {
    RootField field = root_kind_is_range(clause->kind) ? SETTING_RANGE_FLAGS : SETTING_DATA_FLAGS;
    uint32_t flags = clause->fields[field], data_flags = flags & DATA_FLAGS;
    const char *problem = NULL;
    if (data_flags && class_of(clause) == CLASS_SAMPLER)
        problem = "samplers have no data, so they cannot have a DATA_ flag";
    else if (data_flags & (data_flags - 1))
        problem = "only one DATA_ flag can be given";
    else if ((flags & ROOT_DATA_STATIC) && (flags & ROOT_DESCRIPTORS_VOLATILE))
        problem = "DATA_STATIC cannot go with DESCRIPTORS_VOLATILE; "
                  "DATA_STATIC_WHILE_SET_AT_EXECUTE can";
    if (problem)
        diag_error(c, field_loc(clause, field), "%s", problem);
}

static void add_binding(Compiler *c, RootSignature *signature, const RootClause *clause) {
    check_flags(c, clause);
    if (clause->fields[SETTING_SPACE] >= FIRST_RESERVED_SPACE)
        diag_error(c, field_loc(clause, SETTING_SPACE),
                   "spaces from %u up are reserved for the system", FIRST_RESERVED_SPACE);
    VEC_PUSH(&c->arena, signature->bindings, clause);
}

/* `slot` is where an appended range would start. Returns the same for the next range. */
static uint64_t check_range(Compiler *c, const RootClause *range, uint64_t slot) {
    const uint64_t slot_count = (uint64_t)UINT32_MAX + 1;
    uint32_t count = range->fields[SETTING_COUNT], offset = range->fields[SETTING_OFFSET];
    slot = offset == ROOT_APPEND ? slot : offset;
    if (!count)
        diag_error(c, field_loc(range, SETTING_COUNT), "numDescriptors cannot be 0");
    else if (slot >= slot_count)
        diag_error(c, clause_loc(range), "a range after an unbounded one needs an offset");
    else if (last_register(range) > UINT32_MAX)
        diag_error(c, field_loc(range, SETTING_COUNT), "the range runs past register %u",
                   UINT32_MAX);
    else if (count != UNBOUNDED && slot + count > slot_count)
        diag_error(c, clause_loc(range), "the range runs past offset %u of its table", UINT32_MAX);
    return count == UNBOUNDED ? slot_count : slot + count;
}

static void check_table(Compiler *c, RootSignature *signature, RootClause *table) {
    uint64_t slot = 0;
    VEC_EACH (range, table->ranges) {
        range->fields[SETTING_VISIBILITY] = table->fields[SETTING_VISIBILITY];
        if ((class_of(range) == CLASS_SAMPLER) != (class_of(table->ranges.items) == CLASS_SAMPLER))
            diag_error(c, clause_loc(range), "samplers cannot share a table with other resources");
        slot = check_range(c, range, slot);
        add_binding(c, signature, range);
    }
}

static void check_sampler(Compiler *c, const RootClause *sampler) {
    const uint32_t *fields = sampler->fields;
    float bias = (RootFloat){fields[SETTING_MIP_LOD_BIAS]}.value;
    if (!(bias >= MIN_LOD_BIAS && bias <= MAX_LOD_BIAS))
        diag_error(c, field_loc(sampler, SETTING_MIP_LOD_BIAS),
                   "mipLODBias must be from -16 to 15.99");
    if (fields[SETTING_MAX_ANISOTROPY] > MAX_ANISOTROPY)
        diag_error(c, field_loc(sampler, SETTING_MAX_ANISOTROPY),
                   "maxAnisotropy must be at most %d", MAX_ANISOTROPY);
    if ((fields[SETTING_FILTER] & ROOT_FILTER_REDUCTION) == ROOT_FILTER_COMPARES &&
        !fields[SETTING_COMPARISON])
        diag_error(c, field_loc(sampler, SETTING_COMPARISON),
                   "a comparison filter cannot go with COMPARISON_NONE");
    if (isnan((RootFloat){fields[SETTING_MIN_LOD]}.value) ||
        isnan((RootFloat){fields[SETTING_MAX_LOD]}.value))
        diag_error(c, clause_loc(sampler), "minLOD and maxLOD must be numbers");
}

/* Orders the sets of registers: one for each class and space. */
static uint64_t register_set(ResourceClass class, uint32_t space) {
    return (uint64_t) class << 32 | space;
}

static uint64_t set_of(const RootClause *clause) {
    return register_set(class_of(clause), clause->fields[SETTING_SPACE]);
}

static int compare(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

static int compare_bindings(const void *left, const void *right) {
    const RootClause *a = *(const RootClause **)left, *b = *(const RootClause **)right;
    int order = compare(set_of(a), set_of(b));
    order = order ? order : compare(a->fields[SETTING_REGISTER], b->fields[SETTING_REGISTER]);
    return order ? order : compare(clause_loc(a), clause_loc(b));
}

static void report_overlap(Compiler *c, const RootClause *lower, const RootClause *higher) {
    bool is_in_order = clause_loc(lower) < clause_loc(higher);
    diag_error(c, clause_loc(is_in_order ? higher : lower),
               "register %s is bound twice in the root signature",
               register_name(c, class_of(higher), higher->fields[SETTING_REGISTER],
                             higher->fields[SETTING_SPACE]));
    if (lower->node)
        diag_note(c, clause_loc(is_in_order ? lower : higher), "it is also bound here");
}

/* Two bindings may share a register if no stage sees both. */
static void check_overlaps(Compiler *c, const RootSignature *signature) {
    const RootClause *latest[ROOT_VISIBILITY_COUNT] = {0};
    VEC_EACH (at, signature->bindings) {
        const RootClause *clause = *at;
        uint32_t own = clause->fields[SETTING_VISIBILITY];
        for (uint32_t other = 0; other < ROOT_VISIBILITY_COUNT; other++) {
            const RootClause *lower = latest[other];
            if (lower &&
                (own == other || own == ROOT_VISIBLE_TO_ALL || other == ROOT_VISIBLE_TO_ALL) &&
                set_of(lower) == set_of(clause) &&
                last_register(lower) >= clause->fields[SETTING_REGISTER])
                report_overlap(c, lower, clause);
        }
        latest[own] = clause;
    }
}

bool root_signature_check(Compiler *c, RootSignature *signature) {
    uint32_t errors = c->error_count;
    VEC_EACH (parameter, signature->parameters) {
        if (parameter->kind == ROOT_TABLE)
            check_table(c, signature, parameter);
        else
            add_binding(c, signature, parameter);
    }
    VEC_EACH (sampler, signature->samplers) {
        check_sampler(c, sampler);
        add_binding(c, signature, sampler);
    }
    if (signature->bindings.count && c->error_count == errors) {
        VEC_SORT(&c->arena, signature->bindings, compare_bindings);
        check_overlaps(c, signature);
    }
    return c->error_count == errors;
}

static int compare_with_binding(const void *key, const void *item) {
    const ResourceSlot *resource = key;
    const RootClause *clause = *(const RootClause **)item;
    int order = compare(register_set(resource->class, resource->space), set_of(clause));
    if (order)
        return order;
    return resource->lower_bound < clause->fields[SETTING_REGISTER]
               ? -1
               : resource->lower_bound > last_register(clause);
}

/* What is wrong with reaching the resource through the binding of its first register, or NULL. Of
 * an unbounded array, that register is enough. */
static const char *coverage_problem(Compiler *c, Stage stage, const ResourceSlot *resource,
                                    const RootClause *binding) {
    if (!binding)
        return arena_format(
            &c->arena,
            "is not in the root signature, or is hidden from %s shaders by its visibility",
            stage_info[stage].name);
    if (resource->count != UNBOUNDED &&
        resource->lower_bound + resource->count - 1 > last_register(binding))
        return "has more elements than its range in the root signature";
    if (binding->kind != ROOT_SRV && binding->kind != ROOT_UAV)
        return NULL;
    ResourceKind kind = resource->kind;
    if (kind != KIND_RAW_BUFFER && kind != KIND_STRUCTURED_BUFFER &&
        kind != KIND_ACCELERATION_STRUCTURE)
        return "needs a descriptor table: a root descriptor can only be a raw or structured buffer";
    return resource->has_counter ? "needs a descriptor table, since it has a counter" : NULL;
}

/* Each stage's own visibility, and the flag that denies it access. Compute shaders have neither. */
static const struct {
    uint8_t visibility;
    uint16_t deny_flag;
} stage_access[STAGE_COUNT] = {
    [STAGE_VERTEX] = {1, 0x2},    [STAGE_HULL] = {2, 0x4},   [STAGE_DOMAIN] = {3, 0x8},
    [STAGE_GEOMETRY] = {4, 0x10}, [STAGE_PIXEL] = {5, 0x20}, [STAGE_AMPLIFICATION] = {6, 0x100},
    [STAGE_MESH] = {7, 0x200},
};

void root_signature_check_coverage(Compiler *c, const RootSignature *signature, Stage stage,
                                   RootUses uses) {
    const RootClause **visible =
        NEW_ARRAY(&c->arena, const RootClause *, signature->bindings.count);
    size_t count = 0;
    VEC_EACH (clause, signature->bindings) {
        uint32_t visibility = (*clause)->fields[SETTING_VISIBILITY];
        if (visibility == ROOT_VISIBLE_TO_ALL || visibility == stage_access[stage].visibility)
            visible[count++] = *clause;
    }
    VEC_EACH (use, uses) {
        const ResourceSlot *resource = &use->slot;
        const RootClause **found =
            bsearch(resource, visible, count, sizeof *visible, compare_with_binding);
        const char *problem = coverage_problem(c, stage, resource, found ? *found : NULL);
        if (!problem && signature->flags & stage_access[stage].deny_flag)
            problem = arena_format(&c->arena,
                                   "is denied to %s shaders by the flags of the root signature",
                                   stage_info[stage].name);
        if (!problem)
            continue;
        diag_error(c, use->loc ? use->loc : signature->loc, "'%s' at %s %s", resource->name,
                   register_name(c, resource->class, resource->lower_bound, resource->space),
                   problem);
        if (signature->loc)
            diag_note(c, found ? clause_loc(*found) : signature->loc,
                      found ? "it is bound here" : "the root signature is here");
    }
}
