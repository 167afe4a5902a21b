/* The CSV field writer. */
#include "base/csv_write.h"

#include <string.h>

static bool is_one_of(char byte, const char *set) {
  return byte != '\0' && strchr(set, byte);
}

/* A minus sign and then only what a number is spelt with, which no spreadsheet runs. */
static bool is_negative_number(bw_span text) {
  if (text.length < 2 || text.bytes[0] != '-' || !is_one_of(text.bytes[1], "0123456789")) {
    return false;
  }
  for (size_t i = 2; i < text.length; i++) {
    bool signs_exponent = text.bytes[i] == '-' && text.bytes[i - 1] == 'e';
    if (!signs_exponent && !is_one_of(text.bytes[i], "0123456789.e")) {
      return false;
    }
  }
  return true;
}

bool bw_csv_is_formula(bw_span text) {
  while (text.length > 0 && text.bytes[0] == '\'') {
    text = bw_span_skip(text, 1);
  }
  return text.length > 0 && is_one_of(text.bytes[0], "=+-@\t\r") && !is_negative_number(text);
}

static bool needs_quotes(bw_span text, char separator) {
  if (text.length == 0) {
    return separator == ' ';
  }
  if (is_one_of(text.bytes[0], " `") || text.bytes[text.length - 1] == ' ') {
    return true;
  }
  for (size_t i = 0; i < text.length; i++) {
    char byte = text.bytes[i];
    /* Semicolons and tabs too, since a spreadsheet may split at them whatever we meant. */
    if (byte == separator || is_one_of(byte, "\"\n\r\t;|#")) {
      return true;
    }
    if (byte == '/' && i > 0 && text.bytes[i - 1] == '/') {
      return true;
    }
  }
  return false;
}

void bw_csv_write_field(bw_buffer *out, bw_span text, char separator) {
  bool quoted = needs_quotes(text, separator);
  if (quoted) {
    bw_buffer_add_byte(out, '"');
  }
  if (bw_csv_is_formula(text)) {
    bw_buffer_add_byte(out, '\'');
  }
  for (size_t i = 0; i < text.length; i++) {
    if (text.bytes[i] == '"') {
      bw_buffer_add_byte(out, '"');
    }
    bw_buffer_add_byte(out, text.bytes[i]);
  }
  if (quoted) {
    bw_buffer_add_byte(out, '"');
  }
}
