/* A file in a nested syntax (JSON, XML, YAML, Lua), as values with their lines. Members are in file
 * order, and no object has a key twice. Two containers may share their entries, as after a YAML
 * alias; even so, a walk stays within BW_MAX_NESTING, and BW_MAX_VALUES plus BW_MAX_REPEATS. */
#ifndef BW_BASE_TREE_H
#define BW_BASE_TREE_H

#include "base/buffer.h"

typedef enum bw_node_kind {
  BW_NODE_NULL,
  BW_NODE_TEXT,
  BW_NODE_NUMBER,
  BW_NODE_BOOLEAN,
  BW_NODE_LIST,
  BW_NODE_OBJECT,
} bw_node_kind;

/* Bytes of the source or, counting on from its end, of the tree's `store`. */
typedef struct bw_stretch {
  uint32_t at;
  uint32_t length;
} bw_stretch;

/* Where a JSON value is written, as offsets into the source. `end` is just past it, and `key` is
 * the key's opening quote, or `start` where there is no key. All are 0 in other syntaxes. */
typedef struct bw_extent {
  uint32_t key, start, end;
} bw_extent;

typedef struct bw_node {
  unsigned kind : 3;
  unsigned line : 29;
  uint32_t next;
  bw_stretch key;
  union {
    bw_stretch text;
    struct {
      uint32_t first, count;
    };
  };
  bw_extent extent;
} bw_node;

/* Nodes are numbered from 1, up to `count`. Node 0 is none, and reads as a null. */
typedef struct bw_tree {
  bw_span source; /* It must outlive the tree. */
  bw_buffer store;
  bw_node *nodes;
  uint32_t count;
} bw_tree;

static inline bw_span bw_tree_span(const bw_tree *tree, bw_stretch stretch) {
  size_t at = stretch.at, past = tree->source.length;
  return (bw_span){at < past ? tree->source.bytes + at : tree->store.bytes + (at - past),
                   stretch.length};
}

static inline uint32_t bw_tree_root(const bw_tree *tree) {
  return tree->count > 0;
}

static inline bw_node_kind bw_tree_kind(const bw_tree *tree, uint32_t node) {
  return (bw_node_kind)tree->nodes[node].kind;
}

static inline bool bw_tree_is_container(const bw_tree *tree, uint32_t node) {
  return bw_tree_kind(tree, node) >= BW_NODE_LIST;
}

/* A container's first entry, or 0. */
static inline uint32_t bw_tree_first(const bw_tree *tree, uint32_t node) {
  return bw_tree_is_container(tree, node) ? tree->nodes[node].first : 0;
}

static inline uint32_t bw_tree_next(const bw_tree *tree, uint32_t node) {
  return tree->nodes[node].next;
}

/* How many entries a container has. */
static inline uint32_t bw_tree_count(const bw_tree *tree, uint32_t node) {
  return bw_tree_is_container(tree, node) ? tree->nodes[node].count : 0;
}

/* Empty in a list. */
static inline bw_span bw_tree_key(const bw_tree *tree, uint32_t node) {
  return bw_tree_span(tree, tree->nodes[node].key);
}

/* A string without its escapes, a number as written, "true" or "false". Empty for the rest. */
static inline bw_span bw_tree_text(const bw_tree *tree, uint32_t node) {
  return bw_tree_is_container(tree, node) ? BW_SPAN("")
                                          : bw_tree_span(tree, tree->nodes[node].text);
}

/* A member's line is its key's. */
static inline uint32_t bw_tree_line(const bw_tree *tree, uint32_t node) {
  return tree->nodes[node].line;
}

/* The text of a number is decimal, and no longer than this. */
enum { BW_MOST_DIGITS = 63 };

/* The value of a number's text, whatever the locale. */
double bw_decimal_value(bw_span text);

#endif
