#include "base/text.h"

#include <utf8proc.h>

/* Lower-case letters that Unicode does not take apart, though people type them as plain ones. */
static const struct {
  int32_t character;
  const char *plain;
} PLAIN_LETTERS[] = {
    {0x00E6, "ae"}, {0x00F0, "d"}, {0x00F8, "o"}, {0x00FE, "th"}, {0x0111, "d"},
    {0x0127, "h"},  {0x0131, "i"}, {0x0142, "l"}, {0x0153, "oe"},
};

/* No character has a longer decomposition. */
enum { MOST_PARTS = 32 };

int32_t bw_text_next(bw_span *text) {
  utf8proc_int32_t character = (unsigned char)text->bytes[0];
  utf8proc_ssize_t length = 1;
  if (character >= 0x80) {
    length = utf8proc_iterate((const utf8proc_uint8_t *)text->bytes, (utf8proc_ssize_t)text->length,
                              &character);
  }
  *text = bw_span_skip(*text, length > 0 ? (size_t)length : 1);
  return length > 0 ? character : BW_REPLACEMENT_CHARACTER;
}

static size_t ascii_length(bw_span text) {
  size_t length = 0;
  for (uint64_t word = 0; length + sizeof word <= text.length; length += sizeof word) {
    memcpy(&word, text.bytes + length, sizeof word);
    if (word & 0x8080808080808080) {
      break;
    }
  }
  while (length < text.length && (unsigned char)text.bytes[length] < 0x80) {
    length++;
  }
  return length;
}

bool bw_text_is_ascii(bw_span text) {
  return ascii_length(text) == text.length;
}

size_t bw_text_valid_length(bw_span text) {
  bw_span rest = bw_span_skip(text, ascii_length(text));
  while (rest.length > 0) {
    size_t before = rest.length;
    bw_text_next(&rest);
    if (before - rest.length == 1) {
      return text.length - before;
    }
    rest = bw_span_skip(rest, ascii_length(rest));
  }
  return text.length;
}

bool bw_text_is_space(int32_t character) {
  if (character < 0x80) {
    return character == ' ' || (character >= '\t' && character <= '\r');
  }
  utf8proc_category_t category = utf8proc_category(character);
  return (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP) ||
         character == 0x200B || character == 0x2060 || character == 0xFEFF;
}

bw_span bw_text_trim(bw_span text) {
  for (bw_span rest = text; rest.length > 0 && bw_text_is_space(bw_text_next(&rest));) {
    text = rest;
  }
  while (text.length > 0) {
    size_t start = text.length - 1;
    while (start > 0 && bw_text_is_continuation(text.bytes[start])) {
      start--;
    }
    bw_span last = bw_span_skip(text, start);
    if (!bw_text_is_space(bw_text_next(&last)) || last.length > 0) {
      break;
    }
    text.length = start;
  }
  return text;
}

/* Marks are put in order by exchanging neighbours, which takes quadratic time on a long run of
 * them. No language has such runs, so text is composed in pieces that bound the time. */
enum { PIECE_BYTES = 256 };

static void compose_piece(bw_buffer *out, bw_span piece) {
  const utf8proc_option_t options = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
  utf8proc_int32_t characters[2 * PIECE_BYTES];
  utf8proc_ssize_t room = (utf8proc_ssize_t)BW_COUNT(characters);
  utf8proc_ssize_t count =
      utf8proc_decompose((const utf8proc_uint8_t *)piece.bytes, (utf8proc_ssize_t)piece.length,
                         characters, room, options);
  if (count < 0 || count > room) {
    while (piece.length > 0) {
      bw_buffer_add_character(out, bw_text_next(&piece));
    }
    return;
  }
  count = utf8proc_normalize_utf32(characters, count, options);
  for (utf8proc_ssize_t i = 0; i < count; i++) {
    bw_buffer_add_character(out, characters[i]);
  }
}

static bool is_mark(int32_t character) {
  utf8proc_category_t category = utf8proc_category(character);
  return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

/* The length of the next piece: it ends before a character that joins nothing, where it can. */
static size_t piece_length(bw_span text) {
  if (text.length <= PIECE_BYTES) {
    return text.length;
  }
  size_t any_end = 0;
  size_t good_end = 0;
  for (bw_span rest = text; text.length - rest.length <= PIECE_BYTES;) {
    any_end = text.length - rest.length;
    int32_t character = bw_text_next(&rest);
    bool ends_syllable = character >= 0x1160 && character <= 0x11FF; /* In Hangul. */
    good_end = is_mark(character) || ends_syllable ? good_end : any_end;
  }
  return good_end > 0 ? good_end : any_end;
}

void bw_text_compose(bw_buffer *out, bw_span text) {
  if (bw_text_is_ascii(text)) {
    bw_buffer_add_span(out, text);
    return;
  }
  while (text.length > 0) {
    size_t length = piece_length(text);
    compose_piece(out, (bw_span){text.bytes, length});
    text = bw_span_skip(text, length);
  }
}

static void fold_part(bw_buffer *out, int32_t character) {
  for (size_t i = 0; i < BW_COUNT(PLAIN_LETTERS); i++) {
    if (PLAIN_LETTERS[i].character == character) {
      bw_buffer_add_text(out, PLAIN_LETTERS[i].plain);
      return;
    }
  }
  utf8proc_category_t category = utf8proc_category(character);
  bool is_accent = character >= 0x0300 && character <= 0x036F;
  bool is_punctuation = category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO;
  bool is_blank = category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CF;
  if (!is_accent && !is_punctuation && !is_blank) {
    bw_buffer_add_character(out, character);
  }
}

static void fold_character(bw_buffer *out, int32_t character) {
  if (character >= 'A' && character <= 'Z') {
    bw_buffer_add_byte(out, (char)(character - 'A' + 'a'));
  } else if ((character >= 'a' && character <= 'z') || (character >= '0' && character <= '9')) {
    bw_buffer_add_byte(out, (char)character);
  } else if (character != ' ') {
    const utf8proc_option_t options = UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT;
    utf8proc_int32_t parts[MOST_PARTS];
    int boundary = 0;
    utf8proc_ssize_t count =
        utf8proc_decompose_char(character, parts, MOST_PARTS, options, &boundary);
    for (utf8proc_ssize_t i = 0; i < count && i < MOST_PARTS; i++) {
      fold_part(out, parts[i]);
    }
  }
}

void bw_text_fold(bw_buffer *out, bw_span text) {
  size_t before = out->length;
  for (bw_span rest = text; rest.length > 0;) {
    fold_character(out, bw_text_next(&rest));
  }
  if (out->length == before) {
    bw_buffer_add_span(out, bw_text_trim(text));
  }
}

void bw_text_printable(bw_buffer *out, bw_span text) {
  while (text.length > 0) {
    int32_t character = bw_text_next(&text);
    bool breaks_or_reorders = (character >= 0x2028 && character <= 0x202E) ||
                              (character >= 0x2066 && character <= 0x2069);
    if (character < 0x20 || (character >= 0x7F && character < 0xA0)) {
      bw_buffer_printf(out, "\\x%02X", (unsigned)character);
    } else if (breaks_or_reorders) {
      bw_buffer_printf(out, "\\u%04X", (unsigned)character);
    } else {
      bw_buffer_add_character(out, character);
    }
  }
}

size_t bw_text_width(bw_span text) {
  size_t width = 0;
  while (text.length > 0) {
    width += (size_t)utf8proc_charwidth(bw_text_next(&text));
  }
  return width;
}

bw_span bw_text_cut(bw_span text, size_t width) {
  size_t length = 0;
  for (bw_span rest = text; rest.length > 0; length = text.length - rest.length) {
    size_t cells = (size_t)utf8proc_charwidth(bw_text_next(&rest));
    if (cells > width) {
      break;
    }
    width -= cells;
  }
  return (bw_span){text.bytes, length};
}
