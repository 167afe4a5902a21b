/* The baseline for bench/deal.lua: shuffles the whole default board until it is legal.
 * `reshuffle default|fair` works for a second, and prints how many boards it found. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/random.h"

enum { TILES = 19, TOKENS = 18, HARBORS = 9, TERRAINS = 6, DESERT = 0, EDGES = 42, CORNERS = 24 };

typedef struct {
  int terrains[TILES], tokens[TOKENS], harbors[HARBORS];
  int rolls[TILES];
  int edges[EDGES][2], corners[CORNERS][3]; /* the corners where three tiles meet */
} table;

static bool touch(int a, int b) {
  static const int ROWS[TILES] = {2, 3, 3, 4, 4, 4, 5, 5, 6, 6, 6, 7, 7, 8, 8, 8, 9, 9, 10};
  static const int COLS[TILES] = {4, 3, 5, 2, 4, 6, 3, 5, 2, 4, 6, 3, 5, 2, 4, 6, 3, 5, 4};
  int down = ROWS[a] - ROWS[b];
  int across = COLS[a] - COLS[b];
  return down * down + 3 * across * across == 4;
}

static void find_edges_and_corners(table *game) {
  int edges = 0;
  int corners = 0;
  for (int a = 0; a < TILES; a++) {
    for (int b = a + 1; b < TILES; b++) {
      for (int c = b + 1; c < TILES; c++) {
        if (touch(a, b) && touch(b, c) && touch(a, c)) {
          memcpy(game->corners[corners++], (int[]){a, b, c}, sizeof *game->corners);
        }
      }
      if (touch(a, b)) {
        memcpy(game->edges[edges++], (int[]){a, b}, sizeof *game->edges);
      }
    }
  }
}

static void shuffle(int *pieces, uint32_t count, bw_random *random) {
  for (; count > 1; count--) {
    uint32_t pick = bw_random_below(random, count);
    int piece = pieces[pick];
    pieces[pick] = pieces[count - 1];
    pieces[count - 1] = piece;
  }
}

static void deal(table *game, bw_random *random) {
  shuffle(game->terrains, TILES, random);
  shuffle(game->tokens, TOKENS, random);
  shuffle(game->harbors, HARBORS, random);
  for (int tile = 0, token = 0; tile < TILES; tile++) {
    game->rolls[tile] = game->terrains[tile] == DESERT ? 0 : game->tokens[token++];
  }
}

static int pips(const table *game, int tile) {
  return game->rolls[tile] == 0 ? 0 : 6 - abs(7 - game->rolls[tile]);
}

static bool edges_are_legal(const table *game, bool fair) {
  for (int i = 0; i < EDGES; i++) {
    int a = game->edges[i][0];
    int b = game->edges[i][1];
    int both = pips(game, a) == pips(game, b) ? pips(game, a) : 0;
    if (both == 5 || (fair && (both == 1 || game->rolls[a] == game->rolls[b] ||
                               game->terrains[a] == game->terrains[b]))) {
      return false;
    }
  }
  return true;
}

static bool totals_are_fair(const table *game) {
  int tiles[TERRAINS] = {0};
  int totals[TERRAINS] = {0};
  int reds[TERRAINS] = {0};
  for (int tile = 0; tile < TILES; tile++) {
    tiles[game->terrains[tile]]++;
    totals[game->terrains[tile]] += pips(game, tile);
    reds[game->terrains[tile]] += pips(game, tile) == 5;
  }
  bool fair = true;
  for (int i = DESERT + 1; i < TERRAINS; i++) {
    fair &= reds[i] <= 1 && totals[i] >= 3 * tiles[i] && totals[i] <= 4 * tiles[i];
  }
  for (int i = 0; i < CORNERS; i++) {
    const int *corner = game->corners[i];
    fair &= pips(game, corner[0]) + pips(game, corner[1]) + pips(game, corner[2]) <= 11;
  }
  return fair;
}

int main(int count, char **arguments) {
  bool fair = count > 1 && strcmp(arguments[1], "fair") == 0;
  table game = {.terrains = {0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5},
                .tokens = {2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12},
                .harbors = {0, 0, 0, 0, 1, 2, 3, 4, 5}};
  find_edges_and_corners(&game);
  bw_random random;
  bw_random_seed(&random, 1);
  long boards = 0;
  while (clock() < CLOCKS_PER_SEC) {
    for (int i = 0; i < 10 * 1000; i++) {
      deal(&game, &random);
      boards += edges_are_legal(&game, fair) && (!fair || totals_are_fair(&game));
    }
  }
  return printf("%ld\n", boards) < 0;
}
