/* Measures how alike two names are, whatever their case, accents, spacing and punctuation. */
#ifndef BW_MAP_SPELLING_H
#define BW_MAP_SPELLING_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

/* Names further apart than this many edits have nothing to do with each other. */
enum { BW_MOST_EDITS = 3, BW_UNALIKE = BW_MOST_EDITS + 1 };

/* The code points of a folded name. Start one with bw_spelling_new, and reuse it freely. */
typedef struct {
  bw_buffer folded;
  uint32_t *letters;
  size_t length, capacity;
  uint64_t numbers,
      labels; /* hashes of its numbers, and of words such as "B" or "IV"; 0 for none */
} bw_spelling;

static inline bw_spelling bw_spelling_new(bw_heap *heap) {
  return (bw_spelling){.folded = {.heap = heap}};
}

void bw_spelling_read(bw_spelling *spelling, bw_span name);

/* How many letters must be added, dropped, replaced or swapped with the next to turn one name
 * into the other. BW_UNALIKE if that is more than `most`, which is BW_MOST_EDITS at most. */
unsigned bw_spelling_edits(const bw_spelling *a, const bw_spelling *b, unsigned most);

/* As bw_spelling_edits, but also BW_UNALIKE if the edits are more than a third of the letters:
 * "Corf" is like "Corfu", but "Tunis" is not like "Turin". Names that are numbered or lettered
 * differently, as "Zone 63" and "Zone 64" are, differ by design and so are unalike too. */
unsigned bw_spelling_distance(const bw_spelling *a, const bw_spelling *b, unsigned most);

/* Whether one name is the other with up to half of its letters left out, but not its first:
 * "St. Dizier" and "Saint Dizier", or "Tyrrhenian" and "Tyrrhenian Sea". */
bool bw_spelling_abbreviates(const bw_spelling *a, const bw_spelling *b);

#endif
