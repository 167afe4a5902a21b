/* core.random: the core's seeded random numbers, for scripts. */
#include "base/limits.h"
#include "base/random.h"
#include "bind/object.h"
#include "bind/values.h"

#define RANDOM "boardwright.random"

static uint64_t check_seed(lua_State *L, int index) {
  return (uint64_t)bw_check_range(L, index, 0, BW_MAX_EXACT_INTEGER);
}

static int create(lua_State *L) {
  uint64_t seed = check_seed(L, 1);
  bw_random_seed(bw_object_new(L, RANDOM, sizeof(bw_random)), seed);
  return 1;
}

static int derive(lua_State *L) {
  uint64_t index = (uint64_t)bw_check_range(L, 2, 1, LUA_MAXINTEGER);
  lua_pushinteger(L, (lua_Integer)bw_seed_derive(check_seed(L, 1), index));
  return 1;
}

static int integer(lua_State *L) {
  bw_random *random = bw_object_check(L, 1, RANDOM);
  lua_Integer least = bw_check_range(L, 2, -BW_MAX_EXACT_INTEGER, BW_MAX_EXACT_INTEGER);
  lua_Integer most = bw_check_range(L, 3, least, least + UINT32_MAX - 1);
  lua_pushinteger(L, least + bw_random_below(random, (uint32_t)(most - least + 1)));
  return 1;
}

static int fraction(lua_State *L) {
  lua_pushnumber(L, bw_random_fraction(bw_object_check(L, 1, RANDOM)));
  return 1;
}

static const luaL_Reg METHODS[] = {{"integer", integer}, {"fraction", fraction}, {NULL, NULL}};
static const luaL_Reg FUNCTIONS[] = {{"new", create}, {"derive", derive}, {NULL, NULL}};

int bw_open_random(lua_State *L) {
  bw_object_define(L, RANDOM, METHODS);
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
