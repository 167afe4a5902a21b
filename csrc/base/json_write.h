/* JSON's strings and numbers, written into a buffer. Callers write the brackets between them. */
#ifndef BW_BASE_JSON_WRITE_H
#define BW_BASE_JSON_WRITE_H

#include "base/buffer.h"

typedef enum bw_json_charset {
  BW_JSON_UTF8,
  BW_JSON_ASCII, /* Other characters become \u escapes, in lower-case hex. */
} bw_json_charset;

/* With its quotes. A byte that is not UTF-8 becomes U+FFFD; control characters are escaped. */
void bw_json_add_string(bw_buffer *out, bw_span text, bw_json_charset charset);
/* A whole number has no fraction; one that is not finite is null. */
void bw_json_add_number(bw_buffer *out, double value);

#endif
