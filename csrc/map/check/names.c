/* Finds the names that no row declares, and works out which space each was meant to be. A space
 * whose stray rows would become the reverses of the name's own wins over a closer spelling. */
#include "base/text.h"
#include "map/check/strays.h"
#include "map/suggest.h"

enum {
  MOST_ROWS_WEIGHED = 16, /* of one name, when candidates are compared */
  SHORTEST_FOR_ONE_EDIT = 4,
  SHORTEST_FOR_TWO_EDITS = 8,
};

typedef struct {
  uint32_t space;
  uint32_t support; /* how many of the name's rows it has the missing reverse of */
  unsigned distance;
} candidate;

typedef struct {
  bw_finding *finding;
  candidate best;
  bool tied; /* another space has as good a case */
} unknown_name;

typedef struct {
  bw_checker *checker;
  bw_strays strays;
  unknown_name *unknown; /* by name, less space_count */
  uint32_t *unsolved;    /* the names for which the graph has no likely candidate */
} resolver;

static unknown_name *unknown_of(const resolver *self, uint32_t name) {
  return &self->unknown[name - self->checker->graph->space_count];
}

static size_t rows_weighed(const bw_finding *finding) {
  return finding->member_count < MOST_ROWS_WEIGHED ? finding->member_count : MOST_ROWS_WEIGHED;
}

static void add_findings(bw_checker *checker) {
  const bw_graph *graph = checker->graph;
  size_t first = checker->findings.count;
  for (uint32_t name = graph->space_count + 1; name <= graph->names->count; name++) {
    bw_add_finding(checker, BW_UNKNOWN_SPACE, 0)->space = name;
  }
  for (uint32_t row = 1; row <= graph->listed_count; row++) {
    uint32_t ends[] = {graph->from[row], graph->to[row]};
    for (uint32_t end = 0; end < (ends[0] == ends[1] ? 1U : 2U); end++) {
      if (bw_graph_is_declared(graph, ends[end])) {
        continue;
      }
      bw_finding *finding = &checker->findings.items[first + ends[end] - graph->space_count - 1];
      if (finding->row == 0) {
        finding->row = row;
      }
      bw_add_member(checker, finding, row);
    }
  }
}

/* A row that lacks its reverse, and would be that of `row` if it ran between these spaces. */
static const bw_stray *find_reverse(const resolver *self, uint32_t row, uint32_t from,
                                    uint32_t to) {
  bw_stray_range range = bw_first_strays(bw_strays_between(&self->strays, to, from));
  const bw_stray *found = NULL;
  for (const bw_stray *stray = range.first; stray < range.end; stray++) {
    if (bw_stray_finding(self->checker, stray)->kind != BW_MISSING_REVERSE) {
      continue;
    }
    if (stray->row == row) {
      continue;
    }
    if (bw_connections_agree(self->checker, row, stray->row)) {
      return stray;
    }
    found = stray;
  }
  return found;
}

/* Returns false if the name cannot stand for the space, because it is joined to it. */
static bool weigh(const resolver *self, const bw_finding *finding, candidate *weighed) {
  const bw_graph *graph = self->checker->graph;
  for (size_t i = 0; i < rows_weighed(finding); i++) {
    uint32_t row = finding->members[i], from = graph->from[row], to = graph->to[row];
    if (from == weighed->space || to == weighed->space) {
      return false;
    }
    if (!bw_lacks_reverse(graph, row)) {
      continue;
    }
    const bw_stray *reverse =
        find_reverse(self, row, from == finding->space ? weighed->space : from,
                     to == finding->space ? weighed->space : to);
    if (reverse == NULL) {
      continue;
    }
    weighed->support +=
        weighed->distance != BW_UNALIKE || bw_connections_agree(self->checker, row, reverse->row);
  }
  return true;
}

/* Spelling alone is weak evidence: Minsk and Pinsk are both real. */
static bool is_plausible(const resolver *self, const bw_finding *finding, candidate weighed) {
  const uint32_t *link_counts = self->checker->link_counts;
  bool draft = self->checker->expected->draft;
  if (weighed.distance == BW_UNALIKE) {
    return weighed.support == rows_weighed(finding) && !draft;
  }
  if (weighed.support > 0 || weighed.distance == 0) {
    return true;
  }
  if (draft && weighed.distance > 1) {
    return false;
  }
  if (!draft && link_counts[weighed.space] == 0) {
    return true;
  }

  size_t length = bw_text_width(bw_graph_name(self->checker->graph, finding->space));
  size_t other_length = bw_text_width(bw_graph_name(self->checker->graph, weighed.space));
  length = length > other_length ? length : other_length;
  return link_counts[finding->space] <= 2 &&
         length >= (weighed.distance == 1 ? SHORTEST_FOR_ONE_EDIT : SHORTEST_FOR_TWO_EDITS);
}

/* Positive if `a` has the better case. A space that nothing names is waiting for its rows. */
static int compare_candidates(const bw_checker *checker, candidate a, candidate b) {
  if (a.support != b.support) {
    return a.support > b.support ? 1 : -1;
  }
  if (a.distance != b.distance) {
    return a.distance < b.distance ? 1 : -1;
  }
  return (checker->link_counts[a.space] == 0) - (checker->link_counts[b.space] == 0);
}

static void consider(const resolver *self, unknown_name *name, uint32_t space, unsigned distance) {
  candidate weighed = {space, 0, distance};
  if (space == name->best.space || !weigh(self, name->finding, &weighed)) {
    return;
  }
  if (!is_plausible(self, name->finding, weighed)) {
    return;
  }
  int order = name->best.space ? compare_candidates(self->checker, weighed, name->best) : 1;
  if (order > 0) {
    name->best = weighed;
  }
  if (order >= 0) {
    name->tied = order == 0;
  }
}

/* Considers the spaces whose strays meet the name's first stray row at its other end. Returns
 * false if there were too many to try. */
static bool consider_neighbors(const resolver *self, unknown_name *name) {
  const bw_graph *graph = self->checker->graph;
  const bw_finding *finding = name->finding;
  for (size_t i = 0; i < rows_weighed(finding); i++) {
    uint32_t row = finding->members[i];
    if (!bw_lacks_reverse(graph, row)) {
      continue;
    }
    bw_stray_range range = graph->from[row] == finding->space
                               ? bw_strays_at(&self->strays, BW_FROM_COLUMN, graph->to[row])
                               : bw_strays_at(&self->strays, BW_TO_COLUMN, graph->from[row]);
    if (bw_first_strays(range).end != range.end) {
      return false;
    }
    for (const bw_stray *stray = range.first; stray < range.end; stray++) {
      if (!bw_graph_is_declared(graph, stray->far)) {
        continue;
      }
      consider(self, name, stray->far,
               bw_text_distance(self->checker, bw_graph_name(graph, finding->space),
                                bw_graph_name(graph, stray->far)));
    }
    return true;
  }
  return true;
}

static void offer(void *context, size_t index, uint32_t space, unsigned distance) {
  const resolver *self = context;
  consider(self, unknown_of(self, self->unsolved[index]), space, distance);
}

static void choose_candidates(resolver *self) {
  const bw_graph *graph = self->checker->graph;
  bw_suggestion_search search = {self->unsolved, 0, offer, self};
  for (uint32_t id = graph->space_count + 1; id <= graph->names->count; id++) {
    unknown_name *name = unknown_of(self, id);
    bool solved = consider_neighbors(self, name) && name->best.support > 0 &&
                  name->best.distance != BW_UNALIKE;
    if (!solved) {
      self->unsolved[search.count++] = id;
    }
  }
  bw_suggest(self->checker->heap, graph, &search);
  bw_suggest_unused(self->checker->heap, graph, self->checker->link_counts, &search);
}

static void take_suggestion(bw_checker *checker, unknown_name *name) {
  uint32_t space = name->best.space;
  if (space == 0 || (name->tied && name->best.distance == BW_UNALIKE)) {
    return;
  }
  name->finding->meant = space;
  name->finding->unused = checker->link_counts[space] == 0;
  checker->meant[name->finding->space - checker->graph->space_count] = space;
  checker->space_marks[space] |= BW_MARK_NAME;
}

/* Pairs a row with the reverse that it has once names are read as meant, and takes back both
 * complaints. Returns whether the two make a link with nothing else wrong. */
static bool reunite(const resolver *self, unknown_name *name, const bw_stray *stray) {
  bw_checker *checker = self->checker;
  bw_finding *own = bw_stray_finding(checker, stray);
  const bw_stray *reverse = find_reverse(self, stray->row, stray->near, stray->far);
  if (own->kind != BW_MISSING_REVERSE || reverse == NULL) {
    return false;
  }

  if (name->finding->counterpart == 0) {
    name->finding->counterpart = reverse->row;
  }
  bw_finding *other = bw_stray_finding(checker, reverse);
  bool agree = bw_connections_agree(checker, stray->row, reverse->row);
  other->kind = BW_RETRACTED;
  *own = (bw_finding){agree ? BW_RETRACTED : BW_MISMATCH, stray->row, .other = reverse->row};
  return agree && bw_graph_is_declared(checker->graph, checker->graph->from[reverse->row]) &&
         bw_graph_is_declared(checker->graph, checker->graph->to[reverse->row]);
}

/* A typo is sure when it looks like one space alone, and each of its rows completes a link. */
static void reunite_all(const resolver *self) {
  const bw_graph *graph = self->checker->graph;
  uint32_t *completed = BW_NEW(self->checker->heap, uint32_t, graph->names->count + 1);
  /* Names that look like their spaces get the first pick of the reverse rows. */
  for (int alike = 1; alike >= 0; alike--) {
    for (size_t i = 0; i < self->strays.count; i++) {
      const bw_stray *stray = &self->strays.leaving[i];
      uint32_t from = graph->from[stray->row], to = graph->to[stray->row];
      uint32_t id = from > to ? from : to;
      if (bw_graph_is_declared(graph, id)) {
        continue;
      }
      unknown_name *name = unknown_of(self, id);
      if ((name->best.distance != BW_UNALIKE) == alike) {
        completed[id] += reunite(self, name, stray);
      }
    }
  }
  for (uint32_t id = graph->space_count + 1; id <= graph->names->count; id++) {
    const unknown_name *name = unknown_of(self, id);
    name->finding->sure = completed[id] == name->finding->member_count && !name->tied &&
                          name->best.distance != BW_UNALIKE;
  }
}

void bw_check_names(bw_checker *checker) {
  const bw_graph *graph = checker->graph;
  uint32_t count = graph->names->count - graph->space_count;
  if (count == 0) {
    return;
  }
  add_findings(checker);

  /* No finding is added from here on, so pointers to them hold. */
  resolver self = {.checker = checker, .strays = bw_strays_find(checker)};
  self.unsolved = BW_NEW(checker->heap, uint32_t, count);
  self.unknown = BW_NEW(checker->heap, unknown_name, count + 1);
  bw_finding *findings = checker->findings.items + checker->findings.count - count;
  for (uint32_t i = 1; i <= count; i++) {
    self.unknown[i].finding = &findings[i - 1];
  }

  choose_candidates(&self);
  for (uint32_t i = 1; i <= count; i++) {
    take_suggestion(checker, &self.unknown[i]);
  }
  self.strays = bw_strays_find(checker);
  reunite_all(&self);
}
