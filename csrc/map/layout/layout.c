// Splits a map into components, has each laid out, and sets them side by side.
#include "map/layout/layout.h"

#include <stdlib.h>

#include "map/layout/component.h"

// The effort that a map may spend on polish, shared among its components by their size.
#define POLISH_STEPS ((uint64_t)120000000)

static uint32_t leader_of(uint32_t *leaders, uint32_t space) {
  while (leaders[space] != space) {
    space = leaders[space] = leaders[leaders[space]];
  }
  return space;
}

// Numbers the components in the order of their first spaces, and returns how many there are.
static uint32_t number_components(bw_heap *heap, const bw_layout *layout, uint32_t *numbers) {
  uint32_t *leaders = BW_NEW(heap, uint32_t, layout->space_count);
  for (uint32_t space = 0; space < layout->space_count; space++) {
    leaders[space] = space;
  }
  for (uint32_t i = 0; i < layout->join_count; i++) {
    uint32_t a = leader_of(leaders, layout->joins[i].from);
    uint32_t b = leader_of(leaders, layout->joins[i].to);
    leaders[a > b ? a : b] = a > b ? b : a;
  }
  uint32_t count = 0;
  for (uint32_t space = 0; space < layout->space_count; space++) {
    uint32_t leader = leader_of(leaders, space);
    numbers[space] = leader == space ? count++ : numbers[leader];
  }
  return count;
}

static bw_component *split(bw_heap *heap, const bw_layout *layout, uint32_t *count) {
  uint32_t *numbers = BW_NEW(heap, uint32_t, layout->space_count);
  uint32_t *within = BW_NEW(heap, uint32_t, layout->space_count);
  *count = number_components(heap, layout, numbers);
  bw_component *components = BW_NEW(heap, bw_component, *count);
  for (uint32_t space = 0; space < layout->space_count; space++) {
    within[space] = components[numbers[space]].space_count++;
  }
  for (uint32_t i = 0; i < layout->join_count; i++) {
    components[numbers[layout->joins[i].from]].join_count++;
  }
  for (bw_component *component = components; component < components + *count; component++) {
    component->spaces = BW_NEW(heap, uint32_t, component->space_count);
    component->points = BW_NEW(heap, bw_point, component->space_count);
    component->pinned = BW_NEW(heap, bool, component->space_count);
    component->joins = BW_NEW(heap, bw_join, component->join_count);
    component->join_count = 0;
  }
  for (uint32_t space = 0; space < layout->space_count; space++) {
    bw_component *component = &components[numbers[space]];
    component->spaces[within[space]] = space;
    component->points[within[space]] = layout->points[space];
    component->pinned[within[space]] = layout->pinned[space];
    component->pinned_count += layout->pinned[space];
  }
  for (uint32_t i = 0; i < layout->join_count; i++) {
    bw_join join = layout->joins[i];
    bw_component *component = &components[numbers[join.from]];
    component->joins[component->join_count++] = (bw_join){within[join.from], within[join.to]};
  }
  return components;
}

// The distance between the pinned spaces if they were spread evenly over the square they span.
static int64_t typical_distance(bw_heap *heap, const bw_layout *layout) {
  bw_point *pinned = BW_NEW(heap, bw_point, layout->space_count);
  uint32_t count = 0;
  for (uint32_t space = 0; space < layout->space_count; space++) {
    if (layout->pinned[space]) {
      pinned[count++] = layout->points[space];
    }
  }
  bw_box bounds = bw_bounds(pinned, count > 0 ? count : 1);
  int64_t side = bw_most(bounds.right - bounds.left, bounds.bottom - bounds.top);
  return side == 0 ? BW_NETWORK_UNIT : bw_most(side / (1 + bw_root(layout->space_count)), 16);
}

static bw_box room_of(const bw_component *component, int64_t unit) {
  return bw_box_grow(bw_bounds(component->points, component->space_count), unit * 3 / 4);
}

// Pinned components first, then the larger; no two compare equal, so any qsort gives one order.
static int compare_components(const void *left, const void *right) {
  const bw_component *a = left;
  const bw_component *b = right;
  if ((a->pinned_count > 0) != (b->pinned_count > 0)) {
    return a->pinned_count > 0 ? -1 : 1;
  }
  if (a->space_count != b->space_count) {
    return a->space_count > b->space_count ? -1 : 1;
  }
  return (a->spaces[0] > b->spaces[0]) - (a->spaces[0] < b->spaces[0]);
}

// Rows this wide make the loose components about three wide to two high.
static int64_t row_width(const bw_component *components, uint32_t count, int64_t unit) {
  int64_t area = 0;
  int64_t widest = 0;
  for (uint32_t i = 0; i < count; i++) {
    bw_box room = room_of(&components[i], unit);
    area += (room.right - room.left) * (room.bottom - room.top);
    widest = bw_most(widest, room.right - room.left);
  }
  return bw_most(widest, bw_root(area / 2 * 3));
}

static void set_in_rows(bw_component *components, uint32_t count, int64_t unit) {
  qsort(components, count, sizeof *components, compare_components);
  uint32_t fixed = 0;
  bw_box taken = room_of(&components[0], unit);
  for (; fixed < count && components[fixed].pinned_count > 0; fixed++) {
    taken = bw_box_union(taken, room_of(&components[fixed], unit));
  }
  int64_t width =
      bw_most(taken.right - taken.left, row_width(components + fixed, count - fixed, unit));
  bw_point corner = {taken.left, taken.bottom};
  for (bw_component *loose = components + fixed; loose < components + count; loose++) {
    bw_box room = room_of(loose, unit);
    if (corner.x + room.right - room.left > taken.left + width) {
      corner = (bw_point){taken.left, taken.bottom};
    }
    bw_point shift = bw_point_subtract(corner, (bw_point){room.left, room.top});
    for (uint32_t i = 0; i < loose->space_count; i++) {
      loose->points[i] = bw_point_add(loose->points[i], shift);
    }
    corner.x += room.right - room.left;
    taken.bottom = bw_most(taken.bottom, corner.y + room.bottom - room.top);
  }
}

void bw_lay_out(bw_heap *heap, const bw_layout *layout, uint64_t seed) {
  if (layout->space_count == 0) {
    return;
  }
  bw_random random;
  bw_random_seed(&random, seed);
  int64_t unit = typical_distance(heap, layout);
  uint32_t count = 0;
  bw_component *components = split(heap, layout, &count);
  for (uint32_t i = 0; i < count; i++) {
    uint64_t steps = POLISH_STEPS * components[i].space_count / layout->space_count;
    bw_component_lay_out(heap, &components[i], unit, steps, &random);
  }
  set_in_rows(components, count, unit);
  for (uint32_t i = 0; i < count; i++) {
    for (uint32_t j = 0; j < components[i].space_count; j++) {
      layout->points[components[i].spaces[j]] = components[i].points[j];
    }
  }
}
