#include "base/problems.h"

#include "base/text.h"

bw_problem *bw_report(bw_problems *problems, bw_severity severity, const char *code, bw_place place,
                      const char *format, ...) {
  bw_buffer message = {.heap = problems->heap};
  va_list arguments;
  va_start(arguments, format);
  bw_buffer_vprintf(&message, format, arguments);
  va_end(arguments);

  BW_RESERVE(problems->heap, problems->items, problems->capacity, problems->count + 1);
  bw_problem *problem = &problems->items[problems->count++];
  *problem =
      (bw_problem){.severity = severity, .code = code, .place = place, .message = message.bytes};
  problems->errors += severity == BW_ERROR;
  return problem;
}

bw_place bw_place_at(bw_span text, size_t offset) {
  bw_place place = {1, 1};
  for (size_t i = 0; i < offset && i < text.length; i++) {
    if (bw_text_ends_line(text, i)) {
      place = (bw_place){place.line + 1, 1};
    } else if (!bw_text_is_continuation(text.bytes[i])) {
      place.column++;
    }
  }
  return place;
}
