/* Looking things up on a board, and the invariants that the rest of the core relies on. */
#include "board/board.h"

#include <stdlib.h>

static int compare_with_tile(const void *cell, const void *tile) {
  return bw_hex_compare(*(const bw_cell *)cell, ((const bw_tile *)tile)->cell);
}

const bw_tile *bw_board_tile(const bw_board *board, bw_cell cell) {
  return bsearch(&cell, board->tiles, board->tile_count, sizeof(bw_tile), compare_with_tile);
}

bw_bounds bw_board_bounds(const bw_board *board) {
  bw_bounds bounds = {board->tiles[0].cell, board->tiles[0].cell};
  for (size_t i = 1; i < board->tile_count; i++) {
    bw_bounds_include(&bounds, board->tiles[i].cell);
  }
  return bounds;
}

bw_cell bw_board_center(const bw_board *board) {
  bw_bounds bounds = bw_board_bounds(board);
  bw_cell center = {(int16_t)(bounds.first.row + (bounds.last.row - bounds.first.row) / 2),
                    (int16_t)(bounds.first.col + (bounds.last.col - bounds.first.col) / 2)};
  if (!bw_hex_same_half(center, board->tiles[0].cell)) {
    center.row++;
  }
  return center;
}

size_t bw_board_places(const bw_board *board, int kind) {
  return kind == BW_HARBOR_PIECE ? board->harbor_count : board->tile_count;
}

uint16_t *bw_board_pool(const bw_board *board, int kind, size_t place) {
  if (kind == BW_HARBOR_PIECE) {
    return &board->harbors[place].pool;
  }
  bw_tile *tile = &board->tiles[place];
  return kind == BW_TERRAIN_PIECE ? &tile->terrain_pool : &tile->token_pool;
}

bool bw_board_has_pools(const bw_board *board) {
  for (int kind = 0; kind < BW_PIECE_KINDS; kind++) {
    for (size_t place = 0; place < bw_board_places(board, kind); place++) {
      if (*bw_board_pool(board, kind, place) != BW_FIRST_POOL) {
        return true;
      }
    }
  }
  return false;
}

bool bw_board_has_face_down(const bw_board *board) {
  for (size_t i = 0; i < board->tile_count; i++) {
    if (board->tiles[i].face_down) {
      return true;
    }
  }
  return false;
}

static bool is_on_grid(bw_cell cell) {
  return abs(cell.row) <= BW_MAX_COORDINATE && abs(cell.col) <= BW_MAX_COORDINATE;
}

/* Pieces that share a cell are ordered by their side or corner. */
static bool precedes(bw_cell a, int a_side, bw_cell b, int b_side) {
  int order = bw_hex_compare(a, b);
  return order < 0 || (order == 0 && a_side < b_side);
}

static bool tile_is_sound(const bw_board *board, size_t index) {
  const bw_tile *tile = &board->tiles[index];
  return is_on_grid(tile->cell) && bw_hex_same_half(tile->cell, board->tiles[0].cell) &&
         tile->terrain < board->terrains.count &&
         (tile->roll == 0 || (bw_is_roll(tile->roll) && bw_takes_token(tile->terrain))) &&
         (index == 0 || bw_hex_compare(tile[-1].cell, tile->cell) < 0);
}

static bool harbor_is_sound(const bw_board *board, size_t index) {
  const bw_harbor *harbor = &board->harbors[index];
  return is_on_grid(harbor->cell) && harbor->facing < BW_SIDES &&
         harbor->resource < board->resources.count &&
         bw_board_tile(board, bw_hex_step(harbor->cell, harbor->facing)) != NULL &&
         (index == 0 || precedes(harbor[-1].cell, harbor[-1].facing, harbor->cell, harbor->facing));
}

static bool corner_token_is_sound(const bw_board *board, size_t index) {
  const bw_corner_token *token = &board->corner_tokens[index];
  return token->corner < BW_SIDES && bw_is_roll(token->roll) &&
         bw_board_tile(board, token->cell) != NULL &&
         (index == 0 || precedes(token[-1].cell, token[-1].corner, token->cell, token->corner));
}

static bool stock_is_sound(const bw_board *board, size_t index) {
  const bw_stock *stock = &board->stock[index];
  switch (stock->kind) {
  case BW_TERRAIN_PIECE:
    return stock->piece < board->terrains.count;
  case BW_TOKEN_PIECE:
    return bw_is_roll(stock->piece);
  case BW_HARBOR_PIECE:
    return stock->piece < board->resources.count;
  default:
    return false;
  }
}

static bool all_hold(const bw_board *board, size_t count, bool (*holds)(const bw_board *, size_t)) {
  for (size_t i = 0; i < count; i++) {
    if (!holds(board, i)) {
      return false;
    }
  }
  return true;
}

bool bw_board_is_sound(const bw_board *board) {
  return board->tile_count > 0 && all_hold(board, board->tile_count, tile_is_sound) &&
         all_hold(board, board->harbor_count, harbor_is_sound) &&
         all_hold(board, board->corner_token_count, corner_token_is_sound) &&
         all_hold(board, board->stock_count, stock_is_sound);
}
