// Relaxes a component's springs from several starts, keeps the best and polishes it.
#include "map/layout/component.h"

#include <string.h>

#include "map/layout/untangle.h"

enum {
  MOST_STARTS = 12,
  STEPS_PER_SPRING = 600, // what a spring costs in one start, in the steps of bw_untangle
};

// How long a plain join is in the scale of the pinned spaces, or `unit` when they do not tell.
static int64_t pinned_unit(const bw_component *component, const bw_springs *springs, int64_t unit) {
  int64_t in_picture = 0;
  int64_t along_joins = 0;
  for (size_t i = 0; i < springs->count; i++) {
    bw_spring spring = springs->items[i];
    if (component->pinned[spring.space] && component->pinned[spring.other]) {
      in_picture += bw_distance(component->points[spring.space], component->points[spring.other]);
      along_joins += spring.length;
    }
  }
  // The lower bound keeps the pinned spaces within the plane when they are scaled to the network.
  return in_picture == 0 ? unit : bw_most(in_picture * BW_NETWORK_UNIT / along_joins, 16);
}

static bw_point middle_of_pinned(const bw_component *component) {
  bw_point sum = {0, 0};
  for (uint32_t i = 0; i < component->space_count; i++) {
    if (component->pinned[i]) {
      sum = bw_point_add(sum, component->points[i]);
    }
  }
  return bw_point_scale(sum, 1, bw_most(component->pinned_count, 1));
}

static void relax_best(bw_heap *heap, const bw_network *network, bw_springs *springs,
                       const bw_component *component, bw_point *best, uint64_t steps,
                       bw_random *random) {
  uint64_t start_cost = springs->count * STEPS_PER_SPRING;
  start_cost += (uint64_t)network->join_count * network->join_count + 1;
  int64_t starts = bw_least((int64_t)(steps / start_cost), MOST_STARTS);
  if (starts < 2) {
    bw_springs_relax(springs, best, component->pinned, random);
    return;
  }
  size_t bytes = component->space_count * sizeof *best;
  bw_point *trial = memcpy(BW_NEW(heap, bw_point, component->space_count), best, bytes);
  uint64_t fewest = UINT64_MAX;
  for (; starts > 0 && fewest > 0; starts--) {
    // The first rounds of a relaxation throw the spaces far enough to forget the last one.
    bw_springs_relax(springs, trial, component->pinned, random);
    uint64_t crossings = bw_count_crossings(network, trial);
    if (crossings < fewest) {
      fewest = crossings;
      memcpy(best, trial, bytes);
    }
  }
  bw_free(heap, trial);
}

// Turns the points to take the least room, lying rather than standing.
static void lay_flat(bw_point *points, uint32_t count) {
  uint32_t best_turn = 0;
  int64_t least_room = INT64_MAX;
  for (uint32_t turn = 0; turn < BW_FULL_TURN / 2; turn++) {
    bw_box bounds = bw_box_around(bw_turn(points[0], turn), 0, 0);
    for (uint32_t i = 1; i < count; i++) {
      bounds = bw_box_union(bounds, bw_box_around(bw_turn(points[i], turn), 0, 0));
    }
    int64_t room = 2 * (bounds.right - bounds.left) + 3 * (bounds.bottom - bounds.top);
    if (room < least_room) {
      least_room = room;
      best_turn = turn;
    }
  }
  for (uint32_t i = 0; i < count; i++) {
    points[i] = bw_turn(points[i], best_turn);
  }
}

void bw_component_lay_out(bw_heap *heap, bw_component *component, int64_t unit, uint64_t steps,
                          bw_random *random) {
  uint32_t count = component->space_count;
  if (component->pinned_count == count) {
    return;
  }
  bw_network network = bw_network_new(heap, count, component->joins, component->join_count);
  bw_springs springs = bw_springs_new(heap, &network);
  unit = pinned_unit(component, &springs, unit);
  bw_point *points = BW_NEW(heap, bw_point, count);
  bw_point start = middle_of_pinned(component);
  for (uint32_t i = 0; i < count; i++) {
    bw_point point = component->pinned[i] ? component->points[i] : start;
    points[i] = bw_point_scale(point, BW_NETWORK_UNIT, unit);
  }
  relax_best(heap, &network, &springs, component, points, steps / 2, random);
  bw_untangle(heap, &network, points, component->pinned, steps / 2, random);
  if (component->pinned_count == 0) {
    lay_flat(points, count);
  }
  bw_box plane = bw_box_around((bw_point){0, 0}, BW_PLANE_EXTENT / 4, BW_PLANE_EXTENT / 4);
  for (uint32_t i = 0; i < count; i++) {
    if (!component->pinned[i]) {
      bw_point point = bw_point_scale(points[i], unit, BW_NETWORK_UNIT);
      component->points[i] = (bw_point){bw_clamp(point.x, plane.left, plane.right),
                                        bw_clamp(point.y, plane.top, plane.bottom)};
    }
  }
  bw_free(heap, points);
  bw_free(heap, springs.items);
}
