// boardwright.core.layout: the geometry of map pictures. Lua counts pixels, and C sixteenths.
#include <math.h>

#include "base/limits.h"
#include "bind/fields.h"
#include "bind/module.h"
#include "bind/object.h"
#include "bind/values.h"
#include "map/layout/bend.h"
#include "map/layout/labels.h"
#include "map/layout/layout.h"
#include "map/layout/nudge.h"

enum {
  MOST_MARKS = BW_LAYOUT_MAX_SPACES + 2 * BW_LAYOUT_MAX_JOINS,
  MOST_STROKES = 16 * BW_LAYOUT_MAX_JOINS,
  LARGEST_MARK = 1000,
  FARTHEST = BW_PLANE_EXTENT / BW_PIXEL / 2,
  FARTHEST_PINNED = BW_LAYOUT_MAX_PINNED_COORDINATE / BW_PIXEL,
};

static uint32_t check_list(lua_State *L, int index, uint32_t most) {
  luaL_checktype(L, index, LUA_TTABLE);
  luaL_argcheck(L, lua_rawlen(L, index) <= most, index, "the list is too long");
  return (uint32_t)lua_rawlen(L, index);
}

// A field of the table on top of the stack.
static int64_t pixel_field(lua_State *L, const char *key, int least, int most) {
  return (int64_t)floor(bw_number_field(L, -1, key, least, most) * BW_PIXEL + 0.5);
}

static bw_point point_fields(lua_State *L, const char *x, const char *y, int farthest) {
  return (bw_point){pixel_field(L, x, -farthest, farthest), pixel_field(L, y, -farthest, farthest)};
}

static bw_mark *read_marks(lua_State *L, bw_heap *heap, int list, uint32_t count) {
  bw_mark *marks = BW_NEW(heap, bw_mark, count);
  for (uint32_t i = 0; i < count; i++) {
    bw_enter_item(L, list, i);
    marks[i].centre = point_fields(L, "x", "y", FARTHEST);
    marks[i].radius = pixel_field(L, "radius", 0, LARGEST_MARK);
    marks[i].stretch = pixel_field(L, "stretch", 0, LARGEST_MARK);
    lua_pop(L, 1);
  }
  return marks;
}

static bw_join *read_joins(lua_State *L, bw_heap *heap, int list, uint32_t count, uint32_t spaces) {
  bw_join *joins = BW_NEW(heap, bw_join, count);
  for (uint32_t i = 0; i < count; i++) {
    bw_enter_item(L, list, i);
    joins[i].from = (uint32_t)bw_integer_field(L, -1, "from", 1, spaces) - 1;
    joins[i].to = (uint32_t)bw_integer_field(L, -1, "to", 1, spaces) - 1;
    lua_pop(L, 1);
  }
  return joins;
}

static void push_pixels(lua_State *L, int64_t length) {
  lua_pushnumber(L, (double)length / BW_PIXEL);
}

static void push_point(lua_State *L, bw_point point) {
  lua_createtable(L, 0, 2);
  push_pixels(L, point.x);
  lua_setfield(L, -2, "x");
  push_pixels(L, point.y);
  lua_setfield(L, -2, "y");
}

static int layout_place(lua_State *L) {
  bw_layout layout = {.space_count = check_list(L, 1, BW_LAYOUT_MAX_SPACES),
                      .join_count = check_list(L, 2, BW_LAYOUT_MAX_JOINS)};
  uint64_t seed = (uint64_t)bw_check_range(L, 3, 0, BW_MAX_EXACT_INTEGER);
  bw_heap *heap = bw_scratch(L);
  bool *pinned = BW_NEW(heap, bool, layout.space_count);
  layout.pinned = pinned;
  layout.points = BW_NEW(heap, bw_point, layout.space_count);
  layout.joins = read_joins(L, heap, 2, layout.join_count, layout.space_count);
  for (uint32_t i = 0; i < layout.space_count; i++) {
    bw_enter_item(L, 1, i);
    layout.points[i] = point_fields(L, "x", "y", FARTHEST_PINNED);
    pinned[i] = bw_flag_field(L, -1, "x");
    lua_pop(L, 1);
  }
  bw_lay_out(heap, &layout, seed);
  lua_createtable(L, (int)layout.space_count, 0);
  for (uint32_t i = 0; i < layout.space_count; i++) {
    push_point(L, layout.points[i]);
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}

static int layout_nudge(lua_State *L) {
  uint32_t count = check_list(L, 1, BW_LAYOUT_MAX_SPACES);
  int64_t gap = bw_check_range(L, 2, 0, LARGEST_MARK) * BW_PIXEL;
  bw_heap *heap = bw_scratch(L);
  bw_mark *marks = read_marks(L, heap, 1, count);
  bw_nudge(heap, marks, count, gap);
  lua_createtable(L, (int)count, 0);
  for (uint32_t i = 0; i < count; i++) {
    push_point(L, marks[i].centre);
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}

static int layout_bends(lua_State *L) {
  uint32_t mark_count = check_list(L, 1, BW_LAYOUT_MAX_SPACES);
  uint32_t join_count = check_list(L, 2, BW_LAYOUT_MAX_JOINS);
  int64_t clearance = bw_check_range(L, 3, 0, LARGEST_MARK) * BW_PIXEL;
  bw_heap *heap = bw_scratch(L);
  const bw_mark *marks = read_marks(L, heap, 1, mark_count);
  const bw_join *joins = read_joins(L, heap, 2, join_count, mark_count);
  const bw_finder *finder = bw_finder_of_marks(heap, marks, mark_count);
  lua_createtable(L, (int)join_count, 0);
  for (uint32_t i = 0; i < join_count; i++) {
    push_pixels(L, bw_bend(finder, marks, joins[i], clearance));
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}

static bw_ink read_ink(lua_State *L, bw_heap *heap, int list, uint32_t count) {
  enum { HEAVIEST = 1000 };
  bw_stroke *strokes = BW_NEW(heap, bw_stroke, count);
  for (uint32_t i = 0; i < count; i++) {
    bw_enter_item(L, list, i);
    strokes[i].from = point_fields(L, "x1", "y1", FARTHEST);
    strokes[i].to = point_fields(L, "x2", "y2", FARTHEST);
    strokes[i].weight = (uint32_t)bw_number_field(L, -1, "weight", 0, HEAVIEST);
    lua_pop(L, 1);
  }
  return bw_ink_new(heap, strokes, count);
}

static void push_label(lua_State *L, const bw_label *label) {
  if (label->fit == BW_LABEL_NO_ROOM) {
    lua_pushboolean(L, false);
    return;
  }
  push_point(L, (bw_point){label->box.left, label->box.top});
  bw_set_boolean(L, "away", label->fit == BW_LABEL_AWAY);
}

static int layout_labels(lua_State *L) {
  uint32_t count = check_list(L, 1, MOST_MARKS);
  uint32_t stroke_count = check_list(L, 2, MOST_STROKES);
  bw_heap *heap = bw_scratch(L);
  const bw_mark *marks = read_marks(L, heap, 1, count);
  bw_ink ink = read_ink(L, heap, 2, stroke_count);
  bw_label *labels = BW_NEW(heap, bw_label, count);
  for (uint32_t i = 0; i < count; i++) {
    bw_enter_item(L, 1, i);
    labels[i].width = pixel_field(L, "label_width", 0, 2 * LARGEST_MARK);
    labels[i].height = pixel_field(L, "label_height", 0, 2 * LARGEST_MARK);
    lua_pop(L, 1);
  }
  bw_place_labels(heap, marks, labels, count, &ink);
  lua_createtable(L, (int)count, 0);
  for (uint32_t i = 0; i < count; i++) {
    push_label(L, &labels[i]);
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}

int bw_open_layout(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"place", layout_place},
      {"nudge", layout_nudge},
      {"bends", layout_bends},
      {"labels", layout_labels},
      {NULL, NULL},
  };
  luaL_newlib(L, functions);
  bw_set_integer(L, "most_spaces", BW_LAYOUT_MAX_SPACES);
  bw_set_integer(L, "most_links", BW_LAYOUT_MAX_JOINS);
  bw_set_integer(L, "farthest", FARTHEST);
  return 1;
}
