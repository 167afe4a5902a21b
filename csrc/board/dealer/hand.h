/* For the exact method: what one bag gives to the board being dealt. */
#ifndef BW_BOARD_DEALER_HAND_H
#define BW_BOARD_DEALER_HAND_H

#include "base/random.h"
#include "board/dealer/model.h"

typedef struct {
  const bw_bag *bag;
  uint32_t *slots;  /* the first `passed` have their checked piece, or need none */
  uint16_t *values; /* of the `size` pieces in hand, checked ones first */
  uint32_t *drawn;  /* room for counts by value */
  size_t passed, size, checked_size;
  size_t wanted, first_wanted; /* pieces: now, and before anything is laid */
  bool goes_last;
} bw_hand;

/* A hand for each bag, and in `turns` the order in which they are laid.
 *
 * Kinds go before rolls, since they decide which tiles take a token. But where that number is known
 * beforehand and only Desert and Ocean are checked, those go last, to the tiles that got no token.
 */
bw_hand *bw_hands_new(bw_heap *heap, const bw_model *model, bw_hand **turns);

/* Takes the pieces wanted, of which the bag must have enough. Returns the steps that it took. */
int64_t bw_hand_draw(bw_hand *hand, bw_random *random);

/* One step of a Fisher-Yates shuffle: brings any of `count` slots to the front. */
static inline uint32_t bw_pick_slot(uint32_t *slots, size_t count, bw_random *random) {
  uint32_t pick = bw_random_below(random, (uint32_t)count);
  uint32_t slot = slots[pick];
  slots[pick] = slots[0];
  slots[0] = slot;
  return slot;
}

#endif
