#include "base/buffer.h"

#include "base/limits.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

void bw_buffer_add_integer(bw_buffer *buffer, int64_t value) {
  char digits[20];
  size_t start = sizeof digits;
  uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
  do {
    digits[--start] = (char)('0' + rest % 10);
    rest /= 10;
  } while (rest > 0);
  if (value < 0) {
    digits[--start] = '-';
  }
  bw_buffer_add(buffer, digits + start, sizeof digits - start);
}

void bw_buffer_add_number(bw_buffer *buffer, double value) {
  if (value == floor(value) && fabs(value) <= (double)BW_MAX_EXACT_INTEGER) {
    bw_buffer_add_integer(buffer, (int64_t)value);
    return;
  }
  char digits[40];
  for (int precision = 15; precision <= 17; precision++) {
    (void)snprintf(digits, sizeof digits, "%.*g", precision, value);
    if (strtod(digits, NULL) == value) {
      break;
    }
  }
  /* Whatever the locale put between the whole part and the fraction becomes a point. */
  size_t whole = strspn(digits, "-0123456789");
  size_t point = strcspn(digits + whole, "0123456789e");
  bw_buffer_add(buffer, digits, whole);
  bw_buffer_repeat(buffer, '.', point > 0 ? 1 : 0);
  bw_buffer_add_text(buffer, digits + whole + point);
}

void bw_buffer_add_character(bw_buffer *buffer, int32_t character) {
  utf8proc_uint8_t *room = (utf8proc_uint8_t *)bw_buffer_room(buffer, 4);
  buffer->length += (size_t)utf8proc_encode_char(character, room);
}

void bw_buffer_repeat(bw_buffer *buffer, char byte, size_t count) {
  memset(bw_buffer_room(buffer, count), byte, count);
  buffer->length += count;
}

void bw_buffer_vprintf(bw_buffer *buffer, const char *format, va_list arguments) {
  va_list trial;
  va_copy(trial, arguments);
  int length = vsnprintf(NULL, 0, format, trial);
  va_end(trial);
  if (length < 0) {
    bw_heap_fail(buffer->heap);
  }
  size_t size = (size_t)length + 1;
  (void)vsnprintf(bw_buffer_room(buffer, size), size, format, arguments);
  buffer->length += (size_t)length;
}

void bw_buffer_printf(bw_buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  bw_buffer_vprintf(buffer, format, arguments);
  va_end(arguments);
}
