/* Turns rows of text into ids. Nearly all the time of a large map is spent here. */
#include "map/loader.h"

#include <string.h>

#include "base/eight_bytes.h"
#include "base/text.h"

void bw_graph_start(bw_graph *graph, bw_heap *heap) {
  graph->heap = graph->spaces.heap = graph->connections.heap = heap;
  graph->names = bw_dictionary_new(heap);
  bw_table_add_column(&graph->spaces, BW_SPAN("name"), graph->names);
  bw_table_add_column(&graph->connections, BW_SPAN("from"), graph->names);
  bw_table_add_column(&graph->connections, BW_SPAN("to"), graph->names);
}

void bw_loader_open(bw_loader *loader, bw_heap *scratch, bw_graph *graph, bw_table *table,
                    const bw_column_source *sources, bw_problems *problems) {
  *loader = (bw_loader){
      .graph = graph,
      .table = table,
      .problems = problems,
      .sources = sources,
      .name_columns = table == &graph->spaces ? BW_NAME_COLUMN : BW_TO_COLUMN,
      .waiting = {.heap = scratch},
      .composed = {.heap = scratch},
      .counted = {.heap = scratch},
  };
}

void bw_loader_use_ids(bw_loader *loader, uint32_t id_column) {
  const bw_table *spaces = &loader->graph->spaces;
  const bw_column *ids = &spaces->columns[id_column];
  loader->space_of_id = BW_NEW(loader->waiting.heap, uint32_t, (size_t)ids->values->count + 1);
  loader->ids = ids->values;
  for (uint32_t row = spaces->row_count; row >= 1; row--) {
    uint32_t id = ids->cells[row];
    if (id != 0) {
      loader->space_of_id[id] = spaces->columns[BW_NAME_COLUMN].cells[row];
    }
  }
}

static inline bool has_unusual_byte(const char *text) {
  uint64_t bytes = bw_eight_bytes(text);
  return bw_bytes_below(bytes, ' ') | bw_bytes_above(bytes, '~');
}

/* Printable ASCII with no blank at either end: text that cleaning would not change. */
static inline bool is_plain(bw_span text) {
  if (text.length == 0) {
    return true;
  }
  bool unusual = text.bytes[0] == ' ' || text.bytes[text.length - 1] == ' ';
  if (text.length < 8) {
    for (size_t i = 0; i < text.length; i++) {
      unusual |= (unsigned char)(text.bytes[i] - ' ') > '~' - ' ';
    }
    return !unusual;
  }
  for (size_t i = 8; i + 8 < text.length; i += 8) {
    unusual |= has_unusual_byte(text.bytes + i);
  }
  return !(unusual || has_unusual_byte(text.bytes) ||
           has_unusual_byte(text.bytes + text.length - 8));
}

/* The result lasts until the next call. */
static bw_span clean(bw_loader *loader, bw_span text) {
  loader->composed.length = 0;
  bw_text_compose(&loader->composed, bw_text_trim(text));
  return bw_buffer_span(&loader->composed);
}

static inline bw_span field_of(bw_loader *loader, const bw_csv_field *row, size_t count,
                               uint32_t column) {
  const bw_column_source *source = &loader->sources[column];
  if (source->field != 0) {
    return source->field <= count ? row[source->field - 1].text : BW_SPAN("");
  }
  if (!source->counts) {
    return source->text;
  }
  loader->counted.length = 0;
  bw_buffer_add_integer(&loader->counted, (int64_t)source->number + loader->rows_seen - 1);
  return bw_buffer_span(&loader->counted);
}

static bool has_line_end(bw_span text) {
  return text.length > 0 &&
         (memchr(text.bytes, '\n', text.length) || memchr(text.bytes, '\r', text.length));
}

static const char *what_is_blank(const bw_loader *loader, uint32_t column) {
  if (loader->table == &loader->graph->spaces) {
    return "this space has no name";
  }
  return column == BW_FROM_COLUMN ? "this connection does not say where it starts"
                                  : "this connection does not say where it leads";
}

static bool queue_name(bw_loader *loader, bw_span name, uint32_t column, uint32_t line) {
  bw_place place = {line, 0};
  if (!is_plain(name)) {
    name = clean(loader, name);
    if (has_line_end(name)) {
      bw_report(loader->problems, BW_ERROR, "stray-quote", place,
                "a name runs on over several lines; is there a stray quote?");
      return false;
    }
  }
  if (name.length == 0) {
    bw_report(loader->problems, BW_ERROR, "blank-name", place, "%s", what_is_blank(loader, column));
    return false;
  }
  if (name.length > BW_MAX_NAME_BYTES) {
    bw_report(loader->problems, BW_ERROR, "too-large", place,
              "a name may have at most %d bytes; this one has %zu", BW_MAX_NAME_BYTES, name.length);
    return false;
  }
  if (loader->ids) {
    uint32_t space = loader->space_of_id[bw_dictionary_find(loader->ids, name)];
    if (space != 0) {
      name = bw_graph_name(loader->graph, space);
    }
  }
  bw_buffer_add_span(&loader->waiting, name);
  loader->waiting_lengths[loader->waiting_count++] = name.length;
  return true;
}

/* Queues all of a row's names, or none. */
static bool queue_names(bw_loader *loader, const bw_csv_field *row, size_t count, uint32_t line) {
  size_t waiting_count = loader->waiting_count, waiting_bytes = loader->waiting.length;
  for (uint32_t column = 1; column <= loader->name_columns; column++) {
    if (!queue_name(loader, field_of(loader, row, count, column), column, line)) {
      loader->waiting_count = waiting_count;
      loader->waiting.length = waiting_bytes;
      return false;
    }
  }
  return true;
}

static void look_up_waiting(bw_loader *loader) {
  bw_span names[BW_DICTIONARY_BATCH];
  uint32_t ids[BW_DICTIONARY_BATCH];
  size_t count = loader->waiting_count, offset = 0;
  if (count == 0) {
    return;
  }
  for (size_t i = 0; i < count; offset += loader->waiting_lengths[i++]) {
    names[i] = (bw_span){loader->waiting.bytes + offset, loader->waiting_lengths[i]};
  }
  bw_dictionary_add_batch(loader->graph->names, names, count, ids);

  bw_table *table = loader->table;
  uint32_t row = table->row_count - (uint32_t)(count / loader->name_columns), column = 0;
  for (size_t i = 0; i < count; i++) {
    table->columns[++column].cells[row + 1] = ids[i];
    if (column == loader->name_columns) {
      column = 0;
      row++;
    }
  }
  loader->waiting_count = loader->waiting.length = 0;
}

/* Most cells repeat an earlier one, which was clean, so look before cleaning. */
static uint32_t value_of(bw_loader *loader, bw_dictionary *values, bw_span text) {
  if (text.length == 0) {
    return 0;
  }
  uint32_t id = bw_dictionary_find(values, text);
  return id ? id : bw_dictionary_add(values, is_plain(text) ? text : clean(loader, text));
}

void bw_loader_stop(bw_loader *loader, uint32_t line) {
  loader->full = true;
  if (bw_table_is_full(loader->table)) {
    bw_report(loader->problems, BW_ERROR, "too-large", (bw_place){line, 0},
              "a file may have at most %d rows and %d cells", BW_MAX_ROWS, BW_MAX_CELLS);
  } else {
    bw_report(loader->problems, BW_ERROR, "too-many-problems", (bw_place){line, 0},
              "reading stopped here, after %d problems", BW_MAX_READING_PROBLEMS);
  }
}

void bw_loader_add_row(bw_loader *loader, const bw_csv_field *row, size_t count, uint32_t line) {
  loader->rows_seen++;
  if (!bw_loader_has_room(loader, line) || !queue_names(loader, row, count, line)) {
    return;
  }
  bw_table *table = loader->table;
  uint32_t added = bw_table_add_row(table, line);
  for (uint32_t i = loader->name_columns + 1; i <= table->column_count; i++) {
    bw_column *column = &table->columns[i];
    column->cells[added] = value_of(loader, column->values, field_of(loader, row, count, i));
  }
  if (loader->waiting_count == BW_DICTIONARY_BATCH) {
    look_up_waiting(loader);
  }
}

static void report_ragged(bw_loader *loader, const bw_csv *csv, size_t width) {
  bool too_many = csv->filled_count > width;
  size_t count = too_many ? csv->filled_count : csv->field_count;
  bw_report(loader->problems, BW_ERROR, "ragged-row", (bw_place){csv->row_line, 0},
            "this row has %zu field%s where %zu %s expected%s", count, count == 1 ? "" : "s", width,
            width == 1 ? "is" : "are",
            too_many ? "; a value that holds the separator needs quotes round it" : "");
}

static bool has_names(const bw_loader *loader, const bw_csv *csv) {
  return loader->sources[1].field <= csv->field_count &&
         loader->sources[loader->name_columns].field <= csv->field_count;
}

void bw_loader_add_csv(bw_loader *loader, bw_csv *csv, size_t least, size_t width) {
  while (bw_csv_next(csv) && bw_loader_has_room(loader, csv->row_line)) {
    if (width != 0 && (csv->filled_count > width || csv->field_count < least)) {
      report_ragged(loader, csv, csv->field_count < least ? least : width);
      if (!has_names(loader, csv)) {
        continue;
      }
    }
    if (csv->line > csv->row_line + 1 && loader->long_row_count < BW_MAX_LONG_ROWS) {
      loader->long_rows[loader->long_row_count++] = csv->row_line;
    }
    bw_loader_add_row(loader, csv->fields, csv->filled_count, csv->row_line);
  }
}

static void move_rows(uint32_t *cells, const uint32_t *new_row, uint32_t *spare, uint32_t count) {
  for (uint32_t row = 1; row <= count; row++) {
    spare[new_row[row]] = cells[row];
  }
  memcpy(cells + 1, spare + 1, count * sizeof(uint32_t));
}

/* Names get their ids in row order, so this leaves each space in the row of its own id. */
static void move_repeats_last(bw_table *spaces, uint32_t space_count, bw_heap *scratch) {
  uint32_t count = spaces->row_count, declared = 0, repeats = space_count;
  uint32_t *new_row = BW_NEW(scratch, uint32_t, (size_t)count + 1);
  uint32_t *spare = BW_NEW(scratch, uint32_t, (size_t)count + 1);
  for (uint32_t row = 1; row <= count; row++) {
    new_row[row] = spaces->columns[BW_NAME_COLUMN].cells[row] > declared ? ++declared : ++repeats;
  }
  move_rows(spaces->lines, new_row, spare, count);
  for (uint32_t i = 1; i <= spaces->column_count; i++) {
    move_rows(spaces->columns[i].cells, new_row, spare, count);
  }
}

void bw_loader_close(bw_loader *loader) {
  bw_graph *graph = loader->graph;
  look_up_waiting(loader);
  if (loader->table == &graph->connections) {
    graph->listed_count = graph->connections.row_count;
    return;
  }
  graph->space_count = graph->names->count;
  if (graph->spaces.row_count > graph->space_count) {
    move_repeats_last(&graph->spaces, graph->space_count, loader->waiting.heap);
  }
}

void bw_graph_declare_mentioned(bw_graph *graph) {
  bw_table *spaces = &graph->spaces;
  const bw_table *connections = &graph->connections;
  bool has_repeats = spaces->row_count > graph->space_count;
  for (uint32_t connection = 1; connection <= graph->listed_count; connection++) {
    for (uint32_t end = BW_FROM_COLUMN; end <= BW_TO_COLUMN; end++) {
      uint32_t space = connections->columns[end].cells[connection];
      if (space <= graph->space_count) {
        continue;
      }
      uint32_t row = bw_table_add_row(spaces, connections->lines[connection]);
      for (uint32_t i = 1; i <= spaces->column_count; i++) {
        spaces->columns[i].cells[row] = 0;
      }
      spaces->columns[BW_NAME_COLUMN].cells[row] = graph->space_count = space;
    }
  }
  if (has_repeats) {
    move_repeats_last(spaces, graph->space_count, graph->heap);
  }
}
