/* YAML: a refusal has a cause, and whatever is read is a sound tree. */
#include "base/yaml.h"
#include "tree.h"

static void fuzz(bw_span text, bw_problems *problems) {
  bw_tree tree;
  check_tree(&tree, bw_yaml_parse(&tree, text, problems), problems);
}
