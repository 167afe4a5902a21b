/* What every tree promises, whichever syntax it came from. */
#ifndef BW_FUZZ_TREE_H
#define BW_FUZZ_TREE_H

#include "base/limits.h"
#include "base/text.h"
#include "base/tree.h"
#include "harness.h"

static void check_node(const bw_tree *tree, uint32_t node, int depth) {
  bw_span text = bw_tree_text(tree, node), key = bw_tree_key(tree, node);
  require(node <= tree->count && bw_tree_line(tree, node) > 0);
  require(bw_text_valid_length(text) == text.length && bw_text_valid_length(key) == key.length);
  require(bw_tree_kind(tree, node) != BW_NODE_NUMBER || text.length <= BW_MOST_DIGITS);
  require(depth + bw_tree_is_container(tree, node) <= BW_MAX_NESTING);
  uint32_t count = 0;
  for (uint32_t entry = bw_tree_first(tree, node); entry; entry = bw_tree_next(tree, entry)) {
    require(++count <= bw_tree_count(tree, node));
    check_node(tree, entry, depth + 1);
  }
  require(count == bw_tree_count(tree, node));
}

static void check_tree(const bw_tree *tree, bool is_parsed, const bw_problems *problems) {
  require(is_parsed == (problems->errors == 0));
  if (is_parsed) {
    check_node(tree, bw_tree_root(tree), 0);
  }
}

#endif
