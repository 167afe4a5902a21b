/* starve(n, only_core, f): calls f while the n-th allocation, and every later one, fails. With
 * only_core, just those of the core's heaps count and fail. Gives how many were asked for, then
 * what pcall would. */
#define _GNU_SOURCE // NOLINT: the name is the system's

#include <dlfcn.h>
#include <lauxlib.h>
#include <stdbool.h>
#include <string.h>

typedef struct famine {
  lua_Alloc allocate;
  void *allocator_data;
  lua_Integer first_to_fail;
  lua_Integer asked;
  bool only_core;
  const void *known[64]; /* Callers already looked up, as that is slow. */
  bool known_in_core[64];
} famine;

static bool is_in_core(famine *state, const void *caller) {
  size_t slot = (size_t)caller % 61;
  if (state->known[slot] != caller) {
    Dl_info found;
    state->known[slot] = caller;
    state->known_in_core[slot] = dladdr(caller, &found) && strstr(found.dli_fname, "boardwright/");
  }
  return state->known_in_core[slot];
}

static void *allocate_until(void *data, void *block, size_t old_size, size_t new_size) {
  famine *state = data;
  bool grows = new_size > (block ? old_size : 0);
  if (grows && (!state->only_core || is_in_core(state, __builtin_return_address(0))) &&
      ++state->asked >= state->first_to_fail) {
    return NULL;
  }
  return state->allocate(state->allocator_data, block, old_size, new_size);
}

static int starve(lua_State *L) {
  famine state = {.first_to_fail = luaL_checkinteger(L, 1), .only_core = lua_toboolean(L, 2)};
  lua_settop(L, 3);
  state.allocate = lua_getallocf(L, &state.allocator_data);
  lua_setallocf(L, allocate_until, &state);
  int status = lua_pcall(L, 0, 1, 0);
  lua_setallocf(L, state.allocate, state.allocator_data);
  lua_pushinteger(L, state.asked);
  lua_pushboolean(L, status == LUA_OK);
  lua_pushvalue(L, 3);
  return 3;
}

int luaopen_starve(lua_State *L) {
  lua_pushcfunction(L, starve);
  return 1;
}
