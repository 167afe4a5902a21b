/* Growing and comparing the rows of a table. Index 0 of every array is unused. */
#include "map/table.h"

#include <string.h>

enum { FIRST_ROW_CAPACITY = 256 };

uint32_t bw_table_add_column(bw_table *table, bw_span name, bw_dictionary *values) {
  bw_heap *heap = table->heap;
  BW_RESERVE(heap, table->columns, table->column_capacity, (size_t)table->column_count + 2);
  bw_column column = {.name = {bw_copy_text(heap, name.bytes, name.length), name.length}};
  column.values = values ? values : bw_dictionary_new(heap);
  column.cells = BW_NEW(heap, uint32_t, table->row_capacity + 1);
  table->columns[++table->column_count] = column;
  return table->column_count;
}

void bw_table_remove_column(bw_table *table, uint32_t column) {
  bw_free(table->heap, table->columns[column].cells);
  memmove(&table->columns[column], &table->columns[column + 1],
          (table->column_count - column) * sizeof(bw_column));
  table->column_count--;
}

void bw_table_reserve(bw_table *table, size_t count) {
  if (count <= table->row_capacity) {
    return;
  }
  table->lines = bw_resize(table->heap, table->lines, count + 1, sizeof(uint32_t));
  for (uint32_t i = 1; i <= table->column_count; i++) {
    bw_column *column = &table->columns[i];
    column->cells = bw_resize(table->heap, column->cells, count + 1, sizeof(uint32_t));
  }
  table->row_capacity = count;
}

uint32_t bw_table_add_row(bw_table *table, uint32_t line) {
  if (table->row_count == table->row_capacity) {
    bw_table_reserve(table, table->row_capacity ? table->row_capacity * 2 : FIRST_ROW_CAPACITY);
  }
  table->lines[++table->row_count] = line;
  return table->row_count;
}

int bw_table_compare_rows(const bw_table *table, uint32_t first_column, uint32_t a, uint32_t b) {
  for (uint32_t column = first_column; column <= table->column_count; column++) {
    const uint32_t *cells = table->columns[column].cells;
    if (cells[a] != cells[b]) {
      return cells[a] < cells[b] ? -1 : 1;
    }
  }
  return 0;
}

bool bw_list_next(bw_span *list, bw_span *item) {
  if (list->length == 0) {
    return false;
  }
  const char *separator = memchr(list->bytes, BW_LIST_SEPARATOR, list->length);
  *item = (bw_span){list->bytes, separator ? (size_t)(separator - list->bytes) : list->length};
  size_t taken = item->length + (separator ? 1 : 0);
  *list = bw_span_skip(*list, taken);
  return true;
}
