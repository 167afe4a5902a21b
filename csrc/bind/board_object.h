/* The userdata behind a Lua Board (its `_core`), for the bindings that deal or read one. */
#ifndef BW_BIND_BOARD_OBJECT_H
#define BW_BIND_BOARD_OBJECT_H

#include <lua.h>

#include "board/board.h"

/* Raises unless the value at `index` is a board. */
const bw_board *bw_check_board(lua_State *L, int index);

/* Pushes a copy of the board at `index`, in one allocation. The caller may set the terrain and
   roll of its tiles and the resource of its harbors, to numbers that the board's names cover. */
bw_board *bw_push_board_copy(lua_State *L, int index);

#endif
