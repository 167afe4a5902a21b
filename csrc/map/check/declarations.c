/* Checks on the declared names: repeated, alike but for their form, or suspiciously rare. */
#include <string.h>

#include "base/text.h"
#include "map/check/checker.h"
#include "map/suggest.h"

/* Short names, and those with digits or brackets, are often codes: one letter apart by design. So
 * a likeness that is too slight for a warning only keeps `fix` away. */
enum { SHORTEST_DOUBTED_NAME = 4, SHORTEST_WARNED_NAME = 6 };

static bool is_ascii_sign(char byte) {
  char lower = (char)(byte | 0x20);
  return byte >= ' ' && byte <= '~' && !bw_is_digit(byte) && !(lower >= 'a' && lower <= 'z');
}

/* Folding drops all punctuation, but "1,11" is not "11,1" and "A+" is not "A-". So the key is the
 * folded name and then each sign that carries meaning, with the count of digits before it. */
static void make_key(bw_buffer *key, bw_span name) {
  key->length = 0;
  bw_text_fold(key, name);
  if (key->length == 0) {
    return;
  }

  uint8_t digits = 0;
  for (size_t i = 0; i < name.length; i++) {
    char byte = name.bytes[i];
    digits = (uint8_t)(digits + bw_is_digit(byte));
    if (!is_ascii_sign(byte)) {
      continue;
    }
    bool before_digit = i + 1 < name.length && bw_is_digit(name.bytes[i + 1]);
    bool shapes_number = before_digit && (i == 0 || bw_is_digit(name.bytes[i - 1]));
    if (!shapes_number && strchr(i + 1 < name.length ? " .'-_" : ".", byte)) {
      continue;
    }
    bw_buffer_add_byte(key, byte);
    bw_buffer_add_byte(key, (char)digits);
  }
}

/* By space, an id for its key, which is 0 for a blank one. */
static uint32_t *number_keys(const bw_graph *graph, bw_heap *heap) {
  uint32_t *ids = BW_NEW(heap, uint32_t, graph->space_count + 1);
  bw_dictionary *known = bw_dictionary_new(heap);
  bw_dictionary_reserve(known, graph->space_count);
  bw_buffer buffers[BW_DICTIONARY_BATCH];
  bw_span keys[BW_DICTIONARY_BATCH];
  for (size_t i = 0; i < BW_DICTIONARY_BATCH; i++) {
    buffers[i] = (bw_buffer){.heap = heap};
  }
  for (uint32_t first = 1, count; first <= graph->space_count; first += count) {
    for (count = 0; count < BW_DICTIONARY_BATCH && first + count <= graph->space_count; count++) {
      make_key(&buffers[count], bw_graph_name(graph, first + count));
      keys[count] = bw_buffer_span(&buffers[count]);
    }
    bw_dictionary_add_batch(known, keys, count, ids + first);
  }
  bw_dictionary_free(known);
  return ids;
}

static void find_look_alikes(bw_checker *checker) {
  const bw_graph *graph = checker->graph;
  uint32_t *key_of = number_keys(graph, checker->heap);
  uint32_t *first_with = BW_NEW(checker->heap, uint32_t, graph->space_count + 1);
  for (uint32_t space = 1; space <= graph->space_count; space++) {
    uint32_t *first = &first_with[key_of[space]];
    if (*first == 0 || key_of[space] == 0) {
      *first = space;
      continue;
    }
    bool is_slip = checker->link_counts[space] <= checker->link_counts[*first];
    bw_add_finding(checker, BW_LOOK_ALIKE, is_slip ? space : *first)->other =
        is_slip ? *first : space;
    checker->space_marks[space] |= BW_MARK_NAME;
    checker->space_marks[*first] |= BW_MARK_NAME;
    checker->space_marks[is_slip ? space : *first] |= BW_MARK_SLIP;
  }
  bw_free(checker->heap, first_with);
  bw_free(checker->heap, key_of);
}

void bw_check_declarations(bw_checker *checker) {
  const bw_table *spaces = &checker->graph->spaces;
  for (uint32_t row = checker->graph->space_count + 1; row <= spaces->row_count; row++) {
    bw_finding *finding = bw_add_finding(checker, BW_DUPLICATE_SPACE, row);
    finding->other = spaces->columns[BW_NAME_COLUMN].cells[row];
    finding->identical =
        bw_table_compare_rows(spaces, BW_FIRST_SPACE_COLUMN, row, finding->other) == 0;
    finding->sure = finding->identical;
  }
  find_look_alikes(checker);
}

typedef struct {
  bw_checker *checker;
  uint32_t *spaces;
  size_t count, capacity;
} rare_names;

static bool is_rare_name(const bw_checker *checker, uint32_t space) {
  if (checker->link_counts[space] != 1 || checker->space_marks[space] & BW_MARK_NAME) {
    return false;
  }
  bw_span name = bw_graph_name(checker->graph, space);
  return bw_text_width(name) + 1 >= SHORTEST_DOUBTED_NAME && !strpbrk(name.bytes, "0123456789(");
}

/* The space at the other end of a rare name's only link, or 0 if that link runs one way to it. */
static uint32_t only_neighbor(const bw_graph *graph, uint32_t space) {
  uint32_t first = graph->first_outgoing[space];
  return first < graph->first_outgoing[space + 1] ? graph->to[graph->outgoing[first]] : 0;
}

static void offer_for_rare(void *context, size_t index, uint32_t space, unsigned distance) {
  rare_names *rare = context;
  bw_checker *checker = rare->checker;
  uint32_t name = rare->spaces[index];
  if (distance > 1 || checker->space_marks[name] & BW_MARK_NAME) {
    return;
  }
  size_t length = bw_text_width(bw_graph_name(checker->graph, space));
  if (length < SHORTEST_DOUBTED_NAME || checker->link_counts[space] < 2 ||
      only_neighbor(checker->graph, name) == space) {
    return;
  }
  checker->space_marks[name] |= BW_MARK_SLIP;
  if (length >= SHORTEST_WARNED_NAME) {
    bw_add_finding(checker, BW_POSSIBLE_TYPO, name)->meant = space;
    checker->space_marks[name] |= BW_MARK_NAME;
  }
}

/* Where no file declares the spaces, a misspelling makes a new one, with a single link. */
void bw_check_rare_names(bw_checker *checker) {
  if (checker->expected->declares_spaces) {
    return;
  }
  rare_names rare = {.checker = checker};
  for (uint32_t space = 1; space <= checker->graph->space_count; space++) {
    if (!is_rare_name(checker, space)) {
      continue;
    }
    BW_RESERVE(checker->heap, rare.spaces, rare.capacity, rare.count + 1);
    rare.spaces[rare.count++] = space;
  }
  bw_suggestion_search search = {rare.spaces, rare.count, offer_for_rare, &rare};
  bw_suggest(checker->heap, checker->graph, &search);
}

/* A reverse row would make a name that may be a slip look like a space of its own. */
void bw_doubt_slips(bw_checker *checker) {
  const bw_graph *graph = checker->graph;
  for (size_t i = 0; i < checker->findings.count; i++) {
    bw_finding *finding = &checker->findings.items[i];
    if (finding->kind != BW_MISSING_REVERSE) {
      continue;
    }
    unsigned marks = checker->space_marks[graph->from[finding->row]] |
                     checker->space_marks[graph->to[finding->row]];
    finding->sure = finding->sure && !(marks & BW_MARK_SLIP);
  }
}
