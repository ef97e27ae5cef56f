/* Applies a pipeline's Results. */
#include "runner/pipeline/pipeline.h"

#include <inttypes.h>
#include <math.h>

enum { MAX_MISMATCHES_SHOWN = 8 };

typedef enum { RULE_EXACT, RULE_ULPS, RULE_EPSILON } RuleKind;

typedef struct Rule {
    Node node;
    const char *name;
    RuleKind kind;
    const DataBuffer *actual, *expected;
    uint32_t ulps;
    double epsilon, zero_tolerance;
    bool may_flush;
} Rule;

static Rule read_rule(Pipeline *p, Node node) {
    Document *d = p->document;
    node_allow_keys(d, node, "Result Rule Actual Expected ULPT Epsilon DenormMode ZeroTolerance");
    Rule rule = {
        .node = node,
        .name = node_text(d, node_required(d, node, "Result")),
        .kind = node_choice(d, node_required(d, node, "Rule"),
                            "BufferExact BufferFloatULP BufferFloatEpsilon", 0),
        .actual = find_buffer(p, node_required(d, node, "Actual")),
        .expected = find_buffer(p, node_required(d, node, "Expected")),
        .zero_tolerance = node_real(d, node_optional(d, node, "ZeroTolerance"), 0),
        .may_flush =
            node_choice(d, node_optional(d, node, "DenormMode"), "Any FTZ Preserve", 0) == 0,
    };
    if (rule.kind == RULE_ULPS)
        rule.ulps = node_unsigned(d, node_required(d, node, "ULPT"), 0);
    if (rule.kind == RULE_EPSILON)
        rule.epsilon = node_real(d, node_required(d, node, "Epsilon"), 0);
    NumberType type = rule.actual->format->type;
    if (rule.kind != RULE_EXACT && (!number_is_float(type) || type != rule.expected->format->type))
        NODE_FAIL(d, node, "this rule needs two buffers of the same float format");
    return rule;
}

/* Floats in the order of their values. */
static uint64_t ordinal(NumberType type, uint64_t bits) {
    return bits & number_sign_bit(type) ? ~bits & number_mask(type) : bits | number_sign_bit(type);
}

/* 16-bit denormals may not be flushed. */
static bool is_flushed(NumberType type, double actual, double expected) {
    return type != NUMBER_F16 && actual == 0 && fabs(expected) < number_least_normal(type) &&
           !signbit(actual) == !signbit(expected);
}

static bool values_agree(const Rule *rule, uint64_t actual_bits, uint64_t expected_bits) {
    if (actual_bits == expected_bits || rule->kind == RULE_EXACT)
        return actual_bits == expected_bits;
    NumberType type = rule->actual->format->type;
    double actual = number_to_double(type, actual_bits),
           expected = number_to_double(type, expected_bits);
    if (isnan(actual) || isnan(expected))
        return isnan(actual) && isnan(expected);
    if (actual == expected || (rule->may_flush && is_flushed(type, actual, expected)))
        return true;
    if (rule->kind == RULE_EPSILON)
        return fabs(actual - expected) < rule->epsilon;
    if (rule->zero_tolerance > 0 && fmin(fabs(actual), fabs(expected)) <= rule->zero_tolerance)
        return fabs(actual - expected) <= rule->zero_tolerance;
    uint64_t a = ordinal(type, actual_bits), b = ordinal(type, expected_bits);
    return (a > b ? a - b : b - a) <= rule->ulps;
}

static void print_exactly(Buffer *out, const DataFormat *format, uint64_t bits) {
    print_value(out, format, bits);
    if (format->notation == NOTATION_REAL)
        buffer_print(out, " (0x%" PRIX64 ")", bits);
}

static Buffer *begin_failure(Pipeline *p, const Rule *rule) {
    Buffer *messages = &p->document->session->messages;
    buffer_print(messages, "%s: error: %s does not hold: %s", node_place(p->document, rule->node),
                 rule->name, rule->actual->name);
    return messages;
}

static void report_mismatch(Pipeline *p, const Rule *rule, size_t index, uint64_t expected) {
    const DataBuffer *actual = rule->actual;
    size_t length = buffer_value_count(actual) / actual->array_size;
    Buffer *out = begin_failure(p, rule);
    if (actual->array_size > 1)
        buffer_print(out, "[%zu]", index / length);
    buffer_print(out, "[%zu] is ", index % length);
    print_exactly(out, actual->format, buffer_value(actual, index));
    buffer_print(out, ", expected ");
    print_exactly(out, actual->format, expected);
    buffer_print(out, "\n");
}

static bool check_rule(Pipeline *p, const Rule *rule) {
    const DataBuffer *actual = rule->actual;
    DataBuffer expected = *rule->expected;
    if (actual->element_size != expected.element_size ||
        actual->array_size != expected.array_size) {
        buffer_print(begin_failure(p, rule), " has %u x %zu bytes, expected %u x %zu\n",
                     actual->array_size, actual->element_size, expected.array_size,
                     expected.element_size);
        return false;
    }
    expected.format = actual->format;
    size_t mismatches = 0;
    for (size_t i = 0; i < buffer_value_count(actual); i++)
        if (!values_agree(rule, buffer_value(actual, i), buffer_value(&expected, i)) &&
            mismatches++ < MAX_MISMATCHES_SHOWN)
            report_mismatch(p, rule, i, buffer_value(&expected, i));
    if (mismatches > MAX_MISMATCHES_SHOWN)
        buffer_print(begin_failure(p, rule), " differs in %zu values in all\n", mismatches);
    return !mismatches;
}

bool check_results(Pipeline *p) {
    Node list = node_optional(p->document, p->root, "Results");
    bool all_hold = true;
    for (uint32_t i = 0; i < node_count(p->document, list); i++) {
        Rule rule = read_rule(p, node_at(p->document, list, i));
        all_hold &= check_rule(p, &rule);
    }
    return all_hold;
}
