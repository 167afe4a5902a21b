/* Tests eight bytes of text at once, which spares the processor guessing where a loop will end.
 * A test gives 0 if no byte passes. Otherwise its lowest bit lies in the first byte that does. */
#ifndef BW_BASE_EIGHT_BYTES_H
#define BW_BASE_EIGHT_BYTES_H

#include <stddef.h>
#include <stdint.h>

#define BW_EACH_BYTE UINT64_C(0x0101010101010101)

/* The first byte is the lowest on every machine. Compilers make one load of this. */
static inline uint64_t bw_eight_bytes(const char *text) {
  const unsigned char *b = (const unsigned char *)text;
  return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
         (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
}

/* `limit` and `byte` are ASCII. */
static inline uint64_t bw_bytes_below(uint64_t bytes, char limit) {
  return (bytes - BW_EACH_BYTE * (uint64_t)limit) & ~bytes & BW_EACH_BYTE * 0x80;
}

static inline uint64_t bw_bytes_above(uint64_t bytes, char limit) {
  return ((bytes + BW_EACH_BYTE * (uint64_t)(0x7F - limit)) | bytes) & BW_EACH_BYTE * 0x80;
}

static inline uint64_t bw_bytes_equal(uint64_t bytes, char byte) {
  return bw_bytes_below(bytes ^ BW_EACH_BYTE * (uint64_t)byte, 1);
}

/* The index of the first byte that passed a test, of which there must be one. */
static inline size_t bw_first_byte(uint64_t passed) {
  uint64_t lowest = (passed & (0 - passed)) >> 7;
  return (size_t)(lowest * UINT64_C(0x0001020304050607) >> 56);
}

#endif
