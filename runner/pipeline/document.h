/* A YAML file, read through libyaml. What does not have the form asked for is an error at its
 * line. Where a node is optional, NULL stands for its absence. */
#pragma once

#include "runner/session.h"
#include "support/map.h"
#include "support/text.h"
#include "support/vec.h"

#include <yaml.h>

typedef struct Document {
    Session *session;
    const char *path;
    yaml_document_t yaml;
    bool is_strict, has_warned;
    Map names; /* a BytesMap for each list that a name was looked up in */
} Document;

typedef const yaml_node_t *Node;
typedef VEC(const char *) Strings;

bool strings_have(Strings strings, const char *text);

static inline bool node_is_scalar(Node node) {
    return node->type == YAML_SCALAR_NODE;
}

static inline bool node_is_list(Node node) {
    return node->type == YAML_SEQUENCE_NODE;
}

/* The caller sets `session` and `is_strict`. Returns the root. */
Node document_load(Document *d, InputFile file);
void document_close(Document *d);

/* "; did you mean 'radius'?", or nothing for NULL. */
const char *document_suggest(Document *d, const char *word);

/* document_text.c: the text for libyaml, with each character in its line and column. */
Text document_text(Document *d, Bytes contents);

const char *mark_place(Document *d, yaml_mark_t mark);
const char *node_place(Document *d, Node node);
#define NODE_FAIL(d, node, ...) session_fail((d)->session, node_place(d, node), __VA_ARGS__)
/* It is called an error if the document is strict, but the task goes on. */
void document_warn(Document *d, const char *place, const char *format, ...)
    __attribute__((format(HOST_PRINTF, 3, 4)));
#define NODE_WARN(d, node, ...) document_warn(d, node_place(d, node), __VA_ARGS__)

/* `keys` are the ones that the mapping may have, with a space between them. A repeated one is
 * ignored, with a warning. */
void node_allow_keys(Document *d, Node mapping, const char *keys);
/* The same where another key is ignored too. */
void node_use_keys(Document *d, Node mapping, const char *keys);
Node node_optional(Document *d, Node mapping, const char *key);
Node node_required(Document *d, Node mapping, const char *key);
/* Refuses a mapping that has more than one of these keys. */
void node_allow_one_of(Document *d, Node mapping, const char *keys);

typedef struct Pair {
    Node key, value;
} Pair;

uint32_t node_pair_count(Document *d, Node mapping);
Pair node_pair(Document *d, Node mapping, uint32_t index);
/* Refuses a key that is not among the `names`, with the words "`owner` has no `noun`". */
void node_allow_names(Document *d, Node mapping, Strings names, const char *owner,
                      const char *noun);

uint32_t node_count(Document *d, Node sequence);
void node_expect_count(Document *d, Node sequence, uint32_t count);
/* The same where further items are ignored, with a warning. */
void node_use_items(Document *d, Node sequence, uint32_t count);
/* `index` is less than the count. */
Node node_item(Document *d, Node sequence, uint32_t index);
/* The index of the first entry whose Name is the text of `name`. `noun` says what the entries are.
 */
uint32_t node_find_name(Document *d, Node sequence, Node name, const char *noun);
/* That entry's Name, or NULL. */
Node node_entry_named(Document *d, Node sequence, const char *name);
/* These take a single value for a list of one. */
uint32_t node_value_count(Document *d, Node values);
Node node_value(Document *d, Node values, uint32_t index);

const char *node_text(Document *d, Node scalar);
/* Whether it is a single value that does not start as a number does. */
bool node_is_name(Document *d, Node node);
/* In C's notation, from `least` to `greatest`. A negative one is returned in two's complement. */
uint64_t node_integer(Document *d, Node scalar, int64_t least, uint64_t greatest);
uint32_t node_unsigned(Document *d, Node scalar, uint32_t absent);
/* A number in C's or YAML's notation, or a fraction such as 1/255. */
double node_real(Document *d, Node scalar, double absent);
bool node_flag(Document *d, Node scalar, bool absent);
/* The index of the node's text among `words`, which have a space between them. */
uint32_t node_choice(Document *d, Node scalar, const char *words, uint32_t absent);
