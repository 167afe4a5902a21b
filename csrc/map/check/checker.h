/* What the stages of a check share. Each stage is one file; check.c gives their order. */
#ifndef BW_MAP_CHECK_CHECKER_H
#define BW_MAP_CHECK_CHECKER_H

#include "map/check/check.h"
#include "map/spelling.h"

/* Marks, by which a later stage knows what an earlier one has blamed. */
enum {
  BW_MARK_VALUE = 1,      /* space or connection: holds a forbidden value */
  BW_MARK_NAME = 2,       /* space: its name is in question */
  BW_MARK_TOGETHER = 4,   /* space: its columns contradict each other */
  BW_MARK_MISJOINED = 8,  /* connection: its type may not join its ends */
  BW_MARK_EXPLAINED = 16, /* connection: a finding accounts for its wrong join */
  BW_MARK_SLIP = 32       /* space: its name may be another's, mistyped */
};

typedef struct {
  bw_heap *heap;
  const bw_graph *graph;
  const bw_expectations *expected;
  bw_findings findings;

  uint8_t *space_marks;      /* by space */
  uint8_t *connection_marks; /* by listed row */
  uint32_t *link_counts;     /* by space: the links at it, and the rows that lack a reverse */
  uint32_t *meant;           /* by undeclared name, less space_count: the space suggested, or 0 */
  uint32_t misjoined_count;
  bw_spelling first_spelling, second_spelling;
} bw_checker;

/* The finding is valid until the next is added. */
bw_finding *bw_add_finding(bw_checker *checker, bw_finding_kind kind, uint32_t row);
void bw_add_member(bw_checker *checker, bw_finding *finding, uint32_t member);

/* Whether two connections agree in every column that counts; a forbidden value agrees with any. */
bool bw_connections_agree(const bw_checker *checker, uint32_t a, uint32_t b);

/* As bw_spelling_distance. */
unsigned bw_text_distance(bw_checker *checker, bw_span a, bw_span b);

/* The space that a name stands for, once suggestions are taken. */
static inline uint32_t bw_meant_space(const bw_checker *checker, uint32_t name) {
  uint32_t declared = checker->graph->space_count;
  return name > declared && checker->meant[name - declared] ? checker->meant[name - declared]
                                                            : name;
}

static inline bool bw_lacks_reverse(const bw_graph *graph, uint32_t connection) {
  return graph->reverse[connection] == 0 && !bw_graph_is_one_way(graph, connection);
}

void bw_check_values(bw_checker *checker);
void bw_check_declarations(bw_checker *checker);
void bw_check_together(bw_checker *checker);
void bw_mark_misjoined(bw_checker *checker);
void bw_check_links(bw_checker *checker);
void bw_check_names(bw_checker *checker);
void bw_check_destinations(bw_checker *checker);
void bw_check_rare_names(bw_checker *checker);
void bw_doubt_slips(bw_checker *checker);
void bw_check_joins(bw_checker *checker);
void bw_check_components(bw_checker *checker);

#endif
