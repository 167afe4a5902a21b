/* The turns and mirror images of a board that change nothing for its checks. */
#ifndef BW_BOARD_DEALER_SYMMETRY_H
#define BW_BOARD_DEALER_SYMMETRY_H

#include "board/dealer/model.h"

typedef struct {
  uint32_t *images[2 * BW_SIDES]; /* by slot: where it goes. A harbor stays where it is. */
  size_t count;
} bw_symmetries;

/* Whether two slots start alike, draw from the same bags and look the same to every check. */
bool bw_slots_alike(const bw_model *model, size_t a, size_t b);

/* Leaves out the one that moves nothing. */
bw_symmetries bw_find_symmetries(bw_heap *heap, const bw_model *model);

#endif
