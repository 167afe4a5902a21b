// Moves spaces apart in the picture, each as little as it takes.
#ifndef BW_MAP_LAYOUT_NUDGE_H
#define BW_MAP_LAYOUT_NUDGE_H

#include "base/heap.h"
#include "map/layout/plane.h"

// Leaves at least `gap` between any two marks.
void bw_nudge(bw_heap *heap, bw_mark *marks, uint32_t count, int64_t gap);

#endif
