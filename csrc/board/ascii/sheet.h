/* A rectangle of terminal cells to draw on, with footnotes for text that does not fit. */
#ifndef BW_BOARD_ASCII_SHEET_H
#define BW_BOARD_ASCII_SHEET_H

#include "base/buffer.h"

/* Only the sixteen basic colours, which every terminal adjusts to its own background. */
typedef enum {
  BW_INK_PLAIN,
  BW_INK_FAINT,
  BW_INK_RED,
  BW_INK_BOLD_RED,
  BW_INK_GREEN,
  BW_INK_LIGHT_GREEN,
  BW_INK_YELLOW,
  BW_INK_BOLD_YELLOW,
  BW_INK_BLUE,
  BW_INK_MAGENTA,
  BW_INK_CYAN,
  BW_INKS
} bw_ink;

/* Blank cells side by side. */
typedef struct {
  int x, y, width;
} bw_gap;

typedef struct {
  bw_heap *heap;
  int width, height;
  struct bw_sheet_cell *cells;
  bw_buffer texts; /* each ends with a NUL */
  bw_span *notes;
  size_t note_count, note_capacity;
} bw_sheet;

bw_sheet bw_sheet_new(bw_heap *heap, int width, int height);

/* Draws one line of ASCII art, whose spaces leave what is there. It must lie on the sheet, and
   all art comes before any text. */
void bw_sheet_draw(bw_sheet *sheet, int x, int y, const char *art, bw_ink ink);

/* The blank cells round (x, y), no further than `reach` to either side. */
bw_gap bw_sheet_gap(const bw_sheet *sheet, int x, int y, int reach);

/* Centres printable text on column `x` as far as the gap allows. Text that is too wide is cut
   short and given in full in a footnote. */
void bw_sheet_label(bw_sheet *sheet, bw_gap gap, int x, bw_span text, bw_ink ink);

/* Every line is as wide as the sheet. The footnotes follow. */
void bw_sheet_write(const bw_sheet *sheet, bw_buffer *out, bool color);

#endif
