// The automatic layout of a map: a position for every space that has none.
#ifndef BW_MAP_LAYOUT_LAYOUT_H
#define BW_MAP_LAYOUT_LAYOUT_H

#include "base/heap.h"
#include "map/layout/plane.h"

// What a picture may hold. The arithmetic of the layout relies on these to stay within 64 bits.
#define BW_LAYOUT_MAX_SPACES 10000
#define BW_LAYOUT_MAX_JOINS 50000
#define BW_LAYOUT_MAX_PINNED_COORDINATE ((int64_t)1 << 20)

typedef struct {
  uint32_t space_count, join_count;
  const bw_join *joins; // none twice, and none from a space to itself
  const bool *pinned;   // the spaces whose points are given
  bw_point *points;
} bw_layout;

// Fills in the points of the spaces that are not pinned, in the scale of those that are.
// Components without a pinned space are set out in rows, below the rest.
void bw_lay_out(bw_heap *heap, const bw_layout *layout, uint64_t seed);

#endif
