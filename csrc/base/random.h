/* Seeded random numbers, the same on every machine: xoshiro256++ by Blackman and Vigna, seeded
 * through SplitMix64. Released seeds depend on every bit of this. */
#ifndef BW_BASE_RANDOM_H
#define BW_BASE_RANDOM_H

#include <stdint.h>

typedef struct bw_random {
  uint64_t state[4];
} bw_random;

void bw_random_seed(bw_random *random, uint64_t seed);

/* The seed of the board at `index`, counting from 1, in the batch of `seed`. The first is `seed`
 * itself; the others are scattered over 0 to 2^53 - 1, so batches of nearby seeds do not overlap.
 */
uint64_t bw_seed_derive(uint64_t seed, uint64_t index);

static inline uint64_t bw_rotate_left(uint64_t bits, unsigned count) {
  return (bits << count) | (bits >> (64 - count));
}

static inline uint64_t bw_random_next(bw_random *random) {
  uint64_t *state = random->state;
  uint64_t result = bw_rotate_left(state[0] + state[3], 23) + state[0];
  uint64_t shifted = state[1] << 17;
  state[2] ^= state[0];
  state[3] ^= state[1];
  state[1] ^= state[2];
  state[0] ^= state[3];
  state[2] ^= shifted;
  state[3] = bw_rotate_left(state[3], 45);
  return result;
}

/* 0 to `bound` - 1, each equally likely, by Lemire's multiply and reject. `bound` is not 0. */
static inline uint32_t bw_random_below(bw_random *random, uint32_t bound) {
  uint64_t product = (bw_random_next(random) >> 32) * bound;
  if ((uint32_t)product < bound) {
    uint32_t surplus = (0U - bound) % bound;
    while ((uint32_t)product < surplus) {
      product = (bw_random_next(random) >> 32) * bound;
    }
  }
  return (uint32_t)(product >> 32);
}

/* From 0 up to, but not including, 1. */
static inline double bw_random_fraction(bw_random *random) {
  return (double)(bw_random_next(random) >> 11) * 0x1p-53;
}

#endif
