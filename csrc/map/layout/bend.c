// Tries ever deeper bends to either side, and keeps the one that grazes other marks least.
#include "map/layout/bend.h"

enum {
  PIECES = 8,
  DEPTHS = 10,
  MOST_OBSTACLES = 96, // among more, one bend is as bad as another
  LONGEST = 1500 * BW_PIXEL,
  DEEPEST = 60 * BW_PIXEL,
};

typedef struct {
  bw_point from, along;
  int64_t length, clearance;
  bw_mark obstacles[MOST_OBSTACLES];
  uint32_t obstacle_count;
} passage;

static bw_point point_on(const passage *way, int64_t bend, int64_t piece) {
  bw_point right = {-way->along.y, way->along.x};
  bw_point straight = bw_point_add(way->from, bw_point_scale(way->along, piece, PIECES));
  int64_t offset = bend * 4 * piece * (PIECES - piece) / ((int64_t)PIECES * PIECES);
  return bw_point_add(straight, bw_point_scale(right, offset, way->length));
}

// A stretched mark counts as three circles: one at its centre and one at each end.
static int64_t intrusion(bw_mark mark, const bw_point *curve, int64_t clearance) {
  bw_box reach = bw_box_grow(bw_mark_box(mark), clearance);
  int64_t deepest = 0;
  for (int piece = 0; piece < PIECES; piece++) {
    if (!bw_boxes_overlap(reach, bw_box_between(curve[piece], curve[piece + 1]))) {
      continue;
    }
    for (int64_t side = -1; side <= 1; side++) {
      bw_point centre = {mark.centre.x + side * mark.stretch, mark.centre.y};
      int64_t distance = bw_distance_to_segment(centre, curve[piece], curve[piece + 1]);
      deepest = bw_most(deepest, mark.radius + clearance - distance);
    }
  }
  return deepest;
}

static int64_t cost_of(const passage *way, int64_t bend) {
  enum { INTRUSION_WEIGHT = 12 };
  bw_point curve[PIECES + 1];
  for (int piece = 0; piece <= PIECES; piece++) {
    curve[piece] = point_on(way, bend, piece);
  }
  int64_t cost = bw_most(bend, -bend);
  for (uint32_t i = 0; i < way->obstacle_count; i++) {
    cost += INTRUSION_WEIGHT * intrusion(way->obstacles[i], curve, way->clearance);
  }
  return cost;
}

int64_t bw_bend(const bw_finder *finder, const bw_mark *marks, bw_join join, int64_t clearance) {
  bw_point to = marks[join.to].centre;
  passage way = {.from = marks[join.from].centre, .clearance = clearance};
  way.along = bw_point_subtract(to, way.from);
  way.length = bw_length(way.along);
  if (way.length == 0 || way.length > LONGEST) {
    return 0;
  }
  int64_t deepest = bw_least(way.length / 4, DEEPEST);
  uint32_t near[MOST_OBSTACLES];
  bw_box reach = bw_box_grow(bw_box_between(way.from, to), deepest + clearance);
  uint32_t found = bw_finder_find(finder, reach, near, MOST_OBSTACLES);
  if (found == MOST_OBSTACLES) {
    return 0;
  }
  for (uint32_t i = 0; i < found; i++) {
    if (near[i] != join.from && near[i] != join.to) {
      way.obstacles[way.obstacle_count++] = marks[near[i]];
    }
  }
  int64_t best = 0;
  int64_t least_cost = cost_of(&way, 0);
  for (int64_t depth = 1; depth <= DEPTHS && deepest * depth / DEPTHS < least_cost; depth++) {
    for (int64_t side = -1; side <= 1; side += 2) {
      int64_t bend = side * deepest * depth / DEPTHS;
      int64_t cost = cost_of(&way, bend);
      if (cost < least_cost) {
        least_cost = cost;
        best = bend;
      }
    }
  }
  return best;
}
