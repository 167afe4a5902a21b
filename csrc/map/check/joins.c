/* Checks which connection types join which space types. */
#include "map/check/checker.h"

/* 0 where the type is not known: the space is undeclared, or its type is blank or forbidden. */
static inline uint32_t space_type(const bw_checker *checker, uint32_t space) {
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

/* How a space's links bear on its type. */
typedef struct {
  uint32_t wrong;       /* its links that break the joins */
  uint32_t wrong_alone; /* those of them whose other end has no further such link */
  bool suits_any;
  size_t position; /* of its finding, from 1 */
} link_evidence;

static link_evidence *count_wrong_links(const bw_checker *checker) {
  const bw_graph *graph = checker->graph;
  link_evidence *of = BW_NEW(checker->heap, link_evidence, graph->space_count + 1);
  for (uint32_t row = 1; row <= graph->listed_count; row++) {
    uint32_t from = graph->from[row], to = graph->to[row];
    if (stands_for_link(checker, row)) {
      of[from].wrong++;
      of[to].wrong++;
    } else if (!checker->connection_marks[row] && space_type(checker, from) &&
               space_type(checker, to)) {
      of[from].suits_any = of[to].suits_any = true;
    }
  }
  for (uint32_t row = 1; row <= graph->listed_count; row++) {
    if (stands_for_link(checker, row)) {
      of[graph->from[row]].wrong_alone += of[graph->to[row]].wrong == 1;
      of[graph->to[row]].wrong_alone += of[graph->from[row]].wrong == 1;
    }
  }
  return of;
}

/* A space whose own columns contradict each other is the cause, if most of its links object too.
 * So is one that suits none of several links, unless its neighbours have the same trouble. */
static bool has_wrong_type(const bw_checker *checker, const link_evidence *of, uint32_t space) {
  link_evidence own = of[space];
  if (checker->space_marks[space] & BW_MARK_TOGETHER) {
    return !own.suits_any || 2 * own.wrong > checker->link_counts[space];
  }
  return !own.suits_any && own.wrong > 1 && 2 * own.wrong_alone >= own.wrong;
}

void bw_check_joins(bw_checker *checker) {
  if (checker->misjoined_count == 0) {
    return;
  }
  const bw_graph *graph = checker->graph;
  link_evidence *of = count_wrong_links(checker);
  for (uint32_t row = 1; row <= graph->listed_count; row++) {
    if (!stands_for_link(checker, row)) {
      continue;
    }
    uint32_t space = graph->from[row];
    if (!has_wrong_type(checker, of, space)) {
      space = graph->to[row];
    }
    if (!has_wrong_type(checker, of, space)) {
      bw_add_finding(checker, BW_WRONG_JOIN, row)->other = graph->reverse[row];
    } else if (!(checker->space_marks[space] & BW_MARK_TOGETHER)) {
      if (of[space].position == 0) {
        bw_add_finding(checker, BW_WRONG_SPACE_TYPE, space);
        of[space].position = checker->findings.count;
      }
      bw_add_member(checker, &checker->findings.items[of[space].position - 1], row);
    }
  }
}
