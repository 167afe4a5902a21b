/* The components of a map: the groups of spaces that hang together, whichever way the
 * connections run. */
#ifndef BW_MAP_SEARCH_COMPONENTS_H
#define BW_MAP_SEARCH_COMPONENTS_H

#include "map/search/scope.h"

typedef struct {
  uint32_t count;
  /* By space, declared or not: its component, counted from 1 in order of their first spaces. It
   * is 0 for an avoided space, and, under a `via`, for one that no chosen connection touches. */
  uint32_t *of_space;
} bw_components;

bw_components bw_components_find(bw_heap *heap, const bw_graph *graph, const bw_scope *scope);

#endif
