/* Finds, for many doubtful names at once, the declared names that they may be misspellings of,
 * in time that grows with the sum of the two counts and not with their product. */
#ifndef BW_MAP_SUGGEST_H
#define BW_MAP_SUGGEST_H

#include "map/graph.h"

typedef struct {
  const uint32_t *doubtful; /* ids in graph->names */
  size_t count;

  /* Told that doubtful[index] is like `space`, maybe more than once; spaces come in order. */
  void (*offer)(void *context, size_t index, uint32_t space, unsigned distance);
  void *context;
} bw_suggestion_search;

/* Offers every declared name one edit away. Those two edits away are all offered on maps of any
 * real board's size, where comparing every pair costs nothing, and only some on larger ones. */
void bw_suggest(bw_heap *heap, const bw_graph *graph, const bw_suggestion_search *search);

/* Offers the spaces without a link whose names are short or long forms of the doubtful ones. */
void bw_suggest_unused(bw_heap *heap, const bw_graph *graph, const uint32_t *link_counts,
                       const bw_suggestion_search *search);

#endif
