/* The core's plain values, to and from the Lua stack. */
#ifndef BW_BIND_VALUES_H
#define BW_BIND_VALUES_H

#include "base/problems.h"

#include <lauxlib.h>
#include <lua.h>

/* Valid while the string stays on the stack. */
bw_span bw_check_span(lua_State *L, int index);
/* Raises unless the argument is an integer from `least` to `most`. */
lua_Integer bw_check_range(lua_State *L, int index, lua_Integer least, lua_Integer most);

void bw_push_span(lua_State *L, bw_span span);
void bw_push_buffer(lua_State *L, const bw_buffer *buffer);
/* An integer where the value is one, so that 4.0 prints as 4. */
void bw_push_number(lua_State *L, double value);
void bw_push_integers(lua_State *L, const uint32_t *values, size_t count);
/* A list of tables, for boardwright.problem.adopt. */
void bw_push_problems(lua_State *L, const bw_problems *problems);
/* Pushes nil and the problems, and gives their number for a binding to return. */
int bw_return_problems(lua_State *L, const bw_problems *problems);

/* These set a field of the table on top of the stack. */
void bw_set_integer(lua_State *L, const char *key, lua_Integer value);
void bw_set_span(lua_State *L, const char *key, bw_span value);
void bw_set_boolean(lua_State *L, const char *key, bool value);
/* These leave out a field that would be 0 or false. */
void bw_set_unless_zero(lua_State *L, const char *key, uint32_t value);
void bw_set_if_true(lua_State *L, const char *key, bool value);

#endif
