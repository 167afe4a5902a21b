/* Two names one edit apart become equal once each drops at most one letter. So the doubtful names
 * are indexed under every such shortening, and the declared ones are streamed past that index. */
#include "map/suggest.h"

#include "map/spelling.h"

enum {
  MOST_EDITS = 2,
  MOST_PAIRS_COMPARED = 200000, /* up to here no index is needed */
  MOST_INDEXED = 50000,         /* more unknown names than this are not misspellings */
  MOST_UNUSED = 16,             /* more spaces without a link than this are so for another reason */
  MOST_PER_KEY = 32,            /* keeps a crowd of near-equal names from going quadratic */
};

static const uint64_t BASE = 0x9E3779B97F4A7C15U;

typedef struct {
  uint32_t key;
  uint32_t index; /* into search->doubtful */
  uint32_t next;  /* in the same bucket, or 0 */
} entry;

typedef struct {
  bw_heap *heap;
  const bw_suggestion_search *search;
  size_t count;
  bw_spelling *doubtful, declared;

  uint32_t *keys;
  size_t key_count, key_capacity;

  entry *entries; /* from 1; NULL if every pair is compared */
  uint32_t *buckets, mask;
} searcher;

static void add_key(searcher *self, uint64_t hash) {
  self->keys[self->key_count++] = (uint32_t)(((hash ^ (hash >> 29)) * BASE) >> 32);
}

/* Hashes a name whole and without each letter in turn. The hash is a polynomial in BASE, so each
 * shortening follows from the one before in constant time. */
static void make_keys(searcher *self, const bw_spelling *name) {
  self->key_count = 0;
  if (name->length == 0) {
    return;
  }
  BW_RESERVE(self->heap, self->keys, self->key_capacity, name->length + 1);

  const uint32_t *letters = name->letters;
  uint64_t hash = 0, power = 1;
  for (size_t i = name->length - 1; i > 0; i--) {
    hash = hash * BASE + letters[i];
  }
  add_key(self, hash * BASE + letters[0]);
  add_key(self, hash);
  for (size_t i = 0; i + 1 < name->length; i++, power *= BASE) {
    if (letters[i] == letters[i + 1]) {
      continue;
    }
    hash += ((uint64_t)letters[i] - letters[i + 1]) * power;
    add_key(self, hash);
  }
}

static void build_index(searcher *self) {
  size_t most_keys = 0, bucket_count = 1;
  for (size_t i = 0; i < self->count; i++) {
    most_keys += self->doubtful[i].length + 1;
  }
  while (bucket_count < 4 * most_keys) {
    bucket_count *= 2;
  }
  self->mask = (uint32_t)(bucket_count - 1);
  self->buckets = BW_NEW(self->heap, uint32_t, bucket_count);
  self->entries = BW_NEW(self->heap, entry, most_keys + 1);

  uint32_t used = 0;
  for (uint32_t index = 0; index < self->count; index++) {
    make_keys(self, &self->doubtful[index]);
    for (size_t k = 0; k < self->key_count; k++) {
      uint32_t *bucket = &self->buckets[self->keys[k] & self->mask];
      self->entries[++used] = (entry){self->keys[k], index, *bucket};
      *bucket = used;
    }
  }
}

static void compare(const searcher *self, size_t index, uint32_t space) {
  if (self->search->doubtful[index] == space) {
    return;
  }
  unsigned distance = bw_spelling_distance(&self->doubtful[index], &self->declared, MOST_EDITS);
  if (distance != BW_UNALIKE) {
    self->search->offer(self->search->context, index, space, distance);
  }
}

static void compare_with_indexed(searcher *self, uint32_t space) {
  make_keys(self, &self->declared);
  for (size_t k = 0; k < self->key_count; k++) {
    uint32_t key = self->keys[k], at = self->buckets[key & self->mask];
    for (int seen = 0; at && seen < MOST_PER_KEY; at = self->entries[at].next, seen++) {
      if (self->entries[at].key == key) {
        compare(self, self->entries[at].index, space);
      }
    }
  }
}

void bw_suggest(bw_heap *heap, const bw_graph *graph, const bw_suggestion_search *search) {
  if (search->count == 0) {
    return;
  }
  searcher self = {.heap = heap, .search = search, .declared = bw_spelling_new(heap)};
  self.count = search->count < MOST_INDEXED ? search->count : MOST_INDEXED;
  self.doubtful = BW_NEW(heap, bw_spelling, self.count);
  for (size_t i = 0; i < self.count; i++) {
    self.doubtful[i] = bw_spelling_new(heap);
    bw_spelling_read(&self.doubtful[i], bw_graph_name(graph, search->doubtful[i]));
  }
  if ((uint64_t)self.count * graph->space_count > MOST_PAIRS_COMPARED) {
    build_index(&self);
  }

  for (uint32_t space = 1; space <= graph->space_count; space++) {
    bw_spelling_read(&self.declared, bw_graph_name(graph, space));
    if (self.entries) {
      compare_with_indexed(&self, space);
    } else {
      for (size_t i = 0; i < self.count; i++) {
        compare(&self, i, space);
      }
    }
  }
}

void bw_suggest_unused(bw_heap *heap, const bw_graph *graph, const uint32_t *link_counts,
                       const bw_suggestion_search *search) {
  bw_spelling unused = bw_spelling_new(heap), doubtful = bw_spelling_new(heap);
  uint32_t tried = 0;
  for (uint32_t space = 1; space <= graph->space_count && tried < MOST_UNUSED; space++) {
    if (link_counts[space] > 0) {
      continue;
    }
    tried++;
    bw_spelling_read(&unused, bw_graph_name(graph, space));
    for (size_t i = 0; i < search->count && i < MOST_INDEXED; i++) {
      bw_spelling_read(&doubtful, bw_graph_name(graph, search->doubtful[i]));
      if (bw_spelling_abbreviates(&doubtful, &unused)) {
        search->offer(search->context, i, space, BW_MOST_EDITS);
      }
    }
  }
}
