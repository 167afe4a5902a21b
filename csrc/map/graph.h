/* A map's spaces and connections, mistakes included, with the indexes that checks and searches
 * share. Spaces, rows and columns count from 1, in C as in Lua, and 0 always means none. */
#ifndef BW_MAP_GRAPH_H
#define BW_MAP_GRAPH_H

#include "map/table.h"

enum { BW_NAME_COLUMN = 1, BW_FIRST_SPACE_COLUMN = 2 };
enum { BW_FROM_COLUMN = 1, BW_TO_COLUMN = 2, BW_FIRST_CONNECTION_COLUMN = 3 };

typedef struct {
  bw_heap *heap;

  /* A space is the id of its name. Ids up to `space_count` are declared. Those above, up to
   * names->count, are only mentioned by connections and have no row in `spaces`. A map with no
   * spaces file declares each name at the line of its first mention. */
  bw_dictionary *names;
  uint32_t space_count;

  /* Row N declares space N. Any rows past `space_count` declare a name for a second time. */
  bw_table spaces;

  /* Rows up to `listed_count` are in the files, in their order. If those list each link once,
   * further rows give the other direction, with the same line and values. No end is blank. */
  bw_table connections;
  uint32_t listed_count;
  const uint32_t *from, *to; /* by connection */

  /* By connection: the one that runs back, or 0; reverse[reverse[c]] == c. Rows that agree in
   * every column are matched first, then those of one type, then any, so the two may clash.
   * A self-loop is its own reverse. A one-way connection has none. */
  uint32_t *reverse;

  /* The connections that leave a space, in file order, for every id in `names`:
   * outgoing[i] for first_outgoing[space] <= i < first_outgoing[space + 1]. */
  uint32_t *first_outgoing, *outgoing;

  /* The listed rows (from index 0), with those that join the same two spaces, whichever way,
   * side by side and in file order. Walk it with bw_graph_pair_end. */
  uint32_t *by_pair;

  uint32_t type_column, one_way_column; /* of the connections; often the same */
  bool *one_way; /* by value id in `one_way_column`; NULL if no connection is one-way */
} bw_graph;

static inline bw_span bw_graph_name(const bw_graph *graph, uint32_t space) {
  return bw_dictionary_text(graph->names, space);
}

static inline bool bw_graph_is_declared(const bw_graph *graph, uint32_t space) {
  return space <= graph->space_count;
}

/* The value id in a connection's cell; 0 if it is blank or `column` is 0. */
static inline uint32_t bw_graph_cell(const bw_graph *graph, uint32_t connection, uint32_t column) {
  return column ? graph->connections.columns[column].cells[connection] : 0;
}

static inline uint32_t bw_graph_type(const bw_graph *graph, uint32_t connection) {
  return bw_graph_cell(graph, connection, graph->type_column);
}

static inline bool bw_graph_is_one_way(const bw_graph *graph, uint32_t connection) {
  return graph->one_way && graph->one_way[bw_graph_cell(graph, connection, graph->one_way_column)];
}

/* True for exactly one connection of each link, the earlier, and for any with no reverse. */
static inline bool bw_graph_leads_link(const bw_graph *graph, uint32_t connection) {
  return graph->reverse[connection] == 0 || graph->reverse[connection] >= connection;
}

/* The index in `by_pair` just past the rows that join the same spaces as by_pair[start]. */
static inline uint32_t bw_graph_pair_end(const bw_graph *graph, uint32_t start) {
  uint32_t a = graph->from[graph->by_pair[start]], b = graph->to[graph->by_pair[start]];
  uint32_t end = start + 1, reverse = graph->reverse[graph->by_pair[start]];
  /* Nearly always the reverse comes next, and fetching its ends would miss the cache. */
  end += end < graph->listed_count && graph->by_pair[end] == reverse;
  for (; end < graph->listed_count; end++) {
    uint32_t from = graph->from[graph->by_pair[end]], to = graph->to[graph->by_pair[end]];
    if (!((from == a && to == b) || (from == b && to == a))) {
      break;
    }
  }
  return end;
}

#endif
