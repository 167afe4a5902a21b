/* Edit distance between folded names. */
#include "map/spelling.h"

#include <string.h>

#include "base/text.h"

enum { LETTERS_PER_EDIT = 3 };

typedef struct {
  const uint32_t *letters;
  size_t length;
} word;

static bool is_letter(char byte) {
  return (unsigned char)byte > 127 || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

static uint64_t add_to_hash(uint64_t hash, bw_span text) {
  for (size_t i = 0; i < text.length; i++) {
    hash = hash * 257 + (unsigned char)text.bytes[i];
  }
  return hash * 257 + 1;
}

/* One letter, or a Roman numeral. */
static bool is_label(bw_span text) {
  bw_span rest = text;
  bw_text_next(&rest);
  bool is_roman = true;
  for (size_t i = 0; i < text.length; i++) {
    is_roman = is_roman && strchr("IVX", text.bytes[i]);
  }
  return is_roman || (rest.length == 0 && bw_text_width(text) == 1);
}

static void read_numbers_and_labels(bw_spelling *spelling, bw_span name) {
  spelling->numbers = spelling->labels = 0;
  for (size_t start = 0, end; start < name.length; start = end + (end == start)) {
    bool (*belongs)(char) = bw_is_digit(name.bytes[start]) ? bw_is_digit : is_letter;
    for (end = start; end < name.length && belongs(name.bytes[end]);) {
      end++;
    }
    while (end - start > 1 && name.bytes[start] == '0') {
      start++;
    }
    bw_span run = {name.bytes + start, end - start};
    if (belongs == bw_is_digit) {
      spelling->numbers = add_to_hash(spelling->numbers, run);
    } else if (run.length > 0 && is_label(run)) {
      spelling->labels = add_to_hash(spelling->labels, run);
    }
  }
}

static bool differ_by_design(const bw_spelling *a, const bw_spelling *b) {
  bool same_letters =
      a->length == b->length && memcmp(a->letters, b->letters, a->length * sizeof *a->letters) == 0;
  return (a->numbers && b->numbers && a->numbers != b->numbers) ||
         (a->labels && b->labels && a->labels != b->labels && !same_letters);
}

void bw_spelling_read(bw_spelling *spelling, bw_span name) {
  read_numbers_and_labels(spelling, name);
  bw_buffer *folded = &spelling->folded;
  folded->length = 0;
  bw_text_fold(folded, name);
  BW_RESERVE(folded->heap, spelling->letters, spelling->capacity, folded->length + 1);

  spelling->length = 0;
  for (bw_span rest = bw_buffer_span(folded); rest.length > 0;) {
    spelling->letters[spelling->length++] = (uint32_t)bw_text_next(&rest);
  }
}

static word skip(word text, size_t count) {
  return (word){text.letters + count, text.length - count};
}

/* With so few edits allowed, trying each at the first difference beats filling in a table. */
/* NOLINTNEXTLINE(misc-no-recursion): at most BW_MOST_EDITS deep. */
static bool is_within(word a, word b, unsigned edits) {
  if (a.length > b.length + edits || b.length > a.length + edits) {
    return false;
  }
  while (a.length > 0 && b.length > 0 && a.letters[0] == b.letters[0]) {
    a = skip(a, 1);
    b = skip(b, 1);
  }
  if (a.length == 0 || b.length == 0) {
    return true;
  }
  if (edits == 0) {
    return false;
  }

  bool swapped =
      a.length > 1 && b.length > 1 && a.letters[0] == b.letters[1] && a.letters[1] == b.letters[0];
  return (swapped && is_within(skip(a, 2), skip(b, 2), edits - 1)) ||
         is_within(skip(a, 1), skip(b, 1), edits - 1) || is_within(skip(a, 1), b, edits - 1) ||
         is_within(a, skip(b, 1), edits - 1);
}

unsigned bw_spelling_edits(const bw_spelling *a, const bw_spelling *b, unsigned most) {
  word first = {a->letters, a->length}, second = {b->letters, b->length};
  for (unsigned edits = 0; edits <= most; edits++) {
    if (is_within(first, second, edits)) {
      return edits;
    }
  }
  return BW_UNALIKE;
}

unsigned bw_spelling_distance(const bw_spelling *a, const bw_spelling *b, unsigned most) {
  if (a->length == 0 || b->length == 0 || differ_by_design(a, b)) {
    return BW_UNALIKE;
  }
  size_t allowed = (a->length > b->length ? a->length : b->length) / LETTERS_PER_EDIT;
  return bw_spelling_edits(a, b, allowed < most ? (unsigned)allowed : most);
}

bool bw_spelling_abbreviates(const bw_spelling *a, const bw_spelling *b) {
  const bw_spelling *shorter = a->length < b->length ? a : b, *longer = shorter == a ? b : a;
  if (shorter->length == 0 || 2 * shorter->length < longer->length ||
      shorter->letters[0] != longer->letters[0] || differ_by_design(a, b)) {
    return false;
  }
  size_t matched = 0;
  for (size_t i = 0; i < longer->length && matched < shorter->length; i++) {
    matched += longer->letters[i] == shorter->letters[matched];
  }
  return matched == shorter->length;
}
