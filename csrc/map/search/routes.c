/* Dijkstra's algorithm. */
#include "map/search/routes.h"

#include "map/search/frontier.h"

typedef struct {
  const bw_graph *graph;
  const bw_search *search;
  bw_arrival *arrivals;
  bool *is_final; /* by space */
  bw_frontier frontier;
} explorer;

static bool improves(bw_arrival offer, bw_arrival best) {
  if (best.connection == 0) {
    return true;
  }
  return offer.cost < best.cost || (offer.cost == best.cost && offer.steps < best.steps);
}

static void follow(explorer *self, bw_arrival here, uint32_t connection) {
  const bw_search *search = self->search;
  uint32_t to = self->graph->to[connection];
  if (self->is_final[to] || bw_scope_avoids(&search->scope, to)) {
    return;
  }
  if (!bw_scope_chooses(&search->scope, connection)) {
    return;
  }
  double cost = 1;
  if (search->cost && !search->cost(search->context, connection, &cost)) {
    return;
  }

  bw_arrival offer = {here.cost + cost, here.steps + 1, connection};
  if (offer.cost > search->within || !improves(offer, self->arrivals[to])) {
    return;
  }
  self->arrivals[to] = offer;
  bw_frontier_add(&self->frontier, (bw_candidate){offer.cost, offer.steps, to});
}

bw_routes bw_routes_find(bw_heap *heap, const bw_graph *graph, const bw_search *search) {
  size_t size = (size_t)graph->names->count + 1;
  bw_routes routes = {0};
  routes.arrivals = BW_NEW(heap, bw_arrival, size);
  routes.reached = BW_NEW(heap, uint32_t, size);
  explorer self = {graph, search, routes.arrivals, BW_NEW(heap, bool, size), {.heap = heap}};

  bw_frontier_add(&self.frontier, (bw_candidate){.space = search->start});
  while (self.frontier.count > 0) {
    uint32_t space = bw_frontier_take(&self.frontier).space;
    if (self.is_final[space]) {
      continue; /* a route that was bettered while it waited */
    }
    self.is_final[space] = true;
    routes.reached[routes.reached_count++] = space;
    if (space == search->goal) {
      break;
    }
    for (uint32_t i = graph->first_outgoing[space]; i < graph->first_outgoing[space + 1]; i++) {
      follow(&self, routes.arrivals[space], graph->outgoing[i]);
    }
  }
  bw_free(heap, self.frontier.candidates);
  bw_free(heap, self.is_final);
  return routes;
}
