/* Backtracks over the slots, tightest first, striking out what each choice rules out nearby. */
#include "board/dealer/search.h"

#include <string.h>

#include "board/dealer/domains.h"
#include "board/dealer/symmetry.h"

/* A referee sees only finished boards, so the larger the board, the less a search can gain by
 * asking it and the sooner it should stop. In steps, for each pair of slots. */
enum { REFEREE_STEP_COST = 100 };

typedef struct {
  size_t slot, trail_size;
  bw_piece piece;
} choice;

struct bw_search {
  const bw_model *model;
  bw_state *state;
  bw_domains domains;
  const bw_piece *laid; /* what each slot starts from, or NULL for the model's own */
  bw_order order;
  bw_symmetries symmetries;
  bool listed;
  bool ignores_neighbors; /* no rule cares what lies beside what */
  choice *choices;
  size_t depth;
  uint32_t *counts; /* room for one bag */
  int64_t steps;    /* not yet charged */
};

bw_search *bw_search_new(bw_heap *heap, bw_state *state) {
  const bw_model *model = state->model;
  bw_search *search = BW_NEW(heap, bw_search, 1);
  *search = (bw_search){.model = model, .state = state};
  search->listed = bw_domains_init(heap, &search->domains, model);
  search->choices = BW_NEW(heap, choice, model->slot_count);
  search->counts = BW_NEW(heap, uint32_t, model->value_limit);
  if (!state->effort->caller.referee) {
    search->symmetries = bw_find_symmetries(heap, model);
  }
  search->ignores_neighbors = state->effort->caller.referee == NULL;
  for (size_t i = 0; i < model->check_count; i++) {
    search->ignores_neighbors &=
        model->checks[i].scope == BW_TILE || model->checks[i].scope == BW_SUM;
  }
  return search;
}

static bw_piece start_of(const bw_search *search, size_t slot) {
  return search->laid ? search->laid[slot] : search->model->slots[slot].start;
}

/* Strikes out the pieces that one table would object to on a slot. */
static void narrow(bw_search *search, const bw_tally *tally, size_t slot) {
  const bw_domain *domain = &search->domains.of[slot];
  if (!domain->open) {
    return;
  }
  search->steps += domain->size / 2;
  for (uint32_t i = domain->size; i-- > 0;) {
    bw_view view = tally->check->map_of[slot][domain->pieces[i]];
    if (bw_table_cost(tally->check, tally->views, slot, view) > 0) {
      bw_domains_strike(&search->domains, slot, i);
    }
  }
}

/* Tells the slots that a table binds to this one that it has opened (`change` 1) or closed (-1). */
static void count_links(bw_search *search, size_t slot, int change) {
  for (size_t i = 0; search->order == BW_SHORTEST && i < search->model->table_count; i++) {
    const bw_check *check = &search->model->checks[i];
    for (size_t j = 0; check->scope != BW_TILE && j < check->rings.width; j++) {
      search->domains.of[bw_ring(&check->rings, slot)[j]].links += change;
    }
  }
}

static void choose(bw_search *search, size_t slot, bw_piece piece) {
  search->choices[search->depth++] = (choice){slot, search->domains.trail_size, piece};
  bw_domains_restock(&search->domains, slot, piece, -1);
  count_links(search, slot, -1);
  bw_state_put(search->state, slot, piece);
  for (size_t i = 0; i < search->model->table_count; i++) {
    const bw_tally *tally = &search->state->tallies[i];
    const bw_rings *rings = &tally->check->rings;
    for (size_t j = 0; tally->check->scope != BW_TILE && j < rings->width; j++) {
      narrow(search, tally, bw_ring(rings, slot)[j]);
    }
  }
}

static bool interchangeable(const bw_search *search, size_t a, size_t b) {
  return start_of(search, a) == start_of(search, b) && bw_slots_alike(search->model, a, b);
}

/* Whether a symmetry takes the choices made so far to themselves. */
static bool keeps_choices(bw_search *search, const uint32_t *images) {
  size_t i = 0;
  while (i < search->depth &&
         search->state->pieces[images[search->choices[i].slot]] == search->choices[i].piece) {
    i++;
  }
  search->steps += (int64_t)i / 8;
  return i == search->depth;
}

static void rule_out(bw_search *search, size_t slot, bw_piece piece) {
  const bw_domain *domain = &search->domains.of[slot];
  for (uint32_t i = 0; domain->open && i < domain->size; i++) {
    if (domain->pieces[i] == piece) {
      bw_domains_strike(&search->domains, slot, i);
      return;
    }
  }
}

/* Takes back the latest choice and rules it out, also on every slot where it would fail alike. */
static void retreat(bw_search *search) {
  choice failed = search->choices[--search->depth];
  bw_domains_restore(&search->domains, failed.trail_size);
  bw_domains_restock(&search->domains, failed.slot, failed.piece, 1);
  count_links(search, failed.slot, 1);
  bw_state_put(search->state, failed.slot, start_of(search, failed.slot));
  rule_out(search, failed.slot, failed.piece);
  for (size_t i = 0; search->order == BW_SHORTEST && i < search->symmetries.count; i++) {
    const uint32_t *images = search->symmetries.images[i];
    if (keeps_choices(search, images)) {
      rule_out(search, images[failed.slot], failed.piece);
    }
  }
  for (size_t slot = 0; search->ignores_neighbors && slot < search->model->slot_count; slot++) {
    if (interchangeable(search, slot, failed.slot)) {
      rule_out(search, slot, failed.piece);
      search->steps += search->domains.of[slot].size / 8;
    }
  }
}

static bool may_change(bw_search *search, const bw_check *check, uint32_t key) {
  for (size_t slot = 0; slot < search->model->slot_count; slot++) {
    const bw_domain *domain = &search->domains.of[slot];
    for (uint32_t i = 0; domain->open && i < domain->size; i++) {
      if (check->shares[check->map_of[slot][domain->pieces[i]]].key == key &&
          bw_domains_in_stock(&search->domains, slot, domain->pieces[i])) {
        return true;
      }
    }
    search->steps += domain->open ? domain->size / 8 : 0;
  }
  return false;
}

/* Whether a check is broken whatever is dealt next. */
static bool beyond_repair(bw_search *search, const bw_tally *tally) {
  const bw_check *check = tally->check;
  if (tally->cost == 0 || check->only_grows) {
    return tally->cost > 0;
  }
  if (check->scope != BW_SUM || check->least.measure == BW_FAIR_SHARE ||
      check->most.measure == BW_FAIR_SHARE) {
    return false;
  }
  for (uint32_t key = 1; key <= check->key_count; key++) {
    if (bw_sum_cost(tally, key) > 0 && !may_change(search, check, key)) {
      return true;
    }
  }
  return false;
}

static bw_outlook look_ahead(bw_search *search, size_t *slot) {
  bw_state *state = search->state;
  for (size_t i = 0; i < search->model->check_count; i++) {
    if (beyond_repair(search, &state->tallies[i])) {
      return BW_DEAD_END;
    }
  }
  bw_outlook outlook = bw_domains_survey(&search->domains, slot, &search->steps);
  if (outlook != BW_COMPLETE) {
    return outlook;
  }
  if (state->cost > 0 || !state->effort->caller.referee) {
    return state->cost > 0 ? BW_DEAD_END : BW_COMPLETE;
  }
  int64_t slots = (int64_t)search->model->slot_count;
  search->steps += REFEREE_STEP_COST * slots * slots;
  return bw_ask_referee(state->effort, state->pieces, slots, true) == 0 ? BW_COMPLETE : BW_DEAD_END;
}

/* The lowest piece in stock, so that one terrain is used up before the next; or any, at random. */
static bw_piece pick_piece(const bw_search *search, size_t slot, bw_random *random) {
  const bw_domain *domain = &search->domains.of[slot];
  bw_piece picked = UINT16_MAX;
  uint32_t seen = 0;
  for (uint32_t i = 0; i < domain->size; i++) {
    bw_piece piece = domain->pieces[i];
    if (bw_domains_in_stock(&search->domains, slot, piece) &&
        (random ? bw_random_below(random, ++seen) == 0 : piece < picked)) {
      picked = piece;
    }
  }
  return picked;
}

/* Draws a real piece from among those that `value` stands for. */
static uint16_t draw_like(const bw_bag *bag, uint32_t *counts, uint16_t value, bw_random *random) {
  uint16_t drawn = value;
  uint32_t seen = 0;
  for (size_t i = 0; i < bag->value_count; i++) {
    uint16_t other = bag->values[i];
    if (bag->first_alike[other] == value && counts[other] > 0) {
      seen += counts[other];
      drawn = bw_random_below(random, seen) < counts[other] ? other : drawn;
    }
  }
  counts[drawn]--;
  return drawn;
}

static void make_real(bw_search *search, bw_random *random, bw_piece *board) {
  const bw_model *model = search->model;
  memcpy(board, search->state->pieces, model->slot_count * sizeof *board);
  for (const bw_bag *bag = model->bags; bag < model->bags + model->bag_count; bag++) {
    memcpy(search->counts, bag->counts, model->value_limit * sizeof *search->counts);
    for (uint32_t i = 0; i < bag->slot_count; i++) {
      bw_piece *piece = &board[bag->slots[i]];
      unsigned kind = bw_kind(*piece);
      unsigned roll = bw_roll(*piece);
      if (!bag->holds_rolls) {
        kind = draw_like(bag, search->counts, bw_kind(*piece), random);
      } else if (roll != BW_NO_ROLL) {
        roll = draw_like(bag, search->counts, bw_roll(*piece), random);
      }
      *piece = bw_piece_of(kind, roll);
    }
  }
}

/* Strikes out the pieces that differ from what is laid on a slot. */
static void hold_to_laid(bw_search *search, size_t slot) {
  const bw_model *model = search->model;
  const bw_slot *place = &model->slots[slot];
  const bw_domain *domain = &search->domains.of[slot];
  unsigned kind = bw_kind(start_of(search, slot));
  unsigned roll = bw_roll(start_of(search, slot));
  bool has_kind = kind != bw_kind(place->start);
  bool has_roll = roll != bw_roll(place->start);
  for (uint32_t i = domain->size; i-- > 0;) {
    bw_piece piece = domain->pieces[i];
    if ((has_kind && bw_kind(piece) != model->bags[place->kind_bag].first_alike[kind]) ||
        (has_roll && bw_roll(piece) != model->bags[place->token_bag].first_alike[roll])) {
      bw_domains_strike(&search->domains, slot, i);
    }
  }
}

/* False if what is laid clashes already. */
static bool begin(bw_search *search, const bw_piece *laid) {
  search->laid = laid;
  search->depth = 0;
  search->steps = 0;
  bw_state_load(search->state, laid);
  for (size_t i = 0; laid && i < search->model->table_count; i++) {
    if (search->state->tallies[i].cost > 0) {
      return false;
    }
  }
  bw_domains_reset(&search->domains);
  for (size_t slot = 0; slot < search->model->slot_count; slot++) {
    count_links(search, slot, search->domains.of[slot].open);
  }
  for (size_t slot = 0; laid && slot < search->model->slot_count; slot++) {
    hold_to_laid(search, slot);
  }
  for (size_t i = 0; i < search->model->table_count; i++) {
    for (size_t slot = 0; slot < search->model->slot_count; slot++) {
      narrow(search, &search->state->tallies[i], slot);
    }
  }
  return true;
}

/* Tries pieces in order, unless it is given `random`. */
static bw_verdict backtrack(bw_search *search, const bw_piece *laid, bw_random *random,
                            int64_t deadline) {
  if (!search->listed) {
    return BW_UNSETTLED;
  }
  if (!begin(search, laid)) {
    return BW_IMPOSSIBLE;
  }
  bw_effort *effort = search->state->effort;
  do {
    size_t slot = 0;
    bw_outlook outlook = look_ahead(search, &slot);
    if (outlook == BW_COMPLETE) {
      return BW_FOUND;
    }
    if (outlook == BW_UNFINISHED) {
      choose(search, slot, pick_piece(search, slot, random));
    } else if (search->depth > 0) {
      retreat(search);
    } else {
      return BW_IMPOSSIBLE;
    }
    bw_spend(effort, search->steps + 1);
    search->steps = 0;
  } while (effort->spent < deadline);
  return BW_UNSETTLED;
}

bw_verdict bw_search_run(bw_search *search, bw_random *random, bw_order order, int64_t deadline,
                         bw_piece *board) {
  search->order = order;
  bw_verdict verdict = backtrack(search, NULL, order == BW_VARIED ? random : NULL, deadline);
  if (verdict == BW_FOUND) {
    make_real(search, random, board);
  }
  return verdict;
}

bw_verdict bw_search_from(bw_search *search, const bw_piece *laid, int64_t deadline) {
  search->order = BW_PLAIN;
  return backtrack(search, laid, NULL, deadline);
}
