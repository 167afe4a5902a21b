// Plane geometry in whole numbers, so that a layout is the same on every machine.
#ifndef BW_MAP_LAYOUT_PLANE_H
#define BW_MAP_LAYOUT_PLANE_H

#include <stdbool.h>
#include <stdint.h>

// Pictures are measured in sixteenths of a pixel.
#define BW_PIXEL ((int64_t)16)

// Coordinates stay within this of the origin, which leaves their products room in 64 bits.
#define BW_PLANE_EXTENT ((int64_t)1 << 29)

typedef struct {
  int64_t x, y;
} bw_point;

typedef struct {
  int64_t left, top, right, bottom;
} bw_box;

// The room that a space takes: a circle, drawn out sideways by `stretch` each way to hold a name.
typedef struct {
  bw_point centre;
  int64_t radius, stretch;
} bw_mark;

// Two spaces, by index, that are joined in either direction.
typedef struct {
  uint32_t from, to;
} bw_join;

static inline int64_t bw_least(int64_t a, int64_t b) {
  return a < b ? a : b;
}

static inline int64_t bw_most(int64_t a, int64_t b) {
  return a > b ? a : b;
}

static inline int64_t bw_clamp(int64_t value, int64_t low, int64_t high) {
  return bw_least(bw_most(value, low), high);
}

static inline bw_point bw_point_add(bw_point a, bw_point b) {
  return (bw_point){a.x + b.x, a.y + b.y};
}

static inline bw_point bw_point_subtract(bw_point a, bw_point b) {
  return (bw_point){a.x - b.x, a.y - b.y};
}

static inline bw_point bw_point_scale(bw_point point, int64_t numerator, int64_t denominator) {
  return (bw_point){point.x * numerator / denominator, point.y * numerator / denominator};
}

static inline bw_box bw_box_around(bw_point centre, int64_t half_width, int64_t half_height) {
  return (bw_box){centre.x - half_width, centre.y - half_height, centre.x + half_width,
                  centre.y + half_height};
}

static inline bw_box bw_box_between(bw_point a, bw_point b) {
  return (bw_box){bw_least(a.x, b.x), bw_least(a.y, b.y), bw_most(a.x, b.x), bw_most(a.y, b.y)};
}

static inline bw_box bw_box_grow(bw_box box, int64_t margin) {
  return (bw_box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

static inline bw_box bw_box_union(bw_box a, bw_box b) {
  return (bw_box){bw_least(a.left, b.left), bw_least(a.top, b.top), bw_most(a.right, b.right),
                  bw_most(a.bottom, b.bottom)};
}

// Boxes that only touch do not overlap.
static inline bool bw_boxes_overlap(bw_box a, bw_box b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline bw_box bw_mark_box(bw_mark mark) {
  return bw_box_around(mark.centre, mark.radius + mark.stretch, mark.radius);
}

// The square root, rounded down.
int64_t bw_root(int64_t value);
int64_t bw_length(bw_point vector);
int64_t bw_distance(bw_point a, bw_point b);
int64_t bw_distance_to_segment(bw_point point, bw_point from, bw_point to);

// Whether each segment has its ends on opposite sides of the other. A shared end is no crossing.
bool bw_segments_cross(bw_point a, bw_point b, bw_point c, bw_point d);

// The box around `count` points, of which there is at least one.
bw_box bw_bounds(const bw_point *points, uint32_t count);

// Turns a vector by `steps` of BW_FULL_TURN, clockwise in a picture whose y grows downwards.
#define BW_FULL_TURN 64u
bw_point bw_turn(bw_point vector, uint32_t steps);

#endif
