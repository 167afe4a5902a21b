/* Finds isolated spaces, and the components that are cut off from the largest. Misspelt names count
 * as the spaces meant, and a forbidden type as any type, so that a typo cuts nothing off. */
#include "map/check/checker.h"
#include "map/search/partition.h"

typedef struct {
  uint32_t *component; /* by space: the lowest id in its component */
  uint32_t *sizes;     /* by that id; 0 for a space that no chosen link touches */
  uint32_t largest;
} division;

static division divide(const bw_checker *checker, bw_selector chosen) {
  const bw_graph *graph = checker->graph;
  uint32_t count = graph->names->count;
  division result = {.component = bw_partition_new(checker->heap, count)};
  for (uint32_t row = 1; row <= graph->listed_count; row++) {
    bool any_type = checker->connection_marks[row] & BW_MARK_VALUE;
    if (!any_type && !bw_selects(chosen, &graph->connections, row)) {
      continue;
    }
    if (chosen.count == 0 && !bw_graph_leads_link(graph, row)) {
      continue;
    }
    bw_partition_join(result.component, bw_meant_space(checker, graph->from[row]),
                      bw_meant_space(checker, graph->to[row]));
  }

  result.sizes = BW_NEW(checker->heap, uint32_t, count + 1);
  for (uint32_t space = 1; space <= count; space++) {
    uint32_t lowest = bw_partition_find(result.component, space);
    result.component[space] = lowest;
    if (lowest != space) {
      result.sizes[lowest] += result.sizes[lowest] ? 1 : 2;
    }
  }
  for (uint32_t space = 1; space <= count; space++) {
    if (result.sizes[space] > result.sizes[result.largest]) {
      result.largest = space;
    }
  }
  return result;
}

/* One finding a component, at its best connected space. What is cut off from the whole map is not
 * reported again for some of its links. */
static void report_cut_off(bw_checker *checker, division part, division whole,
                           uint32_t expectation) {
  size_t *position = NULL;
  for (uint32_t space = 1; space <= checker->graph->space_count; space++) {
    uint32_t component = part.component[space];
    if (component == part.largest || part.sizes[component] == 0) {
      continue;
    }
    if (expectation && whole.component[space] != whole.component[part.largest]) {
      continue;
    }

    if (!position) {
      position = BW_NEW(checker->heap, size_t, checker->graph->space_count + 1);
    }
    if (position[component] == 0) {
      bw_add_finding(checker, BW_CUT_OFF, space)->expectation = expectation;
      position[component] = checker->findings.count;
    }
    bw_finding *finding = &checker->findings.items[position[component] - 1];
    bw_add_member(checker, finding, space);
    if (checker->link_counts[space] > checker->link_counts[finding->row]) {
      finding->row = space;
    }
  }
}

void bw_check_components(bw_checker *checker) {
  for (uint32_t space = 1; space <= checker->graph->space_count; space++) {
    if (checker->link_counts[space] == 0 && !(checker->space_marks[space] & BW_MARK_NAME)) {
      bw_add_finding(checker, BW_ISOLATED, space);
    }
  }

  division whole = divide(checker, (bw_selector){0});
  report_cut_off(checker, whole, whole, 0);
  for (uint32_t i = 0; i < checker->expected->connected_count; i++) {
    division part = divide(checker, checker->expected->connected[i]);
    report_cut_off(checker, part, whole, i + 1);
    bw_free(checker->heap, part.component);
    bw_free(checker->heap, part.sizes);
  }
}
