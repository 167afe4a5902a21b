/* Reads a .catanqtys file: how many of each piece a scenario has. */
#ifndef BW_BOARD_QUANTITIES_H
#define BW_BOARD_QUANTITIES_H

#include "base/problems.h"
#include "board/board.h"

typedef struct {
  bw_span name; /* in its proper form; empty for a token */
  int roll;     /* 0 for anything but a token */
  uint32_t count;
  uint32_t line;
} bw_quantity;

typedef struct {
  const char *key; /* "terrain", "rolls" or "harbors" */
  uint32_t line;
  bw_quantity *items; /* in the file's order */
  size_t count;
} bw_quantity_list;

typedef struct {
  bw_quantity_list lists[BW_PIECE_KINDS];
} bw_quantities;

/* `text` is valid UTF-8. The result lives on the heap of `problems`. False if there are errors. */
bool bw_quantities_parse(bw_span text, bw_quantities *quantities, bw_problems *problems);

#endif
