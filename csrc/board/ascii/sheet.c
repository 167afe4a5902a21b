/* A rectangle of terminal cells. Text of any script keeps the grid, because it takes as many cells
   as it is wide. */
#include "board/ascii/sheet.h"

#include "base/text.h"

#include <stdio.h>

/* What a cell holds when that is not a character of art. */
enum { BLANK, TEXT_START, TEXT_REST };

typedef struct bw_sheet_cell {
  uint32_t text; /* for TEXT_START, an offset in the sheet's texts */
  char content;
  uint8_t ink;
} cell;

static const char *const ESCAPES[BW_INKS] = {
    [BW_INK_PLAIN] = "\033[0m",     [BW_INK_FAINT] = "\033[0;2m",
    [BW_INK_RED] = "\033[0;31m",    [BW_INK_BOLD_RED] = "\033[0;1;91m",
    [BW_INK_GREEN] = "\033[0;32m",  [BW_INK_LIGHT_GREEN] = "\033[0;92m",
    [BW_INK_YELLOW] = "\033[0;33m", [BW_INK_BOLD_YELLOW] = "\033[0;1;93m",
    [BW_INK_BLUE] = "\033[0;34m",   [BW_INK_MAGENTA] = "\033[0;35m",
    [BW_INK_CYAN] = "\033[0;36m",
};

bw_sheet bw_sheet_new(bw_heap *heap, int width, int height) {
  return (bw_sheet){
      .heap = heap,
      .width = width,
      .height = height,
      .cells = BW_NEW(heap, cell, (size_t)width * (size_t)height),
      .texts = {.heap = heap},
  };
}

static cell *line_at(const bw_sheet *sheet, int y) {
  return sheet->cells + (size_t)y * (size_t)sheet->width;
}

void bw_sheet_draw(bw_sheet *sheet, int x, int y, const char *art, bw_ink ink) {
  for (cell *at = line_at(sheet, y) + x; *art != '\0'; art++, at++) {
    if (*art != ' ') {
      *at = (cell){.content = *art, .ink = (uint8_t)ink};
    }
  }
}

bw_gap bw_sheet_gap(const bw_sheet *sheet, int x, int y, int reach) {
  const cell *line = line_at(sheet, y);
  if (line[x].content != BLANK) {
    return (bw_gap){x, y, 0};
  }
  int left = x, right = x;
  while (x - left < reach && line[left - 1].content == BLANK) {
    left--;
  }
  while (right - x < reach && line[right + 1].content == BLANK) {
    right++;
  }
  return (bw_gap){left, y, right - left + 1};
}

/* Equal texts share a footnote. */
static size_t note_number(bw_sheet *sheet, bw_span text) {
  for (size_t i = 0; i < sheet->note_count; i++) {
    if (bw_span_equal(sheet->notes[i], text)) {
      return i + 1;
    }
  }
  BW_RESERVE(sheet->heap, sheet->notes, sheet->note_capacity, sheet->note_count + 1);
  char *copy = bw_copy_text(sheet->heap, text.bytes, text.length);
  sheet->notes[sheet->note_count++] = (bw_span){copy, text.length};
  return sheet->note_count;
}

/* Stores as much of `text` as fits, and gives its width. */
static int store_text(bw_sheet *sheet, bw_span text, size_t room) {
  char mark[sizeof "[18446744073709551615]"] = "";
  if (bw_text_width(text) > room) {
    size_t length = (size_t)snprintf(mark, sizeof mark, "[%zu]", note_number(sheet, text));
    if (length > room) {
      return 0;
    }
    text = bw_text_cut(text, room - length);
  }
  bw_buffer_add_span(&sheet->texts, text);
  bw_buffer_add(&sheet->texts, mark, strlen(mark) + 1);
  return (int)(bw_text_width(text) + strlen(mark));
}

void bw_sheet_label(bw_sheet *sheet, bw_gap gap, int x, bw_span text, bw_ink ink) {
  uint32_t offset = (uint32_t)sheet->texts.length;
  int width = store_text(sheet, text, (size_t)gap.width);
  int start = x - width / 2, last_start = gap.x + gap.width - width;
  start = start < gap.x ? gap.x : start > last_start ? last_start : start;
  cell *line = line_at(sheet, gap.y);
  for (int i = 0; i < width; i++) {
    line[start + i] = (cell){offset, i == 0 ? TEXT_START : TEXT_REST, (uint8_t)ink};
  }
}

static void write_cell(const bw_sheet *sheet, bw_buffer *out, cell at) {
  if (at.content == BLANK) {
    bw_buffer_add_byte(out, ' ');
  } else if (at.content == TEXT_START) {
    bw_buffer_add_text(out, sheet->texts.bytes + at.text);
  } else if (at.content != TEXT_REST) {
    bw_buffer_add_byte(out, at.content);
  }
}

static void write_line(const bw_sheet *sheet, bw_buffer *out, const cell *line, bool color) {
  uint8_t ink = BW_INK_PLAIN;
  for (int x = 0; x < sheet->width; x++) {
    if (color && line[x].ink != ink) {
      ink = line[x].ink;
      bw_buffer_add_text(out, ESCAPES[ink]);
    }
    write_cell(sheet, out, line[x]);
  }
  if (ink != BW_INK_PLAIN) {
    bw_buffer_add_text(out, ESCAPES[BW_INK_PLAIN]);
  }
  bw_buffer_add_byte(out, '\n');
}

void bw_sheet_write(const bw_sheet *sheet, bw_buffer *out, bool color) {
  for (int y = 0; y < sheet->height; y++) {
    write_line(sheet, out, line_at(sheet, y), color);
  }
  for (size_t i = 0; i < sheet->note_count; i++) {
    bw_buffer_printf(out, "[%zu] %.*s\n", i + 1, BW_SPAN_ARGUMENTS(sheet->notes[i]));
  }
}
