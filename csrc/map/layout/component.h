// Lays out one component of a map.
#ifndef BW_MAP_LAYOUT_COMPONENT_H
#define BW_MAP_LAYOUT_COMPONENT_H

#include "map/layout/springs.h"

// A connected part of a map, with its spaces numbered from 0.
typedef struct {
  uint32_t space_count, join_count, pinned_count;
  uint32_t *spaces; // the number of each in the whole map
  bw_join *joins;
  bw_point *points;
  bool *pinned;
} bw_component;

// Places the spaces that are not pinned, in the scale of the pinned ones. `unit` is the length of
// a plain join where fewer than two pinned spaces tell it. `steps` bounds the optional polish.
void bw_component_lay_out(bw_heap *heap, bw_component *component, int64_t unit, uint64_t steps,
                          bw_random *random);

#endif
