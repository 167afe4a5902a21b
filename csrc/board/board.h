/* A board: tiles, harbors and corner tokens on the grid, and the pools they were dealt from. */
#ifndef BW_BOARD_BOARD_H
#define BW_BOARD_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "board/hex.h"
#include "board/names.h"

/* Pools count from 1, separately for each kind of piece. */
enum { BW_FIXED = 0, BW_FIRST_POOL = 1 };
enum { BW_MAX_STOCK = 100 * 1000 };
typedef enum { BW_TERRAIN_PIECE, BW_TOKEN_PIECE, BW_HARBOR_PIECE, BW_PIECE_KINDS } bw_piece_kind;

typedef struct {
  bw_cell cell;
  uint16_t terrain;
  uint16_t terrain_pool, token_pool;
  uint8_t roll; /* 0 without a token */
  bool face_down;
} bw_tile;

typedef struct {
  bw_cell cell;
  uint16_t resource;
  uint16_t pool;
  uint8_t facing; /* a bw_direction, from the harbor to its land */
} bw_harbor;

typedef struct {
  bw_cell cell; /* always a tile's */
  uint8_t corner;
  uint8_t roll;
} bw_corner_token;

/* So many of one piece in the bag of a pool, those now on the board included. */
typedef struct {
  uint8_t kind;
  uint16_t pool;
  uint16_t piece; /* a terrain, a roll or a resource */
  uint32_t count;
} bw_stock;

/* A copy made for a deal owns its tiles and harbors and borrows the rest from its original. */
typedef struct {
  bw_tile *tiles; /* in order of row, then column */
  size_t tile_count;
  bw_harbor *harbors; /* likewise, then by facing; one may lie on an Ocean tile */
  size_t harbor_count;
  bw_corner_token *corner_tokens;
  size_t corner_token_count;
  bw_stock *stock; /* by kind and pool; a pool without any holds just what is on the board */
  size_t stock_count;
  bw_names terrains, resources;
  bw_span scenario; /* empty when unknown */
} bw_board;

/* Whether there is a tile, everything is in order and in range, and each harbor and corner token
   has its tile. Every other function takes that for granted. */
bool bw_board_is_sound(const bw_board *board);

/* The tile on a cell, or NULL. */
const bw_tile *bw_board_tile(const bw_board *board, bw_cell cell);

/* How many places there are for a kind of piece, and the pool of one of them. */
size_t bw_board_places(const bw_board *board, int kind);
uint16_t *bw_board_pool(const bw_board *board, int kind, size_t place);

/* Whether any place is fixed or belongs to a later pool than the first. */
bool bw_board_has_pools(const bw_board *board);
bool bw_board_has_face_down(const bw_board *board);

/* Of the tiles alone. */
bw_bounds bw_board_bounds(const bw_board *board);

/* The live cell in the middle of the tiles: the origin of cube coordinates. */
bw_cell bw_board_center(const bw_board *board);

/* Tokens have no names. */
static inline bw_names bw_board_names(const bw_board *board, int kind) {
  return kind == BW_HARBOR_PIECE ? board->resources : board->terrains;
}

static inline bool bw_takes_token(int terrain) {
  return terrain != BW_DESERT && terrain != BW_OCEAN;
}

static inline bool bw_is_roll(int roll) {
  return roll >= 2 && roll <= 12 && roll != 7;
}

static inline int bw_pips(int roll) {
  return roll == 0 ? 0 : roll < 7 ? roll - 1 : 13 - roll;
}

#endif
