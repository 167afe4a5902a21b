/* The name that a mistyped word in a question most likely means. */
#ifndef BW_MAP_SEARCH_NEAREST_H
#define BW_MAP_SEARCH_NEAREST_H

#include "map/graph.h"

/* The first of the spaces that are fewest edits from `word`, or 0 if none is like it. */
uint32_t bw_nearest_space(bw_heap *heap, const bw_graph *graph, bw_span word);

#endif
