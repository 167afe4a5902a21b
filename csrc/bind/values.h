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

/* A field of the table at `index`: an integer from 0 to `most`, or a string that the table keeps
 * alive. A missing one is 0 or blank. */
uint32_t bw_count_field(lua_State *L, int index, const char *key, lua_Integer most);
bw_span bw_text_field(lua_State *L, int index, const char *key);

void bw_push_span(lua_State *L, bw_span span);
void bw_push_buffer(lua_State *L, const bw_buffer *buffer);
/* An integer where the value is one, so that 4.0 prints as 4. */
void bw_push_number(lua_State *L, double value);
/* A list of tables, for boardwright.problem.adopt. */
void bw_push_problems(lua_State *L, const bw_problems *problems);
/* Pushes nil and the problems, and gives their number for a binding to return. */
int bw_return_problems(lua_State *L, const bw_problems *problems);

/* These set a field of the table on top of the stack. */
void bw_set_integer(lua_State *L, const char *key, lua_Integer value);
void bw_set_span(lua_State *L, const char *key, bw_span value);

#endif
