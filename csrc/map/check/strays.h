/* An index of the stray rows: those that should have a reverse and have none, or are self-loops.
 * A slip in one name leaves two strays, so they are the evidence for what was meant. */
#ifndef BW_MAP_CHECK_STRAYS_H
#define BW_MAP_CHECK_STRAYS_H

#include "map/check/checker.h"

typedef struct {
  uint32_t near, far; /* its two ends, as meant; the index is sorted by them */
  uint32_t row;
  uint32_t finding; /* its position in the findings */
} bw_stray;

typedef struct {
  const bw_stray *first, *end;
} bw_stray_range;

typedef struct {
  bw_stray *leaving;  /* `near` is the row's `from` */
  bw_stray *arriving; /* `near` is the row's `to` */
  size_t count;
} bw_strays;

/* Indexes the strays that the findings hold now. */
bw_strays bw_strays_find(bw_checker *checker);

/* The strays that have `space` in the given column, BW_FROM_COLUMN or BW_TO_COLUMN. */
bw_stray_range bw_strays_at(const bw_strays *strays, uint32_t column, uint32_t space);

bw_stray_range bw_strays_between(const bw_strays *strays, uint32_t from, uint32_t to);

static inline bw_finding *bw_stray_finding(const bw_checker *checker, const bw_stray *stray) {
  return &checker->findings.items[stray->finding];
}

/* The first few of a range. Looking no further keeps a space with thousands of strays linear. */
static inline bw_stray_range bw_first_strays(bw_stray_range range) {
  enum { MOST_LOOKED_AT = 16 };
  if (range.end - range.first > MOST_LOOKED_AT) {
    range.end = range.first + MOST_LOOKED_AT;
  }
  return range;
}

#endif
