// Marks that are too close push each other away; any still stuck move to the nearest free place.
#include "map/layout/nudge.h"

#include "map/layout/finder.h"
#include "map/layout/spread.h"

enum { ROUNDS = 120, MOST_PUSHERS = 24 };

// The shortest way from the spine of `b` to the spine of `a`.
static bw_point separation(bw_mark a, bw_mark b) {
  bw_point way = bw_point_subtract(a.centre, b.centre);
  way.x -= bw_clamp(way.x, -a.stretch - b.stretch, a.stretch + b.stretch);
  return way;
}

static int64_t lack_of_room(bw_mark a, bw_mark b, int64_t gap) {
  return a.radius + b.radius + gap - bw_length(separation(a, b));
}

// `turn` chooses a direction for marks that lie exactly on each other.
static bool push_apart(bw_mark *a, bw_mark *b, int64_t gap, uint32_t turn) {
  int64_t lack = lack_of_room(*a, *b, gap);
  if (lack <= 0) {
    return false;
  }
  bw_point way = separation(*a, *b);
  if (way.x == 0 && way.y == 0) {
    way = bw_turn((bw_point){BW_PIXEL, 0}, turn);
  }
  bw_point push = bw_point_scale(way, lack / 2 + BW_PIXEL / 4, bw_length(way));
  a->centre = bw_point_add(a->centre, push);
  b->centre = bw_point_subtract(b->centre, push);
  return true;
}

static bool push_all(bw_finder *finder, bw_mark *marks, uint32_t count, int64_t gap) {
  bool moved = false;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t near[MOST_PUSHERS];
    bw_box reach = bw_box_grow(bw_mark_box(marks[i]), gap);
    uint32_t found = bw_finder_find(finder, reach, near, MOST_PUSHERS);
    for (uint32_t j = 0; j < found; j++) {
      if (near[j] != i && push_apart(&marks[i], &marks[near[j]], gap, i * 25 + near[j] * 7)) {
        bw_finder_put(finder, i, bw_mark_box(marks[i]));
        bw_finder_put(finder, near[j], bw_mark_box(marks[near[j]]));
        moved = true;
      }
    }
  }
  return moved;
}

static bool has_room(const bw_finder *placed, const bw_mark *marks, bw_mark mark, int64_t gap) {
  uint32_t near[MOST_PUSHERS];
  uint32_t found = bw_finder_find(placed, bw_box_grow(bw_mark_box(mark), gap), near, MOST_PUSHERS);
  for (uint32_t i = 0; i < found; i++) {
    if (lack_of_room(mark, marks[near[i]], gap) > 0) {
      return false;
    }
  }
  return found < MOST_PUSHERS;
}

// Follows a spiral outwards. It ends, because the placed marks cover only so much of the plane.
static bw_point free_place(const bw_finder *placed, const bw_mark *marks, uint32_t index,
                           int64_t gap) {
  enum { GOLDEN_TURN = 25 };
  bw_mark trial = marks[index];
  int64_t stride = (2 * trial.radius + gap) / 8 + BW_PIXEL;
  for (uint32_t step = 1; !has_room(placed, marks, trial, gap); step++) {
    bw_point away = bw_turn((bw_point){stride * step, 0}, index + step * GOLDEN_TURN);
    trial.centre = bw_point_add(marks[index].centre, away);
  }
  return trial.centre;
}

// A push reaches only the next mark, so the rounds that a crowd needs grow with its size.
static bool has_large_crowd(bw_heap *heap, const bw_mark *marks, uint32_t count, int64_t gap) {
  enum { CROWD = 8, MOST_CROWDED = 100 };
  const bw_finder *finder = bw_finder_of_marks(heap, marks, count);
  uint32_t crowded = 0;
  for (uint32_t i = 0; i < count && crowded <= MOST_CROWDED; i++) {
    uint32_t near[CROWD];
    bw_box reach = bw_box_grow(bw_mark_box(marks[i]), gap);
    crowded += bw_finder_find(finder, reach, near, CROWD) == CROWD;
  }
  return crowded > MOST_CROWDED;
}

void bw_nudge(bw_heap *heap, bw_mark *marks, uint32_t count, int64_t gap) {
  if (has_large_crowd(heap, marks, count, gap)) {
    bw_spread(heap, marks, count, gap);
  }
  bw_finder *finder = bw_finder_of_marks(heap, marks, count);
  for (int round = 0; round < ROUNDS; round++) {
    if (!push_all(finder, marks, count, gap)) {
      return;
    }
  }
  bw_finder *placed = bw_finder_new(heap, count);
  for (uint32_t i = 0; i < count; i++) {
    marks[i].centre = free_place(placed, marks, i, gap);
    bw_finder_put(placed, i, bw_mark_box(marks[i]));
  }
}
