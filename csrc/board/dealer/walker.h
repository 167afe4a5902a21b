/* The engine of the walk and of balancing: a whole board that changes by small random moves.
 *
 * Every move is proposed exactly as often as its reverse would be under the odds of shuffling the
 * real pieces, spare ones included. So a walk that weighs only the cost keeps those odds among the
 * boards of cost 0. */
#ifndef BW_BOARD_DEALER_WALKER_H
#define BW_BOARD_DEALER_WALKER_H

#include "base/random.h"
#include "board/dealer/state.h"

/* The pieces still in one bag. */
typedef struct {
  uint32_t *counts;
  uint32_t size;
} bw_spares;

typedef struct {
  bw_state *state;
  bw_spares *spares; /* by bag */
  /* Bags to move in, each listed once for every slot's worth of difference that it can make. */
  uint32_t *menu;
  uint32_t menu_size;
  bool refereed;   /* whether the caller's referee adds to the cost */
  int64_t verdict; /* what it adds */
} bw_walker;

enum { BW_CERTAIN = 1 << 16 };

void bw_walker_init(bw_heap *heap, bw_walker *walker, bw_state *state);

/* Chooses what to move. Unless `everything`, pieces that no check tells apart count as the same. */
void bw_walker_focus(bw_walker *walker, bool everything);

void bw_walker_start(bw_walker *walker, const bw_piece *pieces);

/* Thinks of a move. False when it would change nothing or cannot be made, which is still a turn. */
bool bw_walker_propose(const bw_walker *walker, bw_random *random, bw_move *move);

/* Makes the move, unless it would add more than `allowance` to the cost. Follow a move that was
 * made with `keep` or `undo`. */
bool bw_walker_try(bw_walker *walker, const bw_move *move, int64_t allowance);
void bw_walker_keep(bw_walker *walker, const bw_move *move);
void bw_walker_undo(bw_walker *walker, const bw_move *move, int64_t verdict);

/* The chance, out of BW_CERTAIN, that two pieces drawn from a bag are told apart. */
uint32_t bw_bag_variety(const bw_bag *bag, bool everything);

static inline int64_t bw_walker_cost(const bw_walker *walker) {
  return walker->state->cost + walker->verdict;
}

#endif
