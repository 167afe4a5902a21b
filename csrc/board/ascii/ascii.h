/* The text picture of a board. */
#ifndef BW_BOARD_ASCII_ASCII_H
#define BW_BOARD_ASCII_ASCII_H

#include "base/buffer.h"
#include "board/board.h"

enum { BW_MAX_ASCII_CHARACTERS = 8 * 1000 * 1000 };

typedef struct {
  bool reveal; /* show what face-down tiles are */
  bool labels; /* show each tile's ROW,COL */
  bool color;  /* with a terminal's escape sequences */
} bw_ascii_options;

/* Works on the heap of `out`. False, with nothing written, if the picture would be too large. */
bool bw_ascii_write(bw_buffer *out, const bw_board *board, bw_ascii_options options);

#endif
