/* Where A to B and C to A both lack their reverse, one slip explains both: B was typed for C, or C
 * for B. This pairs such rows, picks the likelier culprit, and keeps `fix` away from them. */
#include "map/check/strays.h"

typedef struct {
  bw_checker *checker;
  bw_strays strays;
  bool grouped; /* the file keeps the rows that leave a space together */
} matcher;

static bool is_grouped_by_from(const bw_graph *graph) {
  uint32_t runs = 0, spaces = 0;
  for (uint32_t row = 1; row <= graph->listed_count; row++) {
    runs += row == 1 || graph->from[row] != graph->from[row - 1];
  }
  for (uint32_t space = 1; space <= graph->names->count; space++) {
    spaces += graph->first_outgoing[space + 1] > graph->first_outgoing[space];
  }
  return runs <= spaces + spaces / 2;
}

/* Whether a row lies away from the other rows that leave its space. */
static bool is_out_of_place(const matcher *self, uint32_t row) {
  const bw_graph *graph = self->checker->graph;
  uint32_t from = graph->from[row];
  return self->grouped && graph->first_outgoing[from + 1] - graph->first_outgoing[from] > 1 &&
         (row == 1 || graph->from[row - 1] != from) &&
         (row == graph->listed_count || graph->from[row + 1] != from);
}

/* How likely it is that the far end of this stray is the slip. */
static int suspicion(const matcher *self, const bw_stray *stray, uint32_t column) {
  const bw_checker *checker = self->checker;
  bool wrong_anyway = bw_stray_finding(checker, stray)->kind != BW_MISSING_REVERSE;
  bool misjoined = checker->connection_marks[stray->row] & BW_MARK_MISJOINED;
  bool out_of_place = column == BW_FROM_COLUMN && is_out_of_place(self, stray->row);
  bool named_once = checker->link_counts[stray->far] == 1 && !checker->expected->declares_spaces;
  return 8 * wrong_anyway + 4 * misjoined + 2 * named_once + out_of_place;
}

static bool is_open(const bw_checker *checker, const bw_stray *stray) {
  const bw_finding *finding = bw_stray_finding(checker, stray);
  return finding->kind != BW_RETRACTED && finding->counterpart == 0;
}

/* Whether a stray names a space that is misspelt or made up, so that its fault is known already. */
static bool has_doubtful_name(const bw_checker *checker, const bw_stray *stray) {
  const bw_graph *graph = checker->graph;
  uint32_t ends[] = {graph->from[stray->row], graph->to[stray->row]};
  for (int i = 0; i < 2; i++) {
    if (bw_graph_is_declared(graph, ends[i])) {
      continue;
    }
    bool made_up = checker->link_counts[ends[i]] == 1 && !checker->expected->draft;
    if (made_up || bw_meant_space(checker, ends[i]) != ends[i]) {
      return true;
    }
  }
  return false;
}

/* A repeat or a self-loop is paired only with a row that it would complete exactly. */
static bool can_pair(const bw_checker *checker, const bw_stray *a, const bw_stray *b, bool exact) {
  if (!is_open(checker, a) || !is_open(checker, b) || a->far == b->far) {
    return false;
  }
  if (has_doubtful_name(checker, a) || has_doubtful_name(checker, b)) {
    return false;
  }
  int lacking = (bw_stray_finding(checker, a)->kind == BW_MISSING_REVERSE) +
                (bw_stray_finding(checker, b)->kind == BW_MISSING_REVERSE);
  return exact ? lacking > 0 && bw_connections_agree(checker, a->row, b->row) : lacking == 2;
}

static void blame(const matcher *self, const bw_stray *culprit, uint32_t column,
                  const bw_stray *counterpart) {
  bw_checker *checker = self->checker;
  bw_finding *finding = bw_stray_finding(checker, culprit);
  bw_finding *explained = bw_stray_finding(checker, counterpart);
  finding->column = column;
  finding->meant = counterpart->far;
  finding->counterpart = counterpart->row;
  /* An exact repeat is as well dropped and the reverse added, whichever slip it was. */
  finding->sure = finding->kind == BW_DUPLICATE && finding->sure && explained->sure;
  explained->kind = BW_RETRACTED;
  checker->connection_marks[culprit->row] |= BW_MARK_EXPLAINED;
  checker->space_marks[culprit->far] |= BW_MARK_NAME;

  if (finding->kind == BW_MISSING_REVERSE) {
    finding->kind = BW_WRONG_DESTINATION;
  }
  if (finding->kind == BW_DUPLICATE && finding->identical && column == BW_FROM_COLUMN &&
      is_out_of_place(self, finding->other)) {
    finding->row = finding->other;
    finding->other = culprit->row;
  }
}

static void pair_at_space(const matcher *self, bw_stray_range leaving, bool exact) {
  bw_stray_range arriving = bw_strays_at(&self->strays, BW_TO_COLUMN, leaving.first->near);
  for (const bw_stray *out = leaving.first; out < leaving.end; out++) {
    while (arriving.first < arriving.end && !is_open(self->checker, arriving.first)) {
      arriving.first++;
    }
    bw_stray_range nearest = bw_first_strays(arriving);
    for (const bw_stray *in = nearest.first; in < nearest.end; in++) {
      if (!can_pair(self->checker, out, in, exact)) {
        continue;
      }
      if (suspicion(self, in, BW_FROM_COLUMN) > suspicion(self, out, BW_TO_COLUMN)) {
        blame(self, in, BW_FROM_COLUMN, out);
      } else {
        blame(self, out, BW_TO_COLUMN, in);
      }
      break;
    }
  }
}

static void pair_everywhere(const matcher *self, bool exact) {
  const bw_stray *next = self->strays.leaving, *end = next + self->strays.count;
  while (next < end) {
    bw_stray_range leaving = bw_strays_at(&self->strays, BW_FROM_COLUMN, next->near);
    pair_at_space(self, leaving, exact);
    next = leaving.end;
  }
}

/* A to B twice, and never B to A: the second has its ends the wrong way round. */
static void pair_swapped(const matcher *self) {
  for (size_t i = 1; i < self->strays.count; i++) {
    const bw_stray *repeat = &self->strays.leaving[i], *original = repeat - 1;
    bw_finding *finding = bw_stray_finding(self->checker, repeat);
    bw_finding *explained = bw_stray_finding(self->checker, original);
    if (finding->kind != BW_DUPLICATE || !finding->identical) {
      continue;
    }
    if (finding->other != original->row || explained->kind != BW_MISSING_REVERSE) {
      continue;
    }
    finding->counterpart = original->row;
    finding->sure = finding->sure && explained->sure;
    explained->kind = BW_RETRACTED;
  }
}

/* The first row of a range that may be a mistyped reverse. A repeat that is sure to go is not. */
static uint32_t find_suspect(const bw_checker *checker, bw_stray_range range) {
  bw_stray_range nearest = bw_first_strays(range);
  for (const bw_stray *stray = nearest.first; stray < nearest.end; stray++) {
    const bw_finding *finding = bw_stray_finding(checker, stray);
    if (!(finding->kind == BW_DUPLICATE && finding->sure)) {
      return stray->row;
    }
  }
  return nearest.end < range.end ? nearest.end->row : 0;
}

/* Adding a reverse is safe only if no stray at either end could be that reverse, mistyped. */
static void raise_doubts(const matcher *self) {
  const bw_checker *checker = self->checker;
  const bw_graph *graph = checker->graph;
  for (size_t i = 0; i < self->strays.count; i++) {
    const bw_stray *stray = &self->strays.leaving[i];
    bw_finding *finding = bw_stray_finding(checker, stray);
    if (finding->kind != BW_MISSING_REVERSE) {
      continue;
    }
    finding->other = find_suspect(checker, bw_strays_at(&self->strays, BW_TO_COLUMN, stray->near));
    if (finding->other == 0) {
      finding->other =
          find_suspect(checker, bw_strays_at(&self->strays, BW_FROM_COLUMN, stray->far));
    }
    finding->sure = finding->sure && finding->other == 0 &&
                    bw_graph_is_declared(graph, graph->from[stray->row]) &&
                    bw_graph_is_declared(graph, graph->to[stray->row]);
  }
}

void bw_check_destinations(bw_checker *checker) {
  matcher self = {.checker = checker, .strays = bw_strays_find(checker)};
  if (self.strays.count == 0) {
    return;
  }
  self.grouped = is_grouped_by_from(checker->graph);

  raise_doubts(&self);
  pair_swapped(&self);
  pair_everywhere(&self, true);
  pair_everywhere(&self, false);
  for (size_t i = 0; i < self.strays.count; i++) {
    bw_finding *finding = bw_stray_finding(checker, &self.strays.leaving[i]);
    if (finding->kind == BW_MISSING_REVERSE &&
        has_doubtful_name(checker, &self.strays.leaving[i])) {
      finding->kind = BW_RETRACTED;
    }
  }
}
