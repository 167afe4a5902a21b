/* Checks the rows that join each pair of spaces: self-loops, repeats, reverse rows that are
 * missing and reverse rows that disagree. */
#include <stdlib.h>

#include "map/check/checker.h"

/* With this many rows and not one reverse, the file was written to list each link once. */
enum { FEWEST_LISTED_ONCE = 10 };

/* One wrong name leaves two rows without a reverse. More, all of one type, have another cause. */
enum { FEWEST_OF_ONE_WAY_TYPE = 3 };

/* One of several links between two spaces. It carries the graph because qsort passes no context. */
typedef struct {
  const bw_graph *graph;
  uint32_t row;
} parallel_link;

typedef struct {
  parallel_link *items;
  size_t count, capacity;
} parallel_links;

static bool is_misjoined(const bw_checker *checker, uint32_t row) {
  return checker->connection_marks[row] & BW_MARK_MISJOINED;
}

/* Where just one direction breaks the joins, that row is the wrong one, and the join is the cause.
 * Otherwise the later row is blamed, as for every clash. */
static void report_mismatch(bw_checker *checker, uint32_t earlier, uint32_t later) {
  if (is_misjoined(checker, earlier) != is_misjoined(checker, later)) {
    return;
  }
  bw_add_finding(checker, BW_MISMATCH, later)->other = earlier;
}

static void check_link(bw_checker *checker, uint32_t row, bool alone) {
  const bw_graph *graph = checker->graph;
  uint32_t reverse = graph->reverse[row];
  if (bw_lacks_reverse(graph, row)) {
    bw_add_finding(checker, BW_MISSING_REVERSE, row)->sure =
        alone && checker->connection_marks[row] == 0;
  } else if (reverse && !bw_connections_agree(checker, row, reverse)) {
    report_mismatch(checker, row, reverse);
  }
}

static void report_duplicate(bw_checker *checker, uint32_t row, uint32_t original, bool identical) {
  const bw_graph *graph = checker->graph;
  uint32_t opposite = graph->reverse[original], reverse = graph->reverse[row];
  bool runs_along = graph->from[original] == graph->from[row];
  bw_finding *finding = bw_add_finding(checker, BW_DUPLICATE, row);
  finding->other = !runs_along && opposite && opposite <= graph->listed_count ? opposite : original;
  finding->identical = identical;
  checker->connection_marks[row] |= BW_MARK_EXPLAINED;
  finding->sure = identical && checker->expected->parallel != BW_PARALLEL_UNKNOWN;
  if (reverse == 0 || reverse > graph->listed_count) {
    return;
  }
  bw_add_member(checker, finding, reverse);
  if (bw_table_compare_rows(&graph->connections, BW_FIRST_CONNECTION_COLUMN, row, reverse) != 0) {
    finding->sure = false;
    check_link(checker, row, false);
  }
}

/* 0 for a link that runs both ways, and otherwise the space that it leaves. */
static uint32_t direction(const bw_graph *graph, uint32_t row) {
  return bw_graph_is_one_way(graph, row) ? graph->from[row] : 0;
}

static int compare_numbers(uint32_t a, uint32_t b) {
  return (a > b) - (a < b);
}

static int compare_content(const bw_graph *graph, uint32_t a, uint32_t b) {
  int order = bw_table_compare_rows(&graph->connections, BW_FIRST_CONNECTION_COLUMN, a, b);
  return order ? order : compare_numbers(direction(graph, a), direction(graph, b));
}

/* A whole link has a better claim to be the original than half of one; then the earlier has. */
static int compare_claims(const bw_graph *graph, uint32_t a, uint32_t b) {
  int order = compare_numbers(bw_lacks_reverse(graph, a), bw_lacks_reverse(graph, b));
  return order ? order : compare_numbers(a, b);
}

static int compare_links(const void *first, const void *second) {
  const parallel_link *a = first, *b = second;
  int order = compare_content(a->graph, a->row, b->row);
  return order ? order : compare_claims(a->graph, a->row, b->row);
}

static uint32_t best_claim(const bw_graph *graph, const parallel_links *links) {
  uint32_t best = links->items[0].row;
  for (size_t i = 1; i < links->count; i++) {
    if (compare_claims(graph, links->items[i].row, best) < 0) {
      best = links->items[i].row;
    }
  }
  return best;
}

static bool are_opposite_one_ways(const bw_graph *graph, uint32_t a, uint32_t b) {
  return direction(graph, a) && direction(graph, b) && graph->from[a] != graph->from[b];
}

static void check_parallel_links(bw_checker *checker, parallel_links *links) {
  const bw_graph *graph = checker->graph;
  bw_parallel parallel = checker->expected->parallel;
  qsort(links->items, links->count, sizeof *links->items, compare_links);

  uint32_t first = best_claim(graph, links), first_opposite = 0, original = 0;
  for (size_t i = 0; i < links->count; i++) {
    uint32_t row = links->items[i].row, rival = first;
    if (i == 0 || compare_content(graph, original, row) != 0) {
      original = row;
    }
    if (are_opposite_one_ways(graph, first, row)) {
      if (first_opposite == 0) {
        first_opposite = row;
      }
      rival = first_opposite;
    }

    if (row != original && parallel != BW_PARALLEL_FREELY) {
      report_duplicate(checker, row, original, true);
    } else if (row != rival && parallel == BW_PARALLEL_NEVER) {
      report_duplicate(checker, row, rival, false);
    } else {
      check_link(checker, row, parallel == BW_PARALLEL_NEVER);
    }
  }
}

/* The graph never pairs a one-way row, so one that faces a two-way row is a clash seen only here.
 */
static bool is_one_way_clash(const bw_graph *graph, uint32_t a, uint32_t b) {
  return graph->from[a] != graph->from[b] && !graph->reverse[a] && !graph->reverse[b] &&
         bw_graph_is_one_way(graph, a) != bw_graph_is_one_way(graph, b);
}

static void check_pair(bw_checker *checker, const uint32_t *rows, uint32_t count,
                       parallel_links *links) {
  const bw_graph *graph = checker->graph;
  if (graph->from[rows[0]] == graph->to[rows[0]]) {
    for (uint32_t i = 0; i < count; i++) {
      bw_add_finding(checker, BW_SELF_LOOP, rows[i]);
      checker->connection_marks[rows[i]] |= BW_MARK_EXPLAINED;
    }
  } else if (count == 1 || (count == 2 && graph->reverse[rows[0]] == rows[1])) {
    check_link(checker, rows[0], true);
  } else if (count == 2 && is_one_way_clash(graph, rows[0], rows[1])) {
    report_mismatch(checker, rows[0], rows[1]);
  } else {
    BW_RESERVE(checker->heap, links->items, links->capacity, count);
    links->count = 0;
    for (uint32_t i = 0; i < count; i++) {
      if (!bw_graph_leads_link(graph, rows[i])) {
        continue;
      }
      links->items[links->count++] = (parallel_link){graph, rows[i]};
    }
    check_parallel_links(checker, links);
  }
}

static bool has_any_reverse(const bw_graph *graph) {
  for (uint32_t row = 1; row <= graph->listed_count; row++) {
    if (graph->reverse[row] > row) {
      return true;
    }
  }
  return false;
}

/* Turns the missing reverses from position `first` on into one finding. */
static void merge_missing_reverses(bw_checker *checker, size_t first) {
  bw_finding merged = {.kind = BW_NO_REVERSES, .row = UINT32_MAX, .sure = true};
  bw_findings *findings = &checker->findings;
  for (size_t i = first; i < findings->count; i++) {
    const bw_finding *finding = &findings->items[i];
    if (finding->kind != BW_MISSING_REVERSE) {
      continue;
    }
    bw_add_member(checker, &merged, finding->row);
    merged.sure = merged.sure && finding->sure;
    if (finding->row < merged.row) {
      merged.row = finding->row;
    }
  }
  if (merged.member_count < FEWEST_LISTED_ONCE) {
    return;
  }

  for (size_t i = first; i < findings->count; i++) {
    if (findings->items[i].kind == BW_MISSING_REVERSE) {
      findings->items[i].kind = BW_RETRACTED;
    }
  }
  merged.sure = merged.sure && checker->graph->names->count == checker->graph->space_count;
  *bw_add_finding(checker, BW_NO_REVERSES, merged.row) = merged;
}

typedef struct {
  bool has_reverse;
  uint32_t lone_rows;
  bw_finding *merged;
} type_record;

/* The type of a missing reverse between declared spaces, or else 0. */
static uint32_t lone_type(const bw_graph *graph, const bw_finding *finding) {
  bool is_lone = finding->kind == BW_MISSING_REVERSE &&
                 bw_graph_is_declared(graph, graph->from[finding->row]) &&
                 bw_graph_is_declared(graph, graph->to[finding->row]);
  return is_lone ? bw_graph_type(graph, finding->row) : 0;
}

/* A type of which no row has its reverse may run one way, as rivers do, unless the description
 * lists the types. Its rows are then never mended, and several become one finding. */
static void doubt_unreversed_types(bw_checker *checker, size_t first) {
  const bw_graph *graph = checker->graph;
  uint32_t column = graph->type_column;
  size_t end = checker->findings.count;
  if (first == end || column == 0 || checker->expected->forbidden_in_connections[column]) {
    return;
  }
  size_t type_count = graph->connections.columns[column].values->count;
  type_record *types = BW_NEW(checker->heap, type_record, type_count + 1);
  types[0].has_reverse = true;
  for (uint32_t row = 1; row <= graph->listed_count; row++) {
    types[bw_graph_type(graph, row)].has_reverse |= graph->reverse[row] != 0;
  }
  for (size_t i = first; i < end; i++) {
    types[lone_type(graph, &checker->findings.items[i])].lone_rows++;
  }
  for (size_t i = first; i < end; i++) {
    bw_finding *finding = &checker->findings.items[i];
    type_record *type = &types[lone_type(graph, finding)];
    if (type->has_reverse) {
      continue;
    }
    finding->sure = false;
    finding->column = column;
    if (type->lone_rows < FEWEST_OF_ONE_WAY_TYPE) {
      continue;
    }
    finding->kind = type->merged ? BW_RETRACTED : BW_NO_REVERSES;
    type->merged = type->merged ? type->merged : finding;
    bw_add_member(checker, type->merged, finding->row);
  }
}

void bw_check_links(bw_checker *checker) {
  const bw_graph *graph = checker->graph;
  size_t first = checker->findings.count;
  parallel_links links = {0};
  for (uint32_t start = 0, end; start < graph->listed_count; start = end) {
    end = bw_graph_pair_end(graph, start);
    check_pair(checker, graph->by_pair + start, end - start, &links);
  }
  if (has_any_reverse(graph)) {
    doubt_unreversed_types(checker, first);
  } else {
    merge_missing_reverses(checker, first);
  }
}
