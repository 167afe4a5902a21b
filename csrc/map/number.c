/* Numbers are kept as their digits, so that no spelling is lost to rounding. */
#include "map/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_POWER = 300, MAX_PLAIN_POWER = 21, EXACT_DIGITS = 15 };

static bool take(bw_span *text, const char *prefix) {
  size_t length = strlen(prefix);
  if (text->length < length || memcmp(text->bytes, prefix, length) != 0) {
    return false;
  }
  *text = bw_span_skip(*text, length);
  return true;
}

static bw_span take_digits(bw_span *text) {
  size_t length = 0;
  while (length < text->length && text->bytes[length] >= '0' && text->bytes[length] <= '9') {
    length++;
  }
  bw_span digits = {text->bytes, length};
  *text = bw_span_skip(*text, length);
  return digits;
}

static bool take_exponent(bw_span *text, int *exponent) {
  bool negative = take(text, "-");
  if (!negative) {
    take(text, "+");
  }
  bw_span digits = take_digits(text);
  if (digits.length == 0 || digits.length > 3) {
    return false;
  }
  for (size_t i = 0; i < digits.length; i++) {
    *exponent = *exponent * 10 + (digits.bytes[i] - '0');
  }
  if (negative) {
    *exponent = -*exponent;
  }
  return true;
}

static void keep_digits(bw_number *number, bw_span digits) {
  for (size_t i = 0; i < digits.length; i++) {
    if (number->digit_count == 0 && digits.bytes[i] == '0') {
      number->point--;
    } else {
      number->digits[number->digit_count++] = digits.bytes[i];
    }
  }
}

bool bw_number_parse(bw_span text, bw_number *number) {
  if (text.length == 0) {
    return false;
  }
  *number = (bw_number){.negative = take(&text, "-") || take(&text, "\xE2\x88\x92")};
  bool has_plus = !number->negative && take(&text, "+");
  bw_span whole = take_digits(&text);
  number->mark = (char)(take(&text, ".") ? '.' : take(&text, ",") ? ',' : '\0');
  bw_span fraction = take_digits(&text);
  int exponent = 0;
  bool has_exponent = take(&text, "e") || take(&text, "E");
  if (has_exponent && !take_exponent(&text, &exponent)) {
    return false;
  }
  size_t length = whole.length + fraction.length;
  if (text.length > 0 || length == 0 || length > BW_NUMBER_MAX_DIGITS) {
    return false;
  }

  bool leading_zero = whole.length > 0 && whole.bytes[0] == '0';
  number->may_group = fraction.length == 3 && whole.length >= 1 && whole.length <= 3 &&
                      !leading_zero && !has_exponent;
  number->may_be_tag = has_plus || (leading_zero && whole.length > 1) ||
                       (has_exponent && !number->mark && exponent > 0) ||
                       (number->mark && fraction.length == 0) || whole.length > EXACT_DIGITS;
  number->point = (int)whole.length + exponent;
  keep_digits(number, whole);
  keep_digits(number, fraction);
  while (number->digit_count > 0 && number->digits[number->digit_count - 1] == '0') {
    number->digit_count--;
  }
  return number->digit_count == 0 || abs(number->point) <= MAX_POWER;
}

static void write_plain(bw_span digits, int point, bw_buffer *out) {
  if (point <= 0) {
    bw_buffer_add_byte(out, '0');
  }
  int count = (int)digits.length;
  for (int i = point < 0 ? point : 0; i < count || i < point; i++) {
    if (i == point) {
      bw_buffer_add_byte(out, '.');
    }
    bw_buffer_add_byte(out, (char)(i >= 0 && i < count ? digits.bytes[i] : '0'));
  }
}

void bw_number_write(const bw_number *number, bw_buffer *out) {
  bw_span digits = {number->digits, (size_t)number->digit_count};
  if (digits.length == 0) {
    bw_buffer_add_byte(out, '0');
    return;
  }
  if (number->negative) {
    bw_buffer_add_byte(out, '-');
  }
  if (abs(number->point) <= MAX_PLAIN_POWER) {
    write_plain(digits, number->point, out);
  } else {
    write_plain(digits, 1, out);
    bw_buffer_add_byte(out, 'e');
    bw_buffer_add_integer(out, number->point - 1);
  }
}

/* Spelt without a decimal mark, the one thing about which strtod consults the locale. */
double bw_number_value(const bw_number *number) {
  if (number->digit_count == 0) {
    return 0;
  }
  char text[BW_NUMBER_MAX_DIGITS + 16];
  (void)snprintf(text, sizeof text, "%.*se%d", number->digit_count, number->digits,
                 number->point - number->digit_count);
  double value = strtod(text, NULL);
  return number->negative ? -value : value;
}
