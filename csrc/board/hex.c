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

const char *bw_direction_name(int direction) {
  static const char *const names[BW_SIDES] = {"N", "NE", "SE", "S", "SW", "NW"};
  return names[direction];
}

const char *bw_corner_name(int corner) {
  static const char *const names[BW_SIDES] = {"NE", "E", "SE", "SW", "W", "NW"};
  return names[corner];
}
