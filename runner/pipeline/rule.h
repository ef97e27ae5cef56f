/* An entry of a pipeline's Results. */
#pragma once

#include "runner/pipeline/pipeline.h"

/* The first three are those of the offload test suite. */
typedef enum { RULE_EXACT, RULE_ULPS, RULE_EPSILON, RULE_TOLERANCE } RuleKind;

typedef struct Rule {
    Node node;
    const char *name;
    RuleKind kind;
    const DataBuffer *actual;
    const DataBuffer *expected; /* NULL if there is a Reference, or only a Counter */
    Node reference, counter;
    const char *reference_path;
    /* Where a mismatch leaves the buffer and the picture of the difference. Each may be NULL. */
    const char *actual_path, *picture_path;
    uint32_t ulps, outliers;
    double epsilon, zero_tolerance, tolerance;
    bool may_flush;
} Rule;

/* tolerance.c */
bool rule_accepts(const Rule *rule, Channel channel, uint64_t actual, uint64_t expected);
/* As a Tolerance measures it. It is infinite between a NaN and a number. */
double value_distance(Channel channel, uint64_t actual, uint64_t expected);

/* difference.c */
void save_difference(Pipeline *p, const Rule *rule, const DataBuffer *expected, double greatest);
