/* `states SCRIPT` runs a script in several Lua states at once, a thread each, with the core linked
 * statically. Each is given its number, and what they return is printed in order, a line each. */
#include "bind/module.h"

#include <lauxlib.h>
#include <lualib.h>
#include <pthread.h>

enum { STATES = 4 };

static void *run(void *state) {
  (void)lua_pcall(state, 1, 1, 0); /* An error's message is printed like a result. */
  return NULL;
}

int main(int argc, char **argv) {
  lua_State *states[STATES];
  pthread_t threads[STATES];
  for (int i = 0; i < STATES; i++) {
    lua_State *L = states[i] = luaL_newstate();
    luaL_openlibs(L);
    luaL_requiref(L, "boardwright.core", luaopen_boardwright_core, 0);
    if (argc != 2 || luaL_loadfile(L, argv[1]) != LUA_OK) {
      return 1;
    }
    lua_pushinteger(L, i + 1);
    if (pthread_create(&threads[i], NULL, run, L) != 0) {
      return 1;
    }
  }
  /* The first state is closed while the others may still be at work. */
  for (int i = 0; i < STATES; i++) {
    pthread_join(threads[i], NULL);
    puts(lua_tostring(states[i], -1));
    lua_close(states[i]);
  }
  return 0;
}
