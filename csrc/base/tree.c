#include "base/tree_build.h"

#include <locale.h>
#include <stdlib.h>

double bw_decimal_value(bw_span text) {
  char digits[BW_MOST_DIGITS + 1] = {0};
  memcpy(digits, text.bytes, text.length < BW_MOST_DIGITS ? text.length : BW_MOST_DIGITS);
  char *point = strchr(digits, '.');
  if (point) {
    *point = localeconv()->decimal_point[0];
  }
  return strtod(digits, NULL);
}

bw_builder bw_build(bw_tree *tree, bw_span source, const char *syntax, bw_problems *problems) {
  *tree = (bw_tree){.source = source, .store = {.heap = problems->heap}};
  bw_buffer_room(&tree->store, 1);
  tree->nodes = BW_NEW(problems->heap, bw_node, 1);
  return (bw_builder){.tree = tree, .problems = problems, .syntax = syntax, .capacity = 1};
}

bw_stretch bw_build_stored(bw_builder *builder, size_t length) {
  bw_tree *tree = builder->tree;
  if (tree->store.length > UINT32_MAX - tree->source.length) {
    bw_heap_fail(tree->store.heap);
  }
  return (bw_stretch){(uint32_t)(tree->source.length + length),
                      (uint32_t)(tree->store.length - length)};
}

bw_stretch bw_build_text(bw_builder *builder, bw_span text) {
  size_t length = builder->tree->store.length;
  bw_buffer_add_span(&builder->tree->store, text);
  return bw_build_stored(builder, length);
}

bool bw_build_refuse(bw_builder *builder, uint32_t line, int limit, const char *things) {
  bw_report(builder->problems, BW_ERROR, "too-large", (bw_place){line, 0},
            "this %s is past the limit of %d %s", builder->syntax, limit, things);
  return false;
}

bool bw_build_repeat(bw_builder *builder, uint32_t line, size_t bytes) {
  builder->repeats += 1 + bytes / BW_BYTES_A_VALUE;
  return builder->repeats <= BW_MAX_REPEATS ||
         bw_build_refuse(builder, line, BW_MAX_REPEATS, "values that are used again");
}

uint32_t bw_build_add(bw_builder *builder, bw_node_kind kind, uint32_t line, bw_stretch key,
                      bw_stretch text) {
  bw_tree *tree = builder->tree;
  if (tree->count == BW_MAX_VALUES) {
    return bw_build_refuse(builder, line, BW_MAX_VALUES, "values");
  }
  if (kind >= BW_NODE_LIST && builder->depth == BW_MAX_NESTING) {
    return bw_build_refuse(builder, line, BW_MAX_NESTING, "levels of nesting");
  }
  BW_RESERVE(builder->problems->heap, tree->nodes, builder->capacity, (size_t)tree->count + 2);
  uint32_t node = ++tree->count;
  tree->nodes[node] = (bw_node){.kind = kind & 7U, .line = line & 0x1FFFFFFFU, .key = key};
  if (builder->depth > 0) {
    bw_node *parent = &tree->nodes[builder->open[builder->depth].node];
    uint32_t *last = &builder->open[builder->depth].last;
    *(parent->count++ == 0 ? &parent->first : &tree->nodes[*last].next) = node;
    *last = node;
  }
  if (kind >= BW_NODE_LIST) {
    builder->open[++builder->depth].node = node;
  } else {
    tree->nodes[node].text = text;
  }
  return node;
}

uint32_t bw_build_copy(bw_builder *builder, bw_node value, uint32_t line, bw_stretch key) {
  uint32_t node = bw_build_add(builder, BW_NODE_NULL, line, key, value.text);
  if (node) {
    builder->tree->nodes[node].kind = value.kind; /* `text` has brought `first` and `count`. */
  }
  return node;
}

void bw_build_take_back(bw_builder *builder, uint32_t last) {
  bw_node *nodes = builder->tree->nodes, *parent = &nodes[builder->open[builder->depth].node];
  *(--parent->count == 0 ? &parent->first : &nodes[last].next) = 0;
  builder->open[builder->depth].last = last;
}

typedef struct member {
  bw_span key;
  uint32_t line;
} member;

static int by_key_then_line(const void *left, const void *right) {
  const member *a = left;
  const member *b = right;
  int order = bw_span_compare(a->key, b->key);
  return order != 0 ? order : (a->line > b->line) - (a->line < b->line);
}

/* Most objects are small, and comparing each key with the others is quicker than a sort. */
static bool may_repeat_keys(const bw_tree *tree, uint32_t object) {
  if (bw_tree_count(tree, object) > 16) {
    return true;
  }
  for (uint32_t a = bw_tree_first(tree, object); a; a = bw_tree_next(tree, a)) {
    for (uint32_t b = bw_tree_next(tree, a); b; b = bw_tree_next(tree, b)) {
      if (bw_span_equal(bw_tree_key(tree, a), bw_tree_key(tree, b))) {
        return true;
      }
    }
  }
  return false;
}

void bw_build_close(bw_builder *builder) {
  const bw_tree *tree = builder->tree;
  uint32_t object = builder->open[builder->depth--].node;
  if (bw_tree_kind(tree, object) != BW_NODE_OBJECT || !may_repeat_keys(tree, object)) {
    return;
  }
  bw_problems *problems = builder->problems;
  member *members = BW_NEW(problems->heap, member, bw_tree_count(tree, object));
  size_t count = 0;
  for (uint32_t node = bw_tree_first(tree, object); node; node = bw_tree_next(tree, node)) {
    members[count++] = (member){bw_tree_key(tree, node), bw_tree_line(tree, node)};
  }
  qsort(members, count, sizeof *members, by_key_then_line);
  for (size_t i = 1; i < count; i++) {
    if (bw_span_equal(members[i - 1].key, members[i].key)) {
      bw_report(problems, BW_ERROR, "duplicate-key", (bw_place){members[i].line, 0},
                "the key \"%.*s\" is given twice, first on line %u",
                BW_SPAN_ARGUMENTS(members[i].key), members[i - 1].line)
          ->related_line = members[i - 1].line;
    }
  }
  bw_free(problems->heap, members);
}
