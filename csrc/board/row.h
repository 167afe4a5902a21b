/* A board's pieces as fields of one CSV row, a group of columns for each piece. */
#ifndef BW_BOARD_ROW_H
#define BW_BOARD_ROW_H

#include "base/buffer.h"
#include "board/board.h"

/* The header's names, each after a comma, for boards with the same numbers of pieces as this. */
void bw_row_write_header(bw_buffer *out, const bw_board *board);

/* The fields, each after a comma, under the header that was written for `first`. Groups that the
   board does not fill are blank. False, with nothing written, if it needs more columns. */
bool bw_row_write(bw_buffer *out, const bw_board *board, const bw_board *first);

#endif
