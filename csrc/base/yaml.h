/* YAML as a tree, through libyaml. Scalars follow the core schema, except that a number which is
 * not plainly decimal (007, 0x1F, .inf) stays text. Several documents are a list. */
#ifndef BW_BASE_YAML_H
#define BW_BASE_YAML_H

#include "base/problems.h"
#include "base/tree.h"

/* Fills `tree` from valid UTF-8 `text`, in the heap of `problems`; or reports errors. */
bool bw_yaml_parse(bw_tree *tree, bw_span text, bw_problems *problems);

#endif
