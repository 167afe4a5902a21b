/* The rows of a tree: any selection from any JSON becomes a graph whose indexes agree, and the walk
 * that loads the rows meets those that the walk for the members counted.
 *
 * The first line is the selection: paths with a space between them, in the order of the enum below.
 * Each character is a step: `*` to every child, a digit to a position, and any other to the member
 * with that key. A path that ends in `#` means the key. The JSON follows. */
#include "map/tree_rows.h"

#include "base/json.h"
#include "graph.h"

enum { TABLES, FROM, TO, LEFT_OUT, SPREAD, BRANCH, BARE_BRANCH, PATH_COUNT };

/* Takes the next path off the line. */
static bw_path take_path(bw_span *line, bw_heap *heap) {
  bw_step *steps = BW_NEW(heap, bw_step, line->length + 1);
  bw_path path = {.steps = steps};
  while (line->length > 0) {
    bw_span key = {line->bytes, 1};
    char step = *key.bytes;
    *line = bw_span_skip(*line, 1);
    if (step == ' ') {
      break;
    }
    path.is_key = step == '#';
    if (!path.is_key) {
      uint32_t position = step >= '1' && step <= '9' ? (uint32_t)(step - '0') : 0;
      steps[path.count++] = (bw_step){key, position, step == '*'};
    }
  }
  return path;
}

static void load(const bw_selection *selection, bw_problems *problems) {
  bw_heap *heap = problems->heap;
  bw_members found = bw_tree_members(selection, heap);
  if (found.names->count > BW_MAX_COLUMNS) {
    return;
  }
  for (uint32_t id = 1; id <= found.names->count; id++) {
    require(found.members[id].after < id);
  }

  bw_graph graph = {0};
  bw_graph_start(&graph, heap);
  bw_loader loader;
  open_loader(&loader, &graph, &graph.connections, BW_NEIGHBOR_FIELDS + found.names->count,
              problems);
  bw_loader_add_tree(&loader, selection, heap);
  bw_loader_close(&loader);
  /* In a branch, one text may list any number of neighbors. */
  require(selection->branch_count > 0 || loader.full || loader.rows_seen == found.row_count);
  bw_graph_pair(&graph, heap);
  bw_graph_finish(&graph, false);
  check_indexes(&graph);
}

static void fuzz(bw_span text, bw_problems *problems) {
  const char *line_end = text.length > 0 ? memchr(text.bytes, '\n', text.length) : NULL;
  if (!line_end) {
    return;
  }
  bw_span line = {text.bytes, (size_t)(line_end - text.bytes)};
  bw_tree tree;
  if (!bw_json_parse(&tree, bw_span_skip(text, line.length + 1), BW_JSON_LOOSE, problems)) {
    return;
  }
  bw_path paths[PATH_COUNT];
  for (size_t i = 0; i < PATH_COUNT; i++) {
    paths[i] = take_path(&line, problems->heap);
  }
  const bw_branch branches[] = {{paths[BRANCH], BW_SPAN("road"), false},
                                {paths[BARE_BRANCH], BW_SPAN(""), true}};
  bw_selection selection = {.tree = &tree,
                            .tables = paths[TABLES],
                            .from = paths[FROM],
                            .to = &paths[TO],
                            .left_out = &paths[LEFT_OUT],
                            .left_out_count = 1,
                            .spread = &paths[SPREAD],
                            .spread_count = 1,
                            .branches = branches};
  for (; selection.branch_count <= BW_COUNT(branches); selection.branch_count++) {
    load(&selection, problems);
  }
}
