/* The CSV scanner. */
#include "base/csv.h"

#include <string.h>

#include "base/csv_write.h"
#include "base/eight_bytes.h"
#include "base/text.h"

/* The end of the text reads as a line end, which spares every loop a second test. */
static char byte_at(const bw_csv *csv, size_t at) {
  return (char)(at < csv->text.length ? csv->text.bytes[at] : '\n');
}

static bool is_line_end(char byte) {
  return byte == '\n' || byte == '\r';
}

static bool is_blank(char byte) {
  return byte == ' ' || byte == '\t';
}

static bool is_separator(const bw_csv *csv, char byte) {
  return byte == csv->dialect.separator || (byte == '\t' && csv->dialect.separator == ' ');
}

static size_t skip_blanks(const bw_csv *csv, size_t at) {
  for (;; at++) {
    char byte = byte_at(csv, at);
    if (byte != ' ' && (byte != '\t' || csv->dialect.separator == '\t')) {
      return at;
    }
  }
}

/* "#1" is a name and "#," heads a column of ids, so neither begins a comment. */
static bool is_comment_line(const bw_csv *csv, size_t at) {
  if (!csv->dialect.comments) {
    return false;
  }
  char first = byte_at(csv, at), second = byte_at(csv, at + 1);
  if (first == '/') {
    return second == '/';
  }
  if (first == '`') { /* a Markdown fence, copied along with the rows */
    return second == '`' && byte_at(csv, at + 2) == '`';
  }
  return first == '#' && !bw_is_digit(second) &&
         (second == ' ' || second != csv->dialect.separator);
}

/* The marker must stand alone, so that "Pier #3" and "#ff0000" stay whole. */
static inline bool is_trailing_comment(const bw_csv *csv, size_t at) {
  char marker = byte_at(csv, at);
  if ((marker != '/' && marker != '#') || !csv->dialect.comments || at == csv->row_start) {
    return false;
  }
  char before = byte_at(csv, at - 1);
  if (marker == '/' && byte_at(csv, ++at) != '/') {
    return false;
  }
  char after = byte_at(csv, at + 1);
  if (is_separator(csv, before) && before != ' ') {
    return after == ' ';
  }
  return (before == ' ' || before == '"') && (after == ' ' || is_line_end(after));
}

static inline bool ends_field(const bw_csv *csv, size_t at) {
  char byte = byte_at(csv, at);
  return is_separator(csv, byte) || is_line_end(byte) || is_trailing_comment(csv, at);
}

static void report(bw_csv *csv, bw_severity severity, const char *code, const char *message) {
  if (csv->row_line < csv->dialect.first_line) {
    return;
  }
  bw_report(csv->problems, severity, code, (bw_place){csv->line, 0}, "%s", message);
}

/* A quote after a digit means inches or seconds of arc; any other lone one has lost its partner. */
static bool has_lone_closing_quote(bw_span text) {
  if (text.length < 2 || bw_is_digit(text.bytes[text.length - 2])) {
    return false;
  }
  return memchr(text.bytes, '"', text.length) == text.bytes + text.length - 1;
}

/* Line ends, blanks and the markers of comments all come before '0'. */
static inline size_t skip_ordinary_bytes(const bw_csv *csv, size_t at) {
  for (; at + 8 <= csv->text.length; at += 8) {
    uint64_t bytes = bw_eight_bytes(csv->text.bytes + at);
    uint64_t special = bw_bytes_below(bytes, '0') | bw_bytes_equal(bytes, csv->dialect.separator);
    if (special) {
      return at + bw_first_byte(special);
    }
  }
  return at;
}

static inline void scan_unquoted(bw_csv *csv, bw_csv_field *field, size_t start) {
  const char *bytes = csv->text.bytes;
  size_t at = skip_ordinary_bytes(csv, start);
  while (!ends_field(csv, at)) {
    at = skip_ordinary_bytes(csv, at + 1);
  }
  csv->position = at;
  while (at > start && is_blank(bytes[at - 1])) {
    at--;
  }
  field->end = at;
  field->text = (bw_span){bytes + start, at - start};
  if (at > start && bytes[at - 1] == '"' && start == field->start &&
      has_lone_closing_quote(field->text)) {
    report(csv, BW_ERROR, "stray-quote", "a quote closes here but was never opened");
    field->text.length--;
  }
}

/* The quote that closes a field whose text begins at `at`, or the end of the text. */
static size_t find_closing_quote(const bw_csv *csv, size_t at, bool *doubled) {
  for (;;) {
    const char *quote = memchr(csv->text.bytes + at, '"', csv->text.length - at);
    if (!quote) {
      return csv->text.length;
    }
    at = (size_t)(quote - csv->text.bytes);
    if (byte_at(csv, at + 1) != '"') {
      return at;
    }
    *doubled = true;
    at += 2;
  }
}

static uint32_t count_line_ends(const bw_csv *csv, size_t start, size_t end) {
  uint32_t count = 0;
  for (size_t at = start; at < end; at++) {
    if (bw_text_ends_line(csv->text, at)) {
      count++;
    }
  }
  return count;
}

/* The buffer may move before the row ends, so `finish_fields` points the field at its copy. */
static void copy_without_doubled_quotes(bw_csv *csv, bw_csv_field *field) {
  size_t before = csv->copies.length;
  for (size_t i = 0; i < field->text.length; i++) {
    bw_buffer_add_byte(&csv->copies, field->text.bytes[i]);
    if (field->text.bytes[i] == '"') {
      i++;
    }
  }
  field->text.length = csv->copies.length - before;
  field->copied = true;
}

static void scan_quoted(bw_csv *csv, bw_csv_field *field) {
  bool doubled = false;
  size_t start = field->start + 1, close = find_closing_quote(csv, start, &doubled);
  size_t next = csv->dialect.separator == ' ' ? close + 1 : skip_blanks(csv, close + 1);
  uint32_t line_ends = count_line_ends(csv, start, close);
  if (close == csv->text.length || !ends_field(csv, next)) {
    report(csv, BW_ERROR, "stray-quote",
           close == csv->text.length || line_ends > 0
               ? "a quote opens here and is never closed"
               : "text follows a closing quote; inside quotes, write a quote twice");
    scan_unquoted(csv, field, start);
    return;
  }
  field->quoted = true;
  field->end = close + 1;
  field->text = (bw_span){csv->text.bytes + start, close - start};
  if (doubled) {
    copy_without_doubled_quotes(csv, field);
  }
  csv->line += line_ends;
  csv->position = next;
}

static void scan_field(bw_csv *csv, size_t start) {
  BW_RESERVE(csv->copies.heap, csv->fields, csv->field_capacity, csv->field_count + 1);
  bw_csv_field *field = &csv->fields[csv->field_count++];
  *field = (bw_csv_field){.start = start, .line = csv->line};
  if (byte_at(csv, start) == '"') {
    scan_quoted(csv, field);
  } else {
    scan_unquoted(csv, field, start);
  }
  if (field->text.length > 0) {
    csv->filled_count = csv->field_count;
  }
}

/* Stops at the line end or at a comment. */
static void scan_fields(bw_csv *csv) {
  size_t at = skip_blanks(csv, csv->position);
  csv->position = at;
  if (is_comment_line(csv, at)) {
    return;
  }
  for (;;) {
    scan_field(csv, at);
    if (!is_separator(csv, byte_at(csv, csv->position))) {
      return;
    }
    at = csv->position = skip_blanks(csv, csv->position + 1);
    if (is_trailing_comment(csv, at)) {
      return;
    }
    if (csv->dialect.separator == ' ' && is_line_end(byte_at(csv, at))) {
      return;
    }
    if (csv->field_count == BW_CSV_MAX_FIELDS) {
      report(csv, BW_ERROR, "too-large", "a row may have at most a million fields");
      return;
    }
  }
}

/* A row may begin with "#ff0000", and a name may end in "# 3". */
static bool might_be_data(const bw_csv *csv, bw_span comment) {
  if (comment.length < 3 || comment.bytes[0] != '#') {
    return false;
  }
  if (csv->field_count > 0) {
    return bw_is_digit(comment.bytes[2]);
  }
  return !is_blank(comment.bytes[1]) && comment.bytes[1] != '#' &&
         memchr(comment.bytes, csv->dialect.separator, comment.length);
}

static void note_comment(bw_csv *csv, bw_span comment) {
  csv->comment_count++;
  if (csv->doubtful_line == 0 && csv->line >= csv->dialect.first_line &&
      might_be_data(csv, comment)) {
    csv->doubtful_line = csv->line;
  }
}

static void finish_line(bw_csv *csv) {
  size_t at = csv->position;
  while (!is_line_end(byte_at(csv, at))) {
    at++;
  }
  if (at > csv->position) {
    note_comment(csv, (bw_span){csv->text.bytes + csv->position, at - csv->position});
  }
  if (byte_at(csv, at) == '\r' && byte_at(csv, at + 1) == '\n') {
    at++;
  }
  csv->position = at < csv->text.length ? at + 1 : csv->text.length;
  csv->line++;
}

static void finish_fields(bw_csv *csv) {
  size_t copied = 0;
  for (size_t i = 0; i < csv->filled_count; i++) {
    bw_span *text = &csv->fields[i].text;
    if (csv->fields[i].copied) {
      text->bytes = csv->copies.bytes + copied;
      copied += text->length;
    }
    if (text->length > 0 && text->bytes[0] == '\'' && bw_csv_is_formula(*text)) {
      *text = bw_span_skip(*text, 1);
    }
  }
}

void bw_csv_open(bw_csv *csv, bw_heap *heap, bw_span text, bw_csv_dialect dialect,
                 bw_problems *problems) {
  *csv = (bw_csv){
      .text = text, .line = 1, .dialect = dialect, .problems = problems, .copies = {.heap = heap}};
}

bool bw_csv_next(bw_csv *csv) {
  while (csv->position < csv->text.length) {
    csv->row_start = csv->position;
    csv->row_line = csv->line;
    csv->field_count = csv->filled_count = csv->copies.length = 0;
    scan_fields(csv);
    finish_line(csv);
    if (csv->filled_count > 0 && csv->row_line >= csv->dialect.first_line) {
      finish_fields(csv);
      return true;
    }
  }
  return false;
}
