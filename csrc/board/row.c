/* Writes a board's pieces as CSV. Each group says where its piece lies, because the boards of one
   batch need not have one shape. */
#include "board/row.h"

#include "base/csv_write.h"

static const char *const TILE_COLUMNS[] = {"row", "col", "terrain", "roll", "face_down"};
static const char *const HARBOR_COLUMNS[] = {"row", "col", "resource", "facing"};
static const char *const CORNER_TOKEN_COLUMNS[] = {"row", "col", "corner", "roll"};

static size_t tile_columns(bool face_down) {
  return BW_COUNT(TILE_COLUMNS) - (face_down ? 0 : 1);
}

static void put_names(bw_buffer *out, const char *piece, size_t pieces, const char *const *columns,
                      size_t column_count) {
  for (size_t number = 1; number <= pieces; number++) {
    for (size_t i = 0; i < column_count; i++) {
      bw_buffer_printf(out, ",%s%zu_%s", piece, number, columns[i]);
    }
  }
}

void bw_row_write_header(bw_buffer *out, const bw_board *board) {
  put_names(out, "tile", board->tile_count, TILE_COLUMNS,
            tile_columns(bw_board_has_face_down(board)));
  put_names(out, "harbor", board->harbor_count, HARBOR_COLUMNS, BW_COUNT(HARBOR_COLUMNS));
  put_names(out, "corner_token", board->corner_token_count, CORNER_TOKEN_COLUMNS,
            BW_COUNT(CORNER_TOKEN_COLUMNS));
}

static void put_integer(bw_buffer *out, int value) {
  bw_buffer_add_byte(out, ',');
  bw_buffer_add_integer(out, value);
}

static void put_text(bw_buffer *out, bw_span text) {
  bw_buffer_add_byte(out, ',');
  bw_csv_write_field(out, text, ',');
}

static void put_cell(bw_buffer *out, bw_cell cell) {
  put_integer(out, cell.row);
  put_integer(out, cell.col);
}

static void put_tiles(bw_buffer *out, const bw_board *board, size_t groups, bool face_down) {
  for (size_t i = 0; i < board->tile_count; i++) {
    const bw_tile *tile = &board->tiles[i];
    put_cell(out, tile->cell);
    put_text(out, board->terrains.names[tile->terrain]);
    if (tile->roll != 0) {
      put_integer(out, tile->roll);
    } else {
      bw_buffer_add_byte(out, ',');
    }
    if (face_down) {
      bw_buffer_add_text(out, tile->face_down ? ",true" : ",false");
    }
  }
  bw_buffer_repeat(out, ',', (groups - board->tile_count) * tile_columns(face_down));
}

static void put_harbors(bw_buffer *out, const bw_board *board, size_t groups) {
  for (size_t i = 0; i < board->harbor_count; i++) {
    const bw_harbor *harbor = &board->harbors[i];
    put_cell(out, harbor->cell);
    put_text(out, board->resources.names[harbor->resource]);
    put_text(out, bw_span_of(bw_direction_name(harbor->facing)));
  }
  bw_buffer_repeat(out, ',', (groups - board->harbor_count) * BW_COUNT(HARBOR_COLUMNS));
}

static void put_corner_tokens(bw_buffer *out, const bw_board *board, size_t groups) {
  for (size_t i = 0; i < board->corner_token_count; i++) {
    const bw_corner_token *token = &board->corner_tokens[i];
    put_cell(out, token->cell);
    put_text(out, bw_span_of(bw_corner_name(token->corner)));
    put_integer(out, token->roll);
  }
  bw_buffer_repeat(out, ',', (groups - board->corner_token_count) * BW_COUNT(CORNER_TOKEN_COLUMNS));
}

bool bw_row_write(bw_buffer *out, const bw_board *board, const bw_board *first) {
  bool face_down = bw_board_has_face_down(first);
  if (board->tile_count > first->tile_count || board->harbor_count > first->harbor_count ||
      board->corner_token_count > first->corner_token_count ||
      (!face_down && bw_board_has_face_down(board))) {
    return false;
  }
  put_tiles(out, board, first->tile_count, face_down);
  put_harbors(out, board, first->harbor_count);
  put_corner_tokens(out, board, first->corner_token_count);
  return true;
}
