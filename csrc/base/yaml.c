#include "base/yaml.h"

#include "base/dictionary.h"
#include "base/text.h"
#include "base/tree_build.h"

#include <math.h>
#include <yaml.h>

typedef struct reader {
  yaml_parser_t parser;
  yaml_event_t event;
  bw_builder builder;
  bw_heap *heap;
  bw_dictionary *anchor_ids;
  bw_node *anchors; /* By id. Until its value has ended, an anchor has no line. */
  size_t anchor_capacity;
} reader;

static bw_place place_of(yaml_mark_t mark) {
  return (bw_place){(uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

static uint32_t line_now(const reader *yaml) {
  return place_of(yaml->event.start_mark).line;
}

static bool refuse(reader *yaml, uint32_t line, const char *message) {
  bw_report(yaml->builder.problems, BW_ERROR, "bad-yaml", (bw_place){line, 0}, "%s", message);
  return false;
}

static bool advance(reader *yaml) {
  yaml_parser_t *parser = &yaml->parser;
  yaml_event_delete(&yaml->event);
  if (yaml_parser_parse(parser, &yaml->event)) {
    return true;
  }
  if (!parser->problem) {
    bw_heap_fail(yaml->heap);
  }
  bw_place place = parser->error == YAML_READER_ERROR
                       ? bw_place_at(yaml->builder.tree->source, parser->problem_offset)
                       : place_of(parser->problem_mark);
  bw_buffer cause = {.heap = yaml->heap};
  bw_buffer_printf(&cause, "%s", parser->problem);
  if (parser->context) {
    bw_buffer_printf(&cause, " %s from line %u", parser->context,
                     place_of(parser->context_mark).line);
  }
  bw_report(yaml->builder.problems, BW_ERROR, "bad-yaml", place, "this YAML cannot be read: %s",
            cause.bytes);
  return false;
}

static bool is_decimal(const char *text, size_t length) {
  static const char DIGITS[] = "0123456789";
  const char *at = text + (*text == '-' || *text == '+');
  size_t whole = strspn(at, DIGITS);
  bool is_padded = whole > 1 && *at == '0';
  at += whole;
  size_t fraction = *at == '.' ? strspn(++at, DIGITS) : 0;
  at += fraction;
  if (*at == 'e' || *at == 'E') {
    const char *power = at + 1 + (at[1] == '-' || at[1] == '+');
    at = strspn(power, DIGITS) > 0 ? power + strspn(power, DIGITS) : at;
  }
  return *at == 0 && whole + fraction > 0 && !is_padded && length <= BW_MOST_DIGITS &&
         isfinite(bw_decimal_value((bw_span){text, length}));
}

static bool is_spelt(const char *text, const char *lower, const char *title, const char *upper) {
  return strcmp(text, lower) == 0 || strcmp(text, title) == 0 || strcmp(text, upper) == 0;
}

static bool may_be_typed(const yaml_event_t *event) {
  const char *tag = (const char *)event->data.scalar.tag;
  return tag ? strncmp(tag, "tag:yaml.org,2002:", 18) == 0 && strcmp(tag, YAML_STR_TAG) != 0
             : event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
}

/* A key keeps its spelling. */
static bool read_scalar(reader *yaml, bool is_key, bw_node *value) {
  const char *bytes = (const char *)yaml->event.data.scalar.value;
  bw_span text = {bytes, yaml->event.data.scalar.length};
  if (strlen(bytes) != text.length) {
    return refuse(yaml, line_now(yaml), "text cannot hold \\0");
  }
  *value = (bw_node){.kind = BW_NODE_TEXT};
  if (!is_key && may_be_typed(&yaml->event)) {
    bool is_true = is_spelt(bytes, "true", "True", "TRUE");
    if (is_true || is_spelt(bytes, "false", "False", "FALSE")) {
      value->kind = BW_NODE_BOOLEAN;
      text = bw_span_of(is_true ? "true" : "false");
    } else if (!*bytes || strcmp(bytes, "~") == 0 || is_spelt(bytes, "null", "Null", "NULL")) {
      value->kind = BW_NODE_NULL;
      text.length = 0;
    } else if (is_decimal(bytes, text.length)) {
      value->kind = BW_NODE_NUMBER;
    }
  }
  value->text = bw_build_text(&yaml->builder, text);
  return true;
}

/* The id of the anchor that the event sets, or 0. */
static uint32_t begin_anchor(reader *yaml, const yaml_char_t *name) {
  uint32_t id = name ? bw_dictionary_add(yaml->anchor_ids, bw_span_of((const char *)name)) : 0;
  BW_RESERVE(yaml->heap, yaml->anchors, yaml->anchor_capacity, (size_t)id + 1);
  yaml->anchors[id] = (bw_node){0};
  return id;
}

static void end_anchor(reader *yaml, uint32_t id, bw_node value) {
  yaml->anchors[id] = value;
  yaml->anchors[id].line = 1;
}

/* Counts a value and all that is in it as repeated, at `depth`. */
static bool count_repeats(reader *yaml, const bw_node *value, int depth) {
  bool is_container = value->kind >= BW_NODE_LIST;
  size_t bytes = (size_t)value->key.length + (is_container ? 0 : value->text.length);
  if (is_container && depth == BW_MAX_NESTING) {
    return bw_build_refuse(&yaml->builder, line_now(yaml), BW_MAX_NESTING, "levels of nesting");
  }
  bool fits = bw_build_repeat(&yaml->builder, line_now(yaml), bytes);
  const bw_node *nodes = yaml->builder.tree->nodes;
  for (uint32_t node = is_container ? value->first : 0; node && fits; node = nodes[node].next) {
    fits = count_repeats(yaml, &nodes[node], depth + 1);
  }
  return fits;
}

/* A scalar, or whatever an alias stands for. */
static bool read_leaf(reader *yaml, bool is_key, bw_node *value) {
  if (yaml->event.type == YAML_SCALAR_EVENT) {
    bool read = read_scalar(yaml, is_key, value);
    end_anchor(yaml, begin_anchor(yaml, yaml->event.data.scalar.anchor), *value);
    return read;
  }
  bw_span name = bw_span_of((const char *)yaml->event.data.alias.anchor);
  uint32_t id = bw_dictionary_find(yaml->anchor_ids, name);
  if (id == 0 || yaml->anchors[id].line == 0) {
    bw_report(yaml->builder.problems, BW_ERROR, "bad-yaml", place_of(yaml->event.start_mark),
              id ? "*%.*s is inside the value that it stands for" : "no &%.*s comes before this",
              BW_SPAN_ARGUMENTS(bw_text_cut(name, 60)));
    return false;
  }
  *value = yaml->anchors[id];
  return count_repeats(yaml, value, yaml->builder.depth);
}

static bool is_leaf(const reader *yaml) {
  return yaml->event.type == YAML_SCALAR_EVENT || yaml->event.type == YAML_ALIAS_EVENT;
}

/* Adds the members of `source` whose keys are not yet in `keys`. */
static bool merge_object(reader *yaml, uint32_t source, uint32_t line, bw_dictionary *keys) {
  const bw_tree *tree = yaml->builder.tree;
  if (bw_tree_kind(tree, source) != BW_NODE_OBJECT) {
    return refuse(yaml, line, "<< takes a mapping, or a list of mappings");
  }
  for (uint32_t node = bw_tree_first(tree, source); node; node = bw_tree_next(tree, node)) {
    uint32_t known = keys->count;
    if (bw_dictionary_add(keys, bw_tree_key(tree, node)) > known &&
        !bw_build_copy(&yaml->builder, tree->nodes[node], line, tree->nodes[node].key)) {
      return false;
    }
  }
  return true;
}

/* An object's own members overrule those of `<<`, and earlier sources overrule later ones. */
static bool merge(reader *yaml, uint32_t object, uint32_t sources) {
  const bw_tree *tree = yaml->builder.tree;
  uint32_t line = bw_tree_line(tree, sources);
  bw_dictionary *keys = bw_dictionary_new(yaml->heap);
  for (uint32_t node = bw_tree_first(tree, object); node; node = bw_tree_next(tree, node)) {
    bw_dictionary_add(keys, bw_tree_key(tree, node));
  }
  bool is_list = bw_tree_kind(tree, sources) == BW_NODE_LIST, merged = true;
  for (uint32_t source = is_list ? bw_tree_first(tree, sources) : sources; source && merged;
       source = bw_tree_next(tree, source)) {
    merged = merge_object(yaml, source, line, keys);
  }
  bw_dictionary_free(keys);
  return merged;
}

static uint32_t read_value(reader *yaml, uint32_t line, bw_stretch key);

/* Sets `*sources` to the value of `<<`, which is no member. */
static bool read_member(reader *yaml, uint32_t *sources) {
  bw_builder *builder = &yaml->builder;
  uint32_t line = line_now(yaml), last = builder->open[builder->depth].last;
  bool is_plain = yaml->event.type == YAML_SCALAR_EVENT && may_be_typed(&yaml->event);
  bw_node key = {.kind = BW_NODE_LIST};
  if (is_leaf(yaml) && !read_leaf(yaml, true, &key)) {
    return false;
  }
  if (key.kind >= BW_NODE_LIST) {
    return refuse(yaml, line, "a key must be text, not a list or a mapping");
  }
  uint32_t node = advance(yaml) ? read_value(yaml, line, key.text) : 0;
  if (node && is_plain && bw_span_equal(bw_tree_key(builder->tree, node), BW_SPAN("<<"))) {
    if (*sources) {
      return refuse(yaml, line, "<< is given twice; give it a list, as in <<: [*a, *b]");
    }
    *sources = node;
    bw_build_take_back(builder, last);
  }
  return node != 0;
}

static bool read_entries(reader *yaml, uint32_t container) {
  bool is_object = yaml->event.type == YAML_MAPPING_START_EVENT;
  uint32_t sources = 0;
  while (advance(yaml)) {
    if (yaml->event.type == YAML_MAPPING_END_EVENT || yaml->event.type == YAML_SEQUENCE_END_EVENT) {
      bool merged = !sources || merge(yaml, container, sources);
      bw_build_close(&yaml->builder);
      return merged;
    }
    if (is_object ? !read_member(yaml, &sources) : !read_value(yaml, line_now(yaml), BW_NO_TEXT)) {
      break;
    }
  }
  return false;
}

/* From the value's first event to its last. Gives its node, or 0. */
static uint32_t read_value(reader *yaml, uint32_t line, bw_stretch key) {
  bw_node value = {0};
  if (is_leaf(yaml)) {
    return read_leaf(yaml, false, &value) ? bw_build_copy(&yaml->builder, value, line, key) : 0;
  }
  bool is_object = yaml->event.type == YAML_MAPPING_START_EVENT;
  uint32_t anchor = begin_anchor(yaml, is_object ? yaml->event.data.mapping_start.anchor
                                                 : yaml->event.data.sequence_start.anchor);
  uint32_t node = bw_build_add(&yaml->builder, is_object ? BW_NODE_OBJECT : BW_NODE_LIST, line, key,
                               BW_NO_TEXT);
  if (!node || !read_entries(yaml, node)) {
    return 0;
  }
  end_anchor(yaml, anchor, yaml->builder.tree->nodes[node]);
  return node;
}

/* Documents are gathered in a list, which stands aside if there is just one. A document with
 * nothing in it, as after a last "---", does not count. */
static bool read_documents(reader *yaml) {
  bw_builder *builder = &yaml->builder;
  bw_tree *tree = builder->tree;
  uint32_t root = bw_build_add(builder, BW_NODE_LIST, 1, BW_NO_TEXT, BW_NO_TEXT);
  while (yaml->event.type != YAML_STREAM_END_EVENT) {
    bool starts = yaml->event.type == YAML_DOCUMENT_START_EVENT;
    if (!advance(yaml)) {
      return false;
    }
    bool is_empty = yaml->event.type == YAML_SCALAR_EVENT && yaml->event.data.scalar.length == 0;
    if (starts && !is_empty && !read_value(yaml, line_now(yaml), BW_NO_TEXT)) {
      return false;
    }
  }
  if (bw_tree_count(tree, root) == 0) {
    bw_report(builder->problems, BW_ERROR, "empty-file", (bw_place){1, 0}, "this file is empty");
  } else if (bw_tree_count(tree, root) == 1) {
    tree->nodes[root] = tree->nodes[bw_tree_first(tree, root)];
  }
  return true;
}

static void release(void *resource) {
  reader *yaml = resource;
  yaml_event_delete(&yaml->event);
  yaml_parser_delete(&yaml->parser);
}

bool bw_yaml_parse(bw_tree *tree, bw_span text, bw_problems *problems) {
  size_t errors = problems->errors;
  bw_guard *guard = bw_heap_guard(problems->heap, release);
  reader *yaml = BW_NEW(problems->heap, reader, 1);
  yaml->heap = problems->heap;
  yaml->builder = bw_build(tree, text, "YAML", problems);
  yaml->anchor_ids = bw_dictionary_new(yaml->heap);
  if (!yaml_parser_initialize(&yaml->parser)) {
    bw_heap_fail(yaml->heap);
  }
  guard->resource = yaml;
  yaml_parser_set_input_string(&yaml->parser, (const unsigned char *)text.bytes, text.length);
  return read_documents(yaml) && problems->errors == errors;
}
