/* Groups connections by counting sorts, so that a space joined to all the others costs no more
 * than as many rows spread evenly. */
#include "map/link.h"

#include <stdlib.h>

/* A listed row, seen from the bucket of one of its ends. */
typedef struct {
  uint32_t other_end;
  unsigned row : 31;
  unsigned descends : 1; /* it runs from the higher id to the lower */
} entry;

/* A row that still lacks its reverse, and what that must have in common with it. */
typedef struct {
  uint64_t key;
  entry entry;
} candidate;

typedef struct {
  bw_graph *graph;
  bw_heap *scratch;
  candidate *candidates;
  size_t candidate_capacity;
  bw_pairing found;
} pair_matcher;

typedef enum { ALL_COLUMNS, SAME_TYPE, ANYTHING } agreement;

/* Turns the size of each bucket into its start. Filling the buckets then leaves their ends. */
static void sizes_to_starts(uint32_t *buckets, uint32_t last) {
  uint32_t total = 0;
  for (uint32_t i = 0; i <= last; i++) {
    uint32_t size = buckets[i];
    buckets[i] = total;
    total += size;
  }
}

/* The listed rows by lower end, then higher end, then row. `low` gets each bucket's end. */
static entry *sort_by_ends(const bw_graph *graph, bw_heap *scratch, uint32_t *low) {
  uint32_t names = graph->names->count, rows = graph->listed_count;
  const uint32_t *from = graph->from, *to = graph->to;
  uint32_t *high = BW_NEW(scratch, uint32_t, (size_t)names + 1);
  for (uint32_t row = 1; row <= rows; row++) {
    low[from[row] < to[row] ? from[row] : to[row]]++;
    high[from[row] < to[row] ? to[row] : from[row]]++;
  }
  sizes_to_starts(low, names);
  sizes_to_starts(high, names);

  entry *by_high = bw_resize(scratch, NULL, rows, sizeof(entry));
  for (uint32_t row = 1; row <= rows; row++) {
    bool descends = from[row] > to[row];
    uint32_t lower = descends ? to[row] : from[row], higher = descends ? from[row] : to[row];
    by_high[high[higher]++] = (entry){lower, row & 0x7FFFFFFF, descends};
  }
  entry *by_low = bw_resize(scratch, NULL, rows, sizeof(entry));
  for (uint32_t higher = 1, i = 0; higher <= names; higher++) {
    for (; i < high[higher]; i++) {
      by_low[low[by_high[i].other_end]++] = (entry){higher, by_high[i].row, by_high[i].descends};
    }
  }
  bw_free(scratch, by_high);
  bw_free(scratch, high);
  return by_low;
}

static uint64_t key_of(const bw_graph *graph, uint32_t row, agreement needed) {
  if (needed != ALL_COLUMNS) {
    return needed == SAME_TYPE ? bw_graph_type(graph, row) : 0;
  }
  uint64_t key = 0;
  for (uint32_t i = BW_FIRST_CONNECTION_COLUMN; i <= graph->connections.column_count; i++) {
    key = (key ^ graph->connections.columns[i].cells[row]) * UINT64_C(0x9E3779B97F4A7C15);
    key ^= key >> 32;
  }
  return key;
}

static int compare_candidates(const void *left, const void *right) {
  const candidate *a = left, *b = right;
  if (a->key != b->key) {
    return a->key < b->key ? -1 : 1;
  }
  if (a->entry.descends != b->entry.descends) {
    return a->entry.descends ? 1 : -1;
  }
  return a->entry.row < b->entry.row ? -1 : 1;
}

static void join(bw_graph *graph, uint32_t a, uint32_t b) {
  graph->reverse[a] = b;
  graph->reverse[b] = a;
}

/* Among the rows of one pair that agree, the n-th one way meets the n-th the other way. */
static void match_agreeing(pair_matcher *matcher, const entry *rows, size_t count,
                           agreement needed) {
  bw_graph *graph = matcher->graph;
  BW_RESERVE(matcher->scratch, matcher->candidates, matcher->candidate_capacity, count);
  candidate *list = matcher->candidates;
  size_t length = 0;
  for (size_t i = 0; i < count; i++) {
    uint32_t row = rows[i].row;
    if (graph->reverse[row] != 0 || bw_graph_is_one_way(graph, row)) {
      continue;
    }
    list[length++] = (candidate){key_of(graph, row, needed), rows[i]};
  }
  qsort(list, length, sizeof *list, compare_candidates);
  for (size_t start = 0, end = 0; start < length; start = end) {
    size_t ascending = 0;
    for (; end < length && list[end].key == list[start].key; end++) {
      if (!list[end].entry.descends) {
        ascending++;
      }
    }
    for (size_t i = 0; i < ascending && start + ascending + i < end; i++) {
      join(graph, list[start + i].entry.row, list[start + ascending + i].entry.row);
    }
  }
}

static void match_pair(pair_matcher *matcher, const entry *rows, size_t count) {
  bool directions[2] = {false, false};
  for (size_t i = 0; i < count; i++) {
    if (!bw_graph_is_one_way(matcher->graph, rows[i].row)) {
      directions[rows[i].descends] = true;
    }
  }
  matcher->found.pairs++;
  if (directions[0] != directions[1]) {
    const bw_graph *graph = matcher->graph;
    matcher->found.one_sided++;
    matcher->found.undeclared += !bw_graph_is_declared(graph, rows[0].other_end);
  }
  if (!directions[0] || !directions[1]) {
    return;
  }
  matcher->found.both_ways++;
  if (count == 2) {
    join(matcher->graph, rows[0].row, rows[1].row);
    return;
  }
  match_agreeing(matcher, rows, count, ALL_COLUMNS);
  match_agreeing(matcher, rows, count, SAME_TYPE);
  match_agreeing(matcher, rows, count, ANYTHING);
}

static void match_self_loops(bw_graph *graph, const entry *rows, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (!bw_graph_is_one_way(graph, rows[i].row)) {
      join(graph, rows[i].row, rows[i].row);
    }
  }
}

static void point_at_ends(bw_graph *graph) {
  graph->from = graph->connections.columns[BW_FROM_COLUMN].cells;
  graph->to = graph->connections.columns[BW_TO_COLUMN].cells;
}

bw_pairing bw_graph_pair(bw_graph *graph, bw_heap *scratch) {
  point_at_ends(graph);
  uint32_t *ends = BW_NEW(scratch, uint32_t, (size_t)graph->names->count + 1);
  const entry *rows = sort_by_ends(graph, scratch, ends);
  graph->reverse = BW_NEW(graph->heap, uint32_t, (size_t)graph->listed_count + 1);
  graph->by_pair = BW_NEW(graph->heap, uint32_t, (size_t)graph->listed_count + 1);
  pair_matcher matcher = {.graph = graph, .scratch = scratch};
  for (uint32_t lower = 1, i = 0; lower <= graph->names->count; lower++) {
    while (i < ends[lower]) {
      uint32_t start = i, higher = rows[i].other_end;
      for (; i < ends[lower] && rows[i].other_end == higher; i++) {
        graph->by_pair[i] = rows[i].row;
      }
      if (higher == lower) {
        match_self_loops(graph, rows + start, i - start);
      } else {
        match_pair(&matcher, rows + start, i - start);
      }
    }
  }
  return matcher.found;
}

static void add_implied_connections(bw_graph *graph) {
  bw_table *table = &graph->connections;
  size_t most = (size_t)graph->listed_count * 2;
  bw_table_reserve(table, most);
  graph->reverse = bw_resize(graph->heap, graph->reverse, most + 1, sizeof(uint32_t));
  point_at_ends(graph);
  for (uint32_t row = 1; row <= graph->listed_count; row++) {
    if (graph->from[row] == graph->to[row] || bw_graph_is_one_way(graph, row)) {
      continue;
    }
    uint32_t implied = bw_table_add_row(table, table->lines[row]);
    table->columns[BW_FROM_COLUMN].cells[implied] = graph->to[row];
    table->columns[BW_TO_COLUMN].cells[implied] = graph->from[row];
    for (uint32_t i = BW_FIRST_CONNECTION_COLUMN; i <= table->column_count; i++) {
      table->columns[i].cells[implied] = table->columns[i].cells[row];
    }
    join(graph, row, implied);
  }
}

/* Filled from the back, which leaves each space's start in place of its end. */
static void index_outgoing(bw_graph *graph) {
  uint32_t names = graph->names->count, count = graph->connections.row_count;
  uint32_t *first = graph->first_outgoing = BW_NEW(graph->heap, uint32_t, (size_t)names + 2);
  graph->outgoing = BW_NEW(graph->heap, uint32_t, (size_t)count + 1);
  for (uint32_t row = 1; row <= count; row++) {
    first[graph->from[row]]++;
  }
  for (uint32_t space = 1; space <= names + 1; space++) {
    first[space] += first[space - 1];
  }
  for (uint32_t row = graph->listed_count; row >= 1; row--) {
    uint32_t reverse = graph->reverse[row];
    if (reverse > graph->listed_count) {
      graph->outgoing[--first[graph->to[row]]] = reverse;
    }
    graph->outgoing[--first[graph->from[row]]] = row;
  }
}

void bw_graph_finish(bw_graph *graph, bool listed_once) {
  if (listed_once) {
    add_implied_connections(graph);
  }
  index_outgoing(graph);
}
