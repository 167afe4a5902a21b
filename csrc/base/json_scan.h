/* The check that comes before cJSON, which gives no cause for an error and accepts too much. */
#ifndef BW_BASE_JSON_SCAN_H
#define BW_BASE_JSON_SCAN_H

#include "base/problems.h"

/* The line of each value in order of appearance, or NULL after reporting the first mistake. */
uint32_t *bw_json_scan(bw_span text, bw_problems *problems);

#endif
