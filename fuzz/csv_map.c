/* The CSV layer and the graph loader: any text becomes a graph whose indexes agree, and whose JSON
 * parses. The first byte chooses the dialect and how the rows are loaded. */
#include "base/csv_write.h"
#include "base/json.h"
#include "graph.h"
#include "map/json_export.h"
#include "map/kinds.h"

enum { SEPARATOR = 3, COMMENTS = 4, LISTED_ONCE = 8, BY_ID = 16, IMPLIED = 32, ONE_WAY = 64 };

static void check_written_field(bw_span text, bw_csv_dialect dialect, bw_heap *heap) {
  bw_buffer out = {.heap = heap};
  bw_csv_write_field(&out, text, dialect.separator);
  bw_problems problems = {.heap = heap};
  bw_csv csv;
  bw_csv_open(&csv, heap, bw_buffer_span(&out), dialect, &problems);
  require(bw_csv_next(&csv) && csv.field_count == 1 && problems.count == 0);
  require(bw_span_equal(csv.fields[0].text, text));
}

static void check_spans(bw_span text, bw_csv_dialect dialect, bw_problems *problems) {
  bw_csv csv;
  bw_csv_open(&csv, problems->heap, text, dialect, problems);
  while (bw_csv_next(&csv)) {
    size_t at = csv.row_start;
    for (size_t i = 0; i < csv.field_count; i++) {
      require(at <= csv.fields[i].start && csv.fields[i].start <= csv.fields[i].end);
      at = csv.fields[i].end;
    }
    require(at <= csv.position && csv.position <= text.length);
    check_written_field(csv.fields[csv.filled_count - 1].text, dialect, problems->heap);
  }
}

/* Each field is loaded into a column of its own, which is then given one of the kinds. */
static void load(bw_graph *graph, bw_table *table, bw_csv *csv, uint32_t id_column) {
  bw_loader loader;
  open_loader(&loader, graph, table, 5, csv->problems);
  if (id_column != 0) {
    bw_loader_use_ids(&loader, id_column);
  }
  bw_loader_add_csv(&loader, csv, table->column_count, table->column_count);
  bw_loader_close(&loader);
  for (uint32_t column = 3; column <= table->column_count; column++) {
    bw_survey survey = bw_column_survey(&table->columns[column]);
    require(survey.numbers + survey.booleans <= survey.values);
    bw_column_convert(table, column, (bw_kind)(column - 2), csv->dialect.separator == ';',
                      graph->heap, csv->problems);
  }
}

static void check_json(const bw_graph *graph, bw_json_style style, bw_problems *problems) {
  bw_buffer whole = {.heap = graph->heap};
  for (uint32_t next = 1; next != 0;) {
    bw_buffer slice = {.heap = graph->heap};
    next = bw_graph_write_json(graph, style, next, &slice);
    bw_buffer_add_span(&whole, bw_buffer_span(&slice));
  }
  bw_tree spaces;
  require(bw_json_parse(&spaces, bw_buffer_span(&whole), BW_JSON_STRICT, problems));
  require(bw_tree_count(&spaces, bw_tree_root(&spaces)) == graph->space_count);
}

static void fuzz(bw_span text, bw_problems *problems) {
  if (text.length == 0 || (unsigned char)text.bytes[0] >= 0x80) {
    return;
  }
  unsigned choice = (unsigned char)text.bytes[0];
  bw_csv_dialect dialect = {",;\t "[choice & SEPARATOR], choice & COMMENTS, 0};
  text = bw_span_skip(text, 1);
  check_spans(text, dialect, problems);

  bw_graph graph = {0};
  bw_graph_start(&graph, problems->heap);
  bw_csv csv;
  bw_csv_open(&csv, problems->heap, text, dialect, problems);
  load(&graph, &graph.spaces, &csv, 0);
  bw_csv_open(&csv, problems->heap, text, dialect, problems);
  load(&graph, &graph.connections, &csv, choice & BY_ID ? BW_FIRST_SPACE_COLUMN : 0);

  bool one_way[] = {false, false, true}; /* blank, and the two booleans */
  graph.type_column = graph.one_way_column = 4;
  graph.one_way = choice & ONE_WAY ? one_way : NULL;
  bw_graph_pair(&graph, problems->heap);
  if (choice & IMPLIED) {
    bw_graph_declare_mentioned(&graph);
  }
  bw_graph_finish(&graph, choice & LISTED_ONCE);
  check_indexes(&graph);
  check_json(&graph,
             (bw_json_style){choice & COMMENTS, choice & BY_ID ? BW_JSON_UTF8 : BW_JSON_ASCII,
                             BW_SPAN("")},
             problems);
}
