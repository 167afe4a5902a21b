/* Two sorted lists of the stray rows. Their size follows the mistakes, not the map. */
#include "map/check/strays.h"

#include <stdlib.h>

static bool is_stray(const bw_graph *graph, const bw_finding *finding) {
  return finding->kind == BW_MISSING_REVERSE || finding->kind == BW_SELF_LOOP ||
         (finding->kind == BW_DUPLICATE && bw_lacks_reverse(graph, finding->row));
}

static uint64_t key_of(uint32_t near, uint32_t far) {
  return (uint64_t)near << 32 | far;
}

static int compare_strays(const void *first, const void *second) {
  const bw_stray *a = first, *b = second;
  uint64_t a_key = key_of(a->near, a->far), b_key = key_of(b->near, b->far);
  if (a_key != b_key) {
    return a_key < b_key ? -1 : 1;
  }
  return (a->row > b->row) - (a->row < b->row);
}

bw_strays bw_strays_find(bw_checker *checker) {
  const bw_graph *graph = checker->graph;
  const bw_findings *findings = &checker->findings;
  bw_strays strays = {0};
  strays.leaving = BW_NEW(checker->heap, bw_stray, findings->count + 1);
  strays.arriving = BW_NEW(checker->heap, bw_stray, findings->count + 1);
  for (uint32_t i = 0; i < findings->count; i++) {
    if (!is_stray(graph, &findings->items[i])) {
      continue;
    }
    uint32_t row = findings->items[i].row;
    uint32_t from = bw_meant_space(checker, graph->from[row]);
    uint32_t to = bw_meant_space(checker, graph->to[row]);
    strays.leaving[strays.count] = (bw_stray){from, to, row, i};
    strays.arriving[strays.count++] = (bw_stray){to, from, row, i};
  }
  qsort(strays.leaving, strays.count, sizeof(bw_stray), compare_strays);
  qsort(strays.arriving, strays.count, sizeof(bw_stray), compare_strays);
  return strays;
}

static const bw_stray *first_from(const bw_stray *list, size_t count, uint64_t key) {
  size_t low = 0, high = count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (key_of(list[middle].near, list[middle].far) < key) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return list + low;
}

bw_stray_range bw_strays_at(const bw_strays *strays, uint32_t column, uint32_t space) {
  const bw_stray *list = column == BW_FROM_COLUMN ? strays->leaving : strays->arriving;
  return (bw_stray_range){first_from(list, strays->count, key_of(space, 0)),
                          first_from(list, strays->count, key_of(space + 1, 0))};
}

bw_stray_range bw_strays_between(const bw_strays *strays, uint32_t from, uint32_t to) {
  return (bw_stray_range){first_from(strays->leaving, strays->count, key_of(from, to)),
                          first_from(strays->leaving, strays->count, key_of(from, to + 1))};
}
