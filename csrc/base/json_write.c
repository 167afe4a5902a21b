#include "base/json_write.h"

#include "base/text.h"

static bool is_plain(char byte) {
  return byte >= ' ' && byte < 0x7F && byte != '"' && byte != '\\';
}

static void add_unit(bw_buffer *out, int32_t unit) {
  bw_buffer_add_text(out, "\\u");
  for (int shift = 12; shift >= 0; shift -= 4) {
    bw_buffer_add_byte(out, "0123456789abcdef"[unit >> shift & 0xF]);
  }
}

static void add_special(bw_buffer *out, int32_t character, bw_json_charset charset) {
  static const char MEANINGS[] = "\"\\\b\f\n\r\t";
  static const char LETTERS[] = "\"\\bfnrt";
  const char *known = character > 0 && character < 0x80 ? strchr(MEANINGS, character) : NULL;
  if (known) {
    bw_buffer_add_byte(out, '\\');
    bw_buffer_add_byte(out, LETTERS[known - MEANINGS]);
  } else if (charset == BW_JSON_UTF8 && character >= 0xA0) {
    bw_buffer_add_character(out, character);
  } else if (character < 0x10000) {
    add_unit(out, character);
  } else {
    add_unit(out, 0xD800 | (character - 0x10000) >> 10);
    add_unit(out, 0xDC00 | (character & 0x3FF));
  }
}

void bw_json_add_string(bw_buffer *out, bw_span text, bw_json_charset charset) {
  bw_buffer_add_byte(out, '"');
  while (text.length > 0) {
    size_t plain = 0;
    while (plain < text.length && is_plain(text.bytes[plain])) {
      plain++;
    }
    bw_buffer_add(out, text.bytes, plain);
    text = bw_span_skip(text, plain);
    if (text.length > 0) {
      add_special(out, bw_text_next(&text), charset);
    }
  }
  bw_buffer_add_byte(out, '"');
}
