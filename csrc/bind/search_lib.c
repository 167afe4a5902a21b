/* core.search: routes and components. types/core/search.lua describes the `terms` table. */
#include "bind/fields.h"
#include "bind/graph_lib.h"
#include "bind/object.h"
#include "bind/values.h"
#include "map/search/components.h"
#include "map/search/nearest.h"
#include "map/search/routes.h"

#include <math.h>

/* Every question takes the graph and the terms first. */
enum { GRAPH = 1, TERMS = 2 };

typedef struct {
  lua_State *L;
  bw_heap *heap;
  const bw_graph *graph;
  bw_search search;
  const bw_column *weight_column;
  double *weights; /* by value id */
} question;

/* By id, whether it is in the list on top of the stack. */
static const bool *read_set(const question *asked, uint32_t most) {
  bool *set = BW_NEW(asked->heap, bool, (size_t)most + 1);
  for (size_t i = 0, count = lua_rawlen(asked->L, -1); i < count; i++) {
    set[bw_size_item(asked->L, -1, i, 0, most)] = true;
  }
  return set;
}

/* The column that the table on top of the stack names. */
static const bw_column *read_column(const question *asked) {
  const bw_table *table = &asked->graph->connections;
  return &table->columns[bw_integer_field(asked->L, -1, "column", 1, table->column_count)];
}

static void read_scope(question *asked) {
  lua_State *L = asked->L;
  bw_scope *scope = &asked->search.scope;
  if (lua_getfield(L, TERMS, "via") == LUA_TTABLE) {
    scope->via_count = lua_rawlen(L, -1);
    bw_via *via = BW_NEW(asked->heap, bw_via, scope->via_count);
    for (size_t i = 0; i < scope->via_count; i++, lua_pop(L, 1)) {
      bw_enter_item(L, -1, i);
      via[i].column = read_column(asked);
      via[i].chosen = read_set(asked, via[i].column->values->count);
    }
    scope->via = via;
  }
  if (lua_getfield(L, TERMS, "avoid") == LUA_TTABLE) {
    scope->avoided = read_set(asked, asked->graph->names->count);
  }
}

static bool cost_by_weight(void *context, uint32_t connection, double *cost) {
  const question *asked = context;
  *cost = asked->weights[asked->weight_column->cells[connection]];
  return *cost >= 0;
}

static bool cost_by_function(void *context, uint32_t connection, double *cost) {
  lua_State *L = ((const question *)context)->L;
  lua_getfield(L, TERMS, "cost");
  lua_pushinteger(L, connection);
  lua_call(L, 1, 1);
  *cost = lua_isnumber(L, -1) ? lua_tonumber(L, -1) : -1;
  lua_pop(L, 1);
  return *cost >= 0;
}

static void read_costs(question *asked) {
  lua_State *L = asked->L;
  asked->search.context = asked;
  if (lua_getfield(L, TERMS, "cost") == LUA_TFUNCTION) {
    asked->search.cost = cost_by_function;
  } else if (lua_getfield(L, TERMS, "weights") == LUA_TTABLE) {
    asked->search.cost = cost_by_weight;
    asked->weight_column = read_column(asked);
    uint32_t value_count = asked->weight_column->values->count;
    asked->weights = BW_NEW(asked->heap, double, (size_t)value_count + 1);
    for (uint32_t value = 0; value <= value_count; value++) {
      asked->weights[value] = lua_rawgeti(L, -1, value) == LUA_TNUMBER ? lua_tonumber(L, -1) : -1;
      lua_pop(L, 1);
    }
  }
}

static void read_terms(lua_State *L, question *asked) {
  luaL_checktype(L, TERMS, LUA_TTABLE);
  asked->L = L;
  asked->heap = bw_scratch(L);
  int top = lua_gettop(L);
  read_scope(asked);
  read_costs(asked);
  lua_settop(L, top);
}

static uint32_t check_space(lua_State *L, int index, const bw_graph *graph) {
  return (uint32_t)bw_check_range(L, index, 1, graph->names->count);
}

static int search_path(lua_State *L) {
  question asked = {.graph = bw_check_graph(L, GRAPH), .search.within = HUGE_VAL};
  asked.search.start = check_space(L, 3, asked.graph);
  asked.search.goal = check_space(L, 4, asked.graph);
  read_terms(L, &asked);
  bw_routes routes = bw_routes_find(asked.heap, asked.graph, &asked.search);
  if (routes.reached[routes.reached_count - 1] != asked.search.goal) {
    return 0;
  }

  bw_arrival end = routes.arrivals[asked.search.goal];
  lua_createtable(L, (int)end.steps, 0);
  for (bw_arrival at = end; at.connection; at = routes.arrivals[asked.graph->from[at.connection]]) {
    lua_pushinteger(L, at.connection);
    lua_rawseti(L, -2, at.steps);
  }
  bw_push_number(L, end.cost);
  return 2;
}

static int search_near(lua_State *L) {
  question asked = {.graph = bw_check_graph(L, GRAPH)};
  asked.search.start = check_space(L, 3, asked.graph);
  asked.search.within = luaL_checknumber(L, 4);
  read_terms(L, &asked);
  bw_routes routes = bw_routes_find(asked.heap, asked.graph, &asked.search);
  lua_createtable(L, (int)routes.reached_count - 1, 0);
  for (uint32_t i = 1; i < routes.reached_count; i++) {
    lua_createtable(L, 0, 2);
    bw_set_span(L, "name", bw_graph_name(asked.graph, routes.reached[i]));
    bw_push_number(L, routes.arrivals[routes.reached[i]].cost);
    lua_setfield(L, -2, "cost");
    lua_rawseti(L, -2, i);
  }
  return 1;
}

static int search_components(lua_State *L) {
  question asked = {.graph = bw_check_graph(L, GRAPH)};
  read_terms(L, &asked);
  bw_components components = bw_components_find(asked.heap, asked.graph, &asked.search.scope);
  uint32_t *sizes = BW_NEW(asked.heap, uint32_t, (size_t)components.count + 1);
  lua_createtable(L, (int)components.count, 0);
  for (uint32_t space = 1; space <= asked.graph->names->count; space++) {
    uint32_t component = components.of_space[space];
    if (component == 0) {
      continue;
    }
    if (sizes[component] == 0) {
      lua_newtable(L);
      lua_rawseti(L, -2, component);
    }
    lua_rawgeti(L, -1, component);
    bw_push_span(L, bw_graph_name(asked.graph, space));
    lua_rawseti(L, -2, ++sizes[component]);
    lua_pop(L, 1);
  }
  return 1;
}

static int search_count_components(lua_State *L) {
  question asked = {.graph = bw_check_graph(L, GRAPH)};
  read_terms(L, &asked);
  lua_pushinteger(L, bw_components_find(asked.heap, asked.graph, &asked.search.scope).count);
  return 1;
}

static int search_links(lua_State *L) {
  question asked = {.graph = bw_check_graph(L, GRAPH)};
  read_terms(L, &asked);
  const bw_graph *graph = asked.graph;
  const bw_scope *scope = &asked.search.scope;
  lua_newtable(L);
  lua_Integer count = 0;
  for (uint32_t connection = 1; connection <= graph->listed_count; connection++) {
    if (!bw_scope_chooses(scope, connection)) {
      continue;
    }
    if (!bw_graph_leads_link(graph, connection) &&
        bw_scope_chooses(scope, graph->reverse[connection])) {
      continue;
    }
    lua_pushinteger(L, connection);
    lua_rawseti(L, -2, ++count);
  }
  return 1;
}

static int search_nearest(lua_State *L) {
  const bw_graph *graph = bw_check_graph(L, GRAPH);
  bw_span word = bw_check_span(L, 2);
  uint32_t space = bw_nearest_space(bw_scratch(L), graph, word);
  if (space == 0) {
    return 0;
  }
  bw_push_span(L, bw_graph_name(graph, space));
  return 1;
}

static const luaL_Reg functions[] = {
    {"path", search_path},
    {"near", search_near},
    {"components", search_components},
    {"count_components", search_count_components},
    {"links", search_links},
    {"nearest", search_nearest},
    {NULL, NULL},
};

int bw_open_search(lua_State *L) {
  luaL_newlib(L, functions);
  return 1;
}
