/* Text and JSON: whatever the scan accepts cJSON parses, and a quoted string reads back. */
#include "base/json.h"
#include "base/json_write.h"
#include "base/text.h"
#include "harness.h"

static void fuzz(bw_span text, bw_problems *problems) {
  require((bw_json_parse(text, problems) == NULL) == (problems->errors > 0));

  bw_buffer out = {.heap = problems->heap};
  bw_json_add_string(&out, text, text.length % 2 ? BW_JSON_ASCII : BW_JSON_UTF8);
  const cJSON *string = bw_json_parse(bw_buffer_span(&out), problems);
  require(string && bw_span_equal(bw_span_of(string->valuestring), text));

  bw_text_compose(&out, bw_text_trim(text));
  bw_text_fold(&out, text);
  bw_text_printable(&out, bw_text_cut(text, 20));
  require(bw_text_valid_length(bw_buffer_span(&out)) == out.length);
}
