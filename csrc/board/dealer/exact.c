/* Lays pieces down loudest first, and throws the board back at the first clash. */
#include "board/dealer/exact.h"

#include <string.h>

/* What one bag gives to the board being dealt. */
typedef struct {
  const bw_bag *bag;
  uint32_t *slots; /* the first `passed` have been dealt to, or need nothing */
  uint32_t passed;
  uint32_t wanted;
  const uint32_t *counts; /* by value: the bag's own, or `drawn` when it has pieces to spare */
  uint32_t *drawn;
} hand;

struct bw_exact {
  const bw_model *model;
  bw_state *state;
  hand *hands;
  hand **turns; /* kinds before rolls, since the kinds decide which tiles take a token */
  /* The pieces and then each table's views, in one block so that one copy clears the board. */
  uint16_t *board, *empty_board;
  size_t stride, board_bytes;
  bool hopeless; /* the pieces that are not dealt already clash */
};

static void make_empty_board(bw_heap *heap, bw_exact *exact) {
  const bw_model *model = exact->model;
  size_t size = exact->stride * (1 + model->table_count);
  exact->board_bytes = size * sizeof *exact->board;
  exact->board = BW_NEW(heap, uint16_t, size);
  exact->empty_board = BW_NEW(heap, uint16_t, size);

  bw_state_load(exact->state, NULL);
  memcpy(exact->empty_board, exact->state->pieces, model->slot_count * sizeof(bw_piece));
  for (size_t i = 0; i < model->table_count; i++) {
    const bw_tally *tally = &exact->state->tallies[i];
    memcpy(exact->empty_board + (1 + i) * exact->stride, tally->views,
           exact->stride * sizeof(bw_view));
    exact->hopeless |= tally->cost > 0;
  }
}

bw_exact *bw_exact_new(bw_heap *heap, bw_state *state) {
  const bw_model *model = state->model;
  bw_exact *exact = BW_NEW(heap, bw_exact, 1);
  *exact = (bw_exact){.model = model, .state = state, .stride = model->slot_count + 1};
  make_empty_board(heap, exact);

  exact->hands = BW_NEW(heap, hand, model->bag_count);
  exact->turns = BW_NEW(heap, hand *, model->bag_count);
  size_t first = 0;
  size_t last = model->bag_count;
  for (size_t i = 0; i < model->bag_count; i++) {
    const bw_bag *bag = &model->bags[i];
    exact->hands[i] = (hand){.bag = bag};
    exact->hands[i].slots = BW_NEW(heap, uint32_t, bag->slot_count);
    exact->hands[i].drawn = BW_NEW(heap, uint32_t, model->value_limit);
    exact->turns[bag->holds_rolls ? --last : first++] = &exact->hands[i];
  }
  return exact;
}

/* Leaves the spare pieces in the bag, a random one at a time from whichever side is smaller. */
static void draw_hand(hand *from, bw_random *random) {
  const bw_bag *bag = from->bag;
  for (size_t i = 0; i < bag->value_count; i++) {
    from->drawn[bag->values[i]] = bag->counts[bag->values[i]];
  }
  uint32_t spare = bag->size - from->wanted;
  uint32_t draws = spare < from->wanted ? spare : from->wanted;
  for (uint32_t i = 0; i < draws; i++) {
    from->drawn[bw_nth_value(bag, from->drawn, bw_random_below(random, bag->size - i))]--;
  }
  for (size_t i = 0; draws != spare && i < bag->value_count; i++) {
    from->drawn[bag->values[i]] = bag->counts[bag->values[i]] - from->drawn[bag->values[i]];
  }
}

static inline bool take_hand(hand *from, bw_random *random) {
  if (from->wanted == from->bag->size) {
    from->counts = from->bag->counts;
  } else if (from->wanted < from->bag->size) {
    draw_hand(from, random);
    from->counts = from->drawn;
  }
  return from->wanted <= from->bag->size;
}

/* One step of a Fisher-Yates shuffle of the slots. */
static inline uint32_t next_slot(hand *from, bw_random *random) {
  uint32_t *slots = from->slots + from->passed;
  uint32_t pick = bw_random_below(random, from->bag->slot_count - from->passed++);
  uint32_t slot = slots[pick];
  slots[pick] = slots[0];
  slots[0] = slot;
  return slot;
}

static inline uint32_t lay_roll(bw_exact *exact, hand *from, unsigned roll, bw_random *random) {
  uint32_t slot = next_slot(from, random);
  while (bw_roll(exact->board[slot]) != BW_OPEN_ROLL) {
    slot = next_slot(from, random);
  }
  exact->board[slot] = bw_piece_of(bw_kind(exact->board[slot]), roll);
  return slot;
}

static inline uint32_t lay_kind(bw_exact *exact, hand *from, unsigned kind, bw_random *random) {
  uint32_t slot = next_slot(from, random);
  exact->board[slot] = bw_piece_of(kind, bw_roll(exact->board[slot]));
  return slot;
}

/* Tells the slot's token bag when the kind just laid takes no token. */
static inline bool settle_token(bw_exact *exact, uint32_t slot, unsigned kind) {
  const bw_slot *place = &exact->model->slots[slot];
  if (place->token_bag != BW_NO_BAG && !bw_takes_token((int)kind)) {
    exact->hands[place->token_bag].wanted--;
    exact->board[slot] = bw_piece_of(kind, BW_NO_ROLL);
  }
  return bw_kind_fits(place, kind);
}

static inline bool tables_allow(bw_exact *exact, size_t table_count, uint32_t slot) {
  bw_view *views = exact->board;
  for (size_t i = 0; i < table_count; i++) {
    const bw_check *check = &exact->model->checks[i];
    bw_view view = check->map_of[slot][exact->board[slot]];
    views += exact->stride;
    views[slot] = view;
    if (view != BW_UNKNOWN_VIEW && bw_table_cost(check, views, slot, view) > 0) {
      return false;
    }
  }
  return true;
}

static inline bool lay_loud(bw_exact *exact, hand *from, size_t table_count, bw_random *random) {
  const bw_bag *bag = from->bag;
  for (size_t i = 0; i < bag->loud_count; i++) {
    unsigned value = bag->values[i];
    for (uint32_t left = from->counts[value]; left > 0; left--) {
      uint32_t slot = bag->holds_rolls ? lay_roll(exact, from, value, random)
                                       : lay_kind(exact, from, value, random);
      if (!(bag->holds_rolls || settle_token(exact, slot, value)) ||
          !tables_allow(exact, table_count, slot)) {
        return false;
      }
    }
  }
  return true;
}

static inline void lay_quiet(bw_exact *exact, hand *from, bw_random *random) {
  const bw_bag *bag = from->bag;
  for (size_t i = bag->loud_count; i < bag->value_count; i++) {
    unsigned value = bag->values[i];
    for (uint32_t left = from->counts[value]; left > 0; left--) {
      if (bag->holds_rolls) {
        lay_roll(exact, from, value, random);
      } else {
        lay_kind(exact, from, value, random);
      }
    }
  }
}

/* One shuffle, which fails when the pieces run out or one of the first tables objects. */
static inline bool shuffle(bw_exact *exact, size_t table_count, bw_random *random) {
  size_t bag_count = exact->model->bag_count;
  memcpy(exact->board, exact->empty_board, exact->board_bytes);
  for (hand *each = exact->hands; each < exact->hands + bag_count; each++) {
    each->passed = 0;
    each->wanted = each->bag->slot_count;
  }

  int64_t steps = 2 + (int64_t)(exact->board_bytes / 256);
  bool legal = true;
  for (size_t turn = 0; legal && turn < bag_count; turn++) {
    hand *from = exact->turns[turn];
    legal = take_hand(from, random) && lay_loud(exact, from, table_count, random);
    steps += from->passed * (int64_t)(1 + table_count / 2);
    steps += from->counts == from->drawn ? from->wanted : 0;
  }
  for (size_t turn = 0; legal && turn < bag_count; turn++) {
    lay_quiet(exact, exact->turns[turn], random);
    steps += exact->turns[turn]->passed / 4;
  }
  bw_spend(exact->state->effort, steps);
  return legal;
}

static bool totals_allow(bw_exact *exact) {
  if (exact->model->check_count == exact->model->table_count) {
    return true;
  }
  bw_state_load(exact->state, exact->board);
  return exact->state->cost == 0;
}

static const bw_piece *shuffle_until(bw_exact *exact, bool checked, bw_random *shared,
                                     int64_t deadline) {
  /* No board may depend on the order in which the one before left the slots. */
  for (hand *each = exact->hands; each < exact->hands + exact->model->bag_count; each++) {
    memcpy(each->slots, each->bag->slots, each->bag->slot_count * sizeof *each->slots);
    each->counts = NULL;
  }
  /* A copy whose address goes nowhere can stay in registers. */
  bw_random random = *shared;
  bool found = false;
  do {
    found = shuffle(exact, checked ? exact->model->table_count : 0, &random) &&
            (!checked || totals_allow(exact));
  } while (!found && exact->state->effort->spent < deadline);
  *shared = random;
  return found ? exact->board : NULL;
}

const bw_piece *bw_exact_deal(bw_exact *exact, bw_random *random, int64_t deadline) {
  return exact->hopeless ? NULL : shuffle_until(exact, true, random, deadline);
}

const bw_piece *bw_exact_shuffle(bw_exact *exact, bw_random *random, int64_t deadline) {
  return shuffle_until(exact, false, random, deadline);
}
