/* Geometry of the grid. */
#include "board/hex.h"

bw_cell bw_hex_step(bw_cell cell, int direction) {
  static const bw_cell steps[BW_SIDES] = {{-2, 0}, {-1, 1}, {1, 1}, {2, 0}, {1, -1}, {-1, -1}};
  bw_cell step = steps[direction];
  return (bw_cell){(int16_t)(cell.row + step.row), (int16_t)(cell.col + step.col)};
}

int bw_hex_compare(bw_cell a, bw_cell b) {
  return a.row != b.row ? a.row - b.row : a.col - b.col;
}

bool bw_hex_same_half(bw_cell a, bw_cell b) {
  return (a.row + a.col + b.row + b.col) % 2 == 0;
}

bw_cube bw_hex_cube(bw_cell cell, bw_cell origin) {
  int q = cell.col - origin.col;
  int r = (cell.row - origin.row - q) / 2;
  return (bw_cube){q, r, -q - r};
}

static void include(int16_t *least, int16_t *greatest, int16_t value) {
  if (value < *least) {
    *least = value;
  }
  if (value > *greatest) {
    *greatest = value;
  }
}

void bw_bounds_include(bw_bounds *bounds, bw_cell cell) {
  include(&bounds->first.row, &bounds->last.row, cell.row);
  include(&bounds->first.col, &bounds->last.col, cell.col);
}

const char *bw_direction_name(int direction) {
  static const char *const names[BW_SIDES] = {"N", "NE", "SE", "S", "SW", "NW"};
  return names[direction];
}

const char *bw_corner_name(int corner) {
  static const char *const names[BW_SIDES] = {"NE", "E", "SE", "SW", "W", "NW"};
  return names[corner];
}
