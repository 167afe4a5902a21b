/* Tries the twelve symmetries of a hexagon on the tiles. No check depends on a direction, so one
 * that takes every tile to a like one takes legal boards to legal boards. */
#include "board/dealer/symmetry.h"

typedef struct {
  int row, col;
} offset;

bool bw_slots_alike(const bw_model *model, size_t a, size_t b) {
  const bw_slot *slots = model->slots;
  bool same = slots[a].start == slots[b].start && slots[a].kind_bag == slots[b].kind_bag &&
              slots[a].token_bag == slots[b].token_bag;
  for (size_t i = 0; same && i < model->check_count; i++) {
    same = model->checks[i].map_of[a] == model->checks[i].map_of[b];
  }
  return same;
}

/* Where a tile lies from the first, after `symmetry` sixths of a turn; mirrored from six on. */
static offset moved(const bw_board *board, size_t tile, int symmetry) {
  bw_cell cell = board->tiles[tile].cell;
  offset at = {cell.row - board->tiles[0].cell.row, cell.col - board->tiles[0].cell.col};
  for (int turn = 0; turn < symmetry % BW_SIDES; turn++) {
    at = (offset){(at.row + 3 * at.col) / 2, (at.col - at.row) / 2};
  }
  return (offset){at.row, symmetry < BW_SIDES ? at.col : -at.col};
}

/* The least row and column of the moved tiles. */
static offset top_left(const bw_board *board, int symmetry) {
  offset least = {0, 0};
  for (size_t tile = 0; tile < board->tile_count; tile++) {
    offset at = moved(board, tile, symmetry);
    least.row = at.row < least.row ? at.row : least.row;
    least.col = at.col < least.col ? at.col : least.col;
  }
  return least;
}

static bool find_images(const bw_model *model, int symmetry, uint32_t *images) {
  const bw_board *board = model->board;
  offset from = top_left(board, symmetry);
  offset to = top_left(board, 0);
  for (size_t tile = 0; tile < board->tile_count; tile++) {
    offset at = moved(board, tile, symmetry);
    int row = board->tiles[0].cell.row + to.row + at.row - from.row;
    int col = board->tiles[0].cell.col + to.col + at.col - from.col;
    const bw_tile *image = row <= BW_MAX_COORDINATE && col <= BW_MAX_COORDINATE
                               ? bw_board_tile(board, (bw_cell){(int16_t)row, (int16_t)col})
                               : NULL;
    if (!image || !bw_slots_alike(model, tile, (size_t)(image - board->tiles))) {
      return false;
    }
    images[tile] = (uint32_t)(image - board->tiles);
  }
  for (size_t harbor = board->tile_count; harbor < model->slot_count; harbor++) {
    images[harbor] = (uint32_t)harbor;
  }
  return true;
}

bw_symmetries bw_find_symmetries(bw_heap *heap, const bw_model *model) {
  bw_symmetries found = {0};
  for (size_t i = 0; i < model->check_count; i++) {
    if (model->checks[i].scope == BW_HARBOR) {
      return found;
    }
  }
  for (int symmetry = 1; symmetry < 2 * BW_SIDES; symmetry++) {
    uint32_t *images = BW_NEW(heap, uint32_t, model->slot_count);
    if (find_images(model, symmetry, images)) {
      found.images[found.count++] = images;
    } else {
      bw_free(heap, images);
    }
  }
  return found;
}
