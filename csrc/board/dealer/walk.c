/* Cools a board until it is legal, then walks until its first legal board is forgotten. */
#include "board/dealer/walk.h"

#include <string.h>

static inline int64_t draw_allowance(bw_random *random, uint32_t chance) {
  uint64_t draw = bw_random_next(random) >> 32;
  int64_t allowance = 0;
  for (uint64_t odds = chance; draw < odds; odds = odds * chance >> 32) {
    allowance++;
  }
  return allowance;
}

int64_t bw_walk_turn(bw_walker *walker, bw_random *random, uint32_t chance) {
  int64_t before = bw_walker_cost(walker);
  bw_move move;
  bw_spend(walker->state->effort, 1);
  if (bw_walker_propose(walker, random, &move) &&
      bw_walker_try(walker, &move, draw_allowance(random, chance))) {
    bw_walker_keep(walker, &move);
  }
  return bw_walker_cost(walker) - before;
}

static bool in_time(const bw_walker *walker, int64_t deadline) {
  return walker->state->effort->spent < deadline;
}

static bool reach_legal(bw_walker *walker, const bw_pace *pace, bw_random *random,
                        int64_t deadline) {
  for (int64_t stay = pace->stay; in_time(walker, deadline); stay += stay + 1) {
    for (uint32_t chance = BW_HOTTEST; chance > pace->chance; chance = bw_cooler(chance)) {
      for (int64_t turn = 0; turn < stay && in_time(walker, deadline); turn++) {
        bw_walk_turn(walker, random, chance);
      }
    }
    for (int64_t turn = 0; turn < pace->cooling_wait && in_time(walker, deadline); turn++) {
      if (bw_walker_cost(walker) == 0) {
        return true;
      }
      bw_walk_turn(walker, random, pace->chance);
    }
  }
  return false;
}

static void copy_board(const bw_walker *walker, bw_piece *board) {
  memcpy(board, walker->state->pieces, walker->state->model->slot_count * sizeof *board);
}

bool bw_walk(bw_walker *walker, const bw_pace *pace, bw_random *random, int64_t deadline,
             bw_piece *board) {
  if (!reach_legal(walker, pace, random, deadline)) {
    return false;
  }
  copy_board(walker, board);
  for (int64_t visits = 0; visits < pace->visits && in_time(walker, deadline);) {
    bw_walk_turn(walker, random, pace->chance);
    visits += bw_walker_cost(walker) == 0;
  }
  if (bw_walker_cost(walker) == 0) {
    copy_board(walker, board);
  }
  return true;
}
