/* A binary heap: no candidate precedes its parent, which is at index (i - 1) / 2. */
#include "map/search/frontier.h"

#include <stdbool.h>

static bool precedes(bw_candidate a, bw_candidate b) {
  if (a.cost != b.cost) {
    return a.cost < b.cost;
  }
  if (a.steps != b.steps) {
    return a.steps < b.steps;
  }
  return a.space < b.space;
}

void bw_frontier_add(bw_frontier *frontier, bw_candidate candidate) {
  BW_RESERVE(frontier->heap, frontier->candidates, frontier->capacity, frontier->count + 1);
  bw_candidate *candidates = frontier->candidates;
  size_t hole = frontier->count++;
  while (hole > 0 && precedes(candidate, candidates[(hole - 1) / 2])) {
    candidates[hole] = candidates[(hole - 1) / 2];
    hole = (hole - 1) / 2;
  }
  candidates[hole] = candidate;
}

bw_candidate bw_frontier_take(bw_frontier *frontier) {
  bw_candidate *candidates = frontier->candidates;
  size_t count = --frontier->count;
  bw_candidate least = candidates[0], last = candidates[count];
  size_t hole = 0;
  for (size_t child = 1; child < count; child = 2 * hole + 1) {
    if (child + 1 < count && precedes(candidates[child + 1], candidates[child])) {
      child++;
    }
    if (!precedes(candidates[child], last)) {
      break;
    }
    candidates[hole] = candidates[child];
    hole = child;
  }
  candidates[hole] = last;
  return least;
}
