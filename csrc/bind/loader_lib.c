/* core.loader: the steps that take a graph from empty to finished. Each marks the graph as
 * changing while it works, so that an error half way cannot leave one that looks usable. */
#include "map/loader.h"

#include "base/limits.h"
#include "bind/csv_lib.h"
#include "bind/fields.h"
#include "bind/graph_lib.h"
#include "bind/module.h"
#include "bind/object.h"
#include "bind/rows_lib.h"
#include "bind/tree_lib.h"
#include "bind/values.h"
#include "map/kinds.h"
#include "map/link.h"

enum { GRAPH = 1, PART = 2, LAYOUT = 3, COLUMN = 3, CONTENT = 4 };

typedef struct {
  bw_graph_object *object;
  bw_table *table;
  bool is_spaces;
  bw_graph_stage stage;
} change;

/* Connections take no change once they are paired; spaces do until the graph is finished. */
static change check_part(lua_State *L) {
  bw_graph_object *object = bw_check_graph_stage(L, GRAPH, BW_GRAPH_EMPTY, BW_GRAPH_PAIRED);
  bw_graph *graph = &object->graph;
  bool is_spaces = bw_check_graph_table(L, PART, graph) == &graph->spaces;
  luaL_argcheck(L, is_spaces || object->stage < BW_GRAPH_PAIRED, GRAPH, "already paired");
  return (change){object, is_spaces ? &graph->spaces : &graph->connections, is_spaces,
                  object->stage};
}

static uint32_t check_value_column(lua_State *L, change part) {
  lua_Integer first = part.is_spaces ? BW_FIRST_SPACE_COLUMN : BW_FIRST_CONNECTION_COLUMN;
  return (uint32_t)bw_check_range(L, COLUMN, first, part.table->column_count);
}

static uint32_t check_text_column(lua_State *L, change part) {
  uint32_t column = check_value_column(L, part);
  luaL_argcheck(L, part.table->columns[column].kind == BW_KIND_TEXT, COLUMN, "not text");
  return column;
}

/* Adds those of the layout's columns that the table lacks, and returns each one's source. */
static const bw_column_source *add_columns(lua_State *L, bw_table *table, bw_heap *scratch) {
  size_t count = (size_t)lua_rawlen(L, LAYOUT);
  luaL_argcheck(L, count >= table->column_count && count <= BW_MAX_COLUMNS + BW_NEIGHBOR_FIELDS,
                LAYOUT, "wrong number of columns");
  bw_column_source *sources = BW_NEW(scratch, bw_column_source, count + 1);
  for (uint32_t i = 1; i <= count; i++) {
    bw_enter_item(L, LAYOUT, i - 1);
    sources[i].field = bw_count_field(L, -1, "field", BW_CSV_MAX_FIELDS);
    sources[i].text = bw_text_field(L, -1, "text");
    sources[i].number = bw_count_field(L, -1, "numbered_from", 1);
    sources[i].counts = bw_flag_field(L, -1, "numbered_from");
    if (i > table->column_count) {
      bw_table_add_column(table, bw_text_field(L, -1, "name"), NULL);
    }
    lua_pop(L, 1);
  }
  return sources;
}

static change start_loading(lua_State *L, bw_loader *loader, bw_problems *problems) {
  change part = check_part(L);
  bw_graph *graph = &part.object->graph;
  luaL_argcheck(L, part.stage <= (part.is_spaces ? BW_GRAPH_EMPTY : BW_GRAPH_HAS_CONNECTIONS),
                GRAPH, "already loaded");
  luaL_checktype(L, LAYOUT, LUA_TTABLE);
  uint32_t id_column = bw_count_field(L, LAYOUT, "id_column", graph->spaces.column_count);
  *problems = (bw_problems){.heap = bw_scratch(L)};
  part.object->stage = BW_GRAPH_CHANGING;
  const bw_column_source *sources = add_columns(L, part.table, problems->heap);
  bw_loader_open(loader, problems->heap, graph, part.table, sources, problems);
  if (id_column != 0) {
    bw_loader_use_ids(loader, id_column);
  }
  return part;
}

static int finish_loading(lua_State *L, change part, bw_loader *loader) {
  bw_loader_close(loader);
  part.object->stage = part.is_spaces ? BW_GRAPH_HAS_SPACES : BW_GRAPH_HAS_CONNECTIONS;
  lua_pushboolean(L, !loader->full);
  bw_push_problems(L, loader->problems);
  return 2;
}

static int loader_add_csv(lua_State *L) {
  bw_span text = bw_check_span(L, CONTENT);
  bw_csv_dialect dialect = bw_check_dialect(L, CONTENT + 1);
  lua_settop(L, CONTENT + 2);
  bw_loader loader;
  bw_problems problems;
  change part = start_loading(L, &loader, &problems);
  bw_csv csv;
  bw_csv_open(&csv, problems.heap, text, dialect, &problems);
  if (lua_istable(L, CONTENT + 2)) {
    bw_adjacency adjacency = bw_check_adjacency(L, CONTENT + 2, problems.heap);
    bw_loader_add_adjacency(&loader, &csv, &adjacency);
  } else {
    bw_loader_add_csv(&loader, &csv, bw_count_field(L, LAYOUT, "least", BW_CSV_MAX_FIELDS),
                      bw_count_field(L, LAYOUT, "width", BW_CSV_MAX_FIELDS));
  }
  int results = finish_loading(L, part, &loader);
  bw_push_comments(L, &csv);
  lua_newtable(L);
  for (uint32_t i = 0; i < loader.long_row_count; i++) {
    lua_pushboolean(L, true);
    lua_rawseti(L, -2, loader.long_rows[i]);
  }
  return results + 2;
}

static int loader_add_tree(lua_State *L) {
  const bw_tree *tree = bw_check_tree(L, CONTENT);
  luaL_checktype(L, CONTENT + 1, LUA_TTABLE);
  bw_loader loader;
  bw_problems problems;
  change part = start_loading(L, &loader, &problems);
  bw_selection selection = bw_check_selection(L, CONTENT + 1, tree, problems.heap);
  bw_loader_add_tree(&loader, &selection, problems.heap);
  return finish_loading(L, part, &loader);
}

static int loader_add_rows(lua_State *L) {
  luaL_checktype(L, CONTENT, LUA_TTABLE);
  bw_loader loader;
  bw_problems problems;
  change part = start_loading(L, &loader, &problems);
  uint32_t width = bw_count_field(L, LAYOUT, "width", BW_CSV_MAX_FIELDS);
  bw_csv_field *fields = BW_NEW(problems.heap, bw_csv_field, (size_t)width + 1);
  for (lua_Integer i = 1; !loader.full && lua_rawgeti(L, CONTENT, i) == LUA_TTABLE; i++) {
    for (uint32_t field = 0; field < width; field++) {
      fields[field].text = bw_text_item(L, -1, field);
    }
    bw_loader_add_row(&loader, fields, width, bw_count_field(L, -1, "line", UINT32_MAX));
    lua_pop(L, 1);
  }
  return finish_loading(L, part, &loader);
}

static int loader_survey(lua_State *L) {
  change part = check_part(L);
  bw_survey survey = bw_column_survey(&part.table->columns[check_value_column(L, part)]);
  lua_createtable(L, 0, 7);
  bw_set_integer(L, "values", survey.values);
  bw_set_integer(L, "numbers", survey.numbers);
  bw_set_integer(L, "doubtful_numbers", survey.doubtful_numbers);
  bw_set_integer(L, "comma_numbers", survey.comma_numbers);
  bw_set_integer(L, "fractions", survey.fractions);
  bw_set_integer(L, "groupings", survey.groupings);
  bw_set_integer(L, "booleans", survey.booleans);
  return 1;
}

static int loader_convert(lua_State *L) {
  change part = check_part(L);
  uint32_t column = check_text_column(L, part);
  bw_kind kind = (bw_kind)luaL_checkoption(L, CONTENT, NULL, bw_kind_names);
  bool decimal_comma = lua_toboolean(L, CONTENT + 1);
  bw_problems problems = {.heap = bw_scratch(L)};
  part.object->stage = BW_GRAPH_CHANGING;
  bw_column_convert(part.table, column, kind, decimal_comma, problems.heap, &problems);
  part.object->stage = part.stage;
  bw_push_problems(L, &problems);
  return 1;
}

static int loader_respell(lua_State *L) {
  change part = check_part(L);
  uint32_t column = check_value_column(L, part);
  bw_kind kind = part.table->columns[column].kind;
  luaL_argcheck(L, kind == BW_KIND_TEXT || kind == BW_KIND_LIST, COLUMN, "not text or a list");
  luaL_checktype(L, CONTENT, LUA_TTABLE);
  uint32_t count = part.table->columns[column].values->count;
  bw_heap *scratch = bw_scratch(L);
  bw_span *spellings = BW_NEW(scratch, bw_span, (size_t)count + 1);
  for (uint32_t id = 1; id <= count; id++) {
    spellings[id] = bw_text_item(L, CONTENT, id - 1);
  }
  part.object->stage = BW_GRAPH_CHANGING;
  bw_column_respell(part.table, column, spellings, scratch);
  part.object->stage = part.stage;
  return 0;
}

static int loader_append_column(lua_State *L) {
  change part = check_part(L);
  bw_span name = bw_check_span(L, COLUMN);
  luaL_checktype(L, CONTENT, LUA_TTABLE);
  part.object->stage = BW_GRAPH_CHANGING;
  uint32_t added = bw_table_add_column(part.table, name, NULL);
  bw_column *column = &part.table->columns[added];
  for (uint32_t row = 1; row <= part.table->row_count; row++) {
    column->cells[row] = bw_dictionary_add(column->values, bw_text_item(L, CONTENT, row - 1));
  }
  part.object->stage = part.stage;
  lua_pushinteger(L, added);
  return 1;
}

static int loader_remove_column(lua_State *L) {
  change part = check_part(L);
  bw_table_remove_column(part.table, check_value_column(L, part));
  return 0;
}

/* The argument is true for every connection, or a set of values of the one-way column. */
static bool *one_way_values(lua_State *L, int index, const bw_graph *graph) {
  if (!lua_toboolean(L, index)) {
    return NULL;
  }
  uint32_t column = graph->one_way_column;
  const bw_dictionary *values = column ? graph->connections.columns[column].values : NULL;
  uint32_t count = values ? values->count : 0;
  bool all = !lua_istable(L, index), *one_way = BW_NEW(graph->heap, bool, (size_t)count + 1);
  one_way[0] = all;
  for (uint32_t id = 1; id <= count; id++) {
    bw_push_span(L, bw_dictionary_text(values, id));
    one_way[id] = all || lua_rawget(L, index) != LUA_TNIL;
    lua_pop(L, 1);
  }
  return one_way;
}

static int loader_pair(lua_State *L) {
  bw_graph_object *object =
      bw_check_graph_stage(L, GRAPH, BW_GRAPH_HAS_CONNECTIONS, BW_GRAPH_HAS_CONNECTIONS);
  bw_graph *graph = &object->graph;
  graph->type_column = (uint32_t)bw_check_range(L, 2, 0, graph->connections.column_count);
  graph->one_way_column = lua_isnoneornil(L, 4)
                              ? graph->type_column
                              : (uint32_t)bw_check_range(L, 4, 1, graph->connections.column_count);
  object->stage = BW_GRAPH_CHANGING;
  graph->one_way = one_way_values(L, 3, graph);
  bw_pairing pairing = bw_graph_pair(graph, bw_scratch(L));
  object->stage = BW_GRAPH_PAIRED;
  lua_createtable(L, 0, 4);
  bw_set_integer(L, "pairs", pairing.pairs);
  bw_set_integer(L, "both_ways", pairing.both_ways);
  bw_set_integer(L, "one_sided", pairing.one_sided);
  bw_set_integer(L, "undeclared", pairing.undeclared);
  return 1;
}

static bw_graph_object *start_on_paired(lua_State *L) {
  bw_graph_object *object = bw_check_graph_stage(L, GRAPH, BW_GRAPH_PAIRED, BW_GRAPH_PAIRED);
  object->stage = BW_GRAPH_CHANGING;
  return object;
}

static int loader_declare_mentioned(lua_State *L) {
  bw_graph_object *object = start_on_paired(L);
  bw_graph_declare_mentioned(&object->graph);
  object->stage = BW_GRAPH_PAIRED;
  return 0;
}

static int loader_finish(lua_State *L) {
  bw_graph_object *object = start_on_paired(L);
  bw_graph_finish(&object->graph, lua_toboolean(L, 2));
  object->stage = BW_GRAPH_FINISHED;
  bw_object_report_size(L, object);
  return 0;
}

static const luaL_Reg functions[] = {
    {"add_csv", loader_add_csv},
    {"add_tree", loader_add_tree},
    {"add_rows", loader_add_rows},
    {"survey", loader_survey},
    {"convert", loader_convert},
    {"respell", loader_respell},
    {"append_column", loader_append_column},
    {"remove_column", loader_remove_column},
    {"pair", loader_pair},
    {"declare_mentioned", loader_declare_mentioned},
    {"finish", loader_finish},
    {NULL, NULL},
};

int bw_open_loader(lua_State *L) {
  luaL_newlib(L, functions);
  return 1;
}
