/* Checks a map's graph. The result is findings, one for each cause: numbers, which Lua puts into
 * words for `check` and into edits for `fix`. */
#ifndef BW_MAP_CHECK_CHECK_H
#define BW_MAP_CHECK_CHECK_H

#include "map/check/expectations.h"

typedef enum {
  BW_RETRACTED, /* another finding turned out to explain this one */

  /* `row` and `other` are rows of the spaces. */
  BW_SPACE_VALUE,      /* members: the rows that hold one forbidden value in `column` */
  BW_DUPLICATE_SPACE,  /* other: the first declaration */
  BW_LOOK_ALIKE,       /* other: the name with more links, or else the earlier */
  BW_POSSIBLE_TYPO,    /* meant: a better connected space with nearly this name */
  BW_NOT_TOGETHER,     /* expectation: which pair of selectors */
  BW_WRONG_SPACE_TYPE, /* members: its connections, of which none suits its type */
  BW_ISOLATED,
  BW_CUT_OFF, /* members: a component's spaces; expectation: which links, or 0 for all */

  /* `row` and `other` are connections. */
  BW_CONNECTION_VALUE, /* as BW_SPACE_VALUE; other: a reverse row with an allowed value */
  BW_UNKNOWN_SPACE,    /* members: the rows that name `space` */
  BW_SELF_LOOP,
  BW_DUPLICATE,       /* other: the row repeated; members: the reverse, if repeated too */
  BW_MISMATCH,        /* other: the reverse row */
  BW_MISSING_REVERSE, /* other: a row that may be its reverse, mistyped; column: as below */
  BW_NO_REVERSES,     /* members: all rows, or all of the type in `column`; none has its reverse */
  BW_WRONG_DESTINATION,
  BW_WRONG_JOIN, /* other: the reverse row */
} bw_finding_kind;

typedef struct {
  bw_finding_kind kind;
  uint32_t row, other, column, space, expectation;

  /* If `column` of `row` named the space `meant`, then `counterpart`, a row without a reverse,
   * would be its reverse. With no column, the same goes for swapping the row's two ends. */
  uint32_t meant, counterpart;

  bool identical; /* `row` and `other` agree in every column */
  bool sure;      /* mending this takes no judgement */
  bool unused;    /* no connection names the space `meant` */

  uint32_t *members;
  size_t member_count, member_capacity;
} bw_finding;

typedef struct {
  bw_finding *items;
  size_t count, capacity;
} bw_findings;

bw_findings bw_check(bw_heap *heap, const bw_graph *graph, const bw_expectations *expected);

/* Counts the declared spaces, or the links, that a selector selects from one of the graph's
 * tables, and stores the first `room` of them in `rows`. */
uint32_t bw_select(const bw_graph *graph, const bw_table *table, bw_selector selector,
                   uint32_t *rows, uint32_t room);

#endif
