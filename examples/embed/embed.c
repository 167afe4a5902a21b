/* A C program with Lua and Boardwright inside it: `embed LUA_FOLDER SEED` deals a board.
 *
 * The core is linked statically, so no shared module of ours is loaded. The Lua half of the
 * library is read from LUA_FOLDER, which is lua/ in a checkout. */
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

#include <stdio.h>
#include <stdlib.h>

/* From libboardwright.a. It also has luaopen_boardwright_paint, for the module boardwright.paint,
 * if you want the formats that need cairo. */
int luaopen_boardwright_core(lua_State *L);

/* The scenario comes from strings, as it would in a host that keeps its own files. */
static const char SCRIPT[] = "local bw = require 'boardwright'\n"
                             "local scenario = { files = {\n"
                             "  ['isle.catanboard'] = 'T T\\n T\\n',\n"
                             "  ['isle.catanqtys'] = [[{\n"
                             "    \"terrain\": {\"Hills\": 1, \"Forest\": 1, \"Fields\": 1},\n"
                             "    \"rolls\": {\"4\": 1, \"6\": 1, \"9\": 1}, \"harbors\": {}\n"
                             "  }]],\n"
                             "} }\n"
                             "local board = assert(bw.deal(scenario, { seed = ... }))\n"
                             "return (assert(bw.render(board, 'ascii')))\n";

/* Takes the arguments, and returns the picture. Almost any call into Lua can raise an
 * error, so all of them are made here, under lua_pcall. */
static int deal(lua_State *L) {
  char **arguments = lua_touserdata(L, 1);
  luaL_openlibs(L);

  luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
  lua_pushcfunction(L, luaopen_boardwright_core);
  lua_setfield(L, -2, "boardwright.core");

  lua_getglobal(L, "package");
  lua_pushfstring(L, "%s/?.lua;%s/?/init.lua", arguments[0], arguments[0]);
  lua_setfield(L, -2, "path");
  lua_pushliteral(L, "");
  lua_setfield(L, -2, "cpath");

  if (luaL_loadbuffer(L, SCRIPT, sizeof SCRIPT - 1, "=script") != LUA_OK) {
    return lua_error(L);
  }
  if (lua_stringtonumber(L, arguments[1]) == 0) {
    return luaL_error(L, "the seed must be a number, not %s", arguments[1]);
  }
  lua_call(L, 1, 1);
  return 1;
}

static int fail(const char *message) {
  (void)fprintf(stderr, "embed: %s\n", message);
  return EXIT_FAILURE;
}

int main(int argc, char **argv) {
  if (argc != 3) {
    return fail("usage: embed LUA_FOLDER SEED");
  }
  lua_State *L = luaL_newstate();
  if (L == NULL) {
    return fail("out of memory");
  }
  lua_pushcfunction(L, deal);
  lua_pushlightuserdata(L, argv + 1);
  int status = EXIT_SUCCESS;
  if (lua_pcall(L, 1, 1, 0) != LUA_OK) {
    status = fail(lua_tostring(L, -1));
  } else if (fputs(lua_tostring(L, -1), stdout) == EOF) {
    status = fail("cannot write the board");
  }
  lua_close(L);
  return status;
}
