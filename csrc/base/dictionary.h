/* Numbers the distinct texts of a column, so that a cell takes four bytes and two cells compare
 * as integers. Ids count from 1 in order of first appearance; 0 is the blank text. */
#ifndef BW_BASE_DICTIONARY_H
#define BW_BASE_DICTIONARY_H

#include <stdint.h>

#include "base/heap.h"
#include "base/span.h"

typedef struct {
  uint32_t hash;
  uint32_t id;
} bw_dictionary_slot;

typedef struct {
  bw_heap *heap;
  uint32_t count;
  char *bytes;      /* every text, each followed by a zero byte */
  uint32_t *starts; /* text `id` lies from starts[id] up to starts[id + 1] */
  bw_dictionary_slot *slots;
  size_t byte_capacity, start_capacity, slot_count;
} bw_dictionary;

bw_dictionary *bw_dictionary_new(bw_heap *heap);
void bw_dictionary_free(bw_dictionary *dictionary);

/* Spares a dictionary that will hold so many texts from growing step by step. */
void bw_dictionary_reserve(bw_dictionary *dictionary, size_t texts);

/* The id of `text`, or 0 if it is blank or not there. */
uint32_t bw_dictionary_find(const bw_dictionary *dictionary, bw_span text);

/* The id of `text`, added if it is new. `text` must not point into this dictionary. */
uint32_t bw_dictionary_add(bw_dictionary *dictionary, bw_span text);

/* Adds up to BW_DICTIONARY_BATCH texts in order. Looking several up at once lets their cache
 * misses overlap, which is most of the cost in a dictionary of many names. */
#define BW_DICTIONARY_BATCH 64
void bw_dictionary_add_batch(bw_dictionary *dictionary, const bw_span *texts, size_t count,
                             uint32_t *ids);

/* The text of an id from 0 to `count`. It ends in a zero byte and is valid until the next add. */
static inline bw_span bw_dictionary_text(const bw_dictionary *dictionary, uint32_t id) {
  uint32_t start = dictionary->starts[id];
  return (bw_span){dictionary->bytes + start, dictionary->starts[id + 1] - start - 1};
}

#endif
