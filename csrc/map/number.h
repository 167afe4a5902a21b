/* Reads numbers as people type them, whatever the locale, and gives each one spelling. */
#ifndef BW_MAP_NUMBER_H
#define BW_MAP_NUMBER_H

#include <stdbool.h>

#include "base/buffer.h"

enum { BW_NUMBER_MAX_DIGITS = 40 };

typedef struct {
  bool negative;
  char digits[BW_NUMBER_MAX_DIGITS]; /* with no zero at either end, so none for zero itself */
  int digit_count;
  int point; /* the value is 0.digits times ten to this power */

  char mark;       /* the decimal mark as written: '.', ',' or none */
  bool may_group;  /* that mark could also set thousands apart, as in 1,234 */
  bool may_be_tag; /* spelt as codes are and numbers seldom: 007, +1, 12E3, or many digits */
} bw_number;

/* False if `text` is no number, or one beyond the range of a double. */
bool bw_number_parse(bw_span text, bw_number *number);

/* Appends the number as JSON spells it, with the fewest digits: 4 for 4.0, and 1.5 for 1,50. */
void bw_number_write(const bw_number *number, bw_buffer *out);

double bw_number_value(const bw_number *number);

#endif
