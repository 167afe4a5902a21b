/* The part of a map that a question is about. A zeroed scope is the whole map. */
#ifndef BW_MAP_SEARCH_SCOPE_H
#define BW_MAP_SEARCH_SCOPE_H

#include "map/graph.h"

/* Chooses connections by what one of their columns holds. */
typedef struct {
  const bw_column *column;
  const bool *chosen; /* by value id */
} bw_via;

typedef struct {
  const bw_via *via; /* a connection must be chosen by each of these */
  size_t via_count;
  const bool *avoided; /* by space; NULL if none is */
} bw_scope;

static inline bool bw_scope_chooses(const bw_scope *scope, uint32_t connection) {
  for (size_t i = 0; i < scope->via_count; i++) {
    if (!scope->via[i].chosen[scope->via[i].column->cells[connection]]) {
      return false;
    }
  }
  return true;
}

static inline bool bw_scope_avoids(const bw_scope *scope, uint32_t space) {
  return scope->avoided && scope->avoided[space];
}

#endif
