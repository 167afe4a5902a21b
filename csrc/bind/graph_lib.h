/* Lets other bindings take a map's graph as an argument. */
#ifndef BW_BIND_GRAPH_LIB_H
#define BW_BIND_GRAPH_LIB_H

#include <lua.h>

#include "map/graph.h"

#define BW_GRAPH_TYPE "boardwright.graph"

/* How far a graph is built. One that an error interrupted stays BW_GRAPH_CHANGING, and is refused
 * from then on. */
typedef enum {
  BW_GRAPH_CHANGING,
  BW_GRAPH_EMPTY,
  BW_GRAPH_HAS_SPACES,
  BW_GRAPH_HAS_CONNECTIONS,
  BW_GRAPH_PAIRED,
  BW_GRAPH_FINISHED,
} bw_graph_stage;

typedef struct {
  bw_graph graph;
  bw_graph_stage stage;
} bw_graph_object;

/* Raises unless the argument is a graph at a stage from `earliest` to `latest`. */
bw_graph_object *bw_check_graph_stage(lua_State *L, int index, bw_graph_stage earliest,
                                      bw_graph_stage latest);

/* Raises unless the argument is a finished graph, as in `map._graph`. It never changes again. */
const bw_graph *bw_check_graph(lua_State *L, int index);

/* The table of `graph` that the argument names: "spaces" or "connections". */
const bw_table *bw_check_graph_table(lua_State *L, int index, const bw_graph *graph);

/* The names of the kinds, in the order of bw_kind and ending in NULL. */
extern const char *const bw_kind_names[];

/* Pushes a cell as its kind says: a string, number, boolean or list, or nil if it is blank. */
void bw_push_cell(lua_State *L, const bw_column *column, uint32_t row);

#endif
