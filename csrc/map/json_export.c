/* The indented layout is that of Python's json module, in which such files are published. */
#include "map/json_export.h"

enum { SLICE_BYTES = 64 * 1024, INDENT = 4 };

typedef struct {
  const bw_graph *graph;
  bw_json_style style;
  bw_buffer *out;
  size_t depth;
  bool is_empty; /* whether the innermost open bracket has no item yet */
} json_writer;

static void break_line(json_writer *writer) {
  if (writer->style.compact) {
    return;
  }
  size_t width = writer->depth * INDENT;
  char *room = bw_buffer_room(writer->out, width + 1);
  room[0] = '\n';
  memset(room + 1, ' ', width);
  writer->out->length += width + 1;
}

static void open_bracket(json_writer *writer, char bracket) {
  bw_buffer_add_byte(writer->out, bracket);
  writer->depth++;
  writer->is_empty = true;
}

static void close_bracket(json_writer *writer, char bracket) {
  writer->depth--;
  if (!writer->is_empty) {
    break_line(writer);
  }
  bw_buffer_add_byte(writer->out, bracket);
  writer->is_empty = false;
}

static void start_item(json_writer *writer) {
  if (!writer->is_empty) {
    bw_buffer_add_byte(writer->out, ',');
  }
  writer->is_empty = false;
  break_line(writer);
}

static void write_string(json_writer *writer, bw_span text) {
  bw_json_add_string(writer->out, text, writer->style.charset);
}

static void start_member(json_writer *writer, bw_span key) {
  start_item(writer);
  write_string(writer, key);
  bw_buffer_add_byte(writer->out, ':');
  if (!writer->style.compact) {
    bw_buffer_add_byte(writer->out, ' ');
  }
}

static void write_list(json_writer *writer, bw_span list) {
  open_bracket(writer, '[');
  for (bw_span item; bw_list_next(&list, &item);) {
    start_item(writer);
    write_string(writer, item);
  }
  close_bracket(writer, ']');
}

/* A blank cell is left out, as it is nil in Lua. */
static void write_cells(json_writer *writer, const bw_table *table, uint32_t first, uint32_t row) {
  for (uint32_t i = first; i <= table->column_count; i++) {
    const bw_column *column = &table->columns[i];
    if (column->cells[row] == 0) {
      continue;
    }
    start_member(writer, column->name);
    bw_span text = bw_column_text(column, row);
    if (column->kind == BW_KIND_TEXT) {
      write_string(writer, text);
    } else if (column->kind == BW_KIND_LIST) {
      write_list(writer, text);
    } else {
      bw_buffer_add_span(writer->out, text);
    }
  }
}

static void write_connection(json_writer *writer, uint32_t connection) {
  const bw_graph *graph = writer->graph;
  start_item(writer);
  open_bracket(writer, '{');
  start_member(writer, BW_SPAN("dest"));
  write_string(writer, bw_graph_name(graph, graph->to[connection]));
  write_cells(writer, &graph->connections, BW_FIRST_CONNECTION_COLUMN, connection);
  if (writer->style.one_way.length > 0 && bw_graph_is_one_way(graph, connection)) {
    start_member(writer, writer->style.one_way);
    bw_buffer_add_text(writer->out, "true");
  }
  close_bracket(writer, '}');
}

static void write_space(json_writer *writer, uint32_t space) {
  const bw_graph *graph = writer->graph;
  start_item(writer);
  open_bracket(writer, '{');
  write_cells(writer, &graph->spaces, BW_NAME_COLUMN, space);
  start_member(writer, BW_SPAN("connections"));
  open_bracket(writer, '[');
  for (uint32_t i = graph->first_outgoing[space]; i < graph->first_outgoing[space + 1]; i++) {
    write_connection(writer, graph->outgoing[i]);
  }
  close_bracket(writer, ']');
  close_bracket(writer, '}');
}

uint32_t bw_graph_write_json(const bw_graph *graph, bw_json_style style, uint32_t first,
                             bw_buffer *out) {
  json_writer writer = {.graph = graph, .style = style, .out = out, .depth = first == 1 ? 0 : 1};
  if (first == 1) {
    open_bracket(&writer, '[');
  }
  for (uint32_t space = first; space <= graph->space_count; space++) {
    if (space > first && out->length >= SLICE_BYTES) {
      return space;
    }
    write_space(&writer, space);
  }
  close_bracket(&writer, ']');
  return 0;
}
