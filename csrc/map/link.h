/* Builds a loaded graph's indexes, in two steps: what the first finds tells the caller whether
 * the files list each link once or both ways, which the second needs to know. */
#ifndef BW_MAP_LINK_H
#define BW_MAP_LINK_H

#include "map/graph.h"

typedef struct {
  uint32_t pairs;      /* pairs of different spaces that some row joins */
  uint32_t both_ways;  /* of those, the ones listed in both directions */
  uint32_t one_sided;  /* and the ones listed in one, although they are not one-way */
  uint32_t undeclared; /* of the one-sided, the ones with a name that is not declared */
} bw_pairing;

/* Fills `by_pair` and `reverse`. Set `type_column` and the one-way fields first. */
bw_pairing bw_graph_pair(bw_graph *graph, bw_heap *scratch);

/* Adds the implied connections if each link is listed once, then fills `outgoing`. */
void bw_graph_finish(bw_graph *graph, bool listed_once);

#endif
