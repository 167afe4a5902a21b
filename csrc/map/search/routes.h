/* The cheapest routes from one space, which answer both `path` and `near`. Of two that cost the
 * same, the one with fewer steps wins, and after that the order of the files decides. */
#ifndef BW_MAP_SEARCH_ROUTES_H
#define BW_MAP_SEARCH_ROUTES_H

#include "map/search/scope.h"

/* Sets what a connection costs, which is never negative, or returns false to close it. It is
 * asked at most once about each, and may leave through an error as a failed allocation does. */
typedef bool bw_cost_function(void *context, uint32_t connection, double *cost);

typedef struct {
  bw_scope scope; /* a route may begin in an avoided space, but never enters one */
  uint32_t start;
  uint32_t goal;          /* the search ends here; 0 to find every route */
  double within;          /* dearer routes are not followed */
  bw_cost_function *cost; /* NULL if every step costs 1 */
  void *context;
} bw_search;

/* How the cheapest route arrives in a space. */
typedef struct {
  double cost;
  uint32_t steps;
  uint32_t connection; /* its last step; 0 at the start, and where no route arrives */
} bw_arrival;

typedef struct {
  bw_arrival *arrivals; /* by space; final only for the spaces in `reached` */
  uint32_t *reached;    /* from index 0, cheapest first: the start, and so on up to any goal */
  uint32_t reached_count;
} bw_routes;

bw_routes bw_routes_find(bw_heap *heap, const bw_graph *graph, const bw_search *search);

#endif
