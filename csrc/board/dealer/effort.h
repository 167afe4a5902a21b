/* Effort is counted in steps, never in seconds, so that a seed gives the same board everywhere.
 * A step is about one look at one check: some ten nanoseconds. */
#ifndef BW_BOARD_DEALER_EFFORT_H
#define BW_BOARD_DEALER_EFFORT_H

#include <stdbool.h>
#include <stdint.h>

#include "board/dealer/piece.h"

/* What the dealer asks of its caller. Any of these may leave by longjmp: every piece of work
 * starts by setting up its own state. */
typedef struct {
  /* Between slices of work. */
  void (*pause)(void *context);
  /* How many problems the rules without a table find on a board, which is legal if that is 0 and
   * it `passes_checks`. NULL when there are no such rules. */
  int64_t (*referee)(void *context, const bw_piece *pieces, bool passes_checks);
  /* What to make small in place of the balance score, or NULL. */
  int64_t (*objective)(void *context, const bw_piece *pieces);
  void *context;
} bw_caller;

typedef struct {
  bw_caller caller;
  int64_t spent; /* only ever grows: a deadline is a value of it */
  int64_t next_pause;
} bw_effort;

enum { BW_SLICE_STEPS = 1000 * 1000, BW_CALL_STEPS_A_SLOT = 400 };

static inline void bw_spend(bw_effort *effort, int64_t steps) {
  effort->spent += steps;
  if (effort->spent >= effort->next_pause) {
    effort->next_pause = effort->spent + BW_SLICE_STEPS;
    effort->caller.pause(effort->caller.context);
  }
}

static inline int64_t bw_ask_referee(bw_effort *effort, const bw_piece *pieces, int64_t slots,
                                     bool passes_checks) {
  bw_spend(effort, BW_CALL_STEPS_A_SLOT * (slots + 1));
  return effort->caller.referee(effort->caller.context, pieces, passes_checks);
}

#endif
