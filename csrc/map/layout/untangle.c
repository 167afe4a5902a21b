// A local search: one space at a time moves to wherever it makes less of a tangle.
#include "map/layout/untangle.h"

enum {
  MOST_ROUNDS = 240,
  FEWEST_ROUNDS = 8, // fewer would not be worth their time
  SPACE_CLEARANCE = BW_NETWORK_UNIT * 17 / 20,
  JOIN_CLEARANCE = BW_NETWORK_UNIT * 8 / 20,
  // Costs are squared lengths, so a crossing is as bad as a join that is this much too long.
  CROSSING_LENGTH = BW_NETWORK_UNIT * 11 / 10,
  CROWDING_WEIGHT = 12,
};

uint64_t bw_count_crossings(const bw_network *network, const bw_point *points) {
  uint64_t count = 0;
  for (uint32_t i = 0; i < network->join_count; i++) {
    bw_join a = network->joins[i];
    for (uint32_t j = 0; j < i; j++) {
      bw_join b = network->joins[j];
      count += bw_segments_cross(points[a.from], points[a.to], points[b.from], points[b.to]);
    }
  }
  return count;
}

static int64_t crowding(bw_point point, bw_point from, bw_point to, int64_t clearance) {
  if (!bw_boxes_overlap(bw_box_around(point, clearance, clearance), bw_box_between(from, to))) {
    return 0;
  }
  int64_t lack = bw_most(clearance - bw_distance_to_segment(point, from, to), 0);
  return CROWDING_WEIGHT * lack * lack;
}

static int64_t join_cost(const bw_network *network, const bw_point *points, uint32_t space,
                         bw_reach neighbor) {
  bw_point from = points[space];
  bw_point to = points[neighbor.space];
  int64_t cost = 0;
  for (uint32_t i = 0; i < network->join_count; i++) {
    bw_join join = network->joins[i];
    if (bw_segments_cross(from, to, points[join.from], points[join.to])) {
      cost += (int64_t)CROSSING_LENGTH * CROSSING_LENGTH;
    }
  }
  for (uint32_t other = 0; other < network->space_count; other++) {
    if (other != space && other != neighbor.space) {
      cost += crowding(points[other], from, to, JOIN_CLEARANCE);
    }
  }
  return cost;
}

// Every part of the tangle that depends on where this space is. Stops once it reaches `enough`.
static int64_t tangle(const bw_network *network, const bw_point *points, uint32_t space,
                      int64_t enough) {
  int64_t cost = 0;
  for (uint32_t other = 0; other < network->space_count; other++) {
    if (other != space) {
      cost += crowding(points[space], points[other], points[other], SPACE_CLEARANCE);
    }
  }
  for (uint32_t i = 0; i < network->join_count && cost < enough; i++) {
    bw_join join = network->joins[i];
    if (join.from != space && join.to != space) {
      cost += crowding(points[space], points[join.from], points[join.to], JOIN_CLEARANCE);
    }
  }
  for (uint32_t i = network->first[space]; i < network->first[space + 1] && cost < enough; i++) {
    cost += join_cost(network, points, space, network->neighbors[i]);
  }
  return cost;
}

static int64_t strain(const bw_network *network, const bw_point *points, uint32_t space) {
  int64_t cost = 0;
  for (uint32_t i = network->first[space]; i < network->first[space + 1]; i++) {
    bw_reach neighbor = network->neighbors[i];
    int64_t error = bw_distance(points[space], points[neighbor.space]) - neighbor.distance;
    cost += error * error;
  }
  return cost;
}

// A space that was never in a tangle is left alone, which keeps rings round and grids straight.
static void improve(const bw_network *network, bw_point *points, uint32_t space, int64_t reach,
                    bool *tangled, bw_random *random) {
  enum { TRIES = 4 };
  int64_t cost = tangle(network, points, space, INT64_MAX);
  *tangled |= cost > 0;
  cost += strain(network, points, space);
  for (int i = 0; i < TRIES && *tangled; i++) {
    bw_point before = points[space];
    bw_point step = {1 + (int64_t)bw_random_below(random, (uint32_t)reach), 0};
    points[space] = bw_point_add(before, bw_turn(step, bw_random_below(random, BW_FULL_TURN)));
    int64_t new_cost = strain(network, points, space);
    new_cost += new_cost < cost ? tangle(network, points, space, cost - new_cost) : 0;
    if (new_cost < cost) {
      cost = new_cost;
    } else {
      points[space] = before;
    }
  }
}

void bw_untangle(bw_heap *heap, const bw_network *network, bw_point *points, const bool *pinned,
                 uint64_t steps, bw_random *random) {
  uint64_t parts = (uint64_t)network->space_count + network->join_count;
  int64_t rounds = bw_least((int64_t)(steps / (parts * parts * 4)), MOST_ROUNDS);
  if (rounds < FEWEST_ROUNDS) {
    return;
  }
  bool *tangled = BW_NEW(heap, bool, network->space_count);
  for (int64_t left = rounds; left > 0; left--) {
    int64_t reach = BW_NETWORK_UNIT / 8 + 3 * BW_NETWORK_UNIT * left * left / (rounds * rounds);
    for (uint32_t space = 0; space < network->space_count; space++) {
      if (!pinned[space]) {
        improve(network, points, space, reach, &tangled[space], random);
      }
    }
  }
  bw_free(heap, tangled);
}
