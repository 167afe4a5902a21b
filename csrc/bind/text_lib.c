/* core.text: encodings, and what Lua's own strings do not know about Unicode. */
#include "base/encoding.h"
#include "base/text.h"
#include "bind/object.h"
#include "bind/values.h"
#include "map/spelling.h"

#include <math.h>

/* In Lua an encoding is its name, and then this if the file has a byte order mark. */
#define MARKED " with BOM"

/* A large file that needs no change is not copied. */
static void push_unless_same(lua_State *L, bw_span result, bw_span argument) {
  if (result.bytes == argument.bytes && result.length == argument.length) {
    lua_pushvalue(L, 1);
  } else {
    bw_push_span(L, result);
  }
}

static int decode(lua_State *L) {
  bw_span bytes = bw_check_span(L, 1);
  bw_encoding encoding = {.name = luaL_optstring(L, 2, NULL)};
  bw_problems problems = {.heap = bw_scratch(L)};
  bw_span text = bytes;
  if (!bw_text_decode(bytes, &text, &encoding, &problems)) {
    return bw_return_problems(L, &problems);
  }
  push_unless_same(L, text, bytes);
  lua_pushfstring(L, "%s%s", encoding.name, encoding.is_marked ? MARKED : "");
  return 2;
}

static int encode(lua_State *L) {
  bw_span text = bw_check_span(L, 1);
  const char *name = luaL_checkstring(L, 2);
  bw_encoding encoding = {luaL_gsub(L, name, MARKED, ""), strstr(name, MARKED) != NULL};
  bw_buffer out = {.heap = bw_scratch(L)};
  if (bw_text_encode(&out, text, encoding)) {
    bw_push_buffer(L, &out);
  } else {
    lua_pushnil(L);
  }
  return 1;
}

static int is_encoding(lua_State *L) {
  bw_span name = lua_type(L, 1) == LUA_TSTRING ? bw_check_span(L, 1) : BW_SPAN("");
  lua_pushboolean(L, strlen(name.bytes) == name.length && bw_encoding_is_known(name.bytes));
  return 1;
}

static int rewrite(lua_State *L, void (*add)(bw_buffer *, bw_span)) {
  bw_span text = bw_check_span(L, 1);
  bw_buffer out = {.heap = bw_scratch(L)};
  add(&out, text);
  bw_push_buffer(L, &out);
  return 1;
}

static int compose(lua_State *L) {
  return rewrite(L, bw_text_compose);
}

static int fold(lua_State *L) {
  return rewrite(L, bw_text_fold);
}

static int printable(lua_State *L) {
  return rewrite(L, bw_text_printable);
}

static int trim(lua_State *L) {
  bw_span text = bw_check_span(L, 1);
  push_unless_same(L, bw_text_trim(text), text);
  return 1;
}

static int width(lua_State *L) {
  lua_pushinteger(L, (lua_Integer)bw_text_width(bw_check_span(L, 1)));
  return 1;
}

static int cut(lua_State *L) {
  size_t cells = (size_t)bw_check_range(L, 2, 0, INT32_MAX);
  bw_push_span(L, bw_text_cut(bw_check_span(L, 1), cells));
  return 1;
}

static int before(lua_State *L) {
  lua_pushboolean(L, bw_span_compare(bw_check_span(L, 1), bw_check_span(L, 2)) < 0);
  return 1;
}

static int distance(lua_State *L) {
  bw_span one = bw_check_span(L, 1), other = bw_check_span(L, 2);
  bw_heap *heap = bw_scratch(L);
  bw_spelling a = bw_spelling_new(heap), b = bw_spelling_new(heap);
  bw_spelling_read(&a, one);
  bw_spelling_read(&b, other);
  lua_pushinteger(L, bw_spelling_edits(&a, &b, BW_MOST_EDITS));
  return 1;
}

static int number(lua_State *L) {
  lua_Number value = luaL_checknumber(L, 1);
  luaL_argcheck(L, isfinite(value), 1, "must be finite");
  bw_buffer out = {.heap = bw_scratch(L)};
  if (lua_isinteger(L, 1)) {
    bw_buffer_add_integer(&out, lua_tointeger(L, 1));
  } else {
    bw_buffer_add_number(&out, value);
  }
  bw_push_buffer(L, &out);
  return 1;
}

static const luaL_Reg FUNCTIONS[] = {
    {"decode", decode},   {"encode", encode}, {"is_encoding", is_encoding},
    {"compose", compose}, {"fold", fold},     {"printable", printable},
    {"trim", trim},       {"width", width},   {"cut", cut},
    {"before", before},   {"number", number}, {"distance", distance},
    {NULL, NULL},
};

int bw_open_text(lua_State *L) {
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
