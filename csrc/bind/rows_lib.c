/* core.rows: what the loader would make of a cell or of a tree, for those who must know first. */
#include "bind/rows_lib.h"

#include "bind/fields.h"
#include "bind/graph_lib.h"
#include "bind/module.h"
#include "bind/object.h"
#include "bind/tree_lib.h"
#include "bind/values.h"

static char split_of(lua_State *L, int index) {
  bw_span split = bw_text_field(L, index, "split");
  return (char)(split.length > 0 ? split.bytes[0] : '\0');
}

bw_adjacency bw_check_adjacency(lua_State *L, int index, bw_heap *heap) {
  bw_adjacency layout = {.from = bw_count_field(L, index, "from", BW_CSV_MAX_FIELDS),
                         .width = bw_count_field(L, index, "width", BW_CSV_MAX_FIELDS),
                         .split = split_of(L, index)};
  luaL_argcheck(L, layout.from != 0, index, "fields count from 1");
  layout.to_count = bw_enter_optional_field(L, index, "branches");
  uint32_t *to = BW_NEW(heap, uint32_t, layout.to_count + 1);
  bw_span *labels = BW_NEW(heap, bw_span, layout.to_count + 1);
  for (size_t i = 0; i < layout.to_count; i++) {
    bw_enter_item(L, -1, i);
    to[i] = bw_count_field(L, -1, "field", BW_CSV_MAX_FIELDS);
    labels[i] = bw_text_field(L, -1, "label");
    luaL_argcheck(L, to[i] != 0, index, "fields count from 1");
    lua_pop(L, 1);
  }
  lua_pop(L, 1);
  layout.to = to;
  layout.labels = labels;
  return layout;
}

/* Takes the path on top of the stack: keys, positions, and true for every child. */
static bw_path pop_path(lua_State *L, bw_heap *heap) {
  size_t count = (size_t)lua_rawlen(L, -1);
  bw_step *steps = BW_NEW(heap, bw_step, count + 1);
  for (size_t i = 0; i < count; i++) {
    int type = lua_rawgeti(L, -1, (lua_Integer)i + 1);
    steps[i].is_every = type == LUA_TBOOLEAN;
    steps[i].position = type == LUA_TNUMBER ? (uint32_t)lua_tointeger(L, -1) : 0;
    steps[i].key = type == LUA_TSTRING ? bw_check_span(L, -1) : BW_SPAN("");
    lua_pop(L, 1);
  }
  bool is_key = bw_flag_field(L, -1, "is_key");
  uint32_t first = bw_count_field(L, -1, "first", 1);
  lua_pop(L, 1);
  return (bw_path){steps, count, is_key, first};
}

static bw_path path_at(lua_State *L, int index, const char *key, bw_heap *heap) {
  bw_enter_field(L, index, key);
  return pop_path(L, heap);
}

static const bw_path *paths_at(lua_State *L, int index, const char *key, bw_heap *heap,
                               size_t *count) {
  *count = bw_enter_optional_field(L, index, key);
  bw_path *paths = BW_NEW(heap, bw_path, *count + 1);
  for (size_t i = 0; i < *count; i++) {
    bw_enter_item(L, -1, i);
    paths[i] = pop_path(L, heap);
  }
  lua_pop(L, 1);
  return paths;
}

bw_selection bw_check_selection(lua_State *L, int index, const bw_tree *tree, bw_heap *heap) {
  bw_selection selection = {.tree = tree, .split = split_of(L, index)};
  selection.tables = path_at(L, index, "tables", heap);
  selection.from = path_at(L, index, "from", heap);
  selection.left_out = paths_at(L, index, "left_out", heap, &selection.left_out_count);
  selection.spread = paths_at(L, index, "spread", heap, &selection.spread_count);
  if (bw_flag_field(L, index, "to")) {
    bw_path *to = BW_NEW(heap, bw_path, 1);
    *to = path_at(L, index, "to", heap);
    selection.to = to;
  }
  selection.branch_count = bw_enter_optional_field(L, index, "branches");
  bw_branch *branches = BW_NEW(heap, bw_branch, selection.branch_count + 1);
  for (size_t i = 0; i < selection.branch_count; i++) {
    bw_enter_item(L, -1, i);
    branches[i].to = path_at(L, -1, "path", heap);
    branches[i].label = bw_text_field(L, -1, "label");
    branches[i].is_bare = bw_flag_field(L, -1, "is_bare");
    lua_pop(L, 1);
  }
  lua_pop(L, 1);
  selection.branches = branches;
  return selection;
}

/* A column that holds values of several kinds is text. */
static void set_kind(lua_State *L, uint32_t kinds) {
  for (unsigned kind = BW_KIND_LIST + 1; kinds != 0 && kind-- > 0;) {
    if (kinds == 1U << kind || kind == BW_KIND_TEXT) {
      bw_set_span(L, "kind", bw_span_of(bw_kind_names[kind]));
      return;
    }
  }
}

static int rows_members(lua_State *L) {
  const bw_tree *tree = bw_check_tree(L, 1);
  luaL_checktype(L, 2, LUA_TTABLE);
  bw_heap *heap = bw_scratch(L);
  bw_selection selection = bw_check_selection(L, 2, tree, heap);
  bw_members found = bw_tree_members(&selection, heap);
  lua_newtable(L);
  bw_set_integer(L, "rows", (lua_Integer)found.row_count);
  set_kind(L, found.value_kinds);
  for (uint32_t id = 1; id <= found.names->count; id++) {
    lua_createtable(L, 0, 3);
    bw_set_span(L, "name", bw_dictionary_text(found.names, id));
    bw_set_integer(L, "after", found.members[id].after);
    set_kind(L, found.members[id].kinds);
    lua_rawseti(L, -2, id);
  }
  return 1;
}

enum { CELL = 1, NAMES, SPLIT };

static bool is_in_table(const void *context, bw_span name) {
  lua_State *L = *(lua_State *const *)context;
  bw_push_span(L, name);
  lua_gettable(L, NAMES);
  bool found = lua_toboolean(L, -1);
  lua_pop(L, 1);
  return found;
}

static int rows_neighbors(lua_State *L) {
  bw_span cell = bw_check_span(L, CELL), name, weight;
  luaL_checktype(L, NAMES, LUA_TTABLE);
  char split = *luaL_optstring(L, SPLIT, "");
  bw_neighbors list =
      bw_neighbors_open(cell, split, (bw_name_set){is_in_table, (const void *)&L, false});
  lua_newtable(L);
  lua_newtable(L);
  for (lua_Integer count = 1; bw_neighbors_next(&list, &name, &weight); count++) {
    bw_push_span(L, name);
    lua_rawseti(L, -3, count);
    lua_pushinteger(L, name.bytes - cell.bytes + 1);
    lua_rawseti(L, -2, count);
  }
  return 2;
}

static const luaL_Reg functions[] = {
    {"members", rows_members},
    {"neighbors", rows_neighbors},
    {NULL, NULL},
};

int bw_open_rows(lua_State *L) {
  luaL_newlib(L, functions);
  return 1;
}
