/* The entries of a tree as rows for the loader: one for each entry, or one for each neighbour that
 * an entry lists. A row has the fields of map/neighbors.h, and then a field for each member, with
 * those of inner objects named as in "pos.x". */
#ifndef BW_MAP_TREE_ROWS_H
#define BW_MAP_TREE_ROWS_H

#include "base/tree.h"
#include "map/neighbors.h"

/* To the member with a key, to the item at a position from 1, or else to every child. */
typedef struct {
  bw_span key;
  uint32_t position;
  bool is_every;
} bw_step;

typedef struct {
  const bw_step *steps;
  size_t count;
  bool is_key;    /* it means the key of the node that it leads to, or its position in a list */
  uint32_t first; /* the position of a list's first item */
} bw_path;

/* Where an entry lists neighbours. The node at the path's last `is_every` is a connection. */
typedef struct {
  bw_path to;
  bw_span label;
  bool is_bare; /* the connection's members describe a space, and so give no fields */
} bw_branch;

typedef struct {
  const bw_tree *tree;
  bw_path tables; /* from the root, to each list or object of entries */
  bw_path from;   /* this and the paths below lead from an entry */
  const bw_path *to;
  const bw_branch *branches; /* with any, they stand in for `to` */
  const bw_path *left_out;
  const bw_path *spread; /* points, whose two items are members x and y */
  size_t branch_count, left_out_count, spread_count;
  char split;
} bw_selection;

typedef struct {
  uint32_t after; /* the member that came before it in the first row that has it, or 0 */
  uint32_t kinds; /* a bit for each bw_kind among its values */
} bw_member;

typedef struct {
  bw_dictionary *names;
  bw_member *members; /* by id in `names` */
  size_t capacity;
  size_t row_count;
  uint32_t value_kinds; /* of BW_VALUE_FIELD */
} bw_members;

/* Stops early, once it has found more than a table may have columns. */
bw_members bw_tree_members(const bw_selection *selection, bw_heap *heap);

void bw_loader_add_tree(bw_loader *loader, const bw_selection *selection, bw_heap *heap);

#endif
