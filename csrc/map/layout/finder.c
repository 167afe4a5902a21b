// A hashed grid. Each item is listed in the one cell that holds its top left corner.
#include "map/layout/finder.h"

#define CELL (64 * BW_PIXEL)
#define NO_ITEM UINT32_MAX

typedef struct {
  bw_box box;
  bw_point cell;
  uint32_t next;
  bool present;
} entry;

struct bw_finder {
  entry *entries;
  uint32_t *buckets;
  uint32_t mask;
  int64_t widest, tallest;
};

static bw_point cell_at(int64_t x, int64_t y) {
  // Cells are counted from outside the plane, so that division never meets a negative number.
  return (bw_point){(x + 2 * BW_PLANE_EXTENT) / CELL, (y + 2 * BW_PLANE_EXTENT) / CELL};
}

static uint32_t *bucket_of(const bw_finder *finder, bw_point cell) {
  return &finder->buckets[(uint64_t)(cell.x + cell.y * 7919) & finder->mask];
}

bw_finder *bw_finder_new(bw_heap *heap, uint32_t count) {
  uint32_t size = 64;
  while (size < 4 * count) {
    size *= 2;
  }
  bw_finder *finder = BW_NEW(heap, bw_finder, 1);
  finder->entries = BW_NEW(heap, entry, count);
  finder->buckets = BW_NEW(heap, uint32_t, size);
  finder->mask = size - 1;
  for (uint32_t i = 0; i < size; i++) {
    finder->buckets[i] = NO_ITEM;
  }
  return finder;
}

bw_finder *bw_finder_of_marks(bw_heap *heap, const bw_mark *marks, uint32_t count) {
  bw_finder *finder = bw_finder_new(heap, count);
  for (uint32_t i = 0; i < count; i++) {
    bw_finder_put(finder, i, bw_mark_box(marks[i]));
  }
  return finder;
}

void bw_finder_remove(bw_finder *finder, uint32_t item) {
  entry *leaving = &finder->entries[item];
  if (!leaving->present) {
    return;
  }
  uint32_t *link = bucket_of(finder, leaving->cell);
  while (*link != item) {
    link = &finder->entries[*link].next;
  }
  *link = leaving->next;
  leaving->present = false;
}

void bw_finder_put(bw_finder *finder, uint32_t item, bw_box box) {
  bw_finder_remove(finder, item);
  bw_point cell = cell_at(box.left, box.top);
  uint32_t *bucket = bucket_of(finder, cell);
  finder->entries[item] = (entry){box, cell, *bucket, true};
  *bucket = item;
  finder->widest = bw_most(finder->widest, box.right - box.left);
  finder->tallest = bw_most(finder->tallest, box.bottom - box.top);
}

uint32_t bw_finder_find(const bw_finder *finder, bw_box box, uint32_t *found, uint32_t limit) {
  bw_point first = cell_at(box.left - finder->widest, box.top - finder->tallest);
  bw_point last = cell_at(box.right, box.bottom);
  uint32_t count = 0;
  for (bw_point cell = first; cell.y <= last.y; cell.y++) {
    for (cell.x = first.x; cell.x <= last.x; cell.x++) {
      for (uint32_t item = *bucket_of(finder, cell); item != NO_ITEM;) {
        const entry *listed = &finder->entries[item];
        if (listed->cell.x == cell.x && listed->cell.y == cell.y &&
            bw_boxes_overlap(listed->box, box)) {
          found[count++] = item;
        }
        if (count == limit) {
          return count;
        }
        item = listed->next;
      }
    }
  }
  return count;
}
