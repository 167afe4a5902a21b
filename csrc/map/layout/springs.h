// Lays out a component so that distances in the picture follow distances along its joins.
#ifndef BW_MAP_LAYOUT_SPRINGS_H
#define BW_MAP_LAYOUT_SPRINGS_H

#include <stddef.h>

#include "base/random.h"
#include "map/layout/network.h"

// Draws `space` towards being `length` away from `other`, which it leaves where it is.
typedef struct {
  uint32_t space, other;
  uint32_t length;
  uint32_t weight; // how many spaces `other` stands for
} bw_spring;

typedef struct {
  bw_spring *items;
  size_t count, capacity;
  int64_t longest;
} bw_springs;

// The springs of a network, which must be connected.
bw_springs bw_springs_new(bw_heap *heap, bw_network *network);

// Moves every space that is not pinned to where the springs leave it, wherever it starts.
void bw_springs_relax(bw_springs *springs, bw_point *points, const bool *pinned, bw_random *random);

#endif
