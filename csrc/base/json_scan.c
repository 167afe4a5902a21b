#include "base/json_scan.h"

#include "base/limits.h"
#include "base/text.h"

/* cJSON reads no further into a number. */
enum { MOST_DIGITS = 63 };

typedef struct scanner {
  bw_span text;
  size_t at;
  uint32_t line;
  bw_problems *problems;
  uint32_t *lines;
  size_t count;
  size_t capacity;
} scanner;

static char peek(const scanner *scan) {
  return (char)(scan->at < scan->text.length ? scan->text.bytes[scan->at] : 0);
}

static bool take(scanner *scan, const char *choices) {
  bool found = peek(scan) != 0 && strchr(choices, peek(scan));
  scan->at += found;
  return found;
}

static bool take_word(scanner *scan, bw_span word) {
  bool found = bw_span_starts_with(bw_span_skip(scan->text, scan->at), word);
  scan->at += found ? word.length : 0;
  return found;
}

static bool take_digits(scanner *scan) {
  size_t start = scan->at;
  while (peek(scan) >= '0' && peek(scan) <= '9') {
    scan->at++;
  }
  return scan->at > start;
}

static void skip_space(scanner *scan) {
  while (take(scan, " \t\r\n")) {
    scan->line += bw_text_ends_line(scan->text, scan->at - 1);
  }
}

static bool refuse(scanner *scan, size_t offset, const char *message) {
  bw_report(scan->problems, BW_ERROR, "bad-json", bw_place_at(scan->text, offset), "%s", message);
  return false;
}

static bool refuse_unexpected(scanner *scan, const char *expected) {
  bw_span rest = bw_span_skip(scan->text, scan->at);
  bw_place place = bw_place_at(scan->text, scan->at);
  if (rest.length == 0) {
    bw_report(scan->problems, BW_ERROR, "bad-json", place, "the file ends where JSON needs %s",
              expected);
    return false;
  }
  bw_span found = rest;
  int32_t character = bw_text_next(&rest);
  found.length -= rest.length;
  const char *hint = "";
  if (character == '/' || character == '#') {
    hint = "; JSON has no comments";
  } else if (character == '\'' || (character >= 0x2018 && character <= 0x201E)) {
    hint = "; JSON takes only straight double quotes";
  } else if (bw_text_is_space(character)) {
    hint = "; that is not an ordinary space";
  }
  bw_report(scan->problems, BW_ERROR, "bad-json", place, "found \"%.*s\" where JSON needs %s%s",
            BW_SPAN_ARGUMENTS(found), expected, hint);
  return false;
}

/* The four hex digits after \u, or -1. */
static int32_t take_unit(scanner *scan) {
  int32_t unit = 0;
  for (int i = 0; i < 4; i++) {
    char digit = peek(scan);
    if (!take(scan, "0123456789abcdefABCDEF")) {
      return -1;
    }
    unit = unit * 16 + (digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10);
  }
  return unit;
}

static bool scan_escape(scanner *scan) {
  size_t start = scan->at++;
  if (take(scan, "\"\\/bfnrt")) {
    return true;
  }
  int32_t unit = take(scan, "u") ? take_unit(scan) : -1;
  if (unit < 0) {
    return refuse(scan, start, "this is not a JSON escape; a backslash itself is written \\\\");
  }
  if (unit == 0) {
    return refuse(scan, start, "text cannot hold \\u0000");
  }
  bool whole = (unit & 0xF800) != 0xD800 || (unit < 0xDC00 && take_word(scan, BW_SPAN("\\u")) &&
                                             (take_unit(scan) & 0xFC00) == 0xDC00);
  return whole || refuse(scan, start, "this escape is half of a character");
}

static bool scan_string(scanner *scan) {
  size_t start = scan->at++;
  for (char byte = peek(scan); byte != '"'; byte = peek(scan)) {
    if (byte == 0 || byte == '\n' || byte == '\r') {
      return refuse(scan, start, "this quote is not closed on its line");
    }
    if ((unsigned char)byte < 0x20) {
      return refuse(scan, scan->at, "a tab or control character in JSON text must be escaped");
    }
    if (byte != '\\') {
      scan->at++;
    } else if (!scan_escape(scan)) {
      return false;
    }
  }
  scan->at++;
  return true;
}

static bool scan_number(scanner *scan) {
  size_t start = scan->at;
  take(scan, "-");
  bool valid = take(scan, "0") ? !take_digits(scan) : take_digits(scan);
  if (take(scan, ".")) {
    valid = take_digits(scan) && valid;
  }
  if (take(scan, "eE")) {
    take(scan, "+-");
    valid = take_digits(scan) && valid;
  }
  if (scan->at - start > MOST_DIGITS) {
    return refuse(scan, start, "this number has too many digits");
  }
  return valid || refuse(scan, start, "a JSON number is written like 4, -0.5 or 1e3");
}

static bool scan_value(scanner *scan, uint32_t line, int depth);

static bool scan_member(scanner *scan, int depth) {
  uint32_t line = scan->line;
  if (peek(scan) != '"') {
    return refuse_unexpected(scan, "a key in double quotes");
  }
  if (!scan_string(scan)) {
    return false;
  }
  skip_space(scan);
  if (!take(scan, ":")) {
    return refuse_unexpected(scan, "a colon after the key");
  }
  skip_space(scan);
  return scan_value(scan, line, depth);
}

static bool scan_container(scanner *scan, int depth) {
  size_t start = scan->at;
  bool is_object = peek(scan) == '{';
  const char *closer = is_object ? "}" : "]";
  scan->at++;
  skip_space(scan);
  while (!take(scan, closer)) {
    if (scan->at == scan->text.length) {
      return refuse(scan, start, "this bracket is never closed");
    }
    if (!(is_object ? scan_member(scan, depth) : scan_value(scan, scan->line, depth))) {
      return false;
    }
    skip_space(scan);
    size_t comma = scan->at;
    if (take(scan, ",")) {
      skip_space(scan);
      if (peek(scan) == *closer) {
        return refuse(scan, comma, "JSON allows no comma after the last item");
      }
    } else if (peek(scan) != *closer && scan->at < scan->text.length) {
      return refuse_unexpected(scan, is_object ? "a comma or \"}\"" : "a comma or \"]\"");
    }
  }
  return true;
}

static bool refuse_size(scanner *scan, const char *what, int limit) {
  bw_report(scan->problems, BW_ERROR, "too-large", (bw_place){scan->line, 0},
            "this JSON is past the limit of %d %s", limit, what);
  return false;
}

static bool scan_value(scanner *scan, uint32_t line, int depth) {
  if (scan->count == BW_MAX_JSON_VALUES) {
    return refuse_size(scan, "values", BW_MAX_JSON_VALUES);
  }
  BW_RESERVE(scan->problems->heap, scan->lines, scan->capacity, scan->count + 1);
  scan->lines[scan->count++] = line;

  char first = peek(scan);
  if (first == '{' || first == '[') {
    return depth < BW_MAX_NESTING ? scan_container(scan, depth + 1)
                                  : refuse_size(scan, "levels of nesting", BW_MAX_NESTING);
  }
  if (first == '"') {
    return scan_string(scan);
  }
  if (first == '-' || (first >= '0' && first <= '9')) {
    return scan_number(scan);
  }
  return take_word(scan, BW_SPAN("true")) || take_word(scan, BW_SPAN("false")) ||
         take_word(scan, BW_SPAN("null")) || refuse_unexpected(scan, "a value");
}

uint32_t *bw_json_scan(bw_span text, bw_problems *problems) {
  scanner scan = {.text = text, .line = 1, .problems = problems};
  skip_space(&scan);
  if (scan.at == text.length) {
    bw_report(problems, BW_ERROR, "empty-file", (bw_place){1, 0}, "this file is empty");
    return NULL;
  }
  if (!scan_value(&scan, scan.line, 0)) {
    return NULL;
  }
  skip_space(&scan);
  if (scan.at < text.length) {
    refuse(&scan, scan.at, "the JSON has already ended before this; a file holds one value");
    return NULL;
  }
  return scan.lines;
}
