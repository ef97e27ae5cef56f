/* A YAML file, read through libyaml. */
#include "runner/document.h"

#include "support/text.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>

enum { NOT_LISTED = UINT32_MAX };

static const char *mark_place(Document *d, yaml_mark_t mark) {
    return arena_format(&d->session->arena, "%s:%zu:%zu", d->path, mark.line + 1, mark.column + 1);
}

typedef struct Scan {
    yaml_mark_t mark;
    char quote; /* that opened the text being passed, if any */
    char last_sign;
    bool is_comment;
} Scan;

static void refuse_typography(Document *d, const Scan *scan, const char *c) {
    char plain = text_plain_character(c);
    size_t length;
    if (plain)
        session_fail(d->session, mark_place(d, scan->mark), "found %s, expected '%c'",
                     text_name_character(&d->session->arena, c, &length), plain);
}

/* Outside comments and quotes. */
static void scan_plain(Document *d, Scan *scan, char *c, bool starts_word) {
    refuse_typography(d, scan, c);
    if (*c == ',' && scan->last_sign == ',')
        *c = ' ';
    else if (*c == '#' && starts_word)
        scan->is_comment = true;
    else if ((*c == '"' || *c == '\'') && strchr(":-,[{'", scan->last_sign))
        scan->quote = *c;
    if (!isspace((uint8_t)*c) && !scan->is_comment)
        scan->last_sign = *c;
}

/* Blanks what libyaml refuses but people write: comments in any code page, and the empty item of
 * `[1,, 2]`, which LLVM's YAML parser passes over. */
static Text tidy(Document *d, Text text) {
    char *copy = arena_string(&d->session->arena, text.chars, text.size);
    Scan scan = {0};
    for (char *c = copy; c < copy + text.size; c++, scan.mark.column++) {
        if (*c == '\n')
            scan = (Scan){{.line = scan.mark.line + 1, .column = -1}, scan.quote, scan.last_sign};
        else if (scan.is_comment)
            *c = ' ';
        else if (!scan.quote)
            scan_plain(d, &scan, c, c == copy || isspace((uint8_t)c[-1]));
        else if (*c == '\\' && scan.quote == '"')
            c++;
        else if (*c == scan.quote)
            scan.quote = 0;
    }
    return (Text){copy, text.size};
}

const char *node_place(Document *d, Node node) {
    return mark_place(d, node->start_mark);
}

Node document_load(Document *d, InputFile file) {
    d->path = file.path;
    Text text;
    if (!text_decode(&d->session->arena, file.contents, &text))
        session_fail(d->session, file.path, "its UTF-16 is damaged");
    text = tidy(d, text);
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const uint8_t *)text.chars, text.size);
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
