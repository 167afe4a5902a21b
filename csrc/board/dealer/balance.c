/* Simulated annealing in integers. The rules stay soft, so that the walker can cross illegal
 * boards, but they cool along with the objective and only a legal board is ever kept. */
#include "board/dealer/balance.h"

#include <string.h>

enum {
  STAGES = 48,
  STEPS_AN_ENTRY = 100 * 1000, /* of the walker's menu */
  MOST_STEPS = 300 * 1000 * 1000,
  CALLED_STEPS = 100 * 1000 * 1000, /* when each turn calls back */
  SCORE_STEPS = 16,
  SAMPLE_MOVES = 64,
  NAT = 256, /* the unit of `draw_slack` */
  FIRST_PENALTY = 2 * NAT,
  PENALTY_RISE = NAT / 8,
  /* Out of 1024 a stage. */
  COOLING = 950,
};

typedef struct {
  bw_walker *walker;
  bw_scorer *scorer;
  bw_effort *effort;
  bw_random *random;
  int64_t value, best_value;
  bw_piece *best;
  int64_t temperature;
  int64_t penalty; /* for each unit of cost, in NATs */
} annealing;

static void show_piece(bw_scorer *scorer, const bw_model *model, size_t slot, bw_piece piece) {
  if (slot < model->board->tile_count) {
    bw_scorer_set_tile(scorer, slot, bw_kind(piece), bw_roll(piece));
  } else {
    bw_scorer_set_harbor(scorer, slot - model->board->tile_count, bw_kind(piece));
  }
}

static void show_move(annealing *run, const bw_move *move, const bw_piece *pieces) {
  for (size_t i = 0; i < move->size; i++) {
    show_piece(run->scorer, run->walker->state->model, move->slots[i], pieces[i]);
  }
}

static int64_t evaluate(annealing *run) {
  const bw_caller *caller = &run->effort->caller;
  const bw_state *state = run->walker->state;
  if (caller->objective) {
    bw_spend(run->effort, BW_CALL_STEPS_A_SLOT * ((int64_t)state->model->slot_count + 1));
    return caller->objective(caller->context, state->pieces);
  }
  return bw_scorer_total(run->scorer, &run->effort->spent);
}

/* About an exponential variate, in NATs: the leading zeros of a draw, and the bits after them. */
static int64_t draw_slack(bw_random *random) {
  enum { NATS_A_BIT = 177 };
  uint64_t bits = bw_random_next(random);
  int64_t slack = (int64_t)(bits & 0xFF) * NATS_A_BIT / 256;
  for (bits >>= 8; bits & 1; bits >>= 1) {
    slack += NATS_A_BIT;
  }
  return slack;
}

static void note_if_best(annealing *run) {
  const bw_state *state = run->walker->state;
  if (run->value < run->best_value && bw_walker_cost(run->walker) == 0) {
    run->best_value = run->value;
    memcpy(run->best, state->pieces, state->model->slot_count * sizeof *run->best);
  }
}

static void take_turn(annealing *run) {
  bw_walker *walker = run->walker;
  bw_move move;
  bw_spend(run->effort, 1);
  if (!bw_walker_propose(walker, run->random, &move)) {
    return;
  }
  int64_t slack = draw_slack(run->random);
  int64_t cost = bw_walker_cost(walker);
  int64_t verdict = walker->verdict;
  if (!bw_walker_try(walker, &move, slack / run->penalty)) {
    return;
  }
  run->effort->spent += SCORE_STEPS;
  show_move(run, &move, move.after);
  int64_t value = evaluate(run);
  int64_t repaired = cost - bw_walker_cost(walker);
  slack += (repaired < 8 ? repaired : 8) * run->penalty;
  if (value - run->value <= run->temperature * slack / NAT) {
    bw_walker_keep(walker, &move);
    run->value = value;
    note_if_best(run);
  } else {
    show_move(run, &move, move.before);
    bw_walker_undo(walker, &move, verdict);
  }
}

/* How much a move usually changes the objective, which sets the scale of the temperature. */
static int64_t usual_change(annealing *run) {
  int64_t total = 0;
  int64_t changes = 0;
  for (int i = 0; i < SAMPLE_MOVES; i++) {
    bw_move move;
    if (bw_walker_propose(run->walker, run->random, &move) &&
        bw_state_try(run->walker->state, &move, INT64_MAX)) {
      show_move(run, &move, move.after);
      int64_t change = evaluate(run) - run->value;
      total += change < 0 ? -change : change;
      changes += change != 0;
      show_move(run, &move, move.before);
      bw_state_undo(run->walker->state, &move);
    }
  }
  int64_t usual = changes > 0 ? total / changes : 0;
  return usual < BW_MAX_OBJECTIVE / NAT ? usual : BW_MAX_OBJECTIVE / NAT;
}

static int64_t budget(const annealing *run) {
  if (run->effort->caller.objective || run->walker->refereed) {
    return CALLED_STEPS;
  }
  int64_t steps = (int64_t)STEPS_AN_ENTRY * run->walker->menu_size;
  return steps < MOST_STEPS ? steps : MOST_STEPS;
}

void bw_balance(bw_walker *walker, bw_scorer *scorer, bw_random *random, bw_piece *board) {
  const bw_model *model = walker->state->model;
  annealing run = {.walker = walker,
                   .scorer = scorer,
                   .effort = walker->state->effort,
                   .random = random,
                   .best = board,
                   .penalty = FIRST_PENALTY};
  bw_walker_focus(walker, true);
  bw_walker_start(walker, board);
  for (size_t slot = 0; slot < model->slot_count; slot++) {
    show_piece(scorer, model, slot, board[slot]);
  }
  run.value = run.best_value = evaluate(&run);
  run.temperature = usual_change(&run) / 4;

  int64_t start = run.effort->spent;
  for (int64_t stage = 1; stage <= STAGES && walker->menu_size > 0; stage++) {
    for (int64_t end = start + budget(&run) * stage / STAGES; run.effort->spent < end;) {
      take_turn(&run);
    }
    run.temperature = run.temperature * COOLING / 1024;
    run.penalty += PENALTY_RISE;
  }
}
