/* Writes a board's code and pieces as JSON. Large batches spend most of their time here. */
#include "board/saved.h"

#include "base/json_write.h"
#include "board/code/code.h"

typedef struct {
  bw_buffer *out;
  const bw_board *board;
  bw_saved_style style;
  bw_cell center;
} writer;

/* Both spellings are literals, so each is copied by a move of known size. */
#define PUT_EITHER(self, compact, spaced)                                                          \
  ((self)->style.pretty ? bw_buffer_add_span((self)->out, BW_SPAN(spaced))                         \
                        : bw_buffer_add_span((self)->out, BW_SPAN(compact)))

#define PUT_KEY(self, key) PUT_EITHER(self, ",\"" key "\":", ", \"" key "\": ")

static void put_word(const writer *self, bw_span word) {
  bw_buffer_add_byte(self->out, '"');
  bw_buffer_add_span(self->out, word);
  bw_buffer_add_byte(self->out, '"');
}

/* Only a user's own names can need escaping. */
static void put_name(const writer *self, bw_names names, size_t number, size_t standard_count) {
  if (number < standard_count) {
    put_word(self, names.names[number]);
  } else {
    bw_json_add_string(self->out, names.names[number], BW_JSON_UTF8);
  }
}

static void open_piece(const writer *self, size_t index, bw_cell cell) {
  if (index > 0) {
    bw_buffer_add_byte(self->out, ',');
  }
  PUT_EITHER(self, "{\"row\":", "\n    {\"row\": ");
  bw_buffer_add_integer(self->out, cell.row);
  PUT_KEY(self, "col");
  bw_buffer_add_integer(self->out, cell.col);
  if (self->style.cube) {
    bw_cube cube = bw_hex_cube(cell, self->center);
    PUT_KEY(self, "q");
    bw_buffer_add_integer(self->out, cube.q);
    PUT_KEY(self, "r");
    bw_buffer_add_integer(self->out, cube.r);
    PUT_KEY(self, "s");
    bw_buffer_add_integer(self->out, cube.s);
  }
}

static void close_list(const writer *self, size_t count) {
  bw_buffer_add_text(self->out, self->style.pretty && count > 0 ? "\n  ]" : "]");
}

static void put_tiles(const writer *self) {
  PUT_EITHER(self, ",\"tiles\":[", ",\n  \"tiles\": [");
  for (size_t i = 0; i < self->board->tile_count; i++) {
    const bw_tile *tile = &self->board->tiles[i];
    open_piece(self, i, tile->cell);
    PUT_KEY(self, "terrain");
    put_name(self, self->board->terrains, tile->terrain, BW_STANDARD_TERRAINS);
    if (tile->roll != 0) {
      PUT_KEY(self, "roll");
      bw_buffer_add_integer(self->out, tile->roll);
    }
    if (tile->face_down) {
      PUT_KEY(self, "face_down");
      bw_buffer_add_text(self->out, "true");
    }
    bw_buffer_add_byte(self->out, '}');
  }
  close_list(self, self->board->tile_count);
}

static void put_harbors(const writer *self) {
  PUT_EITHER(self, ",\"harbors\":[", ",\n  \"harbors\": [");
  for (size_t i = 0; i < self->board->harbor_count; i++) {
    const bw_harbor *harbor = &self->board->harbors[i];
    open_piece(self, i, harbor->cell);
    PUT_KEY(self, "resource");
    put_name(self, self->board->resources, harbor->resource, BW_STANDARD_RESOURCES);
    PUT_KEY(self, "facing");
    put_word(self, bw_span_of(bw_direction_name(harbor->facing)));
    bw_buffer_add_byte(self->out, '}');
  }
  close_list(self, self->board->harbor_count);
}

static void put_corner_tokens(const writer *self) {
  PUT_EITHER(self, ",\"corner_tokens\":[", ",\n  \"corner_tokens\": [");
  for (size_t i = 0; i < self->board->corner_token_count; i++) {
    const bw_corner_token *token = &self->board->corner_tokens[i];
    open_piece(self, i, token->cell);
    PUT_KEY(self, "corner");
    put_word(self, bw_span_of(bw_corner_name(token->corner)));
    PUT_KEY(self, "roll");
    bw_buffer_add_integer(self->out, token->roll);
    bw_buffer_add_byte(self->out, '}');
  }
  close_list(self, self->board->corner_token_count);
}

void bw_saved_write(bw_buffer *out, const bw_board *board, bw_saved_style style) {
  writer self = {.out = out, .board = board, .style = style};
  if (style.cube) {
    self.center = bw_board_center(board);
  }
  PUT_EITHER(&self, "\"code\":\"", "\"code\": \"");
  bw_code_write(out, board);
  bw_buffer_add_byte(out, '"');
  put_tiles(&self);
  put_harbors(&self);
  if (board->corner_token_count > 0) {
    put_corner_tokens(&self);
  }
}
