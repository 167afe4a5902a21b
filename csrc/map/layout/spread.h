// Gives a crowd of marks about the room that it needs, at once, however dense it is.
#ifndef BW_MAP_LAYOUT_SPREAD_H
#define BW_MAP_LAYOUT_SPREAD_H

#include "base/heap.h"
#include "map/layout/plane.h"

// There is at least one mark. Marks keep their order across and down, roughly. Some may be left
// closer than `gap`.
void bw_spread(bw_heap *heap, bw_mark *marks, uint32_t count, int64_t gap);

#endif
