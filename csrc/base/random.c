#include "base/random.h"

#include "base/limits.h"

static const uint64_t GOLDEN_STEP = 0x9e3779b97f4a7c15;

static uint64_t scramble(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

void bw_random_seed(bw_random *random, uint64_t seed) {
  for (uint64_t i = 0; i < 4; i++) {
    random->state[i] = scramble(seed + (i + 1) * GOLDEN_STEP);
  }
}

uint64_t bw_seed_derive(uint64_t seed, uint64_t index) {
  if (index == 1) {
    return seed;
  }
  return scramble(scramble(seed) + index * GOLDEN_STEP) & BW_MAX_EXACT_INTEGER;
}
