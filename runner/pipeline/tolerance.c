/* Whether a value is near enough to the expected one. */
#include "runner/pipeline/rule.h"

/* So that 1/255 allows a step of 8 bits, however the two have been rounded. */
static const double ROUNDING_MARGIN = 1 + 1e-9;

/* Floats in the order of their values. */
static uint64_t ordinal(NumberType type, uint64_t bits) {
    return bits & number_sign_bit(type) ? ~bits & number_mask(type) : bits | number_sign_bit(type);
}

static uint64_t gap(uint64_t a, uint64_t b) {
    return a > b ? a - b : b - a;
}

/* 16-bit denormals may not be flushed. */
static bool is_flushed(NumberType type, double actual, double expected) {
    return type != NUMBER_F16 && actual == 0 && fabs(expected) < number_least_normal(type) &&
           !signbit(actual) == !signbit(expected);
}

static bool floats_agree(const Rule *rule, uint64_t actual_bits, uint64_t expected_bits) {
    NumberType type = rule->actual->format.texel.type;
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
    return gap(ordinal(type, actual_bits), ordinal(type, expected_bits)) <= rule->ulps;
}

double value_distance(Channel channel, uint64_t actual, uint64_t expected) {
    uint64_t sign = channel.encoding == ENCODING_SINT ? channel_mask(&channel) / 2 + 1 : 0;
    if (channel_is_integer(&channel))
        return (double)gap(actual ^ sign, expected ^ sign);
    channel = channel_as_stored(channel);
    double a = channel_decode(&channel, actual), b = channel_decode(&channel, expected);
    if (isnan(a) || isnan(b))
        return isnan(a) && isnan(b) ? 0 : INFINITY;
    return a == b ? 0 : fabs(a - b);
}

bool rule_accepts(const Rule *rule, Channel channel, uint64_t actual, uint64_t expected) {
    if (actual == expected || rule->kind == RULE_EXACT)
        return actual == expected;
    if (rule->kind != RULE_TOLERANCE)
        return floats_agree(rule, actual, expected);
    double margin = channel_is_normalised(&channel) ? ROUNDING_MARGIN : 1;
    return value_distance(channel, actual, expected) <= rule->tolerance * margin;
}
