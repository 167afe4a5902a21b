/* Checks which connection types join which space types. */
#include "map/check/checker.h"

/* 0 where the type is not known: the space is undeclared, or its type is blank or forbidden. */
static uint32_t space_type(const bw_checker *checker, uint32_t space) {
  if (!bw_graph_is_declared(checker->graph, space)) {
    return 0;
  }
  uint32_t column = checker->expected->space_type_column;
  uint32_t type = checker->graph->spaces.columns[column].cells[space];
  const bool *forbidden = checker->expected->forbidden_in_spaces[column];
  return forbidden && forbidden[type] ? 0 : type;
}

static bool is_misjoined(const bw_checker *checker, uint32_t row) {
  const bw_graph *graph = checker->graph;
  uint32_t type = bw_graph_type(graph, row);
  uint32_t from = space_type(checker, graph->from[row]), to = space_type(checker, graph->to[row]);
  if (from == 0 || to == 0) {
    return false;
  }

  bool restricted = false;
  for (size_t i = 0; i < checker->expected->join_count; i++) {
    const bw_join *join = &checker->expected->joins[i];
    if (join->type != type) {
      continue;
    }
    if (join->one_end[from] && join->other_end[to]) {
      return false;
    }
    if (join->one_end[to] && join->other_end[from]) {
      return false;
    }
    restricted = true;
  }
  return restricted;
}

/* Only marks the rows: a wrong join is evidence for other stages before it is a finding. */
void bw_mark_misjoined(bw_checker *checker) {
  if (checker->expected->join_count == 0) {
    return;
  }
  for (uint32_t row = 1; row <= checker->graph->listed_count; row++) {
    if (!is_misjoined(checker, row)) {
      continue;
    }
    checker->connection_marks[row] |= BW_MARK_MISJOINED;
    checker->misjoined_count++;
  }
}

/* Whether this is the row to blame for a link's wrong join: the earlier, if both are wrong. */
static bool stands_for_link(const bw_checker *checker, uint32_t row) {
  const uint8_t *marks = checker->connection_marks;
  uint32_t reverse = checker->graph->reverse[row];
  if ((marks[row] & (BW_MARK_MISJOINED | BW_MARK_EXPLAINED)) != BW_MARK_MISJOINED) {
    return false;
  }
  return reverse == 0 || reverse >= row || !(marks[reverse] & BW_MARK_MISJOINED);
}

/* A space that suits none of its links has the wrong type itself. One link alone could be at
 * fault just as well, unless the space's own columns contradict each other too. */
static bool has_wrong_type(const bw_checker *checker, const uint32_t *wrong_links, uint32_t space) {
  return wrong_links[space] == checker->link_counts[space] &&
         (wrong_links[space] > 1 || checker->space_marks[space] & BW_MARK_TOGETHER);
}

void bw_check_joins(bw_checker *checker) {
  if (checker->misjoined_count == 0) {
    return;
  }
  const bw_graph *graph = checker->graph;
  uint32_t *wrong_links = BW_NEW(checker->heap, uint32_t, graph->space_count + 1);
  for (uint32_t row = 1; row <= graph->listed_count; row++) {
    if (!stands_for_link(checker, row)) {
      continue;
    }
    wrong_links[graph->from[row]]++;
    wrong_links[graph->to[row]]++;
  }

  size_t *position = BW_NEW(checker->heap, size_t, graph->space_count + 1);
  for (uint32_t row = 1; row <= graph->listed_count; row++) {
    if (!stands_for_link(checker, row)) {
      continue;
    }
    uint32_t space = graph->from[row];
    if (!has_wrong_type(checker, wrong_links, space)) {
      space = graph->to[row];
    }
    if (!has_wrong_type(checker, wrong_links, space)) {
      bw_add_finding(checker, BW_WRONG_JOIN, row)->other = graph->reverse[row];
    } else if (!(checker->space_marks[space] & BW_MARK_TOGETHER)) {
      if (position[space] == 0) {
        bw_add_finding(checker, BW_WRONG_SPACE_TYPE, space);
        position[space] = checker->findings.count;
      }
      bw_add_member(checker, &checker->findings.items[position[space] - 1], row);
    }
  }
}
