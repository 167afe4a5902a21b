/* Writes CSV fields that a spreadsheet shows as text and that our scanner reads back unchanged. */
#ifndef BW_BASE_CSV_WRITE_H
#define BW_BASE_CSV_WRITE_H

#include <stdbool.h>

#include "base/buffer.h"

/* Appends `text` as one field, quoted if it must be. Text that a spreadsheet would run as a
 * formula gets an apostrophe in front, which the scanner takes off again. */
void bw_csv_write_field(bw_buffer *out, bw_span text, char separator);

/* Whether `text`, past any apostrophes, begins as a formula does and is not a plain number. */
bool bw_csv_is_formula(bw_span text);

#endif
