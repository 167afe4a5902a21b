/* Finds the pace of a walk by trial.
 *
 * A trip leads from a legal board to one that has little in common with it, and on to a legal board
 * again. The best chance makes the most trips, and a deal lasts for several. */
#ifndef BW_BOARD_DEALER_PACER_H
#define BW_BOARD_DEALER_PACER_H

#include "board/dealer/walk.h"

typedef struct {
  bw_walker *walker;
  bw_piece *mark;      /* the legal board that the current trip left from */
  uint32_t *distances; /* by bag: how many of its slots must differ from the mark */
  bool *is_far;        /* by bag: whether they have, on this trip */
  bool is_rough;       /* any pace that meets a legal board will do */
} bw_pacer;

void bw_pacer_init(bw_heap *heap, bw_pacer *pacer, bw_walker *walker);

/* Walks on from the walker's board. False when it meets no legal board by `deadline`; otherwise
 * `mark` is one. */
bool bw_find_pace(bw_pacer *pacer, bw_random *random, int64_t deadline, bw_pace *pace);

#endif
