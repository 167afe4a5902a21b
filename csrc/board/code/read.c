/* Reads a board from its code. Each section mirrors one in write.c. */
#include "base/limits.h"
#include "board/code/bits.h"
#include "board/code/format.h"

enum { GRID_SIDE = 2 * BW_MAX_COORDINATE + 1 };

typedef struct {
  bw_heap *heap;
  bw_bit_reader bits;
  bw_board *board;
} decoder;

static void make_tiles(decoder *self, size_t count) {
  self->board->tiles = BW_NEW(self->heap, bw_tile, count);
  self->board->tile_count = count;
}

static void make_harbors(decoder *self, size_t count) {
  self->board->harbors = BW_NEW(self->heap, bw_harbor, count);
  self->board->harbor_count = count;
}

static void use_classic_shape(decoder *self) {
  make_tiles(self, BW_CLASSIC_TILES);
  for (size_t i = 0; i < BW_CLASSIC_TILES; i++) {
    self->board->tiles[i].cell = bw_classic_tiles[i];
  }
  make_harbors(self, BW_CLASSIC_HARBORS);
  for (size_t i = 0; i < BW_CLASSIC_HARBORS; i++) {
    self->board->harbors[i].cell = bw_classic_harbors[i].cell;
    self->board->harbors[i].facing = bw_classic_harbors[i].facing;
  }
}

/* `value` if it is below `bound`; otherwise the code is bad, and 0 keeps the rest harmless. */
static uint64_t below(decoder *self, uint64_t value, uint64_t bound) {
  self->bits.failed = self->bits.failed || value >= bound;
  return value < bound ? value : 0;
}

static uint64_t take_one_of(decoder *self, size_t count) {
  return below(self, bw_take_bits(&self->bits, bw_bits_for(count)), count);
}

static void take_tile_cells(decoder *self) {
  int first_row = bw_take_signed(&self->bits, BW_MAX_COORDINATE);
  int first_col = bw_take_signed(&self->bits, BW_MAX_COORDINATE);
  uint64_t width = 2 * (uint64_t)bw_take_number(&self->bits, BW_MAX_COORDINATE) + 1;
  make_tiles(self, (size_t)bw_take_number(&self->bits, BW_MAX_TILES - 1) + 1);
  uint64_t number = 0;
  for (size_t i = 0; i < self->board->tile_count; i++) {
    uint64_t gap = bw_take_number(&self->bits, UINT32_MAX);
    number = below(self, i == 0 ? gap : number + 2 * (gap + 1), GRID_SIDE * width);
    self->board->tiles[i].cell = (bw_cell){(int16_t)(first_row + (int)(number / width)),
                                           (int16_t)(first_col + (int)(number % width))};
  }
}

static bw_cell take_tile(decoder *self) {
  return self->board->tiles[take_one_of(self, self->board->tile_count)].cell;
}

static void take_shape(decoder *self) {
  take_tile_cells(self);
  make_harbors(self, bw_take_number(&self->bits, BW_MAX_TILES));
  for (size_t i = 0; i < self->board->harbor_count; i++) {
    bw_harbor *harbor = &self->board->harbors[i];
    bw_cell land = take_tile(self);
    harbor->facing = (uint8_t)take_one_of(self, BW_SIDES);
    harbor->cell = bw_hex_step(land, bw_hex_opposite(harbor->facing));
  }
}

static bw_names take_own_names(decoder *self) {
  size_t count = bw_take_number(&self->bits, BW_MAX_OWN_NAMES);
  bw_span *names = BW_NEW(self->heap, bw_span, count);
  for (size_t i = 0; i < count; i++) {
    names[i] = bw_take_text(&self->bits, self->heap, BW_MAX_NAME_BYTES);
  }
  return (bw_names){names, count};
}

static void take_names(decoder *self, unsigned flags) {
  bw_names terrains = {0}, resources = {0};
  if (flags & BW_HAS_NAMES) {
    terrains = take_own_names(self);
    resources = take_own_names(self);
  }
  self->board->terrains = bw_terrain_names(self->heap, terrains);
  self->board->resources = bw_resource_names(self->heap, resources);
}

static void take_pieces(decoder *self, unsigned flags) {
  bw_board *board = self->board;
  for (size_t i = 0; i < board->tile_count; i++) {
    bw_tile *tile = &board->tiles[i];
    tile->terrain = (uint16_t)take_one_of(self, board->terrains.count);
    if (bw_takes_token(tile->terrain)) {
      tile->roll = (uint8_t)bw_take_bits(&self->bits, BW_ROLL_BITS);
    }
    tile->face_down = (flags & BW_HAS_FACE_DOWN) && bw_take_bits(&self->bits, 1);
  }
  for (size_t i = 0; i < board->harbor_count; i++) {
    board->harbors[i].resource = (uint16_t)take_one_of(self, board->resources.count);
  }
}

static void take_corner_tokens(decoder *self) {
  bw_board *board = self->board;
  board->corner_token_count = bw_take_number(&self->bits, BW_MAX_TILES);
  board->corner_tokens = BW_NEW(self->heap, bw_corner_token, board->corner_token_count);
  for (size_t i = 0; i < board->corner_token_count; i++) {
    bw_corner_token *token = &board->corner_tokens[i];
    token->cell = take_tile(self);
    token->corner = (uint8_t)take_one_of(self, BW_SIDES);
    token->roll = (uint8_t)bw_take_bits(&self->bits, BW_ROLL_BITS);
  }
}

static void take_pools(decoder *self, unsigned flags) {
  for (int kind = 0; kind < BW_PIECE_KINDS; kind++) {
    uint16_t pool = BW_FIRST_POOL;
    for (size_t i = 0; i < bw_board_places(self->board, kind); i++) {
      if ((flags & BW_HAS_POOLS) && bw_take_bits(&self->bits, 1)) {
        pool = (uint16_t)bw_take_number(&self->bits, UINT16_MAX);
      }
      *bw_board_pool(self->board, kind, i) = pool;
    }
  }
}

static void take_stock(decoder *self) {
  bw_board *board = self->board;
  board->stock_count = bw_take_number(&self->bits, BW_MAX_STOCK);
  board->stock = BW_NEW(self->heap, bw_stock, board->stock_count);
  for (size_t i = 0; i < board->stock_count; i++) {
    bw_stock *stock = &board->stock[i];
    stock->kind = (uint8_t)bw_take_bits(&self->bits, BW_KIND_BITS);
    stock->pool = (uint16_t)bw_take_number(&self->bits, UINT16_MAX);
    stock->piece = (uint16_t)bw_take_number(&self->bits, UINT16_MAX);
    stock->count = bw_take_number(&self->bits, UINT32_MAX);
  }
}

static void take_sections(decoder *self, unsigned flags) {
  if (flags & BW_HAS_SCENARIO) {
    self->board->scenario = bw_take_text(&self->bits, self->heap, BW_MAX_NAME_BYTES);
  } else if (flags & BW_IS_DEFAULT) {
    self->board->scenario = BW_DEFAULT_SCENARIO;
  }
  if (flags & BW_HAS_SHAPE) {
    take_shape(self);
  } else {
    use_classic_shape(self);
  }
  take_names(self, flags);
  take_pieces(self, flags);
  if (flags & BW_HAS_CORNER_TOKENS) {
    take_corner_tokens(self);
  }
  take_pools(self, flags);
  if (flags & BW_HAS_STOCK) {
    take_stock(self);
  }
}

bw_code_status bw_code_read(bw_heap *heap, bw_span code, bw_board *board) {
  decoder self = {.heap = heap, .board = board};
  bw_code_status status = bw_bits_open(heap, code, &self.bits);
  if (status != BW_CODE_OK) {
    return status;
  }
  unsigned flags = (unsigned)bw_take_bits(&self.bits, BW_FLAG_BITS);
  if (flags & BW_HAS_UNKNOWN) {
    return BW_CODE_NEWER;
  }
  *board = (bw_board){.scenario = BW_SPAN("")};
  take_sections(&self, flags);
  return bw_bits_finished(&self.bits) && bw_board_is_sound(board) ? BW_CODE_OK : BW_CODE_NO_BOARD;
}
