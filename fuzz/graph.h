/* What every finished graph promises, whatever it was loaded from. */
#ifndef BW_FUZZ_GRAPH_H
#define BW_FUZZ_GRAPH_H

#include "harness.h"
#include "map/link.h"
#include "map/loader.h"

static void check_indexes(const bw_graph *graph) {
  for (uint32_t space = 1; space <= graph->space_count; space++) {
    require(graph->spaces.columns[BW_NAME_COLUMN].cells[space] == space);
  }
  for (uint32_t row = 1; row <= graph->connections.row_count; row++) {
    uint32_t reverse = graph->reverse[row];
    require(reverse == 0 ||
            (graph->reverse[reverse] == row && graph->from[reverse] == graph->to[row]));
  }
  for (uint32_t space = 1; space <= graph->names->count; space++) {
    for (uint32_t i = graph->first_outgoing[space]; i < graph->first_outgoing[space + 1]; i++) {
      require(graph->from[graph->outgoing[i]] == space);
    }
  }
  require(graph->first_outgoing[graph->names->count + 1] == graph->connections.row_count);
}

/* Adds columns until there are `count`, and gives each the field of its own number. */
static void open_loader(bw_loader *loader, bw_graph *graph, bw_table *table, size_t count,
                        bw_problems *problems) {
  bw_column_source *sources = BW_NEW(graph->heap, bw_column_source, count + 1);
  for (uint32_t column = 1; column <= count; column++) {
    sources[column].field = column;
    if (column > table->column_count) {
      bw_buffer name = {.heap = graph->heap};
      bw_buffer_add_integer(&name, column);
      bw_table_add_column(table, bw_buffer_span(&name), NULL);
    }
  }
  bw_loader_open(loader, graph->heap, graph, table, sources, problems);
}

#endif
