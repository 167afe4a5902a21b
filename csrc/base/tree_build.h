/* How each syntax fills a tree, value by value in file order. The limits are enforced here. */
#ifndef BW_BASE_TREE_BUILD_H
#define BW_BASE_TREE_BUILD_H

#include "base/limits.h"
#include "base/problems.h"
#include "base/tree.h"

/* Long text that is used again counts as one more value for each so many bytes. */
enum { BW_BYTES_A_VALUE = 64 };

#define BW_NO_TEXT ((bw_stretch){0, 0})

typedef struct bw_builder {
  bw_tree *tree;
  bw_problems *problems;
  const char *syntax; /* For messages. */
  size_t capacity, repeats;
  int depth;
  struct {
    uint32_t node, last;
  } open[BW_MAX_NESTING + 1]; /* The containers that are being filled, from 1 to `depth`. */
} bw_builder;

/* The tree is empty at first, and lives in the heap of `problems`. */
bw_builder bw_build(bw_tree *tree, bw_span source, const char *syntax, bw_problems *problems);

/* Copies `text` into the tree. */
bw_stretch bw_build_text(bw_builder *builder, bw_span text);
/* What was added to the tree's store since it was `length` bytes long. */
bw_stretch bw_build_stored(bw_builder *builder, size_t length);

/* Adds a value to the innermost open container. A container stays open until it is closed.
 * Gives the node, or 0 after reporting that a limit is passed. */
uint32_t bw_build_add(bw_builder *builder, bw_node_kind kind, uint32_t line, bw_stretch key,
                      bw_stretch text);
/* The same for a finished value. A container shares its entries with the original. */
uint32_t bw_build_copy(bw_builder *builder, bw_node value, uint32_t line, bw_stretch key);
/* Unlinks the newest entry of the innermost open container, whose `last` was as given before. */
void bw_build_take_back(bw_builder *builder, uint32_t last);
/* Reports any key that the container has twice. */
void bw_build_close(bw_builder *builder);

/* Counts a value with `bytes` of text as used again. False after reporting that too many are. */
bool bw_build_repeat(bw_builder *builder, uint32_t line, size_t bytes);
/* Reports that the file is past the limit of `limit` `things`, and gives false. */
bool bw_build_refuse(bw_builder *builder, uint32_t line, int limit, const char *things);

#endif
