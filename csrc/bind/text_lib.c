/* core.text: encodings, and what Lua's own strings do not know about Unicode. */
#include "base/encoding.h"
#include "base/text.h"
#include "bind/object.h"
#include "bind/values.h"

#include <math.h>

/* In the order of bw_encoding. */
static const char *const ENCODINGS[] = {
    "UTF-8",    "UTF-8 with BOM",    "UTF-16LE",     "UTF-16LE with BOM",
    "UTF-16BE", "UTF-16BE with BOM", "Windows-1252", NULL,
};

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
  bw_problems problems = {.heap = bw_scratch(L)};
  bw_span text = bytes;
  bw_encoding encoding = BW_UTF8;
  if (!bw_text_decode(bytes, &text, &encoding, &problems)) {
    return bw_return_problems(L, &problems);
  }
  push_unless_same(L, text, bytes);
  lua_pushstring(L, ENCODINGS[encoding]);
  return 2;
}

static int encode(lua_State *L) {
  bw_span text = bw_check_span(L, 1);
  bw_encoding encoding = (bw_encoding)luaL_checkoption(L, 2, NULL, ENCODINGS);
  bw_buffer out = {.heap = bw_scratch(L)};
  if (bw_text_encode(&out, text, encoding)) {
    bw_push_buffer(L, &out);
  } else {
    lua_pushnil(L);
  }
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
    {"decode", decode},       {"encode", encode}, {"compose", compose}, {"fold", fold},
    {"printable", printable}, {"trim", trim},     {"width", width},     {"cut", cut},
    {"before", before},       {"number", number}, {NULL, NULL},
};

int bw_open_text(lua_State *L) {
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
