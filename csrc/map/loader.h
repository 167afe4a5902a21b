/* Fills a graph's tables from rows of text, whether a CSV file or Lua supplies them.
 * Load the spaces, then the connections, then link them (link.h). */
#ifndef BW_MAP_LOADER_H
#define BW_MAP_LOADER_H

#include "base/csv.h"
#include "base/limits.h"
#include "map/graph.h"

enum {
  BW_MAX_CELLS = 200 * 1000 * 1000,
  /* A file with more is not what it was taken for, and reading on would only bury that. */
  BW_MAX_READING_PROBLEMS = 10 * 1000,
  BW_MAX_LONG_ROWS = 1000,
};

/* What a column takes from each row. */
typedef struct {
  uint32_t field; /* its position in the row, from 1; with 0, every row gets `text` */
  bw_span text;
  bool counts; /* every row gets its number instead, from `number` on */
  uint32_t number;
} bw_column_source;

typedef struct {
  bw_graph *graph;
  bw_table *table;
  bw_problems *problems;
  const bw_column_source *sources; /* by column */
  uint32_t rows_seen;
  uint32_t name_columns; /* the leading columns that hold names: one or two */
  bool full;             /* a limit was reached and reported, so further rows are refused */

  /* If connections refer to spaces by id: the ids, and by each of them its space. */
  const bw_dictionary *ids;
  uint32_t *space_of_id;

  /* The names of the last few rows, which wait to be looked up together. */
  bw_buffer waiting;
  size_t waiting_lengths[BW_DICTIONARY_BATCH], waiting_count;

  bw_buffer composed, counted;

  /* The first CSV rows that run over several lines, as they would after a stray quote. */
  uint32_t long_rows[BW_MAX_LONG_ROWS], long_row_count;
} bw_loader;

/* Gives a zeroed graph its name, from and to columns. */
void bw_graph_start(bw_graph *graph, bw_heap *heap);

/* `table` is one of the graph's two, with all its columns added. Connections may be loaded from
 * several sources, one after another. */
void bw_loader_open(bw_loader *loader, bw_heap *scratch, bw_graph *graph, bw_table *table,
                    const bw_column_source *sources, bw_problems *problems);

/* Makes the connections being loaded refer to spaces by this column of theirs. */
void bw_loader_use_ids(bw_loader *loader, uint32_t id_column);

/* Adds a row, trimmed and with its accents composed. One that lacks a name is reported and left
 * out. Fields past `count` are blank. */
void bw_loader_add_row(bw_loader *loader, const bw_csv_field *row, size_t count, uint32_t line);

static inline bool bw_table_is_full(const bw_table *table) {
  return table->row_count >= BW_MAX_ROWS ||
         (uint64_t)table->row_count * table->column_count >= BW_MAX_CELLS;
}

/* Reports the limit that has been reached, and refuses further rows. */
void bw_loader_stop(bw_loader *loader, uint32_t line);

/* False once a limit is reached, which is reported at `line`. */
static inline bool bw_loader_has_room(bw_loader *loader, uint32_t line) {
  if (!loader->full &&
      (bw_table_is_full(loader->table) || loader->problems->count >= BW_MAX_READING_PROBLEMS)) {
    bw_loader_stop(loader, line);
  }
  return !loader->full;
}

/* Adds every row. Those with fewer fields than `least` or more than `width` are reported, and kept
 * so that one slip does not look like many. A `width` of 0 allows any. */
void bw_loader_add_csv(bw_loader *loader, bw_csv *csv, size_t least, size_t width);

void bw_loader_close(bw_loader *loader);

/* Declares every name that only connections mention, at the line of its first mention. */
void bw_graph_declare_mentioned(bw_graph *graph);

#endif
