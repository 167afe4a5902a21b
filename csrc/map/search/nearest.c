/* One word against every name, which needs no index. Declared names come first, and so win ties. */
#include "map/search/nearest.h"

#include "map/spelling.h"

uint32_t bw_nearest_space(bw_heap *heap, const bw_graph *graph, bw_span word) {
  bw_spelling typed = bw_spelling_new(heap), name = bw_spelling_new(heap);
  bw_spelling_read(&typed, word);
  uint32_t nearest = 0;
  unsigned least = typed.length > 0 ? BW_UNALIKE : 0;
  for (uint32_t space = 1; space <= graph->names->count && least > 0; space++) {
    bw_spelling_read(&name, bw_graph_name(graph, space));
    unsigned distance = bw_spelling_distance(&typed, &name, least - 1);
    if (distance < least) {
      nearest = space;
      least = distance;
    }
  }
  return nearest;
}
