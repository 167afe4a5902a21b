#include "base/json.h"

#include "base/text.h"
#include "base/tree_build.h"

#include <math.h>

typedef struct scanner {
  bw_span text;
  size_t at;
  uint32_t line;
  bool is_loose, has_warned;
  bw_problems *problems;
  bw_builder builder;
} scanner;

/* What is known of a value before it is read. */
typedef struct heading {
  uint32_t line, at;
  bw_stretch key;
} heading;

static char peek(const scanner *scan) {
  return (char)(scan->at < scan->text.length ? scan->text.bytes[scan->at] : 0);
}

static bool take(scanner *scan, char byte) {
  bool found = peek(scan) == byte;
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

static void warn_once(scanner *scan, size_t offset, const char *what) {
  if (!scan->has_warned) {
    bw_report(scan->problems, BW_WARNING, "loose-json", bw_place_at(scan->text, offset),
              "JSON allows no %s; this file is read, but other programs may refuse it", what);
  }
  scan->has_warned = true;
}

/* Takes nothing of a comment that is never closed. */
static bool take_comment(scanner *scan) {
  size_t start = scan->at;
  uint32_t line = scan->line;
  if (take_word(scan, BW_SPAN("//"))) {
    while (scan->at < scan->text.length && !bw_text_ends_line(scan->text, scan->at)) {
      scan->at++;
    }
  } else if (take_word(scan, BW_SPAN("/*"))) {
    while (!take_word(scan, BW_SPAN("*/"))) {
      if (scan->at == scan->text.length) {
        scan->at = start;
        return false;
      }
      line += bw_text_ends_line(scan->text, scan->at++);
    }
  } else {
    return false;
  }
  scan->line = line;
  warn_once(scan, start, "comments");
  return true;
}

static void skip_space(scanner *scan) {
  for (char byte = peek(scan);; byte = peek(scan)) {
    if (byte == ' ' || byte == '\t') {
      scan->at++;
    } else if (byte == '\n' || byte == '\r') {
      scan->line += bw_text_ends_line(scan->text, scan->at++);
    } else if (byte != '/' || !scan->is_loose || !take_comment(scan)) {
      return;
    }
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
  if (scan->is_loose && bw_span_starts_with(rest, BW_SPAN("/*"))) {
    return refuse(scan, scan->at, "this comment is never closed");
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
    if (digit == 0 || !strchr("0123456789abcdefABCDEF", digit)) {
      return -1;
    }
    unit = unit * 16 + (digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10);
    scan->at++;
  }
  return unit;
}

/* Adds the character that an escape stands for. */
static bool scan_escape(scanner *scan, bw_buffer *out) {
  static const char LETTERS[] = "\"\\/bfnrt";
  static const char MEANINGS[] = "\"\\/\b\f\n\r\t";
  size_t start = scan->at++;
  const char *letter = peek(scan) != 0 ? strchr(LETTERS, peek(scan)) : NULL;
  if (letter) {
    scan->at++;
    bw_buffer_add_byte(out, MEANINGS[letter - LETTERS]);
    return true;
  }
  int32_t unit = take(scan, 'u') ? take_unit(scan) : -1;
  if (unit < 0) {
    return refuse(scan, start, "this is not a JSON escape; a backslash itself is written \\\\");
  }
  if (unit == 0) {
    return refuse(scan, start, "text cannot hold \\u0000");
  }
  if ((unit & 0xF800) == 0xD800) {
    int32_t low = unit < 0xDC00 && take_word(scan, BW_SPAN("\\u")) ? take_unit(scan) : 0;
    if ((low & 0xFC00) != 0xDC00) {
      return refuse(scan, start, "this escape is half of a character");
    }
    unit = 0x10000 + ((unit & 0x3FF) << 10 | (low & 0x3FF));
  }
  bw_buffer_add_character(out, unit);
  return true;
}

static bw_stretch since(const scanner *scan, size_t start) {
  return (bw_stretch){(uint32_t)start, (uint32_t)(scan->at - start)};
}

static bw_stretch take_plain(scanner *scan) {
  size_t start = scan->at, at = start;
  const unsigned char *bytes = (const unsigned char *)scan->text.bytes;
  while (at < scan->text.length && bytes[at] >= ' ' && bytes[at] != '"' && bytes[at] != '\\') {
    at++;
  }
  scan->at = at;
  return since(scan, start);
}

/* A string is copied only if it has escapes. */
static bool scan_string(scanner *scan, bw_stretch *text) {
  size_t start = scan->at++;
  *text = take_plain(scan);
  if (take(scan, '"')) {
    return true;
  }
  bw_buffer *store = &scan->builder.tree->store;
  size_t stored = store->length;
  bw_buffer_add(store, scan->text.bytes + text->at, text->length);
  for (char byte = peek(scan); !take(scan, '"'); byte = peek(scan)) {
    if (byte == 0 || byte == '\n' || byte == '\r') {
      return refuse(scan, start, "this quote is not closed on its line");
    }
    if (byte != '\\') {
      return refuse(scan, scan->at, "a tab or control character in JSON text must be escaped");
    }
    if (!scan_escape(scan, store)) {
      return false;
    }
    bw_stretch plain = take_plain(scan);
    bw_buffer_add(store, scan->text.bytes + plain.at, plain.length);
  }
  *text = bw_build_stored(&scan->builder, stored);
  return true;
}

static bool scan_number(scanner *scan) {
  size_t start = scan->at;
  take(scan, '-');
  bool valid = take(scan, '0') ? !take_digits(scan) : take_digits(scan);
  if (take(scan, '.')) {
    valid = take_digits(scan) && valid;
  }
  bool has_exponent = take(scan, 'e') || take(scan, 'E');
  if (has_exponent) {
    (void)(take(scan, '+') || take(scan, '-'));
    valid = take_digits(scan) && valid;
  }
  bw_span number = {scan->text.bytes + start, scan->at - start};
  if (number.length > BW_MOST_DIGITS) {
    return refuse(scan, start, "this number has too many digits");
  }
  if (valid && has_exponent && !isfinite(bw_decimal_value(number))) {
    return refuse(scan, start, "this number is too large");
  }
  return valid || refuse(scan, start, "a JSON number is written like 4, -0.5 or 1e3");
}

static bool scan_value(scanner *scan, heading head);

static bool scan_entry(scanner *scan, bool has_key) {
  heading head = {.line = scan->line, .at = (uint32_t)scan->at};
  if (has_key) {
    if (peek(scan) != '"') {
      return refuse_unexpected(scan, "a key in double quotes");
    }
    if (!scan_string(scan, &head.key)) {
      return false;
    }
    skip_space(scan);
    if (!take(scan, ':')) {
      return refuse_unexpected(scan, "a colon after the key");
    }
    skip_space(scan);
  }
  return scan_value(scan, head);
}

static bool scan_entries(scanner *scan, bool is_object) {
  size_t start = scan->at++;
  char closer = is_object ? '}' : ']';
  skip_space(scan);
  while (!take(scan, closer)) {
    if (scan->at == scan->text.length) {
      return refuse(scan, start, "this bracket is never closed");
    }
    if (!scan_entry(scan, is_object)) {
      return false;
    }
    skip_space(scan);
    size_t comma = scan->at;
    if (take(scan, ',')) {
      skip_space(scan);
      if (peek(scan) == closer && !scan->is_loose) {
        return refuse(scan, comma, "JSON allows no comma after the last item");
      }
      if (peek(scan) == closer) {
        warn_once(scan, comma, "comma after the last item");
      }
    } else if (peek(scan) != closer && scan->at < scan->text.length) {
      return refuse_unexpected(scan, is_object ? "a comma or \"}\"" : "a comma or \"]\"");
    }
  }
  bw_build_close(&scan->builder);
  return true;
}

/* Reads a scalar whole, and of a container only tells the kind. */
static bool scan_start(scanner *scan, bw_node_kind *kind, bw_stretch *text) {
  size_t start = scan->at;
  char first = peek(scan);
  if (first == '"') {
    *kind = BW_NODE_TEXT;
    return scan_string(scan, text);
  }
  if (first == '{' || first == '[') {
    *kind = first == '{' ? BW_NODE_OBJECT : BW_NODE_LIST;
    return true;
  }
  if (first == 'n' && take_word(scan, BW_SPAN("null"))) {
    return true;
  }
  *kind = first == '-' || (first >= '0' && first <= '9') ? BW_NODE_NUMBER : BW_NODE_BOOLEAN;
  bool valid = *kind == BW_NODE_NUMBER
                   ? scan_number(scan)
                   : take_word(scan, BW_SPAN("true")) || take_word(scan, BW_SPAN("false")) ||
                         refuse_unexpected(scan, "a value");
  *text = since(scan, start);
  return valid;
}

static bool scan_value(scanner *scan, heading head) {
  uint32_t start = (uint32_t)scan->at;
  bw_node_kind kind = BW_NODE_NULL;
  bw_stretch text = {0};
  if (!scan_start(scan, &kind, &text)) {
    return false;
  }
  uint32_t node = bw_build_add(&scan->builder, kind, head.line, head.key, text);
  if (!node || (kind >= BW_NODE_LIST && !scan_entries(scan, kind == BW_NODE_OBJECT))) {
    return false;
  }
  scan->builder.tree->nodes[node].extent = (bw_extent){head.at, start, (uint32_t)scan->at};
  return true;
}

/* JSON that was pasted from a web page or a chat. */
static void skip_fence(scanner *scan) {
  const bw_span fence = BW_SPAN("```");
  if (!take_word(scan, fence)) {
    return;
  }
  while (scan->at < scan->text.length && !bw_text_ends_line(scan->text, scan->at)) {
    scan->at++;
  }
  bw_span inside = bw_text_trim(bw_span_skip(scan->text, scan->at));
  if (inside.length >= fence.length) {
    bw_span end = bw_span_skip(inside, inside.length - fence.length);
    if (bw_span_equal(end, fence)) {
      scan->text.length = (size_t)(end.bytes - scan->text.bytes);
    }
  }
}

bool bw_json_parse(bw_tree *tree, bw_span text, bw_json_manner manner, bw_problems *problems) {
  size_t errors = problems->errors;
  scanner scan = {.text = text,
                  .line = 1,
                  .is_loose = manner == BW_JSON_LOOSE,
                  .problems = problems,
                  .builder = bw_build(tree, text, "JSON", problems)};
  skip_fence(&scan);
  skip_space(&scan);
  if (scan.at == scan.text.length) {
    bw_report(problems, BW_ERROR, "empty-file", (bw_place){1, 0}, "this file is empty");
    return false;
  }
  if (!scan_entry(&scan, false)) {
    return false;
  }
  skip_space(&scan);
  if (scan.at < scan.text.length) {
    refuse(&scan, scan.at, "the JSON has already ended before this; a file holds one value");
  }
  return problems->errors == errors;
}
