/* A short cut for the exact method where the only table keeps some tokens apart, as most scenarios
 * do with the 6s and 8s. It makes the same random draws as the long way, but holds the tiles that
 * are ruled out in one word, so that starting again costs nothing. */
#ifndef BW_BOARD_DEALER_APART_H
#define BW_BOARD_DEALER_APART_H

#include "board/dealer/hand.h"

/* Each tile's neighbours as bits, or NULL when the short cut does not suit the `first` hand. */
const uint64_t *bw_apart_new(bw_heap *heap, const bw_model *model, const bw_hand *first);

/* Lays the hand's checked tokens on an empty board. False after many tries, which add to `steps`.
 */
bool bw_apart_lay(const uint64_t *neighbors, bw_hand *hand, bw_piece *board, bw_view *views,
                  bw_random *random, int64_t *steps);

#endif
