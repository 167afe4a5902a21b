/* What every fuzz target shares. A target defines `fuzz`, and may stop the run with `require`. */
#ifndef BW_FUZZ_HARNESS_H
#define BW_FUZZ_HARNESS_H

#include "base/encoding.h"

#include <stdlib.h>

/* `text` has been through bw_text_decode, as every parser's input has. Its heap is released
 * afterwards. */
static void fuzz(bw_span text, bw_problems *problems);

static inline void require(bool promise) {
  if (!promise) {
    abort();
  }
}

static void *resize(void *context, void *block, size_t old_size, size_t new_size) {
  (void)context;
  (void)old_size;
  if (new_size == 0) {
    free(block);
    return NULL;
  }
  return realloc(block, new_size);
}

/* Inputs are small, so running out of memory is a finding. */
static void fail(void *context) {
  (void)context;
  abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  bw_heap heap = {.host = {resize, fail, NULL}};
  bw_problems problems = {.heap = &heap};
  bw_span bytes = {(const char *)data, size};
  bw_span text = bytes;
  bw_encoding encoding = {0};
  if (bw_text_decode(bytes, &text, &encoding, &problems)) {
    bw_buffer again = {.heap = &heap};
    bool is_same =
        bw_text_encode(&again, text, encoding) && bw_span_equal(bw_buffer_span(&again), bytes);
    /* Some of the encodings that XML may declare have two spellings of one character. */
    require(is_same || bw_span_starts_with(bytes, BW_SPAN("<?xml")));
    fuzz(text, &problems);
  }
  bw_heap_release(&heap);
  return 0;
}

#endif
