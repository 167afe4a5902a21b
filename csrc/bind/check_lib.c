/* core.check: checks a graph against a game's expectations. */
#include "bind/graph_lib.h"
#include "bind/module.h"
#include "bind/object.h"
#include "bind/values.h"
#include "map/check/check.h"

static const char FINDINGS[] = "boardwright.findings";

enum { MOST_ROWS_LISTED = 12 };

static const char *const KIND_NAMES[] = {
    [BW_SPACE_VALUE] = "space_value",
    [BW_DUPLICATE_SPACE] = "duplicate_space",
    [BW_LOOK_ALIKE] = "look_alike",
    [BW_POSSIBLE_TYPO] = "possible_typo",
    [BW_NOT_TOGETHER] = "not_together",
    [BW_WRONG_SPACE_TYPE] = "wrong_space_type",
    [BW_ISOLATED] = "isolated",
    [BW_CUT_OFF] = "cut_off",
    [BW_CONNECTION_VALUE] = "connection_value",
    [BW_UNKNOWN_SPACE] = "unknown_space",
    [BW_SELF_LOOP] = "self_loop",
    [BW_DUPLICATE] = "duplicate",
    [BW_MISMATCH] = "mismatch",
    [BW_MISSING_REVERSE] = "missing_reverse",
    [BW_NO_REVERSES] = "no_reverses",
    [BW_WRONG_DESTINATION] = "wrong_destination",
    [BW_WRONG_JOIN] = "wrong_join",
};

typedef struct {
  bw_findings findings;
  size_t next;
} findings_cursor;

/* Each read_ function takes its value off the top of the stack. */
typedef struct {
  lua_State *L;
  bw_heap *heap;
  const bw_graph *graph;
} reader;

static size_t list_length(lua_State *L) {
  luaL_checktype(L, -1, LUA_TTABLE);
  return lua_rawlen(L, -1);
}

static void push_item(lua_State *L, size_t index) {
  lua_rawgeti(L, -1, (lua_Integer)index + 1);
}

static uint32_t read_column(lua_State *L, const bw_table *table) {
  uint32_t column = (uint32_t)bw_check_range(L, -1, 1, table->column_count);
  lua_pop(L, 1);
  return column;
}

/* Turns a list of texts into a flag for each value id of the column. */
static bool *read_values(reader in, const bw_column *column) {
  bool *values = BW_NEW(in.heap, bool, column->values->count + 1);
  for (size_t i = 0, count = list_length(in.L); i < count; i++) {
    push_item(in.L, i);
    bw_span text = bw_check_span(in.L, -1);
    uint32_t value = bw_dictionary_find(column->values, text);
    if (value != 0 || text.length == 0) {
      values[value] = true;
    }
    lua_pop(in.L, 1);
  }
  lua_pop(in.L, 1);
  return values;
}

static bw_selector read_selector(reader in, const bw_table *table) {
  size_t count = list_length(in.L);
  bw_term *terms = BW_NEW(in.heap, bw_term, count + 1);
  for (size_t i = 0; i < count; i++) {
    push_item(in.L, i);
    lua_getfield(in.L, -1, "column");
    terms[i].column = read_column(in.L, table);
    lua_getfield(in.L, -1, "texts");
    terms[i].values = read_values(in, &table->columns[terms[i].column]);
    lua_pop(in.L, 1);
  }
  lua_pop(in.L, 1);
  return (bw_selector){terms, count};
}

static const bool **read_forbidden(reader in, const bw_table *table) {
  const bool **by_column = BW_NEW(in.heap, const bool *, table->column_count + 1);
  bw_selector allowed = read_selector(in, table);
  for (size_t i = 0; i < allowed.count; i++) {
    bw_term term = allowed.terms[i];
    uint32_t value_count = table->columns[term.column].values->count;
    bool *forbidden = BW_NEW(in.heap, bool, value_count + 1);
    for (uint32_t value = 0; value <= value_count; value++) {
      forbidden[value] = !term.values[value];
    }
    by_column[term.column] = forbidden;
  }
  return by_column;
}

static void read_directional(reader in, bw_expectations *expected) {
  bool *directional = BW_NEW(in.heap, bool, in.graph->connections.column_count + 1);
  for (size_t i = 0, count = list_length(in.L); i < count; i++) {
    push_item(in.L, i);
    directional[read_column(in.L, &in.graph->connections)] = true;
  }
  lua_pop(in.L, 1);
  expected->directional = directional;
}

static bw_join read_join(reader in, uint32_t space_type_column) {
  const bw_column *space_types = &in.graph->spaces.columns[space_type_column];
  const bw_column *types = &in.graph->connections.columns[in.graph->type_column];
  bw_join join;
  lua_getfield(in.L, -1, "type");
  join.type = bw_dictionary_find(types->values, bw_check_span(in.L, -1));
  lua_getfield(in.L, -2, "one_end");
  join.one_end = read_values(in, space_types);
  lua_getfield(in.L, -2, "other_end");
  join.other_end = read_values(in, space_types);
  lua_pop(in.L, 2);
  return join;
}

static void read_joins(reader in, bw_expectations *expected) {
  size_t count = in.graph->type_column ? list_length(in.L) : 0;
  bw_join *joins = BW_NEW(in.heap, bw_join, count + 1);
  if (count > 0) {
    lua_getfield(in.L, -1, "column");
    expected->space_type_column = read_column(in.L, &in.graph->spaces);
  }
  for (size_t i = 0; i < count; i++) {
    push_item(in.L, i);
    bw_join join = read_join(in, expected->space_type_column);
    if (join.type != 0) {
      joins[expected->join_count++] = join;
    }
  }
  lua_pop(in.L, 1);
  expected->joins = joins;
}

static void read_together(reader in, bw_expectations *expected) {
  expected->together_count = list_length(in.L);
  bw_together *pairs = BW_NEW(in.heap, bw_together, expected->together_count + 1);
  for (size_t i = 0; i < expected->together_count; i++) {
    push_item(in.L, i);
    lua_geti(in.L, -1, 1);
    pairs[i].first = read_selector(in, &in.graph->spaces);
    lua_geti(in.L, -1, 2);
    pairs[i].second = read_selector(in, &in.graph->spaces);
    lua_pop(in.L, 1);
  }
  lua_pop(in.L, 1);
  expected->together = pairs;
}

static void read_connected(reader in, bw_expectations *expected) {
  expected->connected_count = list_length(in.L);
  bw_selector *selectors = BW_NEW(in.heap, bw_selector, expected->connected_count + 1);
  for (size_t i = 0; i < expected->connected_count; i++) {
    push_item(in.L, i);
    selectors[i] = read_selector(in, &in.graph->connections);
  }
  lua_pop(in.L, 1);
  expected->connected = selectors;
}

static bw_expectations read_expectations(reader in, int index) {
  static const char *const PARALLEL[] = {"unknown", "never", "distinct", "freely", NULL};
  bw_expectations expected = {0};
  lua_getfield(in.L, index, "declares_spaces");
  expected.declares_spaces = lua_toboolean(in.L, -1);
  lua_getfield(in.L, index, "draft");
  expected.draft = lua_toboolean(in.L, -1);
  lua_getfield(in.L, index, "parallel");
  expected.parallel = (bw_parallel)luaL_checkoption(in.L, -1, NULL, PARALLEL);
  lua_pop(in.L, 3);

  lua_getfield(in.L, index, "allowed_in_spaces");
  expected.forbidden_in_spaces = read_forbidden(in, &in.graph->spaces);
  lua_getfield(in.L, index, "allowed_in_connections");
  expected.forbidden_in_connections = read_forbidden(in, &in.graph->connections);
  lua_getfield(in.L, index, "directional");
  read_directional(in, &expected);
  lua_getfield(in.L, index, "joins");
  read_joins(in, &expected);
  lua_getfield(in.L, index, "together");
  read_together(in, &expected);
  lua_getfield(in.L, index, "connected");
  read_connected(in, &expected);
  return expected;
}

static void set_unless_zero(lua_State *L, const char *key, uint32_t value) {
  if (value != 0) {
    bw_set_integer(L, key, value);
  }
}

static void set_if_true(lua_State *L, const char *key, bool value) {
  if (!value) {
    return;
  }
  lua_pushboolean(L, true);
  lua_setfield(L, -2, key);
}

static void push_numbers(lua_State *L, const uint32_t *numbers, size_t count) {
  lua_createtable(L, (int)count, 0);
  for (size_t i = 0; i < count; i++) {
    lua_pushinteger(L, numbers[i]);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
}

static void push_finding(lua_State *L, const bw_finding *finding) {
  lua_createtable(L, 0, 8);
  bw_set_span(L, "kind", bw_span_of(KIND_NAMES[finding->kind]));
  set_unless_zero(L, "row", finding->row);
  set_unless_zero(L, "other", finding->other);
  set_unless_zero(L, "column", finding->column);
  set_unless_zero(L, "space", finding->space);
  set_unless_zero(L, "expectation", finding->expectation);
  set_unless_zero(L, "meant", finding->meant);
  set_unless_zero(L, "counterpart", finding->counterpart);
  set_if_true(L, "identical", finding->identical);
  set_if_true(L, "sure", finding->sure);
  set_if_true(L, "unused", finding->unused);
  push_numbers(L, finding->members, finding->member_count);
  lua_setfield(L, -2, "members");
}

static int next_finding(lua_State *L) {
  findings_cursor *cursor = bw_object_check(L, 1, FINDINGS);
  while (cursor->next < cursor->findings.count) {
    const bw_finding *finding = &cursor->findings.items[cursor->next++];
    if (finding->kind == BW_RETRACTED) {
      continue;
    }
    push_finding(L, finding);
    return 1;
  }
  return 0;
}

/* Gives the four values of a generic `for`, the last of which frees the work when the loop ends. */
static int check_findings(lua_State *L) {
  const bw_graph *graph = bw_check_graph(L, 1);
  luaL_checktype(L, 2, LUA_TTABLE);
  lua_pushcfunction(L, next_finding);
  findings_cursor *cursor = bw_object_new(L, FINDINGS, sizeof *cursor);
  bw_heap *heap = bw_object_heap(cursor);
  bw_expectations expected = read_expectations((reader){L, heap, graph}, 2);
  cursor->findings = bw_check(heap, graph, &expected);
  lua_pushnil(L);
  lua_pushvalue(L, -2);
  return 4;
}

static int check_count(lua_State *L) {
  const bw_graph *graph = bw_check_graph(L, 1);
  const bw_table *table = bw_check_graph_table(L, 2, graph);
  luaL_checktype(L, 3, LUA_TTABLE);
  reader in = {L, bw_scratch(L), graph};
  lua_pushvalue(L, 3);
  bw_selector selector = read_selector(in, table);
  uint32_t rows[MOST_ROWS_LISTED];
  uint32_t count = bw_select(graph, table, selector, rows, MOST_ROWS_LISTED);
  lua_pushinteger(L, count);
  if (count > MOST_ROWS_LISTED) {
    return 1;
  }
  push_numbers(L, rows, count);
  return 2;
}

int bw_open_check(lua_State *L) {
  static const luaL_Reg NO_METHODS[] = {{NULL, NULL}};
  static const luaL_Reg FUNCTIONS[] = {
      {"findings", check_findings}, {"count", check_count}, {NULL, NULL}};
  bw_object_define(L, FINDINGS, NO_METHODS);
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
