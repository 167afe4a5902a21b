/* From a file's bytes, as people really save them, to UTF-8 and back. Every reader starts here.
 * Line ends are left as they are, so each scanner accepts LF, CRLF and CR. */
#ifndef BW_BASE_ENCODING_H
#define BW_BASE_ENCODING_H

#include "base/problems.h"

typedef enum bw_encoding {
  BW_UTF8,
  BW_UTF8_MARKED, /* With a byte order mark. */
  BW_UTF16_LE,
  BW_UTF16_LE_MARKED,
  BW_UTF16_BE,
  BW_UTF16_BE_MARKED,
  BW_WINDOWS_1252,
} bw_encoding;

/* Gives valid UTF-8 with no byte order mark and no NUL, or reports why not and returns false.
 * `*text` points into `bytes` where it can, and else into the heap of `problems`. */
bool bw_text_decode(bw_span bytes, bw_span *text, bw_encoding *encoding, bw_problems *problems);

/* The reverse of bw_text_decode, byte for byte. False if `encoding` lacks one of the characters. */
bool bw_text_encode(bw_buffer *out, bw_span text, bw_encoding encoding);

#endif
