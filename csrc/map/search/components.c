/* Finds components in one pass over the listed connections. */
#include "map/search/components.h"

#include "map/search/partition.h"

bw_components bw_components_find(bw_heap *heap, const bw_graph *graph, const bw_scope *scope) {
  uint32_t space_count = graph->names->count;
  uint32_t *parents = bw_partition_new(heap, space_count);
  bool *touched = BW_NEW(heap, bool, (size_t)space_count + 1);
  for (uint32_t connection = 1; connection <= graph->listed_count; connection++) {
    if (!bw_scope_chooses(scope, connection)) {
      continue;
    }
    uint32_t from = graph->from[connection], to = graph->to[connection];
    touched[from] = touched[to] = true;
    if (bw_scope_avoids(scope, from) || bw_scope_avoids(scope, to)) {
      continue;
    }
    bw_partition_join(parents, from, to);
  }

  bw_components components = {.of_space = BW_NEW(heap, uint32_t, (size_t)space_count + 1)};
  for (uint32_t space = 1; space <= space_count; space++) {
    if (bw_scope_avoids(scope, space) || (scope->via_count > 0 && !touched[space])) {
      continue;
    }
    /* A group's lowest space comes first, so the others find it numbered. */
    uint32_t lowest = bw_partition_find(parents, space);
    components.of_space[space] = lowest == space ? ++components.count : components.of_space[lowest];
  }
  bw_free(heap, touched);
  bw_free(heap, parents);
  return components;
}
