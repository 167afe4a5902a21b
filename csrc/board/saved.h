/* The part of a saved board that differs with each deal. Lua writes the members round it. */
#ifndef BW_BOARD_SAVED_H
#define BW_BOARD_SAVED_H

#include "base/buffer.h"
#include "board/board.h"

typedef struct {
  bool pretty; /* a piece a line, indented as the members of a top-level object */
  bool cube;   /* with each piece's q, r and s */
} bw_saved_style;

/* "code", "tiles", "harbors" and, if there are any, "corner_tokens"; no comma before or after. */
void bw_saved_write(bw_buffer *out, const bw_board *board, bw_saved_style style);

#endif
