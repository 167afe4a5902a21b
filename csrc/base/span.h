/* Bytes that belong to someone else, with their length. There need be no NUL after them. */
#ifndef BW_BASE_SPAN_H
#define BW_BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct bw_span {
  const char *bytes;
  size_t length;
} bw_span;

#define BW_SPAN(literal) ((bw_span){"" literal, sizeof(literal) - 1})

/* The two arguments that printf's "%.*s" takes. */
#define BW_SPAN_ARGUMENTS(span) (int)(span).length, (span).bytes

static inline bw_span bw_span_of(const char *text) {
  return (bw_span){text, strlen(text)};
}

/* What is left after the first `count` bytes. */
static inline bw_span bw_span_skip(bw_span span, size_t count) {
  return (bw_span){span.bytes + count, span.length - count};
}

static inline bool bw_span_starts_with(bw_span span, bw_span prefix) {
  return span.length >= prefix.length &&
         (prefix.length == 0 || memcmp(span.bytes, prefix.bytes, prefix.length) == 0);
}

static inline bool bw_span_equal(bw_span a, bw_span b) {
  return a.length == b.length && bw_span_starts_with(a, b);
}

/* Byte order, which for UTF-8 is the order of code points, whatever the locale. */
static inline int bw_span_compare(bw_span a, bw_span b) {
  size_t shared = a.length < b.length ? a.length : b.length;
  int order = shared > 0 ? memcmp(a.bytes, b.bytes, shared) : 0;
  return order != 0 ? order : (a.length > b.length) - (a.length < b.length);
}

#endif
