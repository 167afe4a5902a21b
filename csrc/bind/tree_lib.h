/* Lets other bindings take a tree as an argument. */
#ifndef BW_BIND_TREE_LIB_H
#define BW_BIND_TREE_LIB_H

#include <lua.h>

#include "base/tree.h"

const bw_tree *bw_check_tree(lua_State *L, int index);

#endif
