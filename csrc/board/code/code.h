/* Board codes: a whole board as letters and digits. docs/board-codes.md defines the format, which
   never changes. */
#ifndef BW_BOARD_CODE_CODE_H
#define BW_BOARD_CODE_CODE_H

#include "base/buffer.h"
#include "board/board.h"

typedef enum {
  BW_CODE_OK,
  BW_CODE_NO_PREFIX,
  BW_CODE_NEWER,         /* from a release that knows more than this one */
  BW_CODE_BAD_CHARACTER, /* not in the alphabet */
  BW_CODE_MISTYPED,      /* the check does not match */
  BW_CODE_NO_BOARD       /* the check matches, but the bits describe no board */
} bw_code_status;

void bw_code_write(bw_buffer *out, const bw_board *board);

/* On BW_CODE_OK the board is sound, and lives on the heap. */
bw_code_status bw_code_read(bw_heap *heap, bw_span code, bw_board *board);

#endif
