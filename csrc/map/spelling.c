/* Edit distance between folded names. */
#include "map/spelling.h"

#include "base/text.h"

enum { LETTERS_PER_EDIT = 3 };

typedef struct {
  const uint32_t *letters;
  size_t length;
} word;

void bw_spelling_read(bw_spelling *spelling, bw_span name) {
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

unsigned bw_spelling_distance(const bw_spelling *a, const bw_spelling *b, unsigned most) {
  if (a->length == 0 || b->length == 0) {
    return BW_UNALIKE;
  }
  size_t longer = a->length > b->length ? a->length : b->length;
  word first = {a->letters, a->length}, second = {b->letters, b->length};
  for (unsigned edits = 0; edits <= most && edits <= longer / LETTERS_PER_EDIT; edits++) {
    if (is_within(first, second, edits)) {
      return edits;
    }
  }
  return BW_UNALIKE;
}

bool bw_spelling_abbreviates(const bw_spelling *a, const bw_spelling *b) {
  const bw_spelling *shorter = a->length < b->length ? a : b, *longer = shorter == a ? b : a;
  if (shorter->length == 0 || 2 * shorter->length < longer->length ||
      shorter->letters[0] != longer->letters[0]) {
    return false;
  }
  size_t matched = 0;
  for (size_t i = 0; i < longer->length && matched < shorter->length; i++) {
    matched += longer->letters[i] == shorter->letters[matched];
  }
  return matched == shorter->length;
}
