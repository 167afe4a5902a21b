/* core.json: strings to JSON. */
#include "base/json_write.h"
#include "bind/object.h"
#include "bind/values.h"

static int quote(lua_State *L) {
  bw_span text = bw_check_span(L, 1);
  bw_json_charset charset = lua_toboolean(L, 2) ? BW_JSON_ASCII : BW_JSON_UTF8;
  bw_buffer out = {.heap = bw_scratch(L)};
  bw_json_add_string(&out, text, charset);
  bw_push_buffer(L, &out);
  return 1;
}

static const luaL_Reg FUNCTIONS[] = {{"quote", quote}, {NULL, NULL}};

int bw_open_json(lua_State *L) {
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
