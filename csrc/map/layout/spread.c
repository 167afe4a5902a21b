// Halves the marks again and again, and divides their box so that each half has its area.
#include "map/layout/spread.h"

#include <stdlib.h>

// A mark is given more area than it needs, since boxes are seldom square and labels come later.
enum { AREA_PERCENT = 240 };

typedef struct {
  bw_mark *mark;
  int64_t area;
  int64_t order; // its coordinate across the cut that is being made
} member;

static int compare_members(const void *left, const void *right) {
  const member *a = left;
  const member *b = right;
  if (a->order != b->order) {
    return a->order < b->order ? -1 : 1;
  }
  return (a->mark > b->mark) - (a->mark < b->mark);
}

static int64_t area_of(const member *members, uint32_t count) {
  int64_t area = 0;
  for (uint32_t i = 0; i < count; i++) {
    area += members[i].area;
  }
  return area;
}

// A box round the members that has their area, is as square as may be, and lies within `room`.
static bw_box box_for(const member *members, uint32_t count, bw_box room) {
  bw_box box = bw_box_around(members[0].mark->centre, 0, 0);
  for (uint32_t i = 1; i < count; i++) {
    box = bw_box_union(box, bw_box_around(members[i].mark->centre, 0, 0));
  }
  int64_t area = area_of(members, count);
  box = bw_box_grow(box, bw_root(area / bw_most(count, 1)) / 2);
  int64_t widest = bw_most(room.right - room.left, 1);
  int64_t tallest = bw_most(room.bottom - room.top, 1);
  int64_t height = bw_clamp(bw_root(area), box.bottom - box.top, tallest);
  int64_t width = bw_clamp(area / height + 1, box.right - box.left, widest);
  height = bw_clamp(area / width + 1, box.bottom - box.top, tallest);
  int64_t left = bw_clamp((box.left + box.right - width) / 2, room.left, room.right - width);
  int64_t top = bw_clamp((box.top + box.bottom - height) / 2, room.top, room.bottom - height);
  return (bw_box){left, top, left + width, top + height};
}

// NOLINTNEXTLINE(misc-no-recursion): each call halves the members.
static void spread(member *members, uint32_t count, bw_box room) {
  bw_box box = box_for(members, count, room);
  if (count == 1) {
    members->mark->centre = (bw_point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
    return;
  }
  int64_t width = box.right - box.left;
  int64_t height = box.bottom - box.top;
  bool side_by_side = width >= height;
  for (uint32_t i = 0; i < count; i++) {
    members[i].order = side_by_side ? members[i].mark->centre.x : members[i].mark->centre.y;
  }
  qsort(members, count, sizeof *members, compare_members);
  uint32_t half = count / 2;
  int64_t first_area = area_of(members, half);
  int64_t second_area = area_of(members + half, count - half);
  int64_t cut = (members[half - 1].order + members[half].order) / 2;
  bw_box first = box;
  bw_box second = box;
  if (side_by_side) {
    first.right = second.left =
        bw_clamp(cut, box.left + first_area / height, box.right - second_area / height);
  } else {
    first.bottom = second.top =
        bw_clamp(cut, box.top + first_area / width, box.bottom - second_area / width);
  }
  spread(members, half, first);
  spread(members + half, count - half, second);
}

void bw_spread(bw_heap *heap, bw_mark *marks, uint32_t count, int64_t gap) {
  member *members = BW_NEW(heap, member, count);
  for (uint32_t i = 0; i < count; i++) {
    int64_t height = 2 * marks[i].radius + gap + BW_PIXEL;
    members[i].mark = &marks[i];
    members[i].area = (height + 2 * marks[i].stretch) * height * AREA_PERCENT / 100;
  }
  spread(members, count, bw_box_around((bw_point){0, 0}, BW_PLANE_EXTENT, BW_PLANE_EXTENT));
  bw_free(heap, members);
}
