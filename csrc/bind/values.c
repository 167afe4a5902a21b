#include "bind/values.h"

#include "base/limits.h"

#include <math.h>

bw_span bw_check_span(lua_State *L, int index) {
  bw_span span = {NULL, 0};
  span.bytes = luaL_checklstring(L, index, &span.length);
  return span;
}

lua_Integer bw_check_range(lua_State *L, int index, lua_Integer least, lua_Integer most) {
  lua_Integer value = luaL_checkinteger(L, index);
  if (value < least || value > most) {
    luaL_argerror(L, index, lua_pushfstring(L, "must be from %I to %I", least, most));
  }
  return value;
}

void bw_push_span(lua_State *L, bw_span span) {
  lua_pushlstring(L, span.bytes, span.length);
}

void bw_push_buffer(lua_State *L, const bw_buffer *buffer) {
  bw_push_span(L, bw_buffer_span(buffer));
}

void bw_push_number(lua_State *L, double value) {
  if (value == floor(value) && fabs(value) <= (double)BW_MAX_EXACT_INTEGER) {
    lua_pushinteger(L, (lua_Integer)value);
  } else {
    lua_pushnumber(L, value);
  }
}

void bw_push_integers(lua_State *L, const uint32_t *values, size_t count) {
  lua_createtable(L, (int)count, 0);
  for (size_t i = 0; i < count; i++) {
    lua_pushinteger(L, values[i]);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
}

void bw_set_integer(lua_State *L, const char *key, lua_Integer value) {
  lua_pushinteger(L, value);
  lua_setfield(L, -2, key);
}

void bw_set_span(lua_State *L, const char *key, bw_span value) {
  bw_push_span(L, value);
  lua_setfield(L, -2, key);
}

void bw_set_boolean(lua_State *L, const char *key, bool value) {
  lua_pushboolean(L, value);
  lua_setfield(L, -2, key);
}

void bw_set_if_true(lua_State *L, const char *key, bool value) {
  if (value) {
    bw_set_boolean(L, key, true);
  }
}

void bw_set_unless_zero(lua_State *L, const char *key, uint32_t value) {
  if (value != 0) {
    bw_set_integer(L, key, value);
  }
}

static void push_problem(lua_State *L, const bw_problem *problem) {
  static const char *const SEVERITIES[] = {"error", "warning", "notice"};
  lua_createtable(L, 0, 6);
  bw_set_span(L, "severity", bw_span_of(SEVERITIES[problem->severity]));
  bw_set_span(L, "code", bw_span_of(problem->code));
  bw_set_span(L, "message", bw_span_of(problem->message));
  bw_set_unless_zero(L, "line", problem->place.line);
  bw_set_unless_zero(L, "column", problem->place.column);
  bw_set_unless_zero(L, "related_line", problem->related_line);
  bw_set_unless_zero(L, "item", problem->item);
  if (problem->suggestion) {
    bw_set_span(L, "suggestion", bw_span_of(problem->suggestion));
  }
}

void bw_push_problems(lua_State *L, const bw_problems *problems) {
  lua_newtable(L);
  for (size_t i = 0; i < problems->count; i++) {
    push_problem(L, &problems->items[i]);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
}

int bw_return_problems(lua_State *L, const bw_problems *problems) {
  lua_pushnil(L);
  bw_push_problems(L, problems);
  return 2;
}
