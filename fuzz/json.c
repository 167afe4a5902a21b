/* Text and JSON: a refusal has a cause, and a quoted string reads back. */
#include "base/json.h"
#include "base/json_write.h"
#include "base/text.h"
#include "tree.h"

static void fuzz(bw_span text, bw_problems *problems) {
  bw_tree tree;
  check_tree(&tree, bw_json_parse(&tree, text, BW_JSON_LOOSE, problems), problems);

  bw_buffer out = {.heap = problems->heap};
  bw_json_add_string(&out, text, text.length % 2 ? BW_JSON_ASCII : BW_JSON_UTF8);
  require(bw_json_parse(&tree, bw_buffer_span(&out), BW_JSON_STRICT, problems));
  require(bw_span_equal(bw_tree_text(&tree, bw_tree_root(&tree)), text));

  bw_text_compose(&out, bw_text_trim(text));
  bw_text_fold(&out, text);
  bw_text_printable(&out, bw_text_cut(text, 20));
  require(bw_text_valid_length(bw_buffer_span(&out)) == out.length);
}
