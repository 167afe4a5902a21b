/* Runs the stages of a check, and holds the helpers that they share. */
#include "map/check/checker.h"

bw_finding *bw_add_finding(bw_checker *checker, bw_finding_kind kind, uint32_t row) {
  bw_findings *findings = &checker->findings;
  BW_RESERVE(checker->heap, findings->items, findings->capacity, findings->count + 1);
  bw_finding *finding = &findings->items[findings->count++];
  *finding = (bw_finding){.kind = kind, .row = row};
  return finding;
}

void bw_add_member(bw_checker *checker, bw_finding *finding, uint32_t member) {
  BW_RESERVE(checker->heap, finding->members, finding->member_capacity, finding->member_count + 1);
  finding->members[finding->member_count++] = member;
}

bool bw_connections_agree(const bw_checker *checker, uint32_t a, uint32_t b) {
  const bw_table *table = &checker->graph->connections;
  for (uint32_t column = BW_FIRST_CONNECTION_COLUMN; column <= table->column_count; column++) {
    const uint32_t *cells = table->columns[column].cells;
    if (cells[a] == cells[b] || checker->expected->directional[column]) {
      continue;
    }
    const bool *forbidden = checker->expected->forbidden_in_connections[column];
    if (!forbidden || !(forbidden[cells[a]] || forbidden[cells[b]])) {
      return false;
    }
  }
  return true;
}

unsigned bw_text_distance(bw_checker *checker, bw_span a, bw_span b) {
  bw_spelling_read(&checker->first_spelling, a);
  bw_spelling_read(&checker->second_spelling, b);
  return bw_spelling_distance(&checker->first_spelling, &checker->second_spelling, BW_MOST_EDITS);
}

static uint32_t *count_links_at_spaces(bw_heap *heap, const bw_graph *graph) {
  uint32_t *counts = BW_NEW(heap, uint32_t, graph->names->count + 1);
  for (uint32_t space = 1; space <= graph->names->count; space++) {
    counts[space] = graph->first_outgoing[space + 1] - graph->first_outgoing[space];
  }
  for (uint32_t row = 1; row <= graph->listed_count; row++) {
    if (graph->reverse[row] == 0) {
      counts[graph->to[row]]++;
    }
  }
  return counts;
}

bw_findings bw_check(bw_heap *heap, const bw_graph *graph, const bw_expectations *expected) {
  bw_checker checker = {.heap = heap, .graph = graph, .expected = expected};
  checker.space_marks = BW_NEW(heap, uint8_t, graph->names->count + 1);
  checker.connection_marks = BW_NEW(heap, uint8_t, graph->listed_count + 1);
  checker.link_counts = count_links_at_spaces(heap, graph);
  checker.meant = BW_NEW(heap, uint32_t, graph->names->count - graph->space_count + 1);
  checker.first_spelling = bw_spelling_new(heap);
  checker.second_spelling = bw_spelling_new(heap);

  /* Causes come before their effects, so that a stage can pass over what is explained already. */
  bw_check_values(&checker);
  bw_check_declarations(&checker);
  bw_check_together(&checker);
  bw_mark_misjoined(&checker);
  bw_check_links(&checker);
  bw_check_names(&checker);
  bw_check_destinations(&checker);
  bw_check_rare_names(&checker);
  bw_doubt_slips(&checker);
  bw_check_joins(&checker);
  bw_check_components(&checker);
  return checker.findings;
}
