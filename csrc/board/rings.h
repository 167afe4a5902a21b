/* What lies round each tile and harbor of a board, as numbers that need no look-up.
 *
 * A slot is a tile or, after the tiles, a harbor. The number after the last slot means "nothing",
 * so an array with one spare entry can be read through a ring without a test. */
#ifndef BW_BOARD_RINGS_H
#define BW_BOARD_RINGS_H

#include "base/heap.h"
#include "board/board.h"

typedef struct {
  uint32_t *slots; /* `width` for each slot */
  size_t width;
} bw_rings;

/* Round each tile, its six neighbours, clockwise. Harbors have none. */
bw_rings bw_neighbor_rings(bw_heap *heap, const bw_board *board);

/* Round each harbor, the tile that it faces and then the other tile at each of its two corners;
 * round each tile, the harbors that have it in their ring. */
bw_rings bw_harbor_rings(bw_heap *heap, const bw_board *board);

static inline const uint32_t *bw_ring(const bw_rings *rings, size_t slot) {
  return rings->slots + slot * rings->width;
}

#endif
