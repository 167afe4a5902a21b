/* Lays tokens that must not touch, with bits in place of the table. */
#include "board/dealer/apart.h"

/* In a pair table of two views, the one that is not unknown can only clash with itself. */
enum { APART_VIEW = 1, WORD_BITS = 64, MOST_TRIES = 64, STEPS_A_TRY = 2 };

static bool suits(const bw_model *model, const bw_bag *bag) {
  const bw_check *check = model->checks;
  if (model->table_count != 1 || check->scope != BW_PAIR || check->view_count != 2 ||
      check->no_land == APART_VIEW || model->board->tile_count > WORD_BITS || !bag->holds_rolls) {
    return false;
  }
  bool fits = true;
  for (size_t slot = 0; slot < model->slot_count; slot++) {
    fits &= check->map_of[slot][model->slots[slot].start] != APART_VIEW;
  }
  for (const uint32_t *slot = bag->slots; slot < bag->slots + bag->slot_count; slot++) {
    unsigned kind = bw_kind(model->slots[*slot].start);
    for (size_t i = 0; i < bag->checked_count; i++) {
      fits &= check->map_of[*slot][bw_piece_of(kind, bag->values[i])] == APART_VIEW;
    }
  }
  return fits;
}

const uint64_t *bw_apart_new(bw_heap *heap, const bw_model *model, const bw_hand *first) {
  /* With tokens to spare, every try would draw a hand of its own. */
  if (!suits(model, first->bag) || first->first_wanted != first->bag->size) {
    return NULL;
  }
  uint64_t *neighbors = BW_NEW(heap, uint64_t, model->board->tile_count);
  for (size_t tile = 0; tile < model->board->tile_count; tile++) {
    for (size_t side = 0; side < BW_SIDES; side++) {
      uint32_t other = bw_ring(&model->neighbors, tile)[side];
      neighbors[tile] |= other < model->slot_count ? UINT64_C(1) << other : 0;
    }
  }
  return neighbors;
}

bool bw_apart_lay(const uint64_t *neighbors, bw_hand *hand, bw_piece *board, bw_view *views,
                  bw_random *random, int64_t *steps) {
  bw_random copy = *random; /* whose address goes nowhere, so it can stay in registers */
  uint32_t *slots = hand->slots;
  size_t count = hand->bag->slot_count;
  uint64_t laid = 0;
  uint64_t tries = 0;
  for (uint64_t ruled_out = 0; laid < hand->checked_size && tries < MOST_TRIES;) {
    uint32_t slot = bw_pick_slot(slots + laid, count - laid, &copy);
    /* Without a branch, which could not be predicted: a clash makes `kept` 0, and else all ones. */
    uint64_t clash = ruled_out >> slot & 1;
    uint64_t kept = clash - 1;
    tries += clash;
    laid = (laid + 1) & kept;
    ruled_out = (ruled_out | neighbors[slot]) & kept;
  }
  *random = copy;
  *steps += STEPS_A_TRY * (int64_t)tries;

  for (size_t i = 0; i < laid; i++) {
    board[slots[i]] = bw_piece_of(bw_kind(board[slots[i]]), hand->values[i]);
    views[slots[i]] = APART_VIEW;
  }
  hand->passed = laid;
  return laid == hand->checked_size;
}
