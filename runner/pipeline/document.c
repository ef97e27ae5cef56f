/* A YAML file, read through libyaml. */
#include "runner/pipeline/document.h"

#include "support/spelling.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>

enum { NOT_LISTED = UINT32_MAX };
enum { MAX_NAMES_SHOWN = 12 };

const char *mark_place(Document *d, yaml_mark_t mark) {
    return arena_format(&d->session->arena, "%s:%zu:%zu", d->path, mark.line + 1, mark.column + 1);
}

const char *node_place(Document *d, Node node) {
    return mark_place(d, node->start_mark);
}

void document_warn(Document *d, const char *place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    session_report(d->session, place, d->is_strict ? "error" : "warning", format, arguments);
    va_end(arguments);
    d->has_warned = true;
}

const char *document_suggest(Document *d, const char *word) {
    return word ? arena_format(&d->session->arena, "; did you mean '%s'?", word) : "";
}

static void warn_of_the_rest(Document *d, yaml_parser_t *parser) {
    yaml_document_t rest;
    bool is_yaml = yaml_parser_load(parser, &rest);
    Node root = is_yaml ? yaml_document_get_root_node(&rest) : NULL;
    if (!is_yaml || (root && root->type != YAML_SCALAR_NODE))
        document_warn(d, mark_place(d, d->yaml.end_mark),
                      "the YAML document ends here, and the rest of the file is ignored");
    yaml_document_delete(&rest);
}

Node document_load(Document *d, InputFile file) {
    d->path = file.path;
    Text text = document_text(d, file.contents);
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const uint8_t *)text.chars, text.size);
    bool is_loaded = yaml_parser_load(&parser, &d->yaml);
    const char *problem = parser.problem;
    const char *place =
        parser.error == YAML_READER_ERROR ? file.path : mark_place(d, parser.problem_mark);
    if (is_loaded)
        warn_of_the_rest(d, &parser);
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

static bool is_empty(Node node) {
    return !node || (node_is_scalar(node) && !node->data.scalar.length);
}

const char *node_text(Document *d, Node scalar) {
    expect(d, scalar, YAML_SCALAR_NODE);
    return (const char *)scalar->data.scalar.value;
}

bool node_is_name(Document *d, Node node) {
    return node_is_scalar(node) && !strchr("0123456789+-.", *node_text(d, node));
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

void node_use_keys(Document *d, Node mapping, const char *keys) {
    if (!mapping || mapping->type != YAML_MAPPING_NODE)
        return;
    uint32_t seen = 0;
    for (uint32_t i = 0; i < node_pair_count(d, mapping); i++) {
        Node key = node_pair(d, mapping, i).key;
        const char *text = node_text(d, key);
        uint32_t index = index_among(keys, text);
        if (index == NOT_LISTED)
            NODE_WARN(d, key, "'%s' is ignored, expected one of: %s", text, keys);
        else if (seen & 1u << index)
            NODE_WARN(d, key, "'%s' is given twice, and the first counts", text);
        else
            seen |= 1u << index;
    }
}

void node_allow_keys(Document *d, Node mapping, const char *keys) {
    if (mapping)
        expect(d, mapping, YAML_MAPPING_NODE);
    for (uint32_t i = 0; i < node_pair_count(d, mapping); i++)
        node_choice(d, node_pair(d, mapping, i).key, keys, 0);
    node_use_keys(d, mapping, keys);
}

/* The first with this key, or one of NULLs. */
static Pair find_pair(Document *d, Node mapping, const char *key) {
    for (uint32_t i = 0; i < node_pair_count(d, mapping); i++)
        if (strcmp(node_text(d, node_pair(d, mapping, i).key), key) == 0)
            return node_pair(d, mapping, i);
    return (Pair){0};
}

Node node_optional(Document *d, Node mapping, const char *key) {
    return find_pair(d, mapping, key).value;
}

Node node_required(Document *d, Node mapping, const char *key) {
    Node value = node_optional(d, mapping, key);
    if (!value)
        NODE_FAIL(d, mapping, "'%s' is missing", key);
    return value;
}

void node_allow_one_of(Document *d, Node mapping, const char *keys) {
    const char *first = NULL;
    for (uint32_t i = 0; i < node_pair_count(d, mapping); i++) {
        Node key = node_pair(d, mapping, i).key;
        if (index_among(keys, node_text(d, key)) == NOT_LISTED)
            continue;
        if (first && strcmp(first, node_text(d, key)) != 0)
            NODE_FAIL(d, key, "'%s' cannot stand beside '%s'", node_text(d, key), first);
        first = node_text(d, key);
    }
}

uint32_t node_pair_count(Document *d, Node mapping) {
    if (is_empty(mapping))
        return 0;
    expect(d, mapping, YAML_MAPPING_NODE);
    return mapping->data.mapping.pairs.top - mapping->data.mapping.pairs.start;
}

Pair node_pair(Document *d, Node mapping, uint32_t index) {
    yaml_node_pair_t pair = mapping->data.mapping.pairs.start[index];
    return (Pair){yaml_document_get_node(&d->yaml, pair.key),
                  yaml_document_get_node(&d->yaml, pair.value)};
}

bool strings_have(Strings strings, const char *text) {
    VEC_EACH (string, strings)
        if (strcmp(*string, text) == 0)
            return true;
    return false;
}

static const char *hint_of_names(Document *d, const char *word, Strings names) {
    Suggestion suggestion = {word};
    Buffer list = {&d->session->arena};
    for (uint32_t i = 0; i < names.count; i++) {
        suggestion_offer(&suggestion, names.items[i]);
        if (i <= MAX_NAMES_SHOWN)
            buffer_print(&list, "%s%s",
                         i ? ", " : ", only: ", i < MAX_NAMES_SHOWN ? names.items[i] : "...");
    }
    return suggestion.best ? document_suggest(d, suggestion.best) : buffer_text(&list);
}

void node_allow_names(Document *d, Node mapping, Strings names, const char *owner,
                      const char *noun) {
    for (uint32_t i = 0; i < node_pair_count(d, mapping); i++) {
        Node key = node_pair(d, mapping, i).key;
        const char *text = node_text(d, key);
        if (!strings_have(names, text))
            NODE_FAIL(d, key, "%s has no %s '%s'%s", owner, noun, text,
                      hint_of_names(d, text, names));
        if (find_pair(d, mapping, text).key != key)
            NODE_WARN(d, key, "'%s' is given twice, and the first counts", text);
    }
}

uint32_t node_count(Document *d, Node sequence) {
    if (is_empty(sequence))
        return 0;
    expect(d, sequence, YAML_SEQUENCE_NODE);
    return sequence->data.sequence.items.top - sequence->data.sequence.items.start;
}

void node_expect_count(Document *d, Node sequence, uint32_t count) {
    if (sequence && node_count(d, sequence) != count)
        NODE_FAIL(d, sequence, "found %u items, expected %u", node_count(d, sequence), count);
}

void node_use_items(Document *d, Node sequence, uint32_t count) {
    if (node_count(d, sequence) <= count)
        node_expect_count(d, sequence, count);
    else
        NODE_WARN(d, node_item(d, sequence, count), "the items after the first %u are ignored",
                  count);
}

Node node_item(Document *d, Node sequence, uint32_t index) {
    return yaml_document_get_node(&d->yaml, sequence->data.sequence.items.start[index]);
}

/* One more than the index of the entry that has this name, or 0. */
static uintptr_t *name_slot(Document *d, BytesMap *names, const char *text) {
    return (uintptr_t *)bytes_map_slot(&d->session->arena, names, text, strlen(text));
}

static Node entry_name(Document *d, Node entry) {
    return entry->type == YAML_MAPPING_NODE ? node_optional(d, entry, "Name") : NULL;
}

static BytesMap *names_of(Document *d, Node sequence) {
    void **names = map_slot(&d->session->arena, &d->names, sequence);
    if (*names)
        return *names;
    *names = NEW(&d->session->arena, BytesMap);
    for (uint32_t i = 0; i < node_count(d, sequence); i++) {
        Node entry = node_item(d, sequence, i);
        Node name = entry_name(d, entry);
        if (!name)
            NODE_WARN(d, entry, "an entry without a Name is ignored");
        else if (*name_slot(d, *names, node_text(d, name)))
            NODE_WARN(d, name, "the name '%s' is given twice, and the first counts",
                      node_text(d, name));
        else
            *name_slot(d, *names, node_text(d, name)) = i + 1;
    }
    return *names;
}

static uintptr_t name_number(Document *d, Node sequence, const char *name) {
    return sequence ? *name_slot(d, names_of(d, sequence), name) : 0;
}

uint32_t node_find_name(Document *d, Node sequence, Node name, const char *noun) {
    Suggestion suggestion = {node_text(d, name)};
    uintptr_t number = name_number(d, sequence, suggestion.word);
    if (number)
        return number - 1;
    for (uint32_t i = 0; i < node_count(d, sequence); i++) {
        Node other = entry_name(d, node_item(d, sequence, i));
        if (other)
            suggestion_offer(&suggestion, node_text(d, other));
    }
    NODE_FAIL(d, name, "no %s is named '%s'%s", noun, suggestion.word,
              document_suggest(d, suggestion.best));
}

Node node_entry_named(Document *d, Node sequence, const char *name) {
    uintptr_t number = name_number(d, sequence, name);
    return number ? entry_name(d, node_item(d, sequence, number - 1)) : NULL;
}

uint32_t node_value_count(Document *d, Node values) {
    return node_is_scalar(values) ? 1 : node_count(d, values);
}

Node node_value(Document *d, Node values, uint32_t index) {
    return node_is_scalar(values) ? values : node_item(d, values, index);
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
    const char *text = node_text(d, scalar), *last = text;
    const char *magnitude = text + (*text == '-' || *text == '+');
    if (index_among(".inf .Inf .INF .nan .NaN .NAN", magnitude) != NOT_LISTED)
        return copysign(strtod(magnitude + 1, NULL), *text == '-' ? -1 : 1);
    char *end;
    double value = strtod(text, &end);
    if (end != text && *end == '/') {
        last = end + 1;
        value /= strtod(last, &end);
    }
    if (end == last || *end)
        NODE_FAIL(d, scalar, "found '%s', expected a number", text);
    return value;
}

bool node_flag(Document *d, Node scalar, bool absent) {
    return node_choice(d, scalar, "false true False True FALSE TRUE", absent) % 2;
}
