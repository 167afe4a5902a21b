/* Rows held column by column: a map's spaces, or its connections.
 * Rows, columns and values count from 1, in C as in Lua, and 0 always means none. */
#ifndef BW_MAP_TABLE_H
#define BW_MAP_TABLE_H

#include <stdbool.h>

#include "base/dictionary.h"

/* Equal values have equal text: a number is spelt as JSON spells it, a boolean is "true" or
 * "false", and a list has BW_LIST_SEPARATOR between its items. */
typedef enum { BW_KIND_TEXT, BW_KIND_NUMBER, BW_KIND_BOOLEAN, BW_KIND_LIST } bw_kind;

#define BW_LIST_SEPARATOR ';'

typedef struct {
  bw_span name; /* ends in a zero byte */
  bw_kind kind;
  bw_dictionary *values;
  uint32_t *cells; /* by row: an id in `values` */
  double *numbers; /* by value id; NULL unless the kind is BW_KIND_NUMBER */
} bw_column;

typedef struct {
  bw_heap *heap;
  uint32_t row_count, column_count;
  bw_column *columns;
  uint32_t *lines; /* by row: the line of its file on which it begins */
  size_t row_capacity, column_capacity;
} bw_table;

/* Adds a blank text column and returns its number. Without `values`, it gets its own. */
uint32_t bw_table_add_column(bw_table *table, bw_span name, bw_dictionary *values);
void bw_table_remove_column(bw_table *table, uint32_t column);

/* Makes room for `count` rows in all. */
void bw_table_reserve(bw_table *table, size_t count);

/* Appends a row and returns its number. The caller sets every cell. */
uint32_t bw_table_add_row(bw_table *table, uint32_t line);

/* Orders two rows by the value ids of every column from `first_column` on; 0 if all agree. */
int bw_table_compare_rows(const bw_table *table, uint32_t first_column, uint32_t a, uint32_t b);

static inline bw_span bw_column_text(const bw_column *column, uint32_t row) {
  return bw_dictionary_text(column->values, column->cells[row]);
}

/* Takes the first item off the text of a list. Returns false when none is left. */
bool bw_list_next(bw_span *list, bw_span *item);

#endif
