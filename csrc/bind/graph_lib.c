/* The methods of a graph, none of which changes it. core.loader builds one. */
#include "bind/graph_lib.h"

#include <math.h>

#include "base/limits.h"
#include "bind/module.h"
#include "bind/object.h"
#include "bind/values.h"
#include "map/json_export.h"
#include "map/loader.h"

const char *const bw_kind_names[] = {"text", "number", "boolean", "list", NULL};

bw_graph_object *bw_check_graph_stage(lua_State *L, int index, bw_graph_stage earliest,
                                      bw_graph_stage latest) {
  bw_graph_object *object = bw_object_check(L, index, BW_GRAPH_TYPE);
  luaL_argcheck(L, object->stage >= earliest && object->stage <= latest, index,
                "the graph is not at the stage for this");
  return object;
}

const bw_graph *bw_check_graph(lua_State *L, int index) {
  return &bw_check_graph_stage(L, index, BW_GRAPH_FINISHED, BW_GRAPH_FINISHED)->graph;
}

const bw_table *bw_check_graph_table(lua_State *L, int index, const bw_graph *graph) {
  static const char *const parts[] = {"spaces", "connections", NULL};
  return luaL_checkoption(L, index, NULL, parts) == 0 ? &graph->spaces : &graph->connections;
}

void bw_push_cell(lua_State *L, const bw_column *column, uint32_t row) {
  bw_span text = bw_column_text(column, row);
  if (text.length == 0) {
    lua_pushnil(L);
  } else if (column->kind == BW_KIND_TEXT) {
    bw_push_span(L, text);
  } else if (column->kind == BW_KIND_NUMBER) {
    /* A double cannot hold every integer, but the text does. */
    double number = column->numbers[column->cells[row]];
    if (fabs(number) <= (double)BW_MAX_EXACT_INTEGER || !lua_stringtonumber(L, text.bytes)) {
      bw_push_number(L, number);
    }
  } else if (column->kind == BW_KIND_BOOLEAN) {
    lua_pushboolean(L, bw_span_equal(text, BW_SPAN("true")));
  } else {
    lua_newtable(L);
    lua_Integer count = 0;
    for (bw_span item; bw_list_next(&text, &item);) {
      bw_push_span(L, item);
      lua_rawseti(L, -2, ++count);
    }
  }
}

/* Its tables can be read before its indexes are built. */
static const bw_graph *check_self(lua_State *L) {
  return &bw_check_graph_stage(L, 1, BW_GRAPH_EMPTY, BW_GRAPH_FINISHED)->graph;
}

static const bw_table *check_table(lua_State *L) {
  return bw_check_graph_table(L, 2, check_self(L));
}

static uint32_t check_up_to(lua_State *L, int index, uint32_t last) {
  return (uint32_t)bw_check_range(L, index, 1, last);
}

static const bw_column *check_column(lua_State *L, int index, const bw_table *table) {
  return &table->columns[check_up_to(L, index, table->column_count)];
}

static void push_id(lua_State *L, uint32_t id) {
  if (id == 0) {
    lua_pushnil(L);
  } else {
    lua_pushinteger(L, id);
  }
}

static int graph_size(lua_State *L) {
  const bw_graph *graph = check_self(L);
  lua_createtable(L, 0, 5);
  bw_set_integer(L, "spaces", graph->space_count);
  bw_set_integer(L, "names", graph->names->count);
  bw_set_integer(L, "space_rows", graph->spaces.row_count);
  bw_set_integer(L, "listed", graph->listed_count);
  bw_set_integer(L, "connections", graph->connections.row_count);
  return 1;
}

static int graph_columns(lua_State *L) {
  const bw_table *table = check_table(L);
  lua_createtable(L, (int)table->column_count, 0);
  lua_createtable(L, (int)table->column_count, 0);
  for (uint32_t i = 1; i <= table->column_count; i++) {
    bw_push_span(L, table->columns[i].name);
    lua_rawseti(L, -3, i);
    lua_pushstring(L, bw_kind_names[table->columns[i].kind]);
    lua_rawseti(L, -2, i);
  }
  return 2;
}

static int graph_find(lua_State *L) {
  const bw_graph *graph = check_self(L);
  push_id(L, bw_dictionary_find(graph->names, bw_check_span(L, 2)));
  return 1;
}

static int graph_name(lua_State *L) {
  const bw_graph *graph = check_self(L);
  bw_push_span(L, bw_graph_name(graph, check_up_to(L, 2, graph->names->count)));
  return 1;
}

static int graph_record(lua_State *L) {
  const bw_table *table = check_table(L);
  uint32_t row = check_up_to(L, 3, table->row_count);
  lua_createtable(L, 0, (int)table->column_count);
  for (uint32_t i = 1; i <= table->column_count; i++) {
    bw_push_span(L, table->columns[i].name);
    bw_push_cell(L, &table->columns[i], row);
    lua_rawset(L, -3);
  }
  return 1;
}

static int graph_value(lua_State *L) {
  const bw_table *table = check_table(L);
  uint32_t row = check_up_to(L, 3, table->row_count);
  bw_push_cell(L, check_column(L, 4, table), row);
  return 1;
}

static int graph_text(lua_State *L) {
  const bw_table *table = check_table(L);
  uint32_t row = check_up_to(L, 3, table->row_count);
  bw_push_span(L, bw_column_text(check_column(L, 4, table), row));
  return 1;
}

static int graph_values(lua_State *L) {
  const bw_table *table = check_table(L);
  const bw_column *column = check_column(L, 3, table);
  uint32_t count = column->values->count;
  if (count > luaL_optinteger(L, 4, count)) {
    lua_newtable(L);
    lua_newtable(L);
    return 2;
  }
  uint32_t *uses = BW_NEW(bw_scratch(L), uint32_t, (size_t)count + 1);
  for (uint32_t row = 1; row <= table->row_count; row++) {
    uses[column->cells[row]]++;
  }
  lua_createtable(L, (int)count, 0);
  for (uint32_t id = 1; id <= count; id++) {
    bw_push_span(L, bw_dictionary_text(column->values, id));
    lua_rawseti(L, -2, id);
  }
  bw_push_integers(L, uses + 1, count);
  return 2;
}

static int graph_line(lua_State *L) {
  const bw_table *table = check_table(L);
  lua_pushinteger(L, table->lines[check_up_to(L, 3, table->row_count)]);
  return 1;
}

static int graph_ends(lua_State *L) {
  const bw_graph *graph = bw_check_graph(L, 1);
  uint32_t connection = check_up_to(L, 2, graph->connections.row_count);
  lua_pushinteger(L, graph->from[connection]);
  lua_pushinteger(L, graph->to[connection]);
  push_id(L, graph->reverse[connection]);
  return 3;
}

static int graph_outgoing(lua_State *L) {
  const bw_graph *graph = bw_check_graph(L, 1);
  uint32_t space = check_up_to(L, 2, graph->names->count);
  uint32_t first = graph->first_outgoing[space], count = graph->first_outgoing[space + 1] - first;
  bw_push_integers(L, graph->outgoing + first, count);
  return 1;
}

static int graph_one_way(lua_State *L) {
  const bw_graph *graph = bw_check_graph(L, 1);
  lua_newtable(L);
  for (uint32_t row = 1; row <= graph->listed_count; row++) {
    if (bw_graph_is_one_way(graph, row)) {
      lua_pushboolean(L, true);
      lua_rawseti(L, -2, row);
    }
  }
  return 1;
}

static int graph_json(lua_State *L) {
  const bw_graph *graph = bw_check_graph(L, 1);
  uint32_t first = check_up_to(L, 2, graph->space_count > 0 ? graph->space_count : 1);
  bw_json_style style = {.compact = lua_toboolean(L, 3),
                         .charset = lua_toboolean(L, 4) ? BW_JSON_UTF8 : BW_JSON_ASCII,
                         .one_way = lua_isnoneornil(L, 5) ? BW_SPAN("") : bw_check_span(L, 5)};
  bw_buffer out = {.heap = bw_scratch(L)};
  uint32_t next = bw_graph_write_json(graph, style, first, &out);
  bw_push_buffer(L, &out);
  push_id(L, next);
  return 2;
}

static const luaL_Reg methods[] = {
    {"size", graph_size},         {"columns", graph_columns},
    {"find", graph_find},         {"name", graph_name},
    {"record", graph_record},     {"value", graph_value},
    {"text", graph_text},         {"values", graph_values},
    {"line", graph_line},         {"ends", graph_ends},
    {"outgoing", graph_outgoing}, {"one_way", graph_one_way},
    {"json", graph_json},         {NULL, NULL},
};

static int graph_new(lua_State *L) {
  bw_graph_object *object = bw_object_new(L, BW_GRAPH_TYPE, sizeof *object);
  bw_graph_start(&object->graph, bw_object_heap(object));
  object->stage = BW_GRAPH_EMPTY;
  return 1;
}

static const luaL_Reg functions[] = {{"new", graph_new}, {NULL, NULL}};

int bw_open_graph(lua_State *L) {
  bw_object_define(L, BW_GRAPH_TYPE, methods);
  luaL_newlib(L, functions);
  return 1;
}
