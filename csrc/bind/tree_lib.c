/* core.tree: text in a nested syntax to a tree, and a tree to Lua values with their lines. */
#include "bind/tree_lib.h"

#include "base/json.h"
#include "base/text.h"
#include "base/xml.h"
#include "base/yaml.h"
#include "bind/object.h"
#include "bind/tree_of_table.h"
#include "bind/values.h"

#define TREE "boardwright.tree"

const bw_tree *bw_check_tree(lua_State *L, int index) {
  return bw_object_check(L, index, TREE);
}

/* Gives the tree, which is on top of the stack, or nil; and the problems. */
static int finish(lua_State *L, bw_tree *tree, bool is_filled, const bw_problems *problems) {
  bw_object_report_size(L, tree);
  if (!is_filled) {
    return bw_return_problems(L, problems);
  }
  bw_push_problems(L, problems);
  return 2;
}

typedef bool parser(bw_tree *tree, bw_span text, bw_problems *problems);

static int parse(lua_State *L, parser *fill) {
  bw_span text = bw_check_span(L, 1);
  luaL_argcheck(L, bw_text_valid_length(text) == text.length, 1, "must be UTF-8");
  luaL_argcheck(L, text.length <= INT32_MAX, 1, "is too long");
  bw_tree *tree = bw_object_new(L, TREE, sizeof *tree);
  bw_object_keep(L, -1, 1);
  bw_problems problems = {.heap = bw_object_heap(tree)};
  return finish(L, tree, fill(tree, text, &problems), &problems);
}

static bool fill_strictly(bw_tree *tree, bw_span text, bw_problems *problems) {
  return bw_json_parse(tree, text, BW_JSON_STRICT, problems);
}

static bool fill_loosely(bw_tree *tree, bw_span text, bw_problems *problems) {
  return bw_json_parse(tree, text, BW_JSON_LOOSE, problems);
}

static int json(lua_State *L) {
  return parse(L, lua_toboolean(L, 2) ? fill_loosely : fill_strictly);
}

static int xml(lua_State *L) {
  return parse(L, bw_xml_parse);
}

static int yaml(lua_State *L) {
  return parse(L, bw_yaml_parse);
}

static int of_table(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTABLE);
  uint32_t line = (uint32_t)bw_check_range(L, 2, 1, INT32_MAX);
  luaL_checktype(L, 3, LUA_TFUNCTION);
  bw_tree *tree = bw_object_new(L, TREE, sizeof *tree);
  bw_problems problems = {.heap = bw_object_heap(tree)};
  return finish(L, tree, bw_tree_of_table(L, tree, 1, line, 3, &problems), &problems);
}

/* The stack of `value`. */
enum { SELF = 1, NULL_VALUE, MOST, PLACES };

static void push_value(lua_State *L, const bw_tree *tree, uint32_t node, uint32_t most);

static void push_container(lua_State *L, const bw_tree *tree, uint32_t node, uint32_t most) {
  luaL_checkstack(L, 8, "nesting");
  bool is_object = bw_tree_kind(tree, node) == BW_NODE_OBJECT;
  uint32_t count = bw_tree_count(tree, node);
  int taken = (int)(count < most ? count : most);
  int elements = is_object ? 0 : taken, members = taken - elements;
  int value = lua_gettop(L) + 1, place = value + 1, lines = value + 2, keys = value + 3;
  lua_createtable(L, elements, members);
  lua_createtable(L, 0, 4);
  bw_set_integer(L, "line", bw_tree_line(tree, node));
  bw_set_integer(L, "count", count);
  lua_createtable(L, elements, members);
  if (is_object) {
    lua_createtable(L, members, 0);
  }
  uint32_t entry = bw_tree_first(tree, node);
  for (int index = 1; index <= taken; index++, entry = bw_tree_next(tree, entry)) {
    if (is_object) {
      bw_push_span(L, bw_tree_key(tree, entry));
      lua_pushvalue(L, -1);
      lua_rawseti(L, keys, index);
    } else {
      lua_pushinteger(L, index);
    }
    lua_pushvalue(L, -1);
    lua_pushinteger(L, bw_tree_line(tree, entry));
    lua_rawset(L, lines);
    push_value(L, tree, entry, most);
    lua_rawset(L, value);
  }
  if (is_object) {
    lua_setfield(L, place, "keys");
  }
  lua_setfield(L, place, "lines");
  lua_pushvalue(L, value);
  lua_insert(L, place);
  lua_rawset(L, PLACES);
}

/* Lua reads an integer that fits 64 bits exactly. */
static void push_number(lua_State *L, bw_span text) {
  char digits[BW_MOST_DIGITS + 1] = {0};
  memcpy(digits, text.bytes, text.length);
  if (strpbrk(digits, ".eE") || lua_stringtonumber(L, digits) == 0) {
    bw_push_number(L, bw_decimal_value(text));
  }
}

static void push_value(lua_State *L, const bw_tree *tree, uint32_t node, uint32_t most) {
  switch (bw_tree_kind(tree, node)) {
  case BW_NODE_NULL:
    lua_pushvalue(L, NULL_VALUE);
    break;
  case BW_NODE_TEXT:
    bw_push_span(L, bw_tree_text(tree, node));
    break;
  case BW_NODE_NUMBER:
    push_number(L, bw_tree_text(tree, node));
    break;
  case BW_NODE_BOOLEAN:
    lua_pushboolean(L, bw_tree_text(tree, node).bytes[0] == 't');
    break;
  default:
    push_container(L, tree, node, most);
  }
}

static int value(lua_State *L) {
  const bw_tree *tree = bw_check_tree(L, SELF);
  luaL_argexpected(L, !lua_isnoneornil(L, NULL_VALUE), NULL_VALUE, "a value for null");
  lua_Integer most = lua_isnoneornil(L, MOST) ? INT32_MAX : bw_check_range(L, MOST, 0, INT32_MAX);
  lua_settop(L, MOST);
  lua_newtable(L);
  push_value(L, tree, bw_tree_root(tree), (uint32_t)most);
  lua_pushvalue(L, PLACES);
  return 2;
}

static int root(lua_State *L) {
  lua_pushinteger(L, bw_tree_root(bw_check_tree(L, 1)));
  return 1;
}

static int children(lua_State *L) {
  const bw_tree *tree = bw_check_tree(L, 1);
  uint32_t node = (uint32_t)bw_check_range(L, 2, 1, tree->count);
  lua_createtable(L, (int)bw_tree_count(tree, node), 0);
  lua_Integer index = 0;
  for (uint32_t entry = bw_tree_first(tree, node); entry; entry = bw_tree_next(tree, entry)) {
    lua_pushinteger(L, entry);
    lua_rawseti(L, -2, ++index);
  }
  return 1;
}

static int describe(lua_State *L) {
  static const char *const KINDS[] = {"null", "text", "number", "boolean", "list", "object"};
  const bw_tree *tree = bw_check_tree(L, 1);
  uint32_t node = (uint32_t)bw_check_range(L, 2, 1, tree->count);
  lua_createtable(L, 0, 7);
  bw_set_span(L, "kind", bw_span_of(KINDS[bw_tree_kind(tree, node)]));
  bw_set_span(L, "key", bw_tree_key(tree, node));
  bw_set_span(L, "text", bw_tree_text(tree, node));
  bw_set_integer(L, "line", bw_tree_line(tree, node));
  bw_extent extent = tree->nodes[node].extent;
  if (extent.end > 0) {
    bw_set_integer(L, "key_first", extent.key + 1);
    bw_set_integer(L, "first", extent.start + 1);
    bw_set_integer(L, "last", extent.end);
  }
  return 1;
}

static const luaL_Reg METHODS[] = {
    {"value", value}, {"root", root}, {"children", children}, {"node", describe}, {NULL, NULL},
};

static const luaL_Reg FUNCTIONS[] = {
    {"json", json}, {"xml", xml}, {"yaml", yaml}, {"of_table", of_table}, {NULL, NULL},
};

int bw_open_tree(lua_State *L) {
  bw_object_define(L, TREE, METHODS);
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
