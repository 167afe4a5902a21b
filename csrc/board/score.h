/* The balance score: six ways in which a board can be lopsided, each over the size of a very bad
 * one. A scorer keeps it up to date as tiles change. docs/dealing.md defines the parts. */
#ifndef BW_BOARD_SCORE_H
#define BW_BOARD_SCORE_H

#include "base/heap.h"
#include "board/board.h"

typedef enum {
  BW_RESOURCE_SPREAD,
  BW_RESOURCE_CLUSTERS,
  BW_RESOURCE_PIPS,
  BW_NUMBER_CLUSTERS,
  BW_PIP_SPREAD,
  BW_HARBOR_RETURN,
  BW_SCORE_PARTS
} bw_score_part;

/* Decisions use integers, so raw values and divisors are counted in these. */
enum { BW_SCORE_UNIT = 1 << 16 };

typedef struct {
  int64_t raw[BW_SCORE_PARTS], divisors[BW_SCORE_PARTS];
  bool judged[BW_SCORE_PARTS]; /* false where the board has too little to compare */
} bw_score;

typedef struct bw_scorer bw_scorer;

/* Starts with the pieces of `board`. A tile that is not `starting` counts as sea, and a harbor that
 * faces one does not count. Both arguments must outlive the scorer. */
bw_scorer *bw_scorer_new(bw_heap *heap, const bw_board *board, const bool *starting);

void bw_scorer_set_tile(bw_scorer *scorer, size_t index, unsigned terrain, unsigned roll);
void bw_scorer_set_harbor(bw_scorer *scorer, size_t harbor, unsigned resource);

bw_score bw_scorer_parts(bw_scorer *scorer);

/* A number in proportion to the score. Adds to `steps` when it had to count the board afresh. */
int64_t bw_scorer_total(bw_scorer *scorer, int64_t *steps);

const char *bw_score_part_name(bw_score_part part);

#endif
