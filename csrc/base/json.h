/* JSON as a tree, with the cause and the place of the first mistake. */
#ifndef BW_BASE_JSON_H
#define BW_BASE_JSON_H

#include "base/problems.h"
#include "base/tree.h"

typedef enum bw_json_manner {
  BW_JSON_STRICT,
  BW_JSON_LOOSE, /* Comments and trailing commas are read, with one warning. */
} bw_json_manner;

/* Fills `tree` from valid UTF-8 `text`, in the heap of `problems`; or reports errors. */
bool bw_json_parse(bw_tree *tree, bw_span text, bw_json_manner manner, bw_problems *problems);

#endif
