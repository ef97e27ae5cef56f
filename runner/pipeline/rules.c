/* Reads a pipeline's Results. */
#include "runner/pipeline/rule.h"

#include "support/path.h"

#include <ctype.h>

static void read_expected(Pipeline *p, Rule *rule) {
    Document *d = p->document;
    node_allow_one_of(d, rule->node, "Expected Reference");
    if (rule->reference) {
        rule->reference_path = use_input(p, rule->reference);
        check_file_kind(p, rule->actual, rule->reference, rule->reference_path);
        return;
    }
    Node node = (rule->counter ? node_optional : node_required)(d, rule->node, "Expected");
    if (node && node_is_list(node)) {
        DataBuffer *expected = buffer_like(p, rule->actual);
        read_data(p, expected, node);
        rule->expected = expected;
    } else if (node) {
        rule->expected = find_buffer(p, node);
    }
}

static void read_float_rule(Document *d, Rule *rule) {
    TexelFormat actual = rule->actual->format.texel;
    TexelFormat expected = (rule->expected ?: rule->actual)->format.texel;
    if (rule->kind == RULE_ULPS)
        rule->ulps = node_unsigned(d, node_required(d, rule->node, "ULPT"), 0);
    else
        rule->epsilon = node_real(d, node_required(d, rule->node, "Epsilon"), 0);
    if (!number_is_float(actual.type) || actual.type != expected.type || actual.packing ||
        expected.packing)
        NODE_FAIL(d, rule->node, "this rule needs two buffers of the same float format");
}

static void read_tolerance(Document *d, Rule *rule) {
    const DataFormat *actual = &rule->actual->format;
    const DataFormat *expected = &(rule->expected ?: rule->actual)->format;
    Node node = node_optional(d, rule->node, "Tolerance");
    Channel channel = value_channel(rule->actual, 0);
    rule->tolerance = node_real(d, node, 0);
    if (!(rule->tolerance >= 0) || isinf(rule->tolerance))
        NODE_FAIL(d, node, "found '%s', expected a number of 0 or more", node_text(d, node));
    if (channel_is_normalised(&channel) && rule->tolerance >= 1)
        NODE_FAIL(d, node, "the values of %s end at 1; for so many steps, write %g/%u",
                  actual->name, rule->tolerance,
                  (uint32_t)channel_mask(&channel) >> (channel.encoding == ENCODING_SNORM));
    if (actual->texel.type != expected->texel.type ||
        actual->texel.is_signed != expected->texel.is_signed ||
        actual->texel.packing != expected->texel.packing)
        NODE_FAIL(d, rule->node, "'%s' is %s and '%s' is %s; give both one Format",
                  rule->actual->name, actual->name, rule->expected->name, expected->name);
}

/* "blur-Blurred", for the rule Blurred of blur.yaml. Several pipelines may share an output folder.
 */
static const char *output_stem(Pipeline *p, const Rule *rule, Strings *taken) {
    const char *file = p->document->path + path_folder_length(p->document->path);
    const char *dot = strrchr(file, '.') ?: file + strlen(file);
    char *stem = arena_format(p->arena, "%.*s-%s", (int)(dot - file), file, rule->name);
    for (char *c = stem + (dot - file); *c; c++)
        if (!isalnum((uint8_t)*c) && *c != '_' && (uint8_t)*c < 0x80)
            *c = '-';
    const char *unique = stem;
    for (uint32_t number = 2; strings_have(*taken, unique); number++)
        unique = arena_format(p->arena, "%s-%u", stem, number);
    VEC_PUSH(p->arena, *taken, unique);
    return unique;
}

static void name_outputs(Pipeline *p, Rule *rule, Strings *taken) {
    static const char extensions[][5] = {
        [IMAGE_NONE] = ".bin", [IMAGE_PNG] = ".png", [IMAGE_EXR] = ".exr"};
    bool has_picture =
        (rule->reference || rule->kind == RULE_TOLERANCE) && buffer_is_picture(rule->actual);
    if (!has_picture && !rule->reference)
        return;
    const char *stem = output_stem(p, rule, taken);
    if (has_picture)
        rule->picture_path =
            use_output(p, rule->node, arena_format(p->arena, "%s-difference.png", stem));
    if (rule->reference)
        rule->actual_path = use_output(p, rule->node,
                                       arena_format(p->arena, "%s-actual%s", stem,
                                                    extensions[image_kind(rule->reference_path)]));
}

static Rule read_rule(Pipeline *p, Node node) {
    Document *d = p->document;
    Node kind = node_optional(d, node, "Rule"), name = node_optional(d, node, "Result");
    node_allow_keys(d, node,
                    kind ? "Result Rule Actual Expected Reference Outliers Counter ULPT Epsilon "
                           "DenormMode ZeroTolerance"
                         : "Result Rule Actual Expected Reference Outliers Counter Tolerance");
    Rule rule = {
        .node = node,
        .kind =
            node_choice(d, kind, "BufferExact BufferFloatULP BufferFloatEpsilon", RULE_TOLERANCE),
        .actual = find_buffer(p, node_required(d, node, "Actual")),
        .reference = node_optional(d, node, "Reference"),
        .counter = node_optional(d, node, "Counter"),
        .outliers = node_unsigned(d, node_optional(d, node, "Outliers"), 0),
        .zero_tolerance = node_real(d, node_optional(d, node, "ZeroTolerance"), 0),
        .may_flush =
            node_choice(d, node_optional(d, node, "DenormMode"), "Any FTZ Preserve", 0) == 0,
    };
    rule.name = name ? node_text(d, name) : rule.actual->name;
    read_expected(p, &rule);
    if (rule.kind == RULE_TOLERANCE)
        read_tolerance(d, &rule);
    else if (rule.kind != RULE_EXACT)
        read_float_rule(d, &rule);
    return rule;
}

Rules read_results(Pipeline *p) {
    Node list = node_optional(p->document, p->root, "Results");
    Rules rules = {0};
    Strings stems = {0};
    for (uint32_t i = 0; i < node_count(p->document, list); i++) {
        Rule rule = read_rule(p, node_item(p->document, list, i));
        name_outputs(p, &rule, &stems);
        VEC_PUSH(p->arena, rules, arena_copy(p->arena, &rule, sizeof rule));
    }
    return rules;
}
