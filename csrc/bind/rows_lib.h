/* Lua's tables that say where the rows of a CSV file or a tree keep what. The results point into
 * those tables, and into `heap`. */
#ifndef BW_BIND_ROWS_LIB_H
#define BW_BIND_ROWS_LIB_H

#include <lua.h>

#include "map/tree_rows.h"

bw_adjacency bw_check_adjacency(lua_State *L, int index, bw_heap *heap);
bw_selection bw_check_selection(lua_State *L, int index, const bw_tree *tree, bw_heap *heap);

#endif
