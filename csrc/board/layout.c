/* Reads a .catanboard file in stages: find the symbols, choose the live half of the
   checkerboard, and see that what lies on it makes a board. */
#include "board/layout.h"

#include "base/limits.h"
#include "base/text.h"
#include "board/names.h"

#include <stdlib.h>

/* Room for the most tiles, as many harbors, and something on every ignored cell between them. */
enum { MOST_SYMBOLS = 4 * BW_MAX_TILES };

/* A file that is no layout at all would otherwise get a problem for each letter. */
enum { MOST_PROBLEMS = 50 };

static const struct {
  char character;
  bw_symbol_kind kind;
  int value;
} MEANINGS[] = {
    {'T', BW_DEALT_TILE, 0},          {'H', BW_FIXED_TILE, BW_HILLS},
    {'P', BW_FIXED_TILE, BW_PASTURE}, {'F', BW_FIXED_TILE, BW_FOREST},
    {'f', BW_FIXED_TILE, BW_FIELDS},  {'M', BW_FIXED_TILE, BW_MOUNTAINS},
    {'D', BW_FIXED_TILE, BW_DESERT},  {'O', BW_FIXED_TILE, BW_OCEAN},
    {'G', BW_FIXED_TILE, BW_GOLD},    {'N', BW_HARBOR, BW_N},
    {'S', BW_HARBOR, BW_S},           {'e', BW_HARBOR, BW_SE},
    {'E', BW_HARBOR, BW_NE},          {'w', BW_HARBOR, BW_SW},
    {'W', BW_HARBOR, BW_NW},
};

/* The harbors of a layout with pointed tops, each above its symbol after a quarter turn clockwise.
 */
static const char POINTED_HARBORS[] = "<>EewW";
static const char TURNED_HARBORS[] = "NSewWE";

typedef struct {
  bw_layout *layout;
  size_t capacity;
  bw_problems *problems;
  uint32_t heading_line; /* the last opening Markdown fence or line of tops, or 0 */
} parser;

/* The symbol that means the same on flat tops, or 0. */
static int32_t turned(int32_t character) {
  for (size_t i = 0; POINTED_HARBORS[i] != '\0'; i++) {
    if (POINTED_HARBORS[i] == character) {
      return TURNED_HARBORS[i];
    }
  }
  return character == 'N' || character == 'S' ? 0 : character;
}

static bw_symbol symbol_for(bw_tops tops, int32_t character, bw_place place) {
  bw_symbol symbol = {.place = place, .character = character, .kind = BW_NO_MEANING};
  int32_t flat = tops == BW_POINTED_TOPS ? turned(character) : character;
  for (size_t i = 0; i < BW_COUNT(MEANINGS); i++) {
    if (MEANINGS[i].character == flat) {
      symbol.kind = MEANINGS[i].kind;
      symbol.value = MEANINGS[i].value;
    }
  }
  return symbol;
}

static bw_span take_line(bw_span *text) {
  size_t length = 0;
  while (length < text->length && !bw_text_ends_line(*text, length)) {
    length++;
  }
  bw_span line = {text->bytes, length};
  *text = bw_span_skip(*text, length < text->length ? length + 1 : length);
  return line;
}

static bool is_fence(bw_span line) {
  bw_span trimmed = bw_text_trim(line);
  return bw_span_starts_with(trimmed, BW_SPAN("```")) ||
         bw_span_starts_with(trimmed, BW_SPAN("~~~"));
}

/* Only a space that is one column wide in every editor leaves no doubt where a symbol lies. */
static bool is_blank(int32_t character, bw_span bytes) {
  return character == ' ' || character == '_' ||
         (character > '~' && bw_text_is_space(character) && bw_text_width(bytes) == 1);
}

static bw_span without_trailing_space(bw_span text) {
  bw_span trimmed = bw_text_trim(text);
  return (bw_span){text.bytes,
                   trimmed.length > 0 ? (size_t)(trimmed.bytes - text.bytes) + trimmed.length : 0};
}

static bool scan_line(parser *self, bw_span line, uint32_t number) {
  bw_layout *layout = self->layout;
  for (bw_place place = {number, 1}; line.length > 0; place.column++) {
    const char *start = line.bytes;
    int32_t character = bw_text_next(&line);
    if (is_blank(character, (bw_span){start, (size_t)(line.bytes - start)})) {
      continue;
    }
    if (character == '\t') {
      bw_report(self->problems, BW_ERROR, "tab-in-layout", place,
                "a tab has no fixed width, so the columns after it are unclear; use spaces");
      return self->problems->count < MOST_PROBLEMS;
    }
    if (layout->count == MOST_SYMBOLS) {
      bw_report(self->problems, BW_ERROR, "too-many-tiles", place,
                "the layout is too large: a board has at most %d tiles", BW_MAX_TILES);
      return false;
    }
    BW_RESERVE(self->problems->heap, layout->symbols, self->capacity, layout->count + 1);
    layout->symbols[layout->count++] = symbol_for(layout->tops, character, place);
  }
  return true;
}

static bool read_tops(bw_layout *layout, bw_span line) {
  bw_tops tops = bw_spells(line, "tops=pointed") ? BW_POINTED_TOPS
                 : bw_spells(line, "tops=flat")  ? BW_FLAT_TOPS
                                                 : BW_UNSTATED_TOPS;
  layout->tops = tops == BW_UNSTATED_TOPS ? layout->tops : tops;
  return tops != BW_UNSTATED_TOPS;
}

static void scan(parser *self, bw_span text) {
  text = without_trailing_space(text);
  for (uint32_t number = 1; text.length > 0; number++) {
    bw_span line = without_trailing_space(take_line(&text));
    bool fence = is_fence(line);
    if (self->layout->count == 0 && (fence || read_tops(self->layout, line))) {
      self->heading_line = number;
    } else if ((fence && text.length == 0) || !scan_line(self, line, number)) {
      return;
    }
  }
}

/* 0 for the half that holds the first column of the first line, as in the default layout. */
static unsigned half_of(const parser *self, const bw_symbol *symbol) {
  return (symbol->place.line - self->heading_line + symbol->place.column) % 2;
}

static unsigned live_half(const parser *self) {
  size_t votes[2] = {0, 0};
  for (size_t i = 0; i < self->layout->count; i++) {
    const bw_symbol *symbol = &self->layout->symbols[i];
    votes[half_of(self, symbol)] += symbol->kind != BW_NO_MEANING;
  }
  return votes[1] > votes[0];
}

static void report_stray(const parser *self, const bw_symbol *symbol, bool ignored) {
  bw_buffer character = {.heap = self->problems->heap};
  bw_buffer_add_character(&character, symbol->character);
  bw_span shown = bw_buffer_span(&character);
  if (ignored) {
    bw_report(self->problems, BW_WARNING, "ignored-symbol", symbol->place,
              "\"%.*s\" is on an ignored cell of the checkerboard%s", BW_SPAN_ARGUMENTS(shown),
              symbol->kind == BW_NO_MEANING ? ", and is no symbol of a layout"
                                            : "; move it one column to use it");
  } else if (symbol->character > '~') {
    bw_report(self->problems, BW_ERROR, "unknown-symbol", symbol->place,
              "unknown symbol \"%.*s\" (U+%04X); a layout holds only ASCII letters and spaces",
              BW_SPAN_ARGUMENTS(shown), (unsigned)symbol->character);
  } else {
    bw_report(self->problems, BW_ERROR, "unknown-symbol", symbol->place,
              "unknown symbol \"%.*s\"; tiles are T H P F f M D O G and harbors %s e E w W",
              BW_SPAN_ARGUMENTS(shown), self->layout->tops == BW_POINTED_TOPS ? "< >" : "N S");
  }
}

static void keep_live_symbols(const parser *self) {
  bw_layout *layout = self->layout;
  unsigned live = live_half(self);
  size_t kept = 0;
  for (size_t i = 0; i < layout->count; i++) {
    const bw_symbol *symbol = &layout->symbols[i];
    bool ignored = half_of(self, symbol) != live && symbol->character <= '~';
    if (!ignored && symbol->kind != BW_NO_MEANING) {
      layout->symbols[kept++] = *symbol;
    } else if ((ignored ? self->problems->count : self->problems->errors) < MOST_PROBLEMS) {
      report_stray(self, symbol, ignored);
    }
  }
  layout->count = kept;
}

static void check_counts(const parser *self) {
  size_t harbors = 0;
  for (size_t i = 0; i < self->layout->count; i++) {
    harbors += self->layout->symbols[i].kind == BW_HARBOR;
  }
  size_t tiles = self->layout->count - harbors;
  if (tiles == 0) {
    bw_report(self->problems, BW_ERROR, "no-tiles", (bw_place){1, 0},
              self->layout->count > 0 ? "the layout has harbors but no tiles"
                                      : "the layout is empty: it needs at least one tile");
  } else if (tiles > BW_MAX_TILES || harbors > BW_MAX_TILES) {
    bw_report(self->problems, BW_ERROR, "too-many-tiles", (bw_place){1, 0},
              "the layout has %zu tiles and %zu harbors; a board has at most %d of each", tiles,
              harbors, BW_MAX_TILES);
  }
}

static int compare_symbols(const void *a, const void *b) {
  return bw_hex_compare(((const bw_symbol *)a)->cell, ((const bw_symbol *)b)->cell);
}

/* Rows of pointed tops become columns, from right to left. */
static void assign_cells(const parser *self) {
  bw_layout *layout = self->layout;
  bw_place first = layout->symbols[0].place;
  uint32_t lines = layout->symbols[layout->count - 1].place.line - first.line + 1;
  for (size_t i = 1; i < layout->count; i++) {
    uint32_t column = layout->symbols[i].place.column;
    first.column = column < first.column ? column : first.column;
  }
  for (size_t i = 0; i < layout->count; i++) {
    bw_symbol *symbol = &layout->symbols[i];
    uint32_t row = symbol->place.line - first.line + 1;
    uint32_t col = symbol->place.column - first.column + 1;
    if (row > BW_MAX_COORDINATE || col > BW_MAX_COORDINATE) {
      bw_report(self->problems, BW_ERROR, "too-large", symbol->place,
                "a layout spans at most %d rows and as many columns", BW_MAX_COORDINATE);
      return;
    }
    symbol->cell = layout->tops == BW_POINTED_TOPS
                       ? (bw_cell){(int16_t)col, (int16_t)(lines + 1 - row)}
                       : (bw_cell){(int16_t)row, (int16_t)col};
  }
  qsort(layout->symbols, layout->count, sizeof(bw_symbol), compare_symbols);
}

static int compare_with_symbol(const void *cell, const void *symbol) {
  return bw_hex_compare(*(const bw_cell *)cell, ((const bw_symbol *)symbol)->cell);
}

/* As the file draws it. */
static const char *facing_name(const parser *self, const bw_symbol *harbor) {
  static const char *const POINTED[] = {
      [BW_N] = "W", [BW_NE] = "NW", [BW_SE] = "NE", [BW_S] = "E", [BW_SW] = "SE", [BW_NW] = "SW"};
  return self->layout->tops == BW_POINTED_TOPS ? POINTED[harbor->value]
                                               : bw_direction_name(harbor->value);
}

static void check_harbor(const parser *self, const bw_symbol *harbor) {
  bw_cell cell = bw_hex_step(harbor->cell, harbor->value);
  const bw_symbol *faced = bsearch(&cell, self->layout->symbols, self->layout->count,
                                   sizeof(bw_symbol), compare_with_symbol);
  if (faced == NULL || faced->kind == BW_HARBOR) {
    bw_report(self->problems, BW_ERROR, "harbor-faces-nothing", harbor->place,
              "harbor \"%c\" faces %s, where there is no tile", (char)harbor->character,
              facing_name(self, harbor));
  } else if (faced->kind == BW_FIXED_TILE && faced->value == BW_OCEAN) {
    bw_report(self->problems, BW_WARNING, "harbor-faces-ocean", harbor->place,
              "harbor \"%c\" faces %s, where there is ocean and no land", (char)harbor->character,
              facing_name(self, harbor));
  }
}

static void check_harbors(const parser *self) {
  for (size_t i = 0; i < self->layout->count && self->problems->errors < MOST_PROBLEMS; i++) {
    if (self->layout->symbols[i].kind == BW_HARBOR) {
      check_harbor(self, &self->layout->symbols[i]);
    }
  }
}

bool bw_layout_parse(bw_span text, bw_layout *layout, bw_problems *problems) {
  /* An error in one stage would only echo through the later ones. */
  static void (*const STAGES[])(const parser *) = {keep_live_symbols, check_counts, assign_cells,
                                                   check_harbors};
  *layout = (bw_layout){0};
  parser self = {.layout = layout, .problems = problems};
  scan(&self, text);
  for (size_t i = 0; i < BW_COUNT(STAGES) && problems->errors == 0; i++) {
    STAGES[i](&self);
  }
  return problems->errors == 0;
}
