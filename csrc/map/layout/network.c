// Chooses the length of each join, and finds distances along joins by Dijkstra's method.
#include "map/layout/network.h"

static uint32_t degree(const bw_network *network, uint32_t space) {
  return network->first[space + 1] - network->first[space];
}

// Busy spaces need longer joins, for their neighbours to fit around them.
static int64_t join_length(const bw_network *network, bw_join join) {
  int64_t crowd = bw_most((int64_t)degree(network, join.from) + degree(network, join.to), 6);
  return bw_root(BW_NETWORK_UNIT * BW_NETWORK_UNIT * (crowd + 4) / 10);
}

bw_network bw_network_new(bw_heap *heap, uint32_t space_count, const bw_join *joins,
                          uint32_t join_count) {
  bw_network network = {.space_count = space_count, .join_count = join_count, .joins = joins};
  network.first = BW_NEW(heap, uint32_t, (size_t)space_count + 1);
  network.neighbors = BW_NEW(heap, bw_reach, (size_t)join_count * 2);
  network.queue = BW_NEW(heap, bw_reach, (size_t)join_count * 2 + 1);
  network.best = BW_NEW(heap, int64_t, space_count);
  for (uint32_t i = 0; i < join_count; i++) {
    network.first[joins[i].from + 1]++;
    network.first[joins[i].to + 1]++;
  }
  for (uint32_t space = 0; space < space_count; space++) {
    network.first[space + 1] += network.first[space];
    network.best[space] = INT64_MAX;
  }
  uint32_t *filled = BW_NEW(heap, uint32_t, space_count);
  for (uint32_t i = 0; i < join_count; i++) {
    bw_join join = joins[i];
    int64_t length = join_length(&network, join);
    network.neighbors[network.first[join.from] + filled[join.from]++] = (bw_reach){join.to, length};
    network.neighbors[network.first[join.to] + filled[join.to]++] = (bw_reach){join.from, length};
  }
  bw_free(heap, filled);
  return network;
}

static void enqueue(bw_reach *queue, size_t *length, bw_reach entry) {
  size_t slot = (*length)++;
  for (; slot > 0 && queue[(slot - 1) / 2].distance > entry.distance; slot = (slot - 1) / 2) {
    queue[slot] = queue[(slot - 1) / 2];
  }
  queue[slot] = entry;
}

static bw_reach dequeue(bw_reach *queue, size_t *length) {
  bw_reach nearest = queue[0];
  bw_reach last = queue[--*length];
  size_t slot = 0;
  for (size_t child = 1; child < *length; child = 2 * slot + 1) {
    if (child + 1 < *length && queue[child + 1].distance < queue[child].distance) {
      child++;
    }
    if (queue[child].distance >= last.distance) {
      break;
    }
    queue[slot] = queue[child];
    slot = child;
  }
  queue[slot] = last;
  return nearest;
}

uint32_t bw_network_nearest(bw_network *network, uint32_t start, uint32_t limit, bw_reach *found) {
  uint32_t count = 0;
  size_t waiting = 0;
  network->best[start] = 0;
  enqueue(network->queue, &waiting, (bw_reach){start, 0});
  while (waiting > 0 && count < limit) {
    bw_reach here = dequeue(network->queue, &waiting);
    if (here.distance > network->best[here.space]) {
      continue;
    }
    found[count++] = here;
    // A short search sees only a part of a hub's neighbours, and each start another part.
    uint32_t choices = degree(network, here.space);
    for (uint32_t i = 0; i < choices && i < limit; i++) {
      bw_reach next = network->neighbors[network->first[here.space] + (start + i) % choices];
      next.distance += here.distance;
      if (next.distance < network->best[next.space]) {
        network->best[next.space] = next.distance;
        enqueue(network->queue, &waiting, next);
      }
    }
  }
  for (uint32_t i = 0; i < count; i++) {
    network->best[found[i].space] = INT64_MAX;
  }
  for (size_t i = 0; i < waiting; i++) {
    network->best[network->queue[i].space] = INT64_MAX;
  }
  return count;
}
