/* A YAML file, read through libyaml. */
#include "runner/document.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>

enum { NOT_LISTED = UINT32_MAX };

/* The format is that of LLVM's YAML parser, which passes over an empty item in `[1,, 2]`. */
static const uint8_t *without_repeated_commas(Arena *arena, Bytes text) {
    uint8_t *copy = (uint8_t *)arena_string(arena, (const char *)text.data, text.size);
    bool follows_comma = false;
    for (uint8_t *c = copy; c < copy + text.size; c++) {
        if (*c == ',' && follows_comma)
            *c = ' ';
        else if (*c && !isspace(*c))
            follows_comma = *c == ',';
    }
    return copy;
}

static const char *mark_place(Document *d, yaml_mark_t mark) {
    return arena_format(&d->session->arena, "%s:%zu:%zu", d->path, mark.line + 1, mark.column + 1);
}

const char *node_place(Document *d, Node node) {
    return mark_place(d, node->start_mark);
}

Node document_load(Document *d, InputFile file) {
    d->path = file.path;
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(
        &parser, without_repeated_commas(&d->session->arena, file.contents), file.contents.size);
    bool is_loaded = yaml_parser_load(&parser, &d->yaml);
    const char *problem = parser.problem;
    const char *place =
        parser.error == YAML_READER_ERROR ? file.path : mark_place(d, parser.problem_mark);
    yaml_parser_delete(&parser);
    if (!is_loaded)
        session_fail(d->session, place, "not YAML: %s", problem);
    Node root = yaml_document_get_root_node(&d->yaml);
    if (!root)
        session_fail(d->session, file.path, "the file is empty");
    return root;
}

void document_close(Document *d) {
    yaml_document_delete(&d->yaml);
}

static void expect(Document *d, Node node, yaml_node_type_t type) {
    static const char names[][16] = {
        [YAML_SCALAR_NODE] = "a single value",
        [YAML_SEQUENCE_NODE] = "a list",
        [YAML_MAPPING_NODE] = "a mapping",
    };
    if (node->type != type)
        NODE_FAIL(d, node, "found %s, expected %s", names[node->type], names[type]);
}

const char *node_text(Document *d, Node scalar) {
    expect(d, scalar, YAML_SCALAR_NODE);
    return (const char *)scalar->data.scalar.value;
}

static uint32_t index_among(const char *words, const char *word) {
    for (uint32_t index = 0; *words; index++) {
        size_t length = strcspn(words, " ");
        if (length == strlen(word) && memcmp(words, word, length) == 0)
            return index;
        words += length + (words[length] == ' ');
    }
    return NOT_LISTED;
}

uint32_t node_choice(Document *d, Node scalar, const char *words, uint32_t absent) {
    if (!scalar)
        return absent;
    uint32_t index = index_among(words, node_text(d, scalar));
    if (index == NOT_LISTED)
        NODE_FAIL(d, scalar, "found '%s', expected one of: %s", node_text(d, scalar), words);
    return index;
}

#define EACH_PAIR(pair, node)                                             \
    for (const yaml_node_pair_t *pair = (node)->data.mapping.pairs.start; \
         pair < (node)->data.mapping.pairs.top; pair++)

void node_allow_keys(Document *d, Node mapping, const char *keys) {
    if (!mapping)
        return;
    expect(d, mapping, YAML_MAPPING_NODE);
    EACH_PAIR (pair, mapping)
        node_choice(d, yaml_document_get_node(&d->yaml, pair->key), keys, 0);
}

Node node_optional(Document *d, Node mapping, const char *key) {
    if (!mapping)
        return NULL;
    expect(d, mapping, YAML_MAPPING_NODE);
    EACH_PAIR (pair, mapping)
        if (strcmp(node_text(d, yaml_document_get_node(&d->yaml, pair->key)), key) == 0)
            return yaml_document_get_node(&d->yaml, pair->value);
    return NULL;
}

Node node_required(Document *d, Node mapping, const char *key) {
    Node value = node_optional(d, mapping, key);
    if (!value)
        NODE_FAIL(d, mapping, "'%s' is missing", key);
    return value;
}

uint32_t node_count(Document *d, Node sequence) {
    if (!sequence || (sequence->type == YAML_SCALAR_NODE && !*node_text(d, sequence)))
        return 0;
    expect(d, sequence, YAML_SEQUENCE_NODE);
    return sequence->data.sequence.items.top - sequence->data.sequence.items.start;
}

Node node_at(Document *d, Node sequence, uint32_t index) {
    if (index >= node_count(d, sequence))
        NODE_FAIL(d, sequence, "found %u items, expected more", node_count(d, sequence));
    return yaml_document_get_node(&d->yaml, sequence->data.sequence.items.start[index]);
}

uint64_t node_integer(Document *d, Node scalar, int64_t least, uint64_t greatest) {
    const char *text = node_text(d, scalar);
    bool is_negative = *text == '-';
    char *end;
    errno = 0;
    uint64_t value = is_negative ? (uint64_t)strtoll(text, &end, 0) : strtoull(text, &end, 0);
    bool fits = is_negative ? (int64_t)value >= least
                            : value <= greatest && (least < 0 || value >= (uint64_t)least);
    if (errno || end == text || *end || !fits)
        NODE_FAIL(d, scalar, "found '%s', expected an integer from %" PRId64 " to %" PRIu64, text,
                  least, greatest);
    return value;
}

uint32_t node_unsigned(Document *d, Node scalar, uint32_t absent) {
    return scalar ? node_integer(d, scalar, 0, UINT32_MAX) : absent;
}

double node_real(Document *d, Node scalar, double absent) {
    if (!scalar)
        return absent;
    const char *text = node_text(d, scalar);
    char *end;
    double value = strtod(text, &end);
    if (end == text || *end)
        NODE_FAIL(d, scalar, "found '%s', expected a number", text);
    return value;
}

bool node_flag(Document *d, Node scalar, bool absent) {
    return node_choice(d, scalar, "false true False True FALSE TRUE", absent) % 2;
}
