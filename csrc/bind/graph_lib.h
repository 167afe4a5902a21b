/* Lets other bindings take a map's graph as an argument. */
#ifndef BW_BIND_GRAPH_LIB_H
#define BW_BIND_GRAPH_LIB_H

#include <lua.h>

#include "map/graph.h"

/* Raises unless the argument is a finished graph, as in `map._graph`. It never changes again. */
const bw_graph *bw_check_graph(lua_State *L, int index);

/* The table of `graph` that the argument names: "spaces" or "connections". */
const bw_table *bw_check_graph_table(lua_State *L, int index, const bw_graph *graph);

/* Pushes a cell as its kind says: a string, number, boolean or list, or nil if it is blank. */
void bw_push_cell(lua_State *L, const bw_column *column, uint32_t row);

#endif
