/* Strict JSON, with a line for every value. cJSON builds the tree; what it would let through or
 * silently cut short is refused first. */
#ifndef BW_BASE_JSON_H
#define BW_BASE_JSON_H

#include "base/problems.h"

#include <cjson/cJSON.h>

/* The tree of valid UTF-8 `text`, owned by the heap of `problems`; or NULL, with errors reported.
 * No object in it has a key twice. Lookup in cJSON is linear: walk `child` and `next`. */
const cJSON *bw_json_parse(bw_span text, bw_problems *problems);

/* The line on which a value starts; for an object's member, the line of its key. Read numbers from
 * `valuedouble`: the line is kept in `valueint`. */
static inline bw_place bw_json_place(const cJSON *node) {
  return (bw_place){(uint32_t)node->valueint, 0};
}

#endif
