/* Checks on the values in columns: which are allowed, which go together, and how many there are. */
#include "map/check/checker.h"

static bool forbids_any(const bool *forbidden, const bw_column *column) {
  for (uint32_t value = 0; forbidden && value <= column->values->count; value++) {
    if (forbidden[value]) {
      return true;
    }
  }
  return false;
}

/* Adds one finding for each forbidden value of a column, however many rows hold it. */
static void find_forbidden(bw_checker *checker, bw_finding_kind kind, uint32_t number) {
  const bw_graph *graph = checker->graph;
  const bw_expectations *expected = checker->expected;
  bool of_spaces = kind == BW_SPACE_VALUE;
  const bw_column *column = &(of_spaces ? &graph->spaces : &graph->connections)->columns[number];
  const bool *forbidden =
      (of_spaces ? expected->forbidden_in_spaces : expected->forbidden_in_connections)[number];
  if (!forbids_any(forbidden, column)) {
    return;
  }

  uint8_t *marks = of_spaces ? checker->space_marks : checker->connection_marks;
  uint32_t row_count = of_spaces ? graph->space_count : graph->listed_count;
  size_t *position = BW_NEW(checker->heap, size_t, column->values->count + 1);
  for (uint32_t row = 1; row <= row_count; row++) {
    uint32_t value = column->cells[row];
    if (!forbidden[value]) {
      continue;
    }
    if (position[value] == 0) {
      bw_add_finding(checker, kind, row)->column = number;
      position[value] = checker->findings.count;
    }
    bw_add_member(checker, &checker->findings.items[position[value] - 1], row);
    marks[row] |= BW_MARK_VALUE;
  }
  bw_free(checker->heap, position);
}

/* The reverse rows tell which value was meant. It is sure if they all hold the same allowed
 * value, and the forbidden one looks like it. */
static void consult_reverses(bw_checker *checker, bw_finding *finding) {
  const bw_graph *graph = checker->graph;
  const bw_column *column = &graph->connections.columns[finding->column];
  const bool *forbidden = checker->expected->forbidden_in_connections[finding->column];
  if (checker->expected->directional[finding->column]) {
    return;
  }

  size_t agreeing = 0;
  for (size_t i = 0; i < finding->member_count; i++) {
    uint32_t reverse = graph->reverse[finding->members[i]];
    if (reverse == 0 || forbidden[column->cells[reverse]]) {
      continue;
    }
    if (finding->other == 0) {
      finding->other = reverse;
    }
    agreeing += column->cells[reverse] == column->cells[finding->other];
  }
  finding->sure = agreeing == finding->member_count &&
                  bw_text_distance(checker, bw_column_text(column, finding->row),
                                   bw_column_text(column, finding->other)) != BW_UNALIKE;
}

void bw_check_values(bw_checker *checker) {
  const bw_graph *graph = checker->graph;
  for (uint32_t column = 1; column <= graph->spaces.column_count; column++) {
    find_forbidden(checker, BW_SPACE_VALUE, column);
  }
  size_t first = checker->findings.count;
  for (uint32_t column = 1; column <= graph->connections.column_count; column++) {
    find_forbidden(checker, BW_CONNECTION_VALUE, column);
  }
  for (size_t i = first; i < checker->findings.count; i++) {
    consult_reverses(checker, &checker->findings.items[i]);
  }
}

void bw_check_together(bw_checker *checker) {
  const bw_table *spaces = &checker->graph->spaces;
  for (uint32_t i = 0; i < checker->expected->together_count; i++) {
    bw_together pair = checker->expected->together[i];
    for (uint32_t space = 1; space <= checker->graph->space_count; space++) {
      if (checker->space_marks[space] & BW_MARK_VALUE) {
        continue;
      }
      if (bw_selects(pair.first, spaces, space) == bw_selects(pair.second, spaces, space)) {
        continue;
      }
      bw_add_finding(checker, BW_NOT_TOGETHER, space)->expectation = i + 1;
      checker->space_marks[space] |= BW_MARK_TOGETHER;
    }
  }
}

uint32_t bw_select(const bw_graph *graph, const bw_table *table, bw_selector selector,
                   uint32_t *rows, uint32_t room) {
  bool of_spaces = table == &graph->spaces;
  uint32_t count = 0, last = of_spaces ? graph->space_count : graph->listed_count;
  for (uint32_t row = 1; row <= last; row++) {
    if (!bw_selects(selector, table, row) || !(of_spaces || bw_graph_leads_link(graph, row))) {
      continue;
    }
    if (count < room) {
      rows[count] = row;
    }
    count++;
  }
  return count;
}
