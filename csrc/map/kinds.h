/* Gives a column of text its kind, and each of its values one spelling. */
#ifndef BW_MAP_KINDS_H
#define BW_MAP_KINDS_H

#include "base/problems.h"
#include "map/table.h"

/* Of a column's distinct values, how many there are and how many could be of each kind. */
typedef struct {
  uint32_t values;
  uint32_t numbers;
  uint32_t doubtful_numbers; /* among them, codes such as 007 */
  uint32_t comma_numbers;    /* among them, those with a decimal comma */
  uint32_t fractions;        /* among them, those with either decimal mark */
  uint32_t groupings;        /* among those, the ones whose mark may set thousands apart */
  uint32_t booleans;         /* "true" or "false" only, in any case */
} bw_survey;

bw_survey bw_column_survey(const bw_column *column);

/* Converts a text column. A cell that does not fit the kind is reported and made blank.
 * `decimal_comma` says that the file's dialect implies one, as semicolons between fields do. */
void bw_column_convert(bw_table *table, uint32_t column, bw_kind kind, bool decimal_comma,
                       bw_heap *scratch, bw_problems *problems);

/* Gives each value of a text or list column the text spellings[id]. */
void bw_column_respell(bw_table *table, uint32_t column, const bw_span *spellings,
                       bw_heap *scratch);

#endif
