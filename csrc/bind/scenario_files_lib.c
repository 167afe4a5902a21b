/* core.scenario_files: the parsers of .catanboard and .catanqtys. */
#include "base/text.h"
#include "bind/object.h"
#include "bind/values.h"
#include "board/layout.h"
#include "board/quantities.h"

static void push_symbol(lua_State *L, const bw_symbol *symbol, bw_names terrains) {
  char character = (char)symbol->character;
  lua_createtable(L, 0, 6);
  bw_set_integer(L, "row", symbol->cell.row);
  bw_set_integer(L, "col", symbol->cell.col);
  bw_set_integer(L, "line", symbol->place.line);
  bw_set_integer(L, "column", symbol->place.column);
  bw_set_span(L, "symbol", (bw_span){&character, 1});
  if (symbol->kind == BW_FIXED_TILE) {
    bw_set_span(L, "terrain", terrains.names[symbol->value]);
  } else if (symbol->kind == BW_HARBOR) {
    bw_set_span(L, "facing", bw_span_of(bw_direction_name(symbol->value)));
  }
}

static void push_symbols(lua_State *L, const bw_layout *layout, bool harbors, bw_names terrains) {
  lua_newtable(L);
  lua_Integer count = 0;
  for (size_t i = 0; i < layout->count; i++) {
    if ((layout->symbols[i].kind == BW_HARBOR) == harbors) {
      push_symbol(L, &layout->symbols[i], terrains);
      lua_rawseti(L, -2, ++count);
    }
  }
}

static bw_span check_utf8(lua_State *L, int index) {
  bw_span text = bw_check_span(L, index);
  luaL_argcheck(L, bw_text_valid_length(text) == text.length, index, "must be UTF-8");
  return text;
}

static int parse_layout(lua_State *L) {
  bw_span text = check_utf8(L, 1);
  bw_problems problems = {.heap = bw_scratch(L)};
  bw_layout layout;
  if (!bw_layout_parse(text, &layout, &problems)) {
    return bw_return_problems(L, &problems);
  }
  bw_names terrains = bw_terrain_names(problems.heap, (bw_names){0});
  lua_createtable(L, 0, 3);
  if (layout.tops != BW_UNSTATED_TOPS) {
    bw_set_span(L, "tops", bw_span_of(layout.tops == BW_POINTED_TOPS ? "pointed" : "flat"));
  }
  push_symbols(L, &layout, false, terrains);
  lua_setfield(L, -2, "tiles");
  push_symbols(L, &layout, true, terrains);
  lua_setfield(L, -2, "harbors");
  bw_push_problems(L, &problems);
  return 2;
}

static void push_quantity_list(lua_State *L, const bw_quantity_list *list) {
  lua_createtable(L, (int)list->count, 1);
  bw_set_integer(L, "line", list->line);
  for (size_t i = 0; i < list->count; i++) {
    const bw_quantity *item = &list->items[i];
    lua_createtable(L, 0, 3);
    if (item->roll != 0) {
      bw_set_integer(L, "piece", item->roll);
    } else {
      bw_set_span(L, "piece", item->name);
    }
    bw_set_integer(L, "count", item->count);
    bw_set_integer(L, "line", item->line);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
}

static int parse_quantities(lua_State *L) {
  bw_span text = check_utf8(L, 1);
  bw_problems problems = {.heap = bw_scratch(L)};
  bw_quantities quantities;
  if (!bw_quantities_parse(text, &quantities, &problems)) {
    return bw_return_problems(L, &problems);
  }
  lua_createtable(L, 0, BW_PIECE_KINDS);
  for (int kind = 0; kind < BW_PIECE_KINDS; kind++) {
    push_quantity_list(L, &quantities.lists[kind]);
    lua_setfield(L, -2, quantities.lists[kind].key);
  }
  bw_push_problems(L, &problems);
  return 2;
}

static const luaL_Reg FUNCTIONS[] = {
    {"layout", parse_layout},
    {"quantities", parse_quantities},
    {NULL, NULL},
};

int bw_open_scenario_files(lua_State *L) {
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
