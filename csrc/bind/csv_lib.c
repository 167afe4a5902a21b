/* core.csv: rows of fields from text, and fields back to text. */
#include "bind/csv_lib.h"

#include "base/csv_write.h"
#include "bind/fields.h"
#include "bind/module.h"
#include "bind/object.h"
#include "bind/values.h"

/* The value at `index` is a separator or nil; `argument` is blamed if not. */
static char to_separator(lua_State *L, int index, int argument) {
  if (lua_isnoneornil(L, index)) {
    return ',';
  }
  size_t length = 0;
  const char *text = lua_type(L, index) == LUA_TSTRING ? lua_tolstring(L, index, &length) : "";
  luaL_argcheck(L, length == 1 && (unsigned char)*text < 0x80 && !strchr("\"\r\n#/", *text),
                argument, "not a separator");
  return *text;
}

bw_csv_dialect bw_check_dialect(lua_State *L, int index) {
  bw_csv_dialect dialect = {.separator = ',', .comments = true};
  if (lua_isnoneornil(L, index)) {
    return dialect;
  }
  luaL_checktype(L, index, LUA_TTABLE);
  lua_getfield(L, index, "separator");
  dialect.separator = to_separator(L, -1, index);
  if (lua_getfield(L, index, "comments") != LUA_TNIL) {
    dialect.comments = lua_toboolean(L, -1);
  }
  lua_getfield(L, index, "first_line");
  dialect.first_line = (uint32_t)lua_tointeger(L, -1);
  lua_pop(L, 3);
  return dialect;
}

void bw_push_comments(lua_State *L, const bw_csv *csv) {
  lua_createtable(L, 0, 2);
  bw_set_integer(L, "count", csv->comment_count);
  bw_set_unless_zero(L, "doubtful_line", csv->doubtful_line);
}

static void push_row(lua_State *L, const bw_csv *csv) {
  lua_createtable(L, (int)csv->field_count, 1);
  for (size_t i = 0; i < csv->field_count; i++) {
    bw_push_span(L, csv->fields[i].text);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
  bw_set_integer(L, "line", csv->row_line);
}

/* As positions for string.sub. */
static void set_extent(lua_State *L, size_t start, size_t end) {
  bw_set_integer(L, "first", (lua_Integer)start + 1);
  bw_set_integer(L, "last", (lua_Integer)end);
}

static void push_located_row(lua_State *L, const bw_csv *csv) {
  push_row(L, csv);
  set_extent(L, csv->row_start, csv->position);
  lua_createtable(L, (int)csv->field_count, 0);
  for (size_t i = 0; i < csv->field_count; i++) {
    lua_createtable(L, 0, 3);
    set_extent(L, csv->fields[i].start, csv->fields[i].end);
    bw_set_boolean(L, "quoted", csv->fields[i].quoted);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
  lua_setfield(L, -2, "spans");
}

static int csv_rows(lua_State *L) {
  bw_span text = bw_check_span(L, 1);
  bw_csv_dialect dialect = bw_check_dialect(L, 2);
  lua_Integer limit = luaL_optinteger(L, 3, LUA_MAXINTEGER);
  bw_problems problems = {.heap = bw_scratch(L)};
  bw_csv csv;
  bw_csv_open(&csv, problems.heap, text, dialect, &problems);
  lua_newtable(L);
  for (lua_Integer count = 0; count < limit && bw_csv_next(&csv);) {
    push_row(L, &csv);
    lua_rawseti(L, -2, ++count);
  }
  bw_push_problems(L, &problems);
  bw_push_comments(L, &csv);
  return 3;
}

static int csv_locate(lua_State *L) {
  bw_span text = bw_check_span(L, 1);
  bw_csv_dialect dialect = bw_check_dialect(L, 2);
  luaL_checktype(L, 3, LUA_TTABLE);
  bw_problems ignored = {.heap = bw_scratch(L)};
  bw_csv csv;
  bw_csv_open(&csv, ignored.heap, text, dialect, &ignored);
  lua_newtable(L);
  while (bw_csv_next(&csv)) {
    if (bw_flag_item(L, 3, csv.row_line - 1)) {
      push_located_row(L, &csv);
      lua_rawseti(L, -2, csv.row_line);
    }
  }
  return 1;
}

static int csv_field(lua_State *L) {
  bw_span text = bw_check_span(L, 1);
  char separator = to_separator(L, 2, 2);
  bw_buffer out = {.heap = bw_scratch(L)};
  bw_csv_write_field(&out, text, separator);
  bw_push_buffer(L, &out);
  return 1;
}

static const luaL_Reg functions[] = {
    {"rows", csv_rows},
    {"locate", csv_locate},
    {"field", csv_field},
    {NULL, NULL},
};

int bw_open_csv(lua_State *L) {
  luaL_newlib(L, functions);
  return 1;
}
