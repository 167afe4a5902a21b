/* core.check: checks a graph against a game's expectations. */
#include "bind/fields.h"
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

/* Each read_ function reads from the table on top of the stack, and leaves it there. */
typedef struct {
  lua_State *L;
  bw_heap *heap;
  const bw_graph *graph;
} reader;

static uint32_t read_column(lua_State *L, const bw_table *table) {
  return (uint32_t)bw_integer_field(L, -1, "column", 1, table->column_count);
}

/* Turns a list of texts into a flag for each value id of the column. */
static bool *read_values(reader in, const char *key, const bw_column *column) {
  bool *values = BW_NEW(in.heap, bool, column->values->count + 1);
  for (size_t i = 0, count = bw_enter_field(in.L, -1, key); i < count; i++, lua_pop(in.L, 1)) {
    lua_rawgeti(in.L, -1, (lua_Integer)i + 1);
    bw_span text = bw_check_span(in.L, -1);
    uint32_t value = bw_dictionary_find(column->values, text);
    if (value != 0 || text.length == 0) {
      values[value] = true;
    }
  }
  lua_pop(in.L, 1);
  return values;
}

/* Takes a list of terms off the top of the stack. */
static bw_selector pop_selector(reader in, const bw_table *table) {
  size_t count = lua_rawlen(in.L, -1);
  bw_term *terms = BW_NEW(in.heap, bw_term, count + 1);
  for (size_t i = 0; i < count; i++, lua_pop(in.L, 1)) {
    bw_enter_item(in.L, -1, i);
    terms[i].column = read_column(in.L, table);
    terms[i].values = read_values(in, "texts", &table->columns[terms[i].column]);
  }
  lua_pop(in.L, 1);
  return (bw_selector){terms, count};
}

static bw_selector read_selector(reader in, size_t index, const bw_table *table) {
  bw_enter_item(in.L, -1, index);
  return pop_selector(in, table);
}

static const bool **read_forbidden(reader in, const char *key, const bw_table *table) {
  const bool **by_column = BW_NEW(in.heap, const bool *, table->column_count + 1);
  bw_enter_field(in.L, -1, key);
  bw_selector allowed = pop_selector(in, table);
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

static const bool *read_directional(reader in) {
  uint32_t columns = in.graph->connections.column_count;
  bool *directional = BW_NEW(in.heap, bool, columns + 1);
  for (size_t i = 0, count = bw_enter_field(in.L, -1, "directional"); i < count; i++) {
    directional[bw_size_item(in.L, -1, i, 1, columns)] = true;
  }
  lua_pop(in.L, 1);
  return directional;
}

static bw_join read_join(reader in, uint32_t space_type_column) {
  const bw_column *space_types = &in.graph->spaces.columns[space_type_column];
  const bw_column *types = &in.graph->connections.columns[in.graph->type_column];
  return (bw_join){.type = bw_dictionary_find(types->values, bw_text_field(in.L, -1, "type")),
                   .one_end = read_values(in, "one_end", space_types),
                   .other_end = read_values(in, "other_end", space_types)};
}

static void read_joins(reader in, bw_expectations *expected) {
  size_t count = bw_enter_field(in.L, -1, "joins");
  bw_join *joins = BW_NEW(in.heap, bw_join, count + 1);
  if (count > 0) {
    expected->space_type_column = read_column(in.L, &in.graph->spaces);
  }
  for (size_t i = 0; i < count; i++, lua_pop(in.L, 1)) {
    bw_enter_item(in.L, -1, i);
    bw_join join = read_join(in, expected->space_type_column);
    if (join.type != 0) {
      joins[expected->join_count++] = join;
    }
  }
  lua_pop(in.L, 1);
  expected->joins = joins;
}

static void read_together(reader in, bw_expectations *expected) {
  expected->together_count = bw_enter_field(in.L, -1, "together");
  bw_together *pairs = BW_NEW(in.heap, bw_together, expected->together_count + 1);
  for (size_t i = 0; i < expected->together_count; i++, lua_pop(in.L, 1)) {
    bw_enter_item(in.L, -1, i);
    pairs[i].first = read_selector(in, 0, &in.graph->spaces);
    pairs[i].second = read_selector(in, 1, &in.graph->spaces);
  }
  lua_pop(in.L, 1);
  expected->together = pairs;
}

static void read_connected(reader in, bw_expectations *expected) {
  expected->connected_count = bw_enter_field(in.L, -1, "connected");
  bw_selector *selectors = BW_NEW(in.heap, bw_selector, expected->connected_count + 1);
  for (size_t i = 0; i < expected->connected_count; i++) {
    selectors[i] = read_selector(in, i, &in.graph->connections);
  }
  lua_pop(in.L, 1);
  expected->connected = selectors;
}

static bw_expectations read_expectations(reader in) {
  static const char *const PARALLEL[] = {"unknown", "never", "distinct", "freely", NULL};
  const bw_graph *graph = in.graph;
  bw_expectations expected = {
      .declares_spaces = bw_flag_field(in.L, -1, "declares_spaces"),
      .draft = bw_flag_field(in.L, -1, "draft"),
      .parallel = (bw_parallel)bw_word_field(in.L, -1, "parallel", PARALLEL),
      .forbidden_in_spaces = read_forbidden(in, "allowed_in_spaces", &graph->spaces),
      .forbidden_in_connections = read_forbidden(in, "allowed_in_connections", &graph->connections),
      .directional = read_directional(in),
  };
  if (graph->type_column != 0) {
    read_joins(in, &expected);
  }
  read_together(in, &expected);
  read_connected(in, &expected);
  return expected;
}

static void push_finding(lua_State *L, const bw_finding *finding) {
  lua_createtable(L, 0, 8);
  bw_set_span(L, "kind", bw_span_of(KIND_NAMES[finding->kind]));
  bw_set_unless_zero(L, "row", finding->row);
  bw_set_unless_zero(L, "other", finding->other);
  bw_set_unless_zero(L, "column", finding->column);
  bw_set_unless_zero(L, "space", finding->space);
  bw_set_unless_zero(L, "expectation", finding->expectation);
  bw_set_unless_zero(L, "meant", finding->meant);
  bw_set_unless_zero(L, "counterpart", finding->counterpart);
  bw_set_if_true(L, "identical", finding->identical);
  bw_set_if_true(L, "sure", finding->sure);
  bw_set_if_true(L, "unused", finding->unused);
  bw_push_integers(L, finding->members, finding->member_count);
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
  lua_pushvalue(L, 2);
  bw_expectations expected = read_expectations((reader){L, heap, graph});
  lua_pop(L, 1);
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
  bw_selector selector = pop_selector(in, table);
  uint32_t rows[MOST_ROWS_LISTED];
  uint32_t count = bw_select(graph, table, selector, rows, MOST_ROWS_LISTED);
  lua_pushinteger(L, count);
  if (count > MOST_ROWS_LISTED) {
    return 1;
  }
  bw_push_integers(L, rows, count);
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
