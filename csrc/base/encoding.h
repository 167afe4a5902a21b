/* From a file's bytes to UTF-8 and back, through iconv. Every reader starts here.
 * Line ends are left as they are, so each scanner accepts LF, CRLF and CR. */
#ifndef BW_BASE_ENCODING_H
#define BW_BASE_ENCODING_H

#include "base/problems.h"

typedef struct bw_encoding {
  const char *name; /* As iconv knows it. */
  bool is_marked;   /* With a byte order mark. */
} bw_encoding;

bool bw_encoding_is_known(const char *name);

/* Gives valid UTF-8 with no byte order mark and no NUL, or reports why not and returns false.
 * A mark decides the encoding; else the name in `*encoding`, unless it is NULL; else an XML
 * declaration; else it is UTF-8. `*encoding` is set to what was used.
 * `*text` points into `bytes` where it can, and else into the heap of `problems`. */
bool bw_text_decode(bw_span bytes, bw_span *text, bw_encoding *encoding, bw_problems *problems);

/* The reverse of bw_text_decode. False if `encoding` lacks one of the characters. */
bool bw_text_encode(bw_buffer *out, bw_span text, bw_encoding encoding);

#endif
