/* Sorts spaces into groups that can be merged (a disjoint-set forest). A partition is an array of
 * parents by space, and a group goes by the lowest of its spaces. */
#ifndef BW_MAP_SEARCH_PARTITION_H
#define BW_MAP_SEARCH_PARTITION_H

#include <stdint.h>

#include "base/heap.h"

/* Puts each of the spaces from 1 to `count` in a group of its own. */
static inline uint32_t *bw_partition_new(bw_heap *heap, uint32_t count) {
  uint32_t *parents = BW_NEW(heap, uint32_t, (size_t)count + 1);
  for (uint32_t space = 1; space <= count; space++) {
    parents[space] = space;
  }
  return parents;
}

/* The lowest space of the group. Halving the way there keeps later calls short. */
static inline uint32_t bw_partition_find(uint32_t *parents, uint32_t space) {
  while (parents[space] != space) {
    parents[space] = parents[parents[space]];
    space = parents[space];
  }
  return space;
}

static inline void bw_partition_join(uint32_t *parents, uint32_t a, uint32_t b) {
  a = bw_partition_find(parents, a);
  b = bw_partition_find(parents, b);
  if (a < b) {
    parents[b] = a;
  } else {
    parents[a] = b;
  }
}

#endif
