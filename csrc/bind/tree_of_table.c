#include "bind/tree_of_table.h"

#include "base/text.h"
#include "base/tree_build.h"
#include "bind/values.h"

#include <math.h>

typedef struct walk {
  lua_State *L;
  bw_builder builder;
  int entries;
  int seen; /* Tables and long strings: false while a table is being walked, and then true. */
} walk;

static bool refuse(walk *state, uint32_t line, const char *message) {
  bw_report(state->builder.problems, BW_ERROR, "bad-lua", (bw_place){line, 0}, "%s", message);
  return false;
}

/* Marks the value on top of the stack, and gives its former mark: -1 for none, 0 or 1. */
static int mark(walk *state, bool is_finished) {
  lua_State *L = state->L;
  lua_pushvalue(L, -1);
  int former = lua_rawget(L, state->seen) == LUA_TNIL ? -1 : lua_toboolean(L, -1);
  lua_copy(L, -2, -1);
  lua_pushboolean(L, is_finished);
  lua_rawset(L, state->seen);
  return former;
}

/* The text of the scalar on top of the stack. */
static bool store(walk *state, uint32_t line, bw_stretch *text) {
  lua_State *L = state->L;
  bw_buffer *out = &state->builder.tree->store;
  size_t start = out->length;
  if (lua_isboolean(L, -1)) {
    bw_buffer_add_text(out, lua_toboolean(L, -1) ? "true" : "false");
  } else if (lua_isinteger(L, -1)) {
    bw_buffer_add_integer(out, lua_tointeger(L, -1));
  } else if (lua_type(L, -1) == LUA_TNUMBER && isfinite(lua_tonumber(L, -1))) {
    bw_buffer_add_number(out, lua_tonumber(L, -1));
  } else if (lua_type(L, -1) == LUA_TSTRING) {
    bw_span given = bw_check_span(L, -1);
    if (bw_text_valid_length(given) < given.length || strlen(given.bytes) < given.length) {
      return refuse(state, line, "this string is not UTF-8 text");
    }
    if (given.length > BW_BYTES_A_VALUE && mark(state, true) > 0 &&
        !bw_build_repeat(&state->builder, line, given.length)) {
      return false;
    }
    bw_buffer_add_span(out, given);
  } else {
    return refuse(state, line, "only text, finite numbers, true and false can be keys and values");
  }
  *text = bw_build_stored(&state->builder, start);
  return true;
}

static bool add_value(walk *state, uint32_t line, bw_stretch key, bool is_repeat);

static bool add_table(walk *state, uint32_t line, bw_stretch key, bool is_repeat) {
  lua_State *L = state->L;
  luaL_checkstack(L, LUA_MINSTACK, "nesting");
  int table = lua_gettop(L), keys = table + 1, lines = table + 2;
  lua_pushvalue(L, state->entries);
  lua_pushvalue(L, table);
  lua_call(L, 1, 3);
  bool is_list = lua_toboolean(L, -1);
  if (!bw_build_add(&state->builder, is_list ? BW_NODE_LIST : BW_NODE_OBJECT, line, key,
                    BW_NO_TEXT)) {
    return false;
  }
  for (lua_Integer index = 1; lua_geti(L, keys, index) != LUA_TNIL; index++) {
    uint32_t own_line =
        lua_geti(L, lines, index) == LUA_TNIL ? line : (uint32_t)lua_tointeger(L, -1);
    lua_pop(L, 1);
    bw_stretch own_key = BW_NO_TEXT;
    if (!is_list && !store(state, own_line, &own_key)) {
      return false;
    }
    lua_rawget(L, table);
    if (!add_value(state, own_line, own_key, is_repeat)) {
      return false;
    }
    lua_pop(L, 1);
  }
  bw_build_close(&state->builder);
  lua_settop(L, table);
  mark(state, true);
  return true;
}

/* Adds the value on top of the stack, and leaves it there. */
static bool add_value(walk *state, uint32_t line, bw_stretch key, bool is_repeat) {
  int type = lua_type(state->L, -1);
  if (is_repeat && !bw_build_repeat(&state->builder, line, 0)) {
    return false;
  }
  if (type == LUA_TTABLE) {
    int former = mark(state, false);
    return former == 0 ? refuse(state, line, "this table holds itself; name a space by its name")
                       : add_table(state, line, key, former > 0);
  }
  bw_node_kind kind = type == LUA_TSTRING   ? BW_NODE_TEXT
                      : type == LUA_TNUMBER ? BW_NODE_NUMBER
                                            : BW_NODE_BOOLEAN;
  bw_stretch text = BW_NO_TEXT;
  return type == LUA_TFUNCTION ||
         (store(state, line, &text) && bw_build_add(&state->builder, kind, line, key, text));
}

bool bw_tree_of_table(lua_State *L, bw_tree *tree, int root, uint32_t line, int entries,
                      bw_problems *problems) {
  lua_newtable(L);
  walk state = {L, bw_build(tree, BW_SPAN(""), "Lua", problems), entries, lua_gettop(L)};
  lua_pushvalue(L, root);
  add_value(&state, line, BW_NO_TEXT, false);
  lua_settop(L, state.seen - 1);
  return problems->errors == 0;
}
