// Stress minimisation by stochastic gradient descent (Zheng, Pawley and Goodman), in its sparse
// form: a space has springs to those near it, and to a few pivots that stand for all the rest.
#include "map/layout/springs.h"

enum {
  WHOLE_UP_TO = 200, // a component this small has a spring between every two spaces
  NEAR_COUNT = 40,
  PIVOT_COUNT = 60,
  FULL_PULL = 1 << 16,
  MANY_SPRINGS = 1 << 17, // those of about 1,300 spaces
};

static void add_spring(bw_heap *heap, bw_springs *springs, uint32_t space, bw_reach other,
                       uint32_t weight) {
  BW_RESERVE(heap, springs->items, springs->capacity, springs->count + 1);
  springs->items[springs->count++] =
      (bw_spring){space, other.space, (uint32_t)other.distance, weight};
  springs->longest = bw_most(springs->longest, other.distance);
}

// Each pivot is the space farthest from the earlier ones. Leaves each space's nearest in `owners`.
static void choose_pivots(bw_network *network, bw_reach *rows, bw_reach *owners) {
  uint32_t count = network->space_count;
  uint32_t next = 0;
  for (uint32_t pivot = 0; pivot < PIVOT_COUNT; pivot++) {
    bw_reach *row = rows + (size_t)pivot * count;
    bw_network_nearest(network, next, count, row);
    for (uint32_t i = 0; i < count; i++) {
      if (pivot == 0 || row[i].distance < owners[row[i].space].distance) {
        owners[row[i].space] = (bw_reach){row[0].space, row[i].distance};
      }
    }
    for (uint32_t space = 0; space < count; space++) {
      if (owners[space].distance > owners[next].distance) {
        next = space;
      }
    }
  }
}

// Seen from a space, a pivot stands for those of its own spaces that are within half the way.
static void add_pivot_springs(bw_heap *heap, bw_springs *springs, bw_network *network) {
  uint32_t count = network->space_count;
  bw_reach *rows = BW_NEW(heap, bw_reach, (size_t)PIVOT_COUNT * count);
  bw_reach *owners = BW_NEW(heap, bw_reach, count);
  choose_pivots(network, rows, owners);
  for (uint32_t pivot = 0; pivot < PIVOT_COUNT; pivot++) {
    const bw_reach *row = rows + (size_t)pivot * count;
    uint32_t weight = 0;
    for (uint32_t i = 1, half = 0; i < count; i++) {
      for (; 2 * row[half].distance <= row[i].distance; half++) {
        weight += owners[row[half].space].space == row[0].space;
      }
      add_spring(heap, springs, row[i].space, (bw_reach){row[0].space, row[i].distance}, weight);
    }
  }
  bw_free(heap, owners);
  bw_free(heap, rows);
}

bw_springs bw_springs_new(bw_heap *heap, bw_network *network) {
  bw_springs springs = {0};
  bool whole = network->space_count <= WHOLE_UP_TO;
  bw_reach near[WHOLE_UP_TO];
  for (uint32_t space = 0; space < network->space_count; space++) {
    uint32_t count = bw_network_nearest(network, space, whole ? WHOLE_UP_TO : NEAR_COUNT, near);
    for (uint32_t i = 1; i < count; i++) {
      add_spring(heap, &springs, space, near[i], 1);
    }
  }
  if (!whole) {
    add_pivot_springs(heap, &springs, network);
  }
  return springs;
}

static void shuffle(bw_springs *springs, bw_random *random) {
  for (size_t left = springs->count; left > 1; left--) {
    bw_spring *chosen = &springs->items[bw_random_below(random, (uint32_t)left)];
    bw_spring last = springs->items[left - 1];
    springs->items[left - 1] = *chosen;
    *chosen = last;
  }
}

// Springs shorter than `reach` are put right at once; longer ones pull by the inverse square.
static void pull(bw_spring spring, int64_t reach, bw_point *points, bw_random *random) {
  bw_point away = bw_point_subtract(points[spring.space], points[spring.other]);
  int64_t distance = bw_length(away);
  if (distance == 0) {
    distance = BW_NETWORK_UNIT / 16;
    away = bw_turn((bw_point){distance, 0}, bw_random_below(random, BW_FULL_TURN));
  }
  int64_t ratio = bw_least(reach * FULL_PULL / spring.length, FULL_PULL);
  int64_t strength = bw_least(ratio * ratio * spring.weight / FULL_PULL, FULL_PULL);
  int64_t move = (spring.length - distance) * strength / FULL_PULL;
  points[spring.space] = bw_point_add(points[spring.space], bw_point_scale(away, move, distance));
}

void bw_springs_relax(bw_springs *springs, bw_point *points, const bool *pinned,
                      bw_random *random) {
  // Many springs even out each other's errors, so they need fewer rounds and only one order.
  bool many = springs->count > MANY_SPRINGS;
  int64_t tenths = many ? 8 : 9;
  for (int64_t reach = springs->longest; reach > BW_NETWORK_UNIT / 16;
       reach = reach * tenths / 10) {
    if (!many || reach == springs->longest) {
      shuffle(springs, random);
    }
    for (size_t i = 0; i < springs->count; i++) {
      if (!pinned[springs->items[i].space]) {
        pull(springs->items[i], reach, points, random);
      }
    }
  }
}
