/* Lists of neighbors: the names lie in their cell and in order, and any text becomes a graph whose
 * indexes agree. The first byte chooses how the rows are read. */
#include "graph.h"
#include "map/neighbors.h"

enum { SPLIT = 3, DECLARED = 4, RUNS_ON = 8, BY_ID = 16, LISTED_ONCE = 32 };

static bool is_in_graph(const void *graph, bw_span name) {
  return bw_dictionary_find(((const bw_graph *)graph)->names, name) != 0;
}

/* Requires a part to lie in the cell, from `at` on, and gives where it ends. */
static const char *pass_over(bw_span cell, const char *at, bw_span part) {
  require(part.bytes >= at && part.bytes + part.length <= cell.bytes + cell.length);
  return part.bytes + part.length;
}

static void check_cell(bw_span cell, char split, const bw_graph *graph) {
  bw_name_set names = {is_in_graph, graph, graph->space_count == 0};
  bw_neighbors list = bw_neighbors_open(cell, split, names);
  const char *at = cell.bytes;
  for (bw_span name, weight; bw_neighbors_next(&list, &name, &weight);) {
    at = pass_over(cell, at, name);
    at = weight.length > 0 ? pass_over(cell, at, weight) : at;
  }
}

static void fuzz(bw_span text, bw_problems *problems) {
  if (text.length == 0 || (unsigned char)text.bytes[0] >= 0x80) {
    return;
  }
  unsigned choice = (unsigned char)text.bytes[0];
  text = bw_span_skip(text, 1);
  const bw_csv_dialect dialect = {',', true, 0};
  const bw_adjacency layout = {.from = 1,
                               .to = (const uint32_t[]){2, 3},
                               .labels = (const bw_span[]){BW_SPAN("road"), BW_SPAN("")},
                               .to_count = 2,
                               .width = choice & RUNS_ON ? 0 : 3,
                               .split = "\0; /"[choice & SPLIT]};
  bw_graph graph = {0};
  bw_graph_start(&graph, problems->heap);
  bw_loader loader;
  bw_csv csv;
  if (choice & DECLARED) {
    bw_csv_open(&csv, problems->heap, text, dialect, problems);
    open_loader(&loader, &graph, &graph.spaces, BW_FIRST_SPACE_COLUMN, problems);
    bw_loader_add_csv(&loader, &csv, 0, 0);
    bw_loader_close(&loader);
  }
  check_cell(text, layout.split, &graph);

  bw_csv_open(&csv, problems->heap, text, dialect, problems);
  open_loader(&loader, &graph, &graph.connections, BW_NEIGHBOR_FIELDS, problems);
  if (choice & DECLARED && choice & BY_ID) {
    bw_loader_use_ids(&loader, BW_FIRST_SPACE_COLUMN);
  }
  bw_loader_add_adjacency(&loader, &csv, &layout);
  bw_loader_close(&loader);
  bw_graph_pair(&graph, problems->heap);
  bw_graph_finish(&graph, choice & LISTED_ONCE);
  check_indexes(&graph);
}
