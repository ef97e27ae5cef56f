/* A YAML file, read through libyaml. What does not have the form asked for is an error at its
 * line. Where a node is optional, NULL stands for its absence. */
#pragma once

#include "runner/session.h"
#include "support/map.h"
#include "support/text.h"

#include <yaml.h>

typedef struct Document {
    Session *session;
    const char *path;
    yaml_document_t yaml;
    bool is_strict, has_warned;
    Map names; /* a BytesMap for each list that a name was looked up in */
} Document;

typedef const yaml_node_t *Node;

/* The caller sets `session` and `is_strict`. Returns the root. */
Node document_load(Document *d, InputFile file);
void document_close(Document *d);

/* document_text.c: the text for libyaml, with each character in its line and column. */
Text document_text(Document *d, Bytes contents);

const char *mark_place(Document *d, yaml_mark_t mark);
const char *node_place(Document *d, Node node);
#define NODE_FAIL(d, node, ...) session_fail((d)->session, node_place(d, node), __VA_ARGS__)
/* It is called an error if the document is strict, but the task goes on. */
void document_warn(Document *d, const char *place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
#define NODE_WARN(d, node, ...) document_warn(d, node_place(d, node), __VA_ARGS__)

/* `keys` are the ones that the mapping may have, with a space between them. A repeated one is
 * ignored, with a warning. */
void node_allow_keys(Document *d, Node mapping, const char *keys);
/* The same where another key is ignored too. */
void node_use_keys(Document *d, Node mapping, const char *keys);
Node node_optional(Document *d, Node mapping, const char *key);
Node node_required(Document *d, Node mapping, const char *key);

uint32_t node_count(Document *d, Node sequence);
void node_expect_count(Document *d, Node sequence, uint32_t count);
/* The same where further items are ignored, with a warning. */
void node_use_items(Document *d, Node sequence, uint32_t count);
/* `index` is less than the count. */
Node node_at(Document *d, Node sequence, uint32_t index);
/* The index of the first entry whose Name is the text of `name`. `noun` says what the entries are.
 */
uint32_t node_find_name(Document *d, Node sequence, Node name, const char *noun);

const char *node_text(Document *d, Node scalar);
/* In C's notation, from `least` to `greatest`. A negative one is returned in two's complement. */
uint64_t node_integer(Document *d, Node scalar, int64_t least, uint64_t greatest);
uint32_t node_unsigned(Document *d, Node scalar, uint32_t absent);
double node_real(Document *d, Node scalar, double absent);
bool node_flag(Document *d, Node scalar, bool absent);
/* The index of the node's text among `words`, which have a space between them. */
uint32_t node_choice(Document *d, Node scalar, const char *words, uint32_t absent);
