// One component of a map as the layout sees it: joins with the lengths that they should have.
#ifndef BW_MAP_LAYOUT_NETWORK_H
#define BW_MAP_LAYOUT_NETWORK_H

#include "base/heap.h"
#include "map/layout/plane.h"

// The length of a join between two spaces that have few others.
#define BW_NETWORK_UNIT ((int64_t)1024)

typedef struct {
  uint32_t space;
  int64_t distance;
} bw_reach;

typedef struct {
  uint32_t space_count, join_count;
  const bw_join *joins;
  uint32_t *first;     // space i has the neighbours from first[i] up to first[i + 1]
  bw_reach *neighbors; // each with the length of the join to it
  bw_reach *queue;     // for searches
  int64_t *best;       // for searches: INT64_MAX everywhere between them
} bw_network;

// No join may appear twice or join a space to itself. The network refers to `joins`.
bw_network bw_network_new(bw_heap *heap, uint32_t space_count, const bw_join *joins,
                          uint32_t join_count);

// Lists up to `limit` spaces by their distance along joins from `start`, which comes first.
uint32_t bw_network_nearest(bw_network *network, uint32_t start, uint32_t limit, bw_reach *found);

#endif
