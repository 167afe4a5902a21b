// Strokes are drawn on a coarse raster, kept as a summed-area table.
#include "map/layout/ink.h"

enum { FINEST_CELL = 2 * BW_PIXEL, MOST_CELLS_A_SIDE = 1400 };

static uint32_t *sum_at(const bw_ink *ink, int64_t column, int64_t row) {
  return &ink->sums[row * (ink->columns + 1) + column];
}

static void draw(const bw_ink *ink, bw_stroke stroke) {
  bw_point start = bw_point_subtract(stroke.from, (bw_point){ink->bounds.left, ink->bounds.top});
  bw_point along = bw_point_subtract(stroke.to, stroke.from);
  int64_t dots = bw_length(along) / ink->cell + 1;
  for (int64_t dot = 0; dot < dots; dot++) {
    bw_point point = bw_point_add(start, bw_point_scale(along, dot, dots));
    *sum_at(ink, point.x / ink->cell + 1, point.y / ink->cell + 1) += stroke.weight;
  }
}

bw_ink bw_ink_new(bw_heap *heap, const bw_stroke *strokes, size_t count) {
  bw_ink ink = {0};
  for (size_t i = 0; i < count; i++) {
    bw_box box = bw_box_between(strokes[i].from, strokes[i].to);
    ink.bounds = i == 0 ? box : bw_box_union(ink.bounds, box);
  }
  int64_t width = ink.bounds.right - ink.bounds.left;
  int64_t height = ink.bounds.bottom - ink.bounds.top;
  ink.cell = bw_most(FINEST_CELL, bw_most(width, height) / MOST_CELLS_A_SIDE);
  ink.columns = width / ink.cell + 1;
  ink.rows = height / ink.cell + 1;
  ink.sums = BW_NEW(heap, uint32_t, (size_t)((ink.columns + 1) * (ink.rows + 1)));
  for (size_t i = 0; i < count; i++) {
    draw(&ink, strokes[i]);
  }
  // A sum may wrap around: the differences that are taken from it still come out right.
  for (int64_t row = 1; row <= ink.rows; row++) {
    uint32_t in_row = 0;
    for (int64_t column = 1; column <= ink.columns; column++) {
      in_row += *sum_at(&ink, column, row);
      *sum_at(&ink, column, row) = in_row + *sum_at(&ink, column, row - 1);
    }
  }
  return ink;
}

static int64_t nearest_edge(const bw_ink *ink, int64_t offset, int64_t last) {
  return bw_clamp((offset + ink->cell / 2) / ink->cell, 0, last);
}

int64_t bw_ink_under(const bw_ink *ink, bw_box box) {
  int64_t left = nearest_edge(ink, box.left - ink->bounds.left, ink->columns);
  int64_t right = nearest_edge(ink, box.right - ink->bounds.left, ink->columns);
  int64_t top = nearest_edge(ink, box.top - ink->bounds.top, ink->rows);
  int64_t bottom = nearest_edge(ink, box.bottom - ink->bounds.top, ink->rows);
  uint32_t dots = *sum_at(ink, right, bottom) - *sum_at(ink, left, bottom) -
                  *sum_at(ink, right, top) + *sum_at(ink, left, top);
  return dots * ink->cell / BW_PIXEL;
}
