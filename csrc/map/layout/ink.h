// Tells at once how much line lies under a box.
#ifndef BW_MAP_LAYOUT_INK_H
#define BW_MAP_LAYOUT_INK_H

#include <stddef.h>

#include "base/heap.h"
#include "map/layout/plane.h"

// A straight piece of a line. `weight` says how much it matters if a label hides it.
typedef struct {
  bw_point from, to;
  uint32_t weight;
} bw_stroke;

typedef struct {
  bw_box bounds;
  int64_t cell, columns, rows;
  uint32_t *sums; // of all the cells above and to the left of each corner
} bw_ink;

bw_ink bw_ink_new(bw_heap *heap, const bw_stroke *strokes, size_t count);

// About the length in pixels of the strokes inside `box`, each times its weight.
int64_t bw_ink_under(const bw_ink *ink, bw_box box);

#endif
