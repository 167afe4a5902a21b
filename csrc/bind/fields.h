/* Reads the fields and items of the table at the stack index `table`. Items count from 0.
 * Lua has already explained a user's mistakes, so these raise only to keep a wrong call from
 * reaching the core. A value that is nil or false is missing, and reads as 0, false or blank. */
#ifndef BW_BIND_FIELDS_H
#define BW_BIND_FIELDS_H

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/span.h"

/* Whether the value is there. */
bool bw_flag_field(lua_State *L, int table, const char *key);
bool bw_flag_item(lua_State *L, int table, size_t index);

/* Each raises unless the value is from `least` to `most`. A count's least is 0. */
lua_Integer bw_integer_field(lua_State *L, int table, const char *key, lua_Integer least,
                             lua_Integer most);
uint32_t bw_count_field(lua_State *L, int table, const char *key, uint32_t most);
size_t bw_size_item(lua_State *L, int table, size_t index, size_t least, size_t most);
double bw_number_field(lua_State *L, int table, const char *key, int least, int most);
/* Takes the value off the top of the stack. `what` names it in the error. */
lua_Integer bw_pop_integer(lua_State *L, const char *what, lua_Integer least, lua_Integer most);

/* Blank for any value but a string. Valid while the table holds the string. */
bw_span bw_text_field(lua_State *L, int table, const char *key);
bw_span bw_text_item(lua_State *L, int table, size_t index);

/* The value's index in `words`, which end in NULL. Raises if it is none of them. */
int bw_word_field(lua_State *L, int table, const char *key, const char *const *words);

/* Each pushes the value, which must be a table, and gives its length. */
size_t bw_enter_field(lua_State *L, int table, const char *key);
size_t bw_enter_item(lua_State *L, int table, size_t index);
/* Pushes an empty table for one that is missing. */
size_t bw_enter_optional_field(lua_State *L, int table, const char *key);

#endif
