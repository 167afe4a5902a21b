/* Works out the rings of a board from the cells of its tiles and harbors. */
#include "board/rings.h"

enum { HARBOR_TILES = 3 };

static uint32_t nothing(const bw_board *board) {
  return (uint32_t)(board->tile_count + board->harbor_count);
}

static uint32_t slot_beside(const bw_board *board, bw_cell cell, int direction) {
  const bw_tile *tile = bw_board_tile(board, bw_hex_step(cell, direction % BW_SIDES));
  return tile ? (uint32_t)(tile - board->tiles) : nothing(board);
}

static uint32_t harbor_tile(const bw_board *board, size_t harbor, size_t which) {
  static const int turns[HARBOR_TILES] = {0, 1, BW_SIDES - 1};
  const bw_harbor *at = &board->harbors[harbor];
  return slot_beside(board, at->cell, at->facing + turns[which]);
}

static bw_rings empty_rings(bw_heap *heap, const bw_board *board, size_t width) {
  size_t size = nothing(board) * width;
  bw_rings rings = {BW_NEW(heap, uint32_t, size), width};
  for (size_t i = 0; i < size; i++) {
    rings.slots[i] = nothing(board);
  }
  return rings;
}

bw_rings bw_neighbor_rings(bw_heap *heap, const bw_board *board) {
  bw_rings rings = empty_rings(heap, board, BW_SIDES);
  for (size_t tile = 0; tile < board->tile_count; tile++) {
    for (int side = 0; side < BW_SIDES; side++) {
      rings.slots[tile * BW_SIDES + (size_t)side] =
          slot_beside(board, board->tiles[tile].cell, side);
    }
  }
  return rings;
}

bw_rings bw_harbor_rings(bw_heap *heap, const bw_board *board) {
  size_t *harbors_at = BW_NEW(heap, size_t, nothing(board) + 1);
  size_t width = HARBOR_TILES;
  for (size_t i = 0; i < board->harbor_count * HARBOR_TILES; i++) {
    uint32_t tile = harbor_tile(board, i / HARBOR_TILES, i % HARBOR_TILES);
    if (tile != nothing(board) && ++harbors_at[tile] > width) {
      width = harbors_at[tile];
    }
  }

  bw_rings rings = empty_rings(heap, board, width);
  for (size_t i = 0; i < board->harbor_count * HARBOR_TILES; i++) {
    size_t harbor = board->tile_count + i / HARBOR_TILES;
    uint32_t tile = harbor_tile(board, i / HARBOR_TILES, i % HARBOR_TILES);
    if (tile != nothing(board)) {
      rings.slots[harbor * width + i % HARBOR_TILES] = tile;
      rings.slots[tile * width + --harbors_at[tile]] = (uint32_t)harbor;
    }
  }
  bw_free(heap, harbors_at);
  return rings;
}
