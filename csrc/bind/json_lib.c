/* core.json: JSON text to Lua values with their lines, and strings to JSON. */
#include "base/json.h"
#include "base/json_write.h"
#include "base/text.h"
#include "bind/object.h"
#include "bind/values.h"

/* The stack while decoding. */
enum { TEXT = 1, NULL_VALUE, SCRATCH, PLACES };

static void push_value(lua_State *L, const cJSON *node);

static void push_container(lua_State *L, const cJSON *node) {
  luaL_checkstack(L, 8, "JSON nesting");
  bool is_object = cJSON_IsObject(node);
  int value = lua_gettop(L) + 1;
  int lines = value + 1;
  int keys = value + 2;
  lua_newtable(L);
  lua_newtable(L);
  lua_newtable(L);
  lua_Integer index = 1;
  for (const cJSON *child = node->child; child; child = child->next, index++) {
    if (is_object) {
      lua_pushstring(L, child->string);
      lua_pushvalue(L, -1);
      lua_rawseti(L, keys, index);
    } else {
      lua_pushinteger(L, index);
    }
    lua_pushvalue(L, -1);
    lua_pushinteger(L, bw_json_place(child).line);
    lua_rawset(L, lines);
    push_value(L, child);
    lua_rawset(L, value);
  }

  lua_pushvalue(L, value);
  lua_createtable(L, 0, 3);
  bw_set_integer(L, "line", bw_json_place(node).line);
  lua_pushvalue(L, lines);
  lua_setfield(L, -2, "lines");
  if (is_object) {
    lua_pushvalue(L, keys);
    lua_setfield(L, -2, "keys");
  }
  lua_rawset(L, PLACES);
  lua_settop(L, value);
}

static void push_value(lua_State *L, const cJSON *node) {
  if (cJSON_IsString(node)) {
    lua_pushstring(L, node->valuestring);
  } else if (cJSON_IsNumber(node)) {
    bw_push_number(L, node->valuedouble);
  } else if (cJSON_IsBool(node)) {
    lua_pushboolean(L, cJSON_IsTrue(node));
  } else if (cJSON_IsNull(node)) {
    lua_pushvalue(L, NULL_VALUE);
  } else {
    push_container(L, node);
  }
}

static int decode(lua_State *L) {
  bw_span text = bw_check_span(L, TEXT);
  luaL_argcheck(L, bw_text_valid_length(text) == text.length, TEXT, "must be UTF-8");
  luaL_argexpected(L, !lua_isnoneornil(L, NULL_VALUE), NULL_VALUE, "a value for null");
  lua_settop(L, NULL_VALUE);
  bw_problems problems = {.heap = bw_scratch(L)};
  const cJSON *root = bw_json_parse(text, &problems);
  if (!root) {
    return bw_return_problems(L, &problems);
  }
  lua_newtable(L);
  push_value(L, root);
  lua_pushvalue(L, PLACES);
  return 2;
}

static int quote(lua_State *L) {
  bw_span text = bw_check_span(L, 1);
  bw_json_charset charset = lua_toboolean(L, 2) ? BW_JSON_ASCII : BW_JSON_UTF8;
  bw_buffer out = {.heap = bw_scratch(L)};
  bw_json_add_string(&out, text, charset);
  bw_push_buffer(L, &out);
  return 1;
}

static const luaL_Reg FUNCTIONS[] = {{"decode", decode}, {"quote", quote}, {NULL, NULL}};

int bw_open_json(lua_State *L) {
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
