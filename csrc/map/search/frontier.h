/* The spaces that a search has seen and not yet left, in a priority queue. */
#ifndef BW_MAP_SEARCH_FRONTIER_H
#define BW_MAP_SEARCH_FRONTIER_H

#include <stdint.h>

#include "base/heap.h"

typedef struct {
  double cost;
  uint32_t steps;
  uint32_t space;
} bw_candidate;

/* It is empty when all but `heap` is zero. */
typedef struct {
  bw_heap *heap;
  bw_candidate *candidates;
  size_t count, capacity;
} bw_frontier;

void bw_frontier_add(bw_frontier *frontier, bw_candidate candidate);

/* Removes the least candidate by cost, then steps, then space. There must be one. */
bw_candidate bw_frontier_take(bw_frontier *frontier);

#endif
