#include "bind/fields.h"

#include <lauxlib.h>

static const char ITEM[] = "an item";

static void push_item(lua_State *L, int table, size_t index) {
  lua_rawgeti(L, table, (lua_Integer)index + 1);
}

static bool pop_flag(lua_State *L) {
  bool flag = lua_toboolean(L, -1);
  lua_pop(L, 1);
  return flag;
}

bool bw_flag_field(lua_State *L, int table, const char *key) {
  lua_getfield(L, table, key);
  return pop_flag(L);
}

bool bw_flag_item(lua_State *L, int table, size_t index) {
  push_item(L, table, index);
  return pop_flag(L);
}

lua_Integer bw_pop_integer(lua_State *L, const char *what, lua_Integer least, lua_Integer most) {
  int is_integer = 1;
  lua_Integer value = lua_toboolean(L, -1) ? lua_tointegerx(L, -1, &is_integer) : 0;
  if (!is_integer || value < least || value > most) {
    luaL_error(L, "%s must be an integer from %I to %I", what, least, most);
  }
  lua_pop(L, 1);
  return value;
}

lua_Integer bw_integer_field(lua_State *L, int table, const char *key, lua_Integer least,
                             lua_Integer most) {
  lua_getfield(L, table, key);
  return bw_pop_integer(L, key, least, most);
}

uint32_t bw_count_field(lua_State *L, int table, const char *key, uint32_t most) {
  return (uint32_t)bw_integer_field(L, table, key, 0, most);
}

size_t bw_size_item(lua_State *L, int table, size_t index, size_t least, size_t most) {
  push_item(L, table, index);
  return (size_t)bw_pop_integer(L, ITEM, (lua_Integer)least, (lua_Integer)most);
}

double bw_number_field(lua_State *L, int table, const char *key, int least, int most) {
  bool is_valid = lua_getfield(L, table, key) == LUA_TNUMBER || !lua_toboolean(L, -1);
  double value = lua_tonumber(L, -1);
  if (!is_valid || !(value >= least && value <= most)) {
    luaL_error(L, "%s must be a number from %d to %d", key, least, most);
  }
  lua_pop(L, 1);
  return value;
}

static bw_span pop_text(lua_State *L) {
  bw_span text = BW_SPAN("");
  if (lua_type(L, -1) == LUA_TSTRING) {
    text.bytes = lua_tolstring(L, -1, &text.length);
  }
  lua_pop(L, 1);
  return text;
}

bw_span bw_text_field(lua_State *L, int table, const char *key) {
  lua_getfield(L, table, key);
  return pop_text(L);
}

bw_span bw_text_item(lua_State *L, int table, size_t index) {
  push_item(L, table, index);
  return pop_text(L);
}

int bw_word_field(lua_State *L, int table, const char *key, const char *const *words) {
  lua_getfield(L, table, key);
  int index = luaL_checkoption(L, lua_gettop(L), NULL, words);
  lua_pop(L, 1);
  return index;
}

static size_t table_length(lua_State *L, const char *what) {
  if (!lua_istable(L, -1)) {
    luaL_error(L, "%s must be a table", what);
  }
  return (size_t)lua_rawlen(L, -1);
}

size_t bw_enter_field(lua_State *L, int table, const char *key) {
  lua_getfield(L, table, key);
  return table_length(L, key);
}

size_t bw_enter_item(lua_State *L, int table, size_t index) {
  push_item(L, table, index);
  return table_length(L, ITEM);
}

size_t bw_enter_optional_field(lua_State *L, int table, const char *key) {
  if (bw_flag_field(L, table, key)) {
    return bw_enter_field(L, table, key);
  }
  lua_newtable(L);
  return 0;
}
