/* Tries each chance from hot to cold, for longer and longer, until one is clearly good. */
#include "board/dealer/pacer.h"

#include <string.h>

enum {
  FIRST_TRIAL_SWEEPS = 16, /* a sweep is one turn for each entry of the walker's menu */
  ENOUGH_TRIPS = 12,
  TRIPS_A_DEAL = 3,
  LEAST_SWEEPS_A_DEAL = 40,
  /* Once a legal board is known, better measurements are worth only so much more. */
  REFINING_STEPS = 40 * 1000 * 1000,
};

typedef struct {
  uint32_t chance;
  int64_t turns, legal_turns, trips, climbs;
} trial;

void bw_pacer_init(bw_heap *heap, bw_pacer *pacer, bw_walker *walker) {
  const bw_model *model = walker->state->model;
  pacer->walker = walker;
  pacer->mark = BW_NEW(heap, bw_piece, model->slot_count);
  pacer->distances = BW_NEW(heap, uint32_t, model->bag_count);
  pacer->is_far = BW_NEW(heap, bool, model->bag_count);
}

static int64_t sweep(const bw_pacer *pacer) {
  return pacer->walker->menu_size + 4;
}

/* Three quarters of the way to as different as two shuffles are. */
static void set_distances(bw_pacer *pacer) {
  const bw_model *model = pacer->walker->state->model;
  for (size_t i = 0; i < model->bag_count; i++) {
    uint64_t usual = (uint64_t)bw_bag_variety(&model->bags[i], false) * model->bags[i].slot_count;
    pacer->distances[i] = (uint32_t)((usual * 3 / 4 + BW_CERTAIN / 2) / BW_CERTAIN);
  }
}

static void leave_mark(bw_pacer *pacer) {
  const bw_state *state = pacer->walker->state;
  memcpy(pacer->mark, state->pieces, state->model->slot_count * sizeof *pacer->mark);
  memset(pacer->is_far, 0, state->model->bag_count * sizeof *pacer->is_far);
}

static bool is_far_from_mark(bw_pacer *pacer) {
  const bw_state *state = pacer->walker->state;
  bool all = true;
  for (size_t i = 0; i < state->model->bag_count; i++) {
    const bw_bag *bag = &state->model->bags[i];
    uint32_t distance = 0;
    for (uint32_t j = 0; j < bag->slot_count && !pacer->is_far[i]; j++) {
      uint32_t slot = bag->slots[j];
      distance += bag->first_alike[bw_value_in(bag, state->pieces[slot])] !=
                  bag->first_alike[bw_value_in(bag, pacer->mark[slot])];
    }
    pacer->is_far[i] |= distance >= pacer->distances[i];
    all &= pacer->is_far[i];
  }
  return all;
}

/* A chance that shows no legal board early on is too hot, or too cold, to be worth the rest. */
static trial try_chance(bw_pacer *pacer, bw_random *random, uint32_t chance, int64_t length,
                        int64_t deadline) {
  bw_walker *walker = pacer->walker;
  trial result = {.chance = chance};
  bool away = true;
  while (result.turns < (result.legal_turns > 0 ? length : length / 4) &&
         walker->state->effort->spent < deadline) {
    for (int64_t turn = 0; turn < sweep(pacer); turn++) {
      result.climbs += bw_walk_turn(walker, random, chance) > 0;
      if (bw_walker_cost(walker) == 0 && away) {
        result.trips += result.legal_turns > 0;
        leave_mark(pacer);
        away = false;
      }
      result.legal_turns += bw_walker_cost(walker) == 0;
      if (walker->state->effort->spent >= deadline) {
        break;
      }
    }
    result.turns += sweep(pacer);
    away = away || is_far_from_mark(pacer);
  }
  return result;
}

static bool is_better(trial a, trial b) {
  return a.trips != b.trips ? a.trips > b.trips : a.legal_turns > b.legal_turns;
}

static trial try_chances(bw_pacer *pacer, bw_random *random, int64_t length, int64_t deadline) {
  trial best = {0};
  for (uint32_t chance = BW_HOTTEST;; chance = bw_cooler(chance)) {
    trial latest = try_chance(pacer, random, chance, length, deadline);
    best = is_better(latest, best) ? latest : best;
    bool frozen = latest.climbs == 0 || latest.legal_turns * 2 > latest.turns;
    bool past_best = best.trips >= ENOUGH_TRIPS / 2 && latest.trips * 2 < best.trips;
    if (frozen || past_best) {
      return best;
    }
  }
}

/* Without a trip to go by, a deal is as long as the trial that at least met a legal board. */
static bw_pace pace_of(const bw_pacer *pacer, trial best) {
  if (best.trips == 0) {
    return (bw_pace){best.chance, best.turns / 4, best.turns, best.legal_turns};
  }
  int64_t visits = TRIPS_A_DEAL * best.legal_turns / best.trips;
  int64_t least = LEAST_SWEEPS_A_DEAL * sweep(pacer) * best.legal_turns / best.turns;
  return (bw_pace){.chance = best.chance,
                   .stay = sweep(pacer),
                   .cooling_wait = 4 * best.turns,
                   .visits = 1 + (visits > least ? visits : least)};
}

bool bw_find_pace(bw_pacer *pacer, bw_random *random, int64_t deadline, bw_pace *pace) {
  const bw_effort *effort = pacer->walker->state->effort;
  set_distances(pacer);
  trial best = {0};
  for (int64_t length = FIRST_TRIAL_SWEEPS * sweep(pacer);
       best.trips < ENOUGH_TRIPS && effort->spent < deadline; length *= 2) {
    trial latest = try_chances(pacer, random, length, deadline);
    if (best.legal_turns == 0 && latest.legal_turns > 0) {
      deadline = effort->spent + (pacer->is_rough ? 0 : REFINING_STEPS);
    }
    best = is_better(latest, best) ? latest : best;
  }
  if (best.legal_turns > 0) {
    *pace = pace_of(pacer, best);
  }
  return best.legal_turns > 0;
}
