/* An open-addressed hash table over one block of text. */
#include "base/dictionary.h"

#include <string.h>

#if defined(__GNUC__)
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

enum { FIRST_SLOT_COUNT = 16 };

static uint64_t mix(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
  return hash ^ (hash >> 32);
}

static uint64_t load(const char *bytes, size_t size) {
  uint64_t word = 0;
  memcpy(&word, bytes, size);
  return word;
}

/* Depends on the machine's byte order, which is harmless: ids come from the order of adding. */
static inline uint32_t hash_of(bw_span text) {
  const char *bytes = text.bytes;
  size_t length = text.length;
  uint64_t hash = mix(0, length);
  if (length >= 8) {
    for (size_t i = 0; i + 8 < length; i += 8) {
      hash = mix(hash, load(bytes + i, 8));
    }
    hash = mix(hash, load(bytes + length - 8, 8));
  } else if (length >= 4) {
    hash = mix(mix(hash, load(bytes, 4)), load(bytes + length - 4, 4));
  } else {
    for (size_t i = 0; i < length; i++) {
      hash = mix(hash, (unsigned char)bytes[i]);
    }
  }
  return (uint32_t)mix(hash, 0);
}

/* Names are short, and calling memcmp costs more than comparing them. */
static inline bool has_text(const bw_dictionary *dictionary, uint32_t id, bw_span text) {
  bw_span held = bw_dictionary_text(dictionary, id);
  size_t length = text.length;
  if (held.length != length || length < 4 || length > 16) {
    return bw_span_equal(held, text);
  }
  const char *a = held.bytes, *b = text.bytes;
  size_t inner = length < 8 ? 0 : 4, last = length - 4;
  return ((load(a, 4) ^ load(b, 4)) | (load(a + inner, 4) ^ load(b + inner, 4)) |
          (load(a + last - inner, 4) ^ load(b + last - inner, 4)) |
          (load(a + last, 4) ^ load(b + last, 4))) == 0;
}

/* From slot `i` on, the first that has this hash or is empty. */
static inline size_t next_candidate(const bw_dictionary *dictionary, size_t i, uint32_t hash) {
  size_t mask = dictionary->slot_count - 1;
  for (i &= mask; dictionary->slots[i].hash != hash && dictionary->slots[i].id != 0;) {
    i = (i + 1) & mask;
  }
  return i;
}

/* The slot that holds `text`, or the empty one where it belongs. */
static inline bw_dictionary_slot *probe(const bw_dictionary *dictionary, bw_span text,
                                        uint32_t hash) {
  for (size_t i = hash;; i++) {
    i = next_candidate(dictionary, i, hash);
    bw_dictionary_slot *slot = &dictionary->slots[i];
    if (slot->id == 0 || has_text(dictionary, slot->id, text)) {
      return slot;
    }
  }
}

void bw_dictionary_reserve(bw_dictionary *dictionary, size_t texts) {
  size_t count = dictionary->slot_count;
  while (count / 2 < texts) {
    count *= 2;
  }
  bw_dictionary_slot *slots = BW_NEW(dictionary->heap, bw_dictionary_slot, count);
  for (size_t old = 0; old < dictionary->slot_count; old++) {
    bw_dictionary_slot slot = dictionary->slots[old];
    if (slot.id == 0) {
      continue;
    }
    size_t i = slot.hash & (count - 1);
    while (slots[i].id != 0) {
      i = (i + 1) & (count - 1);
    }
    slots[i] = slot;
  }
  bw_free(dictionary->heap, dictionary->slots);
  dictionary->slots = slots;
  dictionary->slot_count = count;
}

static uint32_t insert(bw_dictionary *dictionary, bw_span text, uint32_t hash) {
  uint32_t id = dictionary->count + 1;
  size_t start = dictionary->starts[id], end = start + text.length + 1;
  if (end > UINT32_MAX) {
    bw_heap_fail(dictionary->heap);
  }
  BW_RESERVE(dictionary->heap, dictionary->bytes, dictionary->byte_capacity, end);
  BW_RESERVE(dictionary->heap, dictionary->starts, dictionary->start_capacity, (size_t)id + 2);
  if ((size_t)id * 2 > dictionary->slot_count) {
    bw_dictionary_reserve(dictionary, id);
  }
  *probe(dictionary, text, hash) = (bw_dictionary_slot){hash, id};
  memcpy(dictionary->bytes + start, text.bytes, text.length);
  dictionary->bytes[end - 1] = '\0';
  dictionary->starts[id + 1] = (uint32_t)end;
  dictionary->count = id;
  return id;
}

static uint32_t add_hashed(bw_dictionary *dictionary, bw_span text, uint32_t hash) {
  if (text.length == 0) {
    return 0;
  }
  uint32_t id = probe(dictionary, text, hash)->id;
  return id ? id : insert(dictionary, text, hash);
}

bw_dictionary *bw_dictionary_new(bw_heap *heap) {
  bw_dictionary *dictionary = BW_NEW(heap, bw_dictionary, 1);
  *dictionary = (bw_dictionary){
      .heap = heap, .byte_capacity = 1, .start_capacity = 2, .slot_count = FIRST_SLOT_COUNT};
  dictionary->bytes = BW_NEW(heap, char, dictionary->byte_capacity);
  dictionary->starts = BW_NEW(heap, uint32_t, dictionary->start_capacity);
  dictionary->starts[1] = 1;
  dictionary->slots = BW_NEW(heap, bw_dictionary_slot, dictionary->slot_count);
  return dictionary;
}

void bw_dictionary_free(bw_dictionary *dictionary) {
  bw_heap *heap = dictionary->heap;
  bw_free(heap, dictionary->bytes);
  bw_free(heap, dictionary->starts);
  bw_free(heap, dictionary->slots);
  bw_free(heap, dictionary);
}

uint32_t bw_dictionary_find(const bw_dictionary *dictionary, bw_span text) {
  return probe(dictionary, text, hash_of(text))->id;
}

uint32_t bw_dictionary_add(bw_dictionary *dictionary, bw_span text) {
  return add_hashed(dictionary, text, hash_of(text));
}

void bw_dictionary_add_batch(bw_dictionary *dictionary, const bw_span *texts, size_t count,
                             uint32_t *ids) {
  uint32_t hashes[BW_DICTIONARY_BATCH];
  for (size_t i = 0; i < count; i++) {
    hashes[i] = hash_of(texts[i]);
    PREFETCH(&dictionary->slots[hashes[i] & (dictionary->slot_count - 1)]);
  }
  for (size_t i = 0; i < count; i++) {
    ids[i] = dictionary->slots[next_candidate(dictionary, hashes[i], hashes[i])].id;
    PREFETCH(&dictionary->starts[ids[i]]);
  }
  for (size_t i = 0; i < count; i++) {
    PREFETCH(dictionary->bytes + dictionary->starts[ids[i]]);
  }
  for (size_t i = 0; i < count; i++) {
    if (!has_text(dictionary, ids[i], texts[i])) {
      ids[i] = add_hashed(dictionary, texts[i], hashes[i]);
    }
  }
}
