/* JSON's strings, written into a buffer. Callers write all that goes between them. */
#ifndef BW_BASE_JSON_WRITE_H
#define BW_BASE_JSON_WRITE_H

#include "base/buffer.h"

typedef enum bw_json_charset {
  BW_JSON_UTF8,
  BW_JSON_ASCII, /* Other characters become \u escapes, in lower-case hex. */
} bw_json_charset;

/* With its quotes. A byte that is not UTF-8 becomes U+FFFD; control characters are escaped. */
void bw_json_add_string(bw_buffer *out, bw_span text, bw_json_charset charset);

#endif
