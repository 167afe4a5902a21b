// Finds the boxes that overlap a box, among many that are added and removed.
#ifndef BW_MAP_LAYOUT_FINDER_H
#define BW_MAP_LAYOUT_FINDER_H

#include "base/heap.h"
#include "map/layout/plane.h"

typedef struct bw_finder bw_finder;

// A finder for the items 0 to count - 1, none of which is in it yet.
bw_finder *bw_finder_new(bw_heap *heap, uint32_t count);

// A finder that holds the box of every mark.
bw_finder *bw_finder_of_marks(bw_heap *heap, const bw_mark *marks, uint32_t count);

// Adds an item, or moves one that is there.
void bw_finder_put(bw_finder *finder, uint32_t item, bw_box box);
void bw_finder_remove(bw_finder *finder, uint32_t item);

// Lists up to `limit` items that overlap `box`. The bound keeps a heap of boxes from being slow.
uint32_t bw_finder_find(const bw_finder *finder, bw_box box, uint32_t *found, uint32_t limit);

#endif
