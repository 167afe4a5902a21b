/* The exact method: shuffle the real pieces, and start again whenever a rule is broken.
 *
 * The order in which pieces are laid down does not change the odds. So the few that a table can
 * object to go first, each to a random slot, and most bad shuffles end after a handful. */
#ifndef BW_BOARD_DEALER_EXACT_H
#define BW_BOARD_DEALER_EXACT_H

#include "base/random.h"
#include "board/dealer/state.h"

typedef struct bw_exact bw_exact;

/* `state` is lent, for costing sums and groups. */
bw_exact *bw_exact_new(bw_heap *heap, bw_state *state);

/* Shuffles until a board passes every check, or gives NULL at `deadline`. The board is valid until
 * the next call. */
const bw_piece *bw_exact_deal(bw_exact *exact, bw_random *random, int64_t deadline);

/* Likewise, but any board that the pieces can make will do. */
const bw_piece *bw_exact_shuffle(bw_exact *exact, bw_random *random, int64_t deadline);

#endif
