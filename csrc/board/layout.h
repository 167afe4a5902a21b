/* Reads a .catanboard file: where a scenario's tiles and harbors lie. */
#ifndef BW_BOARD_LAYOUT_H
#define BW_BOARD_LAYOUT_H

#include "base/problems.h"
#include "board/hex.h"

typedef enum {
  BW_DEALT_TILE,
  BW_FIXED_TILE,
  BW_HARBOR,
  BW_NO_MEANING /* never in a finished layout */
} bw_symbol_kind;

typedef struct {
  bw_cell cell;   /* from 1, counted from the topmost and the leftmost live symbol */
  bw_place place; /* in the file */
  int32_t character;
  bw_symbol_kind kind;
  int value; /* a fixed tile's terrain, or the direction that a harbor faces */
} bw_symbol;

/* How the file draws its tiles, if its first line says. Cells and facings are always of flat tops.
 */
typedef enum { BW_UNSTATED_TOPS, BW_FLAT_TOPS, BW_POINTED_TOPS } bw_tops;

typedef struct {
  bw_tops tops;
  bw_symbol *symbols; /* the live ones, in order of row, then column */
  size_t count;
} bw_layout;

/* The layout lives on the heap of `problems`. False if there are errors. */
bool bw_layout_parse(bw_span text, bw_layout *layout, bw_problems *problems);

#endif
