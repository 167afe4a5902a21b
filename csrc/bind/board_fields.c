#include "bind/board_fields.h"

#include "base/limits.h"
#include "bind/fields.h"
#include "bind/values.h"

static const char *const KINDS[BW_PIECE_KINDS] = {
    [BW_TERRAIN_PIECE] = "terrain",
    [BW_TOKEN_PIECE] = "tokens",
    [BW_HARBOR_PIECE] = "harbors",
};

/* The readers below take a field of the table on top of the stack. */

static uint8_t roll_field(lua_State *L) {
  return (uint8_t)bw_count_field(L, -1, "roll", UINT8_MAX);
}

static uint16_t pool_field(lua_State *L, const char *key) {
  return (uint16_t)bw_count_field(L, -1, key, UINT16_MAX);
}

static int16_t coordinate_field(lua_State *L, const char *key) {
  return (int16_t)bw_integer_field(L, -1, key, -BW_MAX_COORDINATE, BW_MAX_COORDINATE);
}

static bw_cell cell_fields(lua_State *L) {
  return (bw_cell){coordinate_field(L, "row"), coordinate_field(L, "col")};
}

/* An unknown name or word gets a number that leaves the board unsound. */
static uint16_t name_field(lua_State *L, const char *key, bw_names names) {
  return (uint16_t)bw_names_find(names, bw_text_field(L, -1, key));
}

static uint8_t word_field(lua_State *L, const char *key, const char *(*word)(int), int count) {
  bw_span given = bw_text_field(L, -1, key);
  int number = 0;
  while (number < count && !bw_span_equal(given, bw_span_of(word(number)))) {
    number++;
  }
  return (uint8_t)number;
}

static const char *kind_name(int kind) {
  return KINDS[kind];
}

static void read_tile(lua_State *L, bw_board *board, size_t index) {
  bw_tile *tile = &board->tiles[index];
  tile->cell = cell_fields(L);
  tile->terrain = name_field(L, "terrain", board->terrains);
  tile->roll = roll_field(L);
  tile->terrain_pool = pool_field(L, "terrain_pool");
  tile->token_pool = pool_field(L, "token_pool");
  tile->face_down = bw_flag_field(L, -1, "face_down");
}

static void read_harbor(lua_State *L, bw_board *board, size_t index) {
  bw_harbor *harbor = &board->harbors[index];
  harbor->cell = cell_fields(L);
  harbor->resource = name_field(L, "resource", board->resources);
  harbor->facing = word_field(L, "facing", bw_direction_name, BW_SIDES);
  harbor->pool = pool_field(L, "pool");
}

static void read_corner_token(lua_State *L, bw_board *board, size_t index) {
  bw_corner_token *token = &board->corner_tokens[index];
  token->cell = cell_fields(L);
  token->corner = word_field(L, "corner", bw_corner_name, BW_SIDES);
  token->roll = roll_field(L);
}

static void read_stock(lua_State *L, bw_board *board, size_t index) {
  bw_stock *stock = &board->stock[index];
  stock->kind = word_field(L, "kind", kind_name, BW_PIECE_KINDS);
  stock->pool = pool_field(L, "pool");
  stock->count = bw_count_field(L, -1, "count", BW_MAX_PIECES);
  stock->piece = stock->kind == BW_TOKEN_PIECE
                     ? (uint16_t)bw_count_field(L, -1, "piece", UINT8_MAX)
                     : name_field(L, "piece", bw_board_names(board, stock->kind));
}

/* Pushes the list and gives its length. */
static size_t enter_list(lua_State *L, const char *key, int most) {
  size_t length = bw_enter_field(L, -1, key);
  if (length > (size_t)most) {
    luaL_error(L, "%s must be a list of at most %d", key, most);
  }
  return length;
}

/* Pops the list. */
static void read_list(lua_State *L, bw_board *board, size_t count,
                      void (*read)(lua_State *, bw_board *, size_t)) {
  for (size_t i = 0; i < count; i++) {
    bw_enter_item(L, -1, i);
    read(L, board, i);
    lua_pop(L, 1);
  }
  lua_pop(L, 1);
}

static bw_span pop_name(lua_State *L, bw_heap *heap) {
  bw_span name = bw_check_span(L, -1);
  if (name.length > BW_MAX_NAME_BYTES) {
    luaL_error(L, "a name has at most %d bytes", BW_MAX_NAME_BYTES);
  }
  name.bytes = bw_copy_text(heap, name.bytes, name.length);
  lua_pop(L, 1);
  return name;
}

static bw_names own_names(lua_State *L, const char *key, bw_heap *heap) {
  size_t count = enter_list(L, key, BW_MAX_OWN_NAMES);
  bw_span *names = BW_NEW(heap, bw_span, count);
  for (size_t i = 0; i < count; i++) {
    lua_rawgeti(L, -1, (lua_Integer)i + 1);
    names[i] = pop_name(L, heap);
  }
  lua_pop(L, 1);
  return (bw_names){names, count};
}

void bw_read_board_fields(lua_State *L, int index, bw_heap *heap, bw_board *board) {
  lua_pushvalue(L, index);
  lua_getfield(L, -1, "scenario");
  board->scenario = pop_name(L, heap);
  board->terrains = bw_terrain_names(heap, own_names(L, "terrains", heap));
  board->resources = bw_resource_names(heap, own_names(L, "resources", heap));

  board->tile_count = enter_list(L, "tiles", BW_MAX_TILES);
  board->tiles = BW_NEW(heap, bw_tile, board->tile_count);
  read_list(L, board, board->tile_count, read_tile);

  board->harbor_count = enter_list(L, "harbors", BW_MAX_TILES);
  board->harbors = BW_NEW(heap, bw_harbor, board->harbor_count);
  read_list(L, board, board->harbor_count, read_harbor);

  board->corner_token_count = enter_list(L, "corner_tokens", BW_MAX_TILES);
  board->corner_tokens = BW_NEW(heap, bw_corner_token, board->corner_token_count);
  read_list(L, board, board->corner_token_count, read_corner_token);

  board->stock_count = enter_list(L, "stock", BW_MAX_STOCK);
  board->stock = BW_NEW(heap, bw_stock, board->stock_count);
  read_list(L, board, board->stock_count, read_stock);
  lua_pop(L, 1);
}

static void push_piece(lua_State *L, bw_cell cell) {
  lua_createtable(L, 0, 4);
  bw_set_integer(L, "row", cell.row);
  bw_set_integer(L, "col", cell.col);
}

void bw_push_tiles(lua_State *L, const bw_board *board) {
  lua_createtable(L, (int)board->tile_count, 0);
  for (size_t i = 0; i < board->tile_count; i++) {
    const bw_tile *tile = &board->tiles[i];
    push_piece(L, tile->cell);
    bw_set_span(L, "terrain", board->terrains.names[tile->terrain]);
    bw_set_unless_zero(L, "roll", tile->roll);
    bw_set_if_true(L, "face_down", tile->face_down);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
}

void bw_push_harbors(lua_State *L, const bw_board *board) {
  lua_createtable(L, (int)board->harbor_count, 0);
  for (size_t i = 0; i < board->harbor_count; i++) {
    const bw_harbor *harbor = &board->harbors[i];
    push_piece(L, harbor->cell);
    bw_set_span(L, "resource", board->resources.names[harbor->resource]);
    bw_set_span(L, "facing", bw_span_of(bw_direction_name(harbor->facing)));
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
}

void bw_push_corner_tokens(lua_State *L, const bw_board *board) {
  lua_createtable(L, (int)board->corner_token_count, 0);
  for (size_t i = 0; i < board->corner_token_count; i++) {
    const bw_corner_token *token = &board->corner_tokens[i];
    push_piece(L, token->cell);
    bw_set_span(L, "corner", bw_span_of(bw_corner_name(token->corner)));
    bw_set_integer(L, "roll", token->roll);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
}

/* Pushes the bag that begins at `first` in the stock, and gives where the next one begins. */
static size_t push_bag(lua_State *L, const bw_board *board, size_t first) {
  const bw_stock *stock = board->stock;
  lua_createtable(L, 0, 3);
  bw_set_span(L, "kind", bw_span_of(KINDS[stock[first].kind]));
  bw_set_integer(L, "pool", stock[first].pool);
  lua_newtable(L);
  size_t next = first;
  while (next < board->stock_count && stock[next].kind == stock[first].kind &&
         stock[next].pool == stock[first].pool) {
    if (stock[next].kind == BW_TOKEN_PIECE) {
      lua_pushinteger(L, stock[next].piece);
    } else {
      bw_push_span(L, bw_board_names(board, stock[next].kind).names[stock[next].piece]);
    }
    lua_pushinteger(L, stock[next++].count);
    lua_rawset(L, -3);
  }
  lua_setfield(L, -2, "pieces");
  return next;
}

void bw_push_pools(lua_State *L, const bw_board *board) {
  lua_createtable(L, 0, BW_PIECE_KINDS + 1);
  for (int kind = 0; kind < BW_PIECE_KINDS; kind++) {
    lua_createtable(L, (int)bw_board_places(board, kind), 0);
    for (size_t place = 0; place < bw_board_places(board, kind); place++) {
      lua_pushinteger(L, *bw_board_pool(board, kind, place));
      lua_rawseti(L, -2, (lua_Integer)place + 1);
    }
    lua_setfield(L, -2, KINDS[kind]);
  }
  lua_newtable(L);
  lua_Integer bags = 0;
  for (size_t next = 0; next < board->stock_count;) {
    next = push_bag(L, board, next);
    lua_rawseti(L, -2, ++bags);
  }
  lua_setfield(L, -2, "bags");
}
