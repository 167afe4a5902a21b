/* What a game expects of its map, in the graph's own numbers. Lua works it out from map.lua. */
#ifndef BW_MAP_CHECK_EXPECTATIONS_H
#define BW_MAP_CHECK_EXPECTATIONS_H

#include "map/graph.h"

/* Some of the values of one column. */
typedef struct {
  uint32_t column;
  const bool *values; /* by value id */
} bw_term;

/* Selects the rows that match every term. */
typedef struct {
  const bw_term *terms;
  size_t count;
} bw_selector;

/* A space matches both selectors or neither. */
typedef struct {
  bw_selector first, second;
} bw_together;

/* A connection type may join these space types, either way round. A type with several joins
 * needs to meet one, and a type with none may join anything. */
typedef struct {
  uint32_t type;
  const bool *one_end, *other_end; /* by value id of the spaces' type column */
} bw_join;

/* Whether two spaces may have several links. */
typedef enum {
  BW_PARALLEL_UNKNOWN,
  BW_PARALLEL_NEVER,
  BW_PARALLEL_DISTINCT, /* if they differ in some column */
  BW_PARALLEL_FREELY,
} bw_parallel;

typedef struct {
  bool declares_spaces; /* false if the spaces are merely those that the connections name */
  bool draft;           /* spaces are still to be declared, so an unknown name is no surprise */
  bw_parallel parallel;
  const bool *directional; /* by column: a link's two directions may differ in it */

  /* By column, then by value id: not allowed. NULL for a column that allows anything. */
  const bool **forbidden_in_spaces, **forbidden_in_connections;

  uint32_t space_type_column;
  const bw_join *joins;
  const bw_together *together;
  const bw_selector *connected; /* the links that each selects form one component */
  size_t join_count, together_count, connected_count;
} bw_expectations;

static inline bool bw_selects(bw_selector selector, const bw_table *table, uint32_t row) {
  for (size_t i = 0; i < selector.count; i++) {
    bw_term term = selector.terms[i];
    if (!term.values[table->columns[term.column].cells[row]]) {
      return false;
    }
  }
  return true;
}

#endif
