/* Scans CSV as people save it, a row at a time, keeping each field's line and byte span so that
 * messages can point at a field and `fix` can rewrite it alone. */
#ifndef BW_BASE_CSV_H
#define BW_BASE_CSV_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/problems.h"

/* Far more than a table may have columns, as a row of an adjacency list holds every neighbour. */
#define BW_CSV_MAX_FIELDS 1000000

typedef struct {
  char separator;      /* ' ' stands for any run of spaces and tabs */
  bool comments;       /* whether # and // begin comments */
  uint32_t first_line; /* rows that begin before it are skipped, with their problems */
} bw_csv_dialect;

typedef struct {
  bw_span text;      /* without quotes, formula guard, or the blanks round an unquoted field */
  size_t start, end; /* the bytes that it takes up, quotes included */
  uint32_t line;
  bool quoted;
  bool copied; /* `text` differs from those bytes, and lasts only until the next row */
} bw_csv_field;

typedef struct {
  /* The current row. It ends, line end included, at `position`. */
  bw_csv_field *fields;
  size_t field_count;
  size_t filled_count; /* the fields up to the last that is not blank */
  size_t row_start;
  uint32_t row_line;

  uint32_t comment_count; /* so far */
  uint32_t doubtful_line; /* the first comment so far that might be data instead, or 0 */

  bw_span text;
  size_t position;
  uint32_t line;
  bw_csv_dialect dialect;
  bw_problems *problems;
  bw_buffer copies;
  size_t field_capacity;
} bw_csv;

/* `text` is UTF-8 with any line ends, and must outlive the scanner. */
void bw_csv_open(bw_csv *csv, bw_heap *heap, bw_span text, bw_csv_dialect dialect,
                 bw_problems *problems);

/* Moves to the next row that is not blank; false at the end. A stray quote is reported and
 * passed over, so that it spoils one field and not the rest of the file. */
bool bw_csv_next(bw_csv *csv);

#endif
