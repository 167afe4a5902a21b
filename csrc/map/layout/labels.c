// Labels bargain for places around their spaces. Sharing a place costs more each round, and a
// place that was fought over stays dearer, so those that have another choice give way.
#include "map/layout/labels.h"

#include "map/layout/finder.h"

enum {
  DIRECTIONS = 32,
  RINGS = 2, // of places that count as beside the space
  PLACES = DIRECTIONS * RINGS,
  FARTHEST_RING = 20,
  RING_GAP = 5 * BW_PIXEL,
  MARK_GAP = 2 * BW_PIXEL,
  LABEL_GAP = 5 * BW_PIXEL, // any closer, and two labels read as one name
  // Another space this close to a label may be taken for its owner.
  DOUBT_DISTANCE = 24 * BW_PIXEL,
  ROUNDS = 30,
  OPEN_ROUNDS = 6, // after these, a few disputes do not keep every other label bargaining
  MOST_FOUND = 16,
};

// Costs are in the units of bw_ink_under.
enum { RING_COST = 44, WORST_DOUBT_COST = 260, SHARING_COST_A_ROUND = 30, SHARING_PENALTY = 12 };
#define FORBIDDEN INT32_MAX

typedef struct {
  const bw_mark *marks;
  bw_label *labels;
  const bw_ink *ink;
  bw_finder *mark_finder, *label_finder;
  int32_t (*costs)[PLACES];
} placer;

// The label's box slides around the mark's, keeping its distance.
static bw_box box_at(const placer *self, uint32_t index, uint32_t place) {
  enum { FAR = 1024 };
  bw_mark mark = self->marks[index];
  const bw_label *label = &self->labels[index];
  bw_point way = bw_turn((bw_point){FAR, 0}, place % DIRECTIONS * (BW_FULL_TURN / DIRECTIONS));
  int64_t longer = bw_most(bw_most(way.x, -way.x), bw_most(way.y, -way.y));
  int64_t reach = mark.radius + MARK_GAP + (int64_t)(place / DIRECTIONS) * RING_GAP;
  bw_point offset = {(reach + mark.stretch + label->width / 2) * way.x / longer,
                     (reach + label->height / 2) * way.y / longer};
  return bw_box_around(bw_point_add(mark.centre, offset), label->width / 2, label->height / 2);
}

// Level with the space or centred on it reads best, and off at a corner worst.
static int64_t awkwardness(uint32_t place) {
  static const int64_t from_level_to_upright[DIRECTIONS / 4 + 1] = {0,  5,  10, 36, 130,
                                                                    44, 16, 8,  2};
  uint32_t direction = place % DIRECTIONS;
  uint32_t slope = direction % (DIRECTIONS / 2);
  bool on_left = direction > DIRECTIONS / 4 && direction < DIRECTIONS * 3 / 4;
  return from_level_to_upright[slope > DIRECTIONS / 4 ? DIRECTIONS / 2 - slope : slope] + on_left +
         (int64_t)(place / DIRECTIONS) * RING_COST;
}

static int64_t gap_between(bw_box a, bw_box b) {
  return bw_length((bw_point){bw_most(bw_most(a.left - b.right, b.left - a.right), 0),
                              bw_most(bw_most(a.top - b.bottom, b.top - a.bottom), 0)});
}

// What a place costs whatever the other labels do.
static int32_t cost_alone(const placer *self, uint32_t index, uint32_t place) {
  bw_box box = box_at(self, index, place);
  uint32_t near[MOST_FOUND];
  if (bw_finder_find(self->mark_finder, bw_box_grow(box, MARK_GAP / 2), near, 1) > 0) {
    return FORBIDDEN;
  }
  int64_t cost = awkwardness(place) + bw_ink_under(self->ink, box);
  uint32_t found =
      bw_finder_find(self->mark_finder, bw_box_grow(box, DOUBT_DISTANCE), near, MOST_FOUND);
  for (uint32_t i = 0; i < found; i++) {
    // A mark without a size is only a point for a tag, and one in the same place is the same space.
    bw_mark other = self->marks[near[i]];
    if (other.radius > 0 && bw_distance(other.centre, self->marks[index].centre) > 0) {
      int64_t gap = gap_between(box, bw_mark_box(other));
      int64_t doubt = bw_most(DOUBT_DISTANCE - gap, 0);
      cost += doubt * doubt * WORST_DOUBT_COST / (DOUBT_DISTANCE * (int64_t)DOUBT_DISTANCE);
    }
  }
  return (int32_t)bw_least(cost, FORBIDDEN / 2);
}

static uint32_t labels_at(const placer *self, bw_box box) {
  bw_box room = {box.left - 2 * (int64_t)LABEL_GAP, box.top - LABEL_GAP,
                 box.right + 2 * (int64_t)LABEL_GAP, box.bottom + LABEL_GAP};
  uint32_t found[MOST_FOUND];
  return bw_finder_find(self->label_finder, room, found, MOST_FOUND);
}

static void take(placer *self, uint32_t index, uint32_t place) {
  bw_label *label = &self->labels[index];
  label->fit = place < PLACES ? BW_LABEL_BESIDE : BW_LABEL_AWAY;
  label->box = box_at(self, index, place);
  bw_finder_put(self->label_finder, index, label->box);
}

// Moves a label to its cheapest place, and returns whether it has to share it.
static bool bargain(placer *self, uint32_t index, int64_t sharing_cost) {
  bw_finder_remove(self->label_finder, index);
  int32_t *costs = self->costs[index];
  uint32_t best = PLACES;
  int64_t least = INT64_MAX;
  for (uint32_t place = 0; place < PLACES; place++) {
    if (costs[place] != FORBIDDEN && costs[place] < least) {
      int64_t cost = costs[place] + sharing_cost * labels_at(self, box_at(self, index, place));
      if (cost < least) {
        least = cost;
        best = place;
      }
    }
  }
  if (best == PLACES) {
    return false;
  }
  bool shared = least > costs[best];
  costs[best] += shared ? SHARING_PENALTY : 0;
  take(self, index, best);
  return shared;
}

// Moves a label to the cheapest place that it has to itself, however far, or leaves it out.
static void move_to_free_place(placer *self, uint32_t index) {
  bw_finder_remove(self->label_finder, index);
  self->labels[index].fit = BW_LABEL_NO_ROOM;
  uint32_t best = 0;
  int64_t least = FORBIDDEN;
  for (uint32_t place = 0; place < DIRECTIONS * FARTHEST_RING; place++) {
    if (place >= PLACES && place % DIRECTIONS == 0 && least != FORBIDDEN) {
      break;
    }
    int64_t cost = cost_alone(self, index, place);
    if (cost < least && labels_at(self, box_at(self, index, place)) == 0) {
      least = cost;
      best = place;
    }
  }
  if (least != FORBIDDEN) {
    take(self, index, best);
  }
}

void bw_place_labels(bw_heap *heap, const bw_mark *marks, bw_label *labels, uint32_t count,
                     const bw_ink *ink) {
  placer self = {.marks = marks, .labels = labels, .ink = ink};
  self.mark_finder = bw_finder_of_marks(heap, marks, count);
  self.label_finder = bw_finder_new(heap, count);
  self.costs = bw_alloc(heap, count, sizeof *self.costs);
  for (uint32_t i = 0; i < count; i++) {
    labels[i].fit = BW_LABEL_NO_ROOM;
    for (uint32_t place = 0; place < PLACES; place++) {
      self.costs[i][place] = labels[i].width > 0 ? cost_alone(&self, i, place) : FORBIDDEN;
    }
  }
  bool contested = true;
  for (int64_t round = 1; round <= ROUNDS && contested; round++) {
    contested = false;
    for (uint32_t i = 0; i < count; i++) {
      // A label always meets itself.
      if (round <= OPEN_ROUNDS || labels_at(&self, labels[i].box) > 1) {
        contested |= bargain(&self, i, round * SHARING_COST_A_ROUND);
      }
    }
  }
  for (uint32_t i = 0; i < count; i++) {
    if (labels[i].width > 0) {
      move_to_free_place(&self, i);
    }
  }
}
