// Mends what springs cannot see: joins that cross, and spaces that lie on a join or each other.
#ifndef BW_MAP_LAYOUT_UNTANGLE_H
#define BW_MAP_LAYOUT_UNTANGLE_H

#include "base/random.h"
#include "map/layout/network.h"

// How many pairs of joins cross. Takes a step for every pair.
uint64_t bw_count_crossings(const bw_network *network, const bw_point *points);

// Tries small moves of the spaces that are not pinned, for about `steps` comparisons at most.
void bw_untangle(bw_heap *heap, const bw_network *network, bw_point *points, const bool *pinned,
                 uint64_t steps, bw_random *random);

#endif
