/* The complete search: it finds a legal board or proves that there is none, given the steps. */
#ifndef BW_BOARD_DEALER_SEARCH_H
#define BW_BOARD_DEALER_SEARCH_H

#include "base/random.h"
#include "board/dealer/state.h"

typedef enum { BW_FOUND, BW_IMPOSSIBLE, BW_UNSETTLED } bw_verdict;

/* The boards of released seeds depend on every step of the first two orders. */
typedef enum {
  BW_PLAIN,
  BW_VARIED, /* tries pieces at random */
  /* Begins where a choice rules out most, and tries one of each set of symmetric boards. */
  BW_SHORTEST,
} bw_order;

typedef struct bw_search bw_search;

bw_search *bw_search_new(bw_heap *heap, bw_state *state);

/* Copies what it finds to `board`. */
bw_verdict bw_search_run(bw_search *search, bw_random *random, bw_order order, int64_t deadline,
                         bw_piece *board);

/* The verdict on the boards that agree with `laid`: the slots' first pieces, with some open halves
 * filled from their bags. */
bw_verdict bw_search_from(bw_search *search, const bw_piece *laid, int64_t deadline);

#endif
