/* Works on a column's distinct values, which are few, and visits its cells only once. */
#include "map/kinds.h"

#include <string.h>

#include "base/text.h"
#include "map/loader.h"
#include "map/number.h"

static const char DIGITS[] = "0123456789";

typedef enum { FITS, MISFITS, AMBIGUOUS } verdict;

/* What the whole column shows about how its values are written. */
typedef struct {
  bool has_comma, decimal_comma;
  char list_separator;
} notation;

static bool is_word(bw_span text, const char *word) {
  if (text.length != strlen(word)) {
    return false;
  }
  for (size_t i = 0; i < text.length; i++) {
    char byte = text.bytes[i];
    if ((byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte) != word[i]) {
      return false;
    }
  }
  return true;
}

bw_survey bw_column_survey(const bw_column *column) {
  bw_survey survey = {.values = column->values->count};
  for (uint32_t id = 1; id <= survey.values; id++) {
    bw_span text = bw_dictionary_text(column->values, id);
    bw_number number;
    if (bw_number_parse(text, &number)) {
      survey.numbers++;
      survey.doubtful_numbers += number.may_be_tag;
      survey.comma_numbers += number.mark == ',';
      survey.fractions += number.mark != '\0';
      survey.groupings += number.may_group;
    } else if (is_word(text, "true") || is_word(text, "false")) {
      survey.booleans++;
    }
  }
  return survey;
}

static notation notation_of(const bw_dictionary *values, bool decimal_comma) {
  notation found = {.decimal_comma = decimal_comma, .list_separator = ','};
  for (uint32_t id = 1; id <= values->count; id++) {
    bw_span text = bw_dictionary_text(values, id);
    bw_number number;
    if (bw_number_parse(text, &number) && number.mark == ',') {
      found.has_comma = true;
      if (!number.may_group) {
        found.decimal_comma = true;
      }
    }
    if (memchr(text.bytes, ';', text.length)) {
      found.list_separator = ';';
    }
    if (memchr(text.bytes, '|', text.length) && found.list_separator == ',') {
      found.list_separator = '|';
    }
  }
  return found;
}

static verdict spell_number(bw_span text, notation column, bw_buffer *out) {
  bw_number number;
  if (!bw_number_parse(text, &number)) {
    return MISFITS;
  }
  bool mark_is_foreign =
      number.mark == ',' ? !column.decimal_comma : column.has_comma && column.decimal_comma;
  if (number.may_group && mark_is_foreign) {
    return AMBIGUOUS;
  }
  bw_number_write(&number, out);
  return FITS;
}

static verdict spell_boolean(bw_span text, bw_buffer *out) {
  static const struct {
    const char *word, *spelling;
  } words[] = {{"true", "true"}, {"false", "false"}, {"yes", "true"},
               {"no", "false"},  {"y", "true"},      {"n", "false"},
               {"1", "true"},    {"0", "false"},     {"x", "true"}};
  for (size_t i = 0; i < BW_COUNT(words); i++) {
    if (!is_word(text, words[i].word)) {
      continue;
    }
    bw_buffer_add_text(out, words[i].spelling);
    return FITS;
  }
  return MISFITS;
}

static verdict spell_list(bw_span text, char separator, bw_buffer *out) {
  for (size_t start = 0, end = 0; start < text.length; start = ++end) {
    while (end < text.length && text.bytes[end] != separator) {
      end++;
    }
    bw_span item = bw_text_trim((bw_span){text.bytes + start, end - start});
    if (item.length == 0) {
      continue;
    }
    if (out->length > 0) {
      bw_buffer_add_byte(out, BW_LIST_SEPARATOR);
    }
    bw_buffer_add_span(out, item);
  }
  return FITS;
}

static verdict spell(bw_kind kind, bw_span text, notation column, bw_buffer *out) {
  out->length = 0;
  if (kind == BW_KIND_NUMBER) {
    return spell_number(text, column, out);
  }
  if (kind == BW_KIND_BOOLEAN) {
    return spell_boolean(text, out);
  }
  return spell_list(text, column.list_separator, out);
}

/* As in 1 200 or 1.200,5. The bytes past ASCII are those of the two spaces that do not break. */
static bool has_thousands_mark(const char *text) {
  size_t first = strspn(text, DIGITS), mark = strspn(text + first, " .,'\xC2\xA0\xE2\x80\xAF");
  return first > 0 && mark > 0 && strspn(text + first + mark, DIGITS) == 3;
}

static void report_misfit(bw_problems *problems, const bw_column *column, bw_kind kind,
                          verdict found, uint32_t row, uint32_t line) {
  const char *text = bw_column_text(column, row).bytes, *name = column->name.bytes;
  bw_place place = {line, 0};
  if (found == AMBIGUOUS) {
    bw_report(problems, BW_ERROR, "ambiguous-number", place,
              "%s \"%s\" could be a fraction or thousands; write thousands with no mark, and "
              "every fraction with a point",
              name, text);
  } else if (kind == BW_KIND_NUMBER) {
    bw_report(problems, BW_ERROR, "bad-number", place, "%s \"%s\" is not a number%s", name, text,
              has_thousands_mark(text) ? "; write thousands with no mark" : "");
  } else {
    bw_report(problems, BW_ERROR, "bad-boolean", place,
              "%s \"%s\" is neither true nor false; yes, no, 1 and 0 also do", name, text);
  }
}

/* The numbers are worked out before the column changes, since allocating may not return. */
static double *numbers_of(bw_heap *heap, const bw_dictionary *values) {
  double *numbers = BW_NEW(heap, double, (size_t)values->count + 1);
  for (uint32_t id = 1; id <= values->count; id++) {
    bw_number number;
    if (bw_number_parse(bw_dictionary_text(values, id), &number)) {
      numbers[id] = bw_number_value(&number);
    }
  }
  return numbers;
}

static void replace_values(const bw_table *table, bw_column *column, bw_dictionary *values,
                           const uint32_t *new_id) {
  for (uint32_t row = 1; row <= table->row_count; row++) {
    column->cells[row] = new_id[column->cells[row]];
  }
  bw_dictionary_free(column->values);
  column->values = values;
}

void bw_column_convert(bw_table *table, uint32_t column, bw_kind kind, bool decimal_comma,
                       bw_heap *scratch, bw_problems *problems) {
  if (kind == BW_KIND_TEXT) {
    return;
  }
  bw_column *target = &table->columns[column];
  notation found = notation_of(target->values, decimal_comma);
  bw_dictionary *values = bw_dictionary_new(table->heap);
  uint32_t *new_id = BW_NEW(scratch, uint32_t, (size_t)target->values->count + 1);
  verdict *verdicts = BW_NEW(scratch, verdict, (size_t)target->values->count + 1);
  bw_buffer spelling = {.heap = scratch};
  for (uint32_t id = 1; id <= target->values->count; id++) {
    verdicts[id] = spell(kind, bw_dictionary_text(target->values, id), found, &spelling);
    new_id[id] = bw_dictionary_add(values, bw_buffer_span(&spelling));
  }
  for (uint32_t row = 1; row <= table->row_count; row++) {
    if (problems->count == BW_MAX_READING_PROBLEMS) {
      break;
    }
    verdict cell = verdicts[target->cells[row]];
    if (cell != FITS) {
      report_misfit(problems, target, kind, cell, row, table->lines[row]);
      problems->items[problems->count - 1].item = row;
    }
  }
  if (kind == BW_KIND_NUMBER) {
    target->numbers = numbers_of(table->heap, values);
  }
  replace_values(table, target, values, new_id);
  target->kind = kind;
}

void bw_column_respell(bw_table *table, uint32_t column, const bw_span *spellings,
                       bw_heap *scratch) {
  bw_column *target = &table->columns[column];
  bw_dictionary *values = bw_dictionary_new(table->heap);
  uint32_t *new_id = BW_NEW(scratch, uint32_t, (size_t)target->values->count + 1);
  for (uint32_t id = 1; id <= target->values->count; id++) {
    new_id[id] = bw_dictionary_add(values, spellings[id]);
  }
  replace_values(table, target, values, new_id);
}
