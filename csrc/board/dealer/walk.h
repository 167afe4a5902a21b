/* The walk: a Metropolis chain on the cost, for rules that a shuffle too seldom obeys.
 *
 * Stopping at the first legal board would favour those that are easy to stumble on. But the legal
 * boards along a walk, taken alone, are a chain whose odds tend to exactly those of the exact
 * method. So the walk counts its turns on legal boards and stops at a set count. */
#ifndef BW_BOARD_DEALER_WALK_H
#define BW_BOARD_DEALER_WALK_H

#include "board/dealer/walker.h"

/* Chances are out of 2^32. A move that adds n to the cost is made with `chance` to the power n. */
#define BW_HOTTEST (UINT32_C(1) << 31)

static inline uint32_t bw_cooler(uint32_t chance) {
  return chance / 4 * 3;
}

typedef struct {
  uint32_t chance;
  int64_t stay; /* turns at each hotter chance, on the way down */
  int64_t
      cooling_wait; /* turns to wait for a first legal board before cooling again, more slowly */
  int64_t visits;   /* turns on legal boards before one is taken */
} bw_pace;

/* One turn. Returns how much it changed the cost. */
int64_t bw_walk_turn(bw_walker *walker, bw_random *random, uint32_t chance);

/* Walks on from the walker's board and copies a legal one to `board`. False when it has met none by
 * `deadline`. */
bool bw_walk(bw_walker *walker, const bw_pace *pace, bw_random *random, int64_t deadline,
             bw_piece *board);

#endif
