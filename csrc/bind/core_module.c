/* The module boardwright.core: a table with one library for each NAME_lib.c in this folder. The
 * Makefile lists them in libraries.inc. */
#include "bind/module.h"

#include <lauxlib.h>

#define BW_LIBRARY(name) int bw_open_##name(lua_State *L);
#include "libraries.inc"
#undef BW_LIBRARY

static const luaL_Reg LIBRARIES[] = {
#define BW_LIBRARY(name) {#name, bw_open_##name},
#include "libraries.inc"
#undef BW_LIBRARY
    {NULL, NULL},
};

int luaopen_boardwright_core(lua_State *L) {
  luaL_checkversion(L);
  lua_newtable(L);
  for (const luaL_Reg *library = LIBRARIES; library->name; library++) {
    lua_pushcfunction(L, library->func);
    lua_call(L, 0, 1);
    lua_setfield(L, -2, library->name);
  }
  return 1;
}
