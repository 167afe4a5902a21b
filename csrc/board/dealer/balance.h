/* Balancing: anneals a legal board towards a low score, or a low value of the caller's objective.
 */
#ifndef BW_BOARD_DEALER_BALANCE_H
#define BW_BOARD_DEALER_BALANCE_H

#include "board/dealer/walker.h"
#include "board/score.h"

/* The caller's objective is no further from 0. */
#define BW_MAX_OBJECTIVE (INT64_C(1) << 52)

/* Replaces `board`, which must be legal, by the best legal board that it meets. `scorer` is for the
 * model's board. */
void bw_balance(bw_walker *walker, bw_scorer *scorer, bw_random *random, bw_piece *board);

#endif
