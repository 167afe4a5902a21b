/* What lies on a slot: a kind (a terrain, or a harbor's resource) and a roll, in one number. */
#ifndef BW_BOARD_DEALER_PIECE_H
#define BW_BOARD_DEALER_PIECE_H

#include <stdint.h>

typedef uint16_t bw_piece;

/* Either half of a piece is "open" until it has been dealt. */
enum { BW_NO_ROLL = 0, BW_OPEN_ROLL = 1, BW_ROLLS = 16 };
enum { BW_MAX_KINDS = 2000 };

static inline bw_piece bw_piece_of(unsigned kind, unsigned roll) {
  return (bw_piece)(kind * BW_ROLLS + roll);
}

static inline uint16_t bw_kind(bw_piece piece) {
  return piece / BW_ROLLS;
}

static inline uint16_t bw_roll(bw_piece piece) {
  return piece % BW_ROLLS;
}

#endif
