#include "base/json.h"

#include "base/json_scan.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>

typedef struct walk {
  bw_problems *problems;
  const uint32_t *next_line;
} walk;

typedef struct member {
  const char *key;
  uint32_t line;
} member;

static void delete_tree(void *tree) {
  cJSON_Delete(tree);
}

static int by_key_then_line(const void *left, const void *right) {
  const member *a = left;
  const member *b = right;
  int order = strcmp(a->key, b->key);
  return order != 0 ? order : (a->line > b->line) - (a->line < b->line);
}

static void refuse_duplicate_keys(const cJSON *object, size_t count, bw_problems *problems) {
  member *members = BW_NEW(problems->heap, member, count);
  size_t filled = 0;
  for (const cJSON *child = object->child; child; child = child->next) {
    members[filled++] = (member){child->string, bw_json_place(child).line};
  }
  qsort(members, count, sizeof *members, by_key_then_line);
  for (size_t i = 1; i < count; i++) {
    if (strcmp(members[i - 1].key, members[i].key) == 0) {
      bw_report(problems, BW_ERROR, "duplicate-key", (bw_place){members[i].line, 0},
                "the key \"%s\" is given twice, first on line %u", members[i].key,
                members[i - 1].line)
          ->related_line = members[i - 1].line;
    }
  }
  bw_free(problems->heap, members);
}

/* Visits values in the order in which the scan met them, no deeper than it allowed. */
static void finish(cJSON *node, walk *state) {
  node->valueint = (int)*state->next_line++;
  if (cJSON_IsNumber(node) && !isfinite(node->valuedouble)) {
    bw_report(state->problems, BW_ERROR, "bad-json", bw_json_place(node),
              "this number is too large");
  }
  size_t count = 0;
  for (cJSON *child = node->child; child; child = child->next, count++) {
    finish(child, state);
  }
  if (cJSON_IsObject(node) && count > 1) {
    refuse_duplicate_keys(node, count, state->problems);
  }
}

/* JSON that was pasted from a web page or a chat. The first line's end stays, for its number. */
static bw_span without_fence(bw_span text) {
  const bw_span fence = BW_SPAN("```");
  if (!bw_span_starts_with(text, fence)) {
    return text;
  }
  while (text.length > 0 && *text.bytes != '\n' && *text.bytes != '\r') {
    text = bw_span_skip(text, 1);
  }
  bw_span inside = bw_text_trim(text);
  if (inside.length >= fence.length) {
    bw_span end = bw_span_skip(inside, inside.length - fence.length);
    text.length = bw_span_equal(end, fence) ? (size_t)(end.bytes - text.bytes) : text.length;
  }
  return text;
}

const cJSON *bw_json_parse(bw_span text, bw_problems *problems) {
  text = without_fence(text);
  uint32_t *lines = bw_json_scan(text, problems);
  if (!lines) {
    return NULL;
  }
  bw_guard *guard = bw_heap_guard(problems->heap, delete_tree);
  guard->resource = cJSON_ParseWithLength(text.bytes, text.length);
  if (!guard->resource) {
    bw_heap_fail(problems->heap); /* The scan left cJSON no other reason to give up. */
  }
  size_t errors = problems->errors;
  finish(guard->resource, &(walk){problems, lines});
  bw_free(problems->heap, lines);
  return problems->errors == errors ? guard->resource : NULL;
}
