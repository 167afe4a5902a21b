/* Finds isolated spaces, and the components that are cut off from the largest. Misspelt names count
 * as the spaces meant, and a type in doubt as any type, so that no other slip shows here again. */
#include "map/check/checker.h"
#include "map/search/partition.h"

/* The components that some of the links make. A space that none of them touches is in none. */
typedef struct {
  bw_selector chosen;
  uint32_t *component; /* by space: the lowest id in its component */
  uint32_t *sizes;     /* by that id; 0 for a space on its own */
  uint32_t count, largest;
} division;

static bool has_doubtful_type(const bw_checker *checker, uint32_t row) {
  return checker->connection_marks[row] & (BW_MARK_VALUE | BW_MARK_MISJOINED);
}

static bool may_be_chosen(const bw_checker *checker, bw_selector chosen, uint32_t row) {
  if (chosen.count == 0) {
    return bw_graph_leads_link(checker->graph, row);
  }
  return bw_selects(chosen, &checker->graph->connections, row) || has_doubtful_type(checker, row);
}

static bool is_surely_chosen(const bw_checker *checker, bw_selector chosen, uint32_t row) {
  return chosen.count == 0 || (bw_selects(chosen, &checker->graph->connections, row) &&
                               !has_doubtful_type(checker, row));
}

static division divide(const bw_checker *checker, bw_selector chosen) {
  const bw_graph *graph = checker->graph;
  uint32_t names = graph->names->count;
  division result = {.chosen = chosen, .component = bw_partition_new(checker->heap, names)};
  for (uint32_t row = 1; row <= graph->listed_count; row++) {
    if (may_be_chosen(checker, chosen, row)) {
      bw_partition_join(result.component, bw_meant_space(checker, graph->from[row]),
                        bw_meant_space(checker, graph->to[row]));
    }
  }

  result.sizes = BW_NEW(checker->heap, uint32_t, names + 1);
  for (uint32_t space = 1; space <= names; space++) {
    uint32_t lowest = bw_partition_find(result.component, space);
    result.component[space] = lowest;
    if (lowest != space) {
      result.sizes[lowest] += result.sizes[lowest] ? 1 : 2;
    }
  }
  for (uint32_t space = 1; space <= names; space++) {
    result.count += result.sizes[space] > 0;
    if (result.sizes[space] > result.sizes[result.largest]) {
      result.largest = space;
    }
  }
  return result;
}

static uint32_t *count_mentions(const bw_checker *checker, bw_selector chosen) {
  const bw_graph *graph = checker->graph;
  uint32_t *mentions = BW_NEW(checker->heap, uint32_t, graph->names->count + 1);
  for (uint32_t row = 1; row <= graph->listed_count; row++) {
    if (is_surely_chosen(checker, chosen, row)) {
      mentions[bw_meant_space(checker, graph->from[row])]++;
      mentions[bw_meant_space(checker, graph->to[row])]++;
    }
  }
  return mentions;
}

/* One finding a component, at its best connected space. What is cut off from the whole map is not
 * reported again for some of its links. */
static void report_cut_off(bw_checker *checker, division part, division whole,
                           uint32_t expectation) {
  if (part.count < 2) {
    return;
  }
  uint32_t *mentions = count_mentions(checker, part.chosen);
  size_t *position = BW_NEW(checker->heap, size_t, checker->graph->space_count + 1);
  for (uint32_t space = 1; space <= checker->graph->space_count; space++) {
    uint32_t component = part.component[space];
    bool reported = expectation && whole.component[space] != whole.component[part.largest];
    if (component == part.largest || part.sizes[component] == 0 || mentions[space] == 0 ||
        reported) {
      continue;
    }
    if (position[component] == 0) {
      bw_add_finding(checker, BW_CUT_OFF, space)->expectation = expectation;
      position[component] = checker->findings.count;
    }
    bw_finding *finding = &checker->findings.items[position[component] - 1];
    bw_add_member(checker, finding, space);
    if (mentions[space] > mentions[finding->row]) {
      finding->row = space;
    }
  }
  bw_free(checker->heap, mentions);
  bw_free(checker->heap, position);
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
