/* What is wrong with an input, as records. Start a list as `bw_problems problems = {.heap = heap}`.
 * The core never learns a file's name: Lua adds it. */
#ifndef BW_BASE_PROBLEMS_H
#define BW_BASE_PROBLEMS_H

#include "base/buffer.h"

typedef enum bw_severity { BW_ERROR, BW_WARNING, BW_NOTICE } bw_severity;

/* Both count from 1, and columns count characters. 0 means that it does not apply. */
typedef struct bw_place {
  uint32_t line;
  uint32_t column;
} bw_place;

typedef struct bw_problem {
  bw_severity severity;
  const char *code;
  bw_place place;
  const char *message;
  const char *suggestion; /* NULL for none; else it must live as long as the list. */
  uint32_t related_line;  /* Another line of the same file, or 0. */
  uint32_t item;          /* The row of a table that it is about, or 0. */
} bw_problem;

typedef struct bw_problems {
  bw_heap *heap;
  bw_problem *items;
  size_t count;
  size_t capacity;
  size_t errors;
} bw_problems;

/* `code` is a literal. The result is valid until the next report. */
bw_problem *bw_report(bw_problems *problems, bw_severity severity, const char *code, bw_place place,
                      const char *format, ...) BW_PRINTF(5, 6);

/* The place of the byte at `offset` in UTF-8 text. It reads from the start: not for hot loops. */
bw_place bw_place_at(bw_span text, size_t offset);

#endif
