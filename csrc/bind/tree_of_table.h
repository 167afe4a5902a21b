/* A Lua table as a tree. */
#ifndef BW_BIND_TREE_OF_TABLE_H
#define BW_BIND_TREE_OF_TABLE_H

#include <lua.h>

#include "base/problems.h"
#include "base/tree.h"

/* Fills `tree` from the table at index `root`, or reports errors. The function at index `entries`
 * is that of core.tree.of_table. Leaves the stack as it was. */
bool bw_tree_of_table(lua_State *L, bw_tree *tree, int root, uint32_t line, int entries,
                      bw_problems *problems);

#endif
