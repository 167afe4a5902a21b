// Lengths, crossings and turns in whole numbers.
#include "map/layout/plane.h"

#include <math.h>

int64_t bw_root(int64_t value) {
  // The floating-point root is only a first guess: the loops make the answer exact.
  int64_t root = (int64_t)sqrt((double)value);
  while (root * root > value) {
    root--;
  }
  while ((root + 1) * (root + 1) <= value) {
    root++;
  }
  return root;
}

static int64_t dot(bw_point a, bw_point b) {
  return a.x * b.x + a.y * b.y;
}

static int64_t cross(bw_point a, bw_point b) {
  return a.x * b.y - a.y * b.x;
}

int64_t bw_length(bw_point vector) {
  return bw_root(dot(vector, vector));
}

int64_t bw_distance(bw_point a, bw_point b) {
  return bw_length(bw_point_subtract(a, b));
}

int64_t bw_distance_to_segment(bw_point point, bw_point from, bw_point to) {
  bw_point along = bw_point_subtract(to, from);
  bw_point offset = bw_point_subtract(point, from);
  int64_t progress = dot(offset, along);
  if (progress <= 0) {
    return bw_length(offset);
  }
  if (progress >= dot(along, along)) {
    return bw_distance(point, to);
  }
  int64_t area = cross(along, offset);
  return bw_most(area, -area) / bw_length(along);
}

static bool separates(bw_point from, bw_point to, bw_point a, bw_point b) {
  bw_point along = bw_point_subtract(to, from);
  int64_t side_a = cross(along, bw_point_subtract(a, from));
  int64_t side_b = cross(along, bw_point_subtract(b, from));
  return (side_a < 0 && side_b > 0) || (side_a > 0 && side_b < 0);
}

bool bw_segments_cross(bw_point a, bw_point b, bw_point c, bw_point d) {
  return separates(a, b, c, d) && separates(c, d, a, b);
}

bw_box bw_bounds(const bw_point *points, uint32_t count) {
  bw_box bounds = bw_box_around(points[0], 0, 0);
  for (uint32_t i = 1; i < count; i++) {
    bounds = bw_box_union(bounds, bw_box_around(points[i], 0, 0));
  }
  return bounds;
}

bw_point bw_turn(bw_point vector, uint32_t steps) {
  enum { QUARTER = BW_FULL_TURN / 4, ONE = 4096 };
  static const int64_t sines[QUARTER + 1] = {0,    401,  799,  1189, 1567, 1931, 2276, 2598, 2896,
                                             3166, 3406, 3612, 3784, 3920, 4017, 4076, ONE};
  for (steps %= BW_FULL_TURN; steps >= QUARTER; steps -= QUARTER) {
    vector = (bw_point){-vector.y, vector.x};
  }
  int64_t sine = sines[steps];
  int64_t cosine = sines[QUARTER - steps];
  return (bw_point){(vector.x * cosine - vector.y * sine) / ONE,
                    (vector.x * sine + vector.y * cosine) / ONE};
}
