/* UTF-8 text: its characters, its spaces, its width and when two spellings are the same name.
 * Every function accepts any bytes, and reads an invalid one as U+FFFD. */
#ifndef BW_BASE_TEXT_H
#define BW_BASE_TEXT_H

#include "base/buffer.h"

enum { BW_REPLACEMENT_CHARACTER = 0xFFFD };

static inline bool bw_is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

static inline bool bw_text_is_continuation(char byte) {
  return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Whether the byte at `offset` is the last of an LF, a CRLF or a CR. */
static inline bool bw_text_ends_line(bw_span text, size_t offset) {
  char byte = text.bytes[offset];
  return byte == '\n' ||
         (byte == '\r' && (offset + 1 == text.length || text.bytes[offset + 1] != '\n'));
}

/* Takes the first character off `text`, which is not empty. */
int32_t bw_text_next(bw_span *text);
bool bw_text_is_ascii(bw_span text);
/* How many bytes from the start are valid UTF-8. */
size_t bw_text_valid_length(bw_span text);

/* Any white space, non-breaking and zero-width spaces included. */
bool bw_text_is_space(int32_t character);
bw_span bw_text_trim(bw_span text);

/* Adds the composed form (NFC), in which equal names have equal bytes. */
void bw_text_compose(bw_buffer *out, bw_span text);
/* Adds the text without case, accents, spaces or punctuation: "St. Gallen" gives "stgallen" and
 * "Łódź" gives "lodz". Text that is nothing but punctuation, such as "?", keeps it. */
void bw_text_fold(bw_buffer *out, bw_span text);
/* Adds the text with control characters spelt out, as in \x1B, so that a terminal shows it. */
void bw_text_printable(bw_buffer *out, bw_span text);

/* In a terminal's cells. */
size_t bw_text_width(bw_span text);
/* The longest start of `text` that is at most `width` cells wide. */
bw_span bw_text_cut(bw_span text, size_t width);

#endif
