/* Reads a .catanqtys file, as people type it. */
#include "board/quantities.h"

#include "base/json.h"
#include "base/limits.h"
#include "base/text.h"

#include <math.h>

enum { LONGEST_QUOTE = 60 };

/* Room for the most names at their longest. Parsed JSON takes far more room than its text. */
enum { MOST_MEGABYTES = 4 };

static const struct {
  const char *key, *example;
} SECTIONS[BW_PIECE_KINDS] = {
    [BW_TERRAIN_PIECE] = {"terrain", "{\"Forest\": 4, \"Desert\": 1}"},
    [BW_TOKEN_PIECE] = {"rolls", "{\"2\": 1, \"3\": 2}"},
    [BW_HARBOR_PIECE] = {"harbors", "{\"?\": 4, \"Ore\": 1}"},
};

static bw_place place_of(const bw_tree *tree, uint32_t node) {
  return (bw_place){bw_tree_line(tree, node), 0};
}

/* A member's key, short enough for a message. */
static bw_span key_of(const bw_tree *tree, uint32_t member) {
  return bw_text_cut(bw_tree_key(tree, member), LONGEST_QUOTE);
}

static size_t take_digits(bw_span *text, double *value) {
  size_t count = 0;
  for (; count < text->length && text->bytes[count] >= '0' && text->bytes[count] <= '9'; count++) {
    *value = *value * 10 + (text->bytes[count] - '0');
  }
  *text = bw_span_skip(*text, count);
  return count;
}

static bool take_byte(bw_span *text, char byte) {
  bool found = text->length > 0 && text->bytes[0] == byte;
  *text = bw_span_skip(*text, found);
  return found;
}

/* A number written as text, or NAN. Any fraction counts as a half: it is only ever refused.
   "1.000" may be one or a thousand, so it is no number. */
static double number_in(bw_span typed) {
  bw_span text = bw_text_trim(typed);
  double sign = take_byte(&text, '-') ? -1 : 1, whole = 0, fraction = 0;
  bool valid = take_digits(&text, &whole) > 0;
  if (take_byte(&text, '.') && take_digits(&text, &fraction) == 3) {
    valid = false;
  }
  return valid && text.length == 0 ? sign * (whole + (fraction > 0 ? 0.5 : 0)) : (double)NAN;
}

static bool read_count(const bw_tree *tree, uint32_t member, bw_quantity *item,
                       bw_problems *problems) {
  bw_node_kind kind = bw_tree_kind(tree, member);
  double count = kind == BW_NODE_NUMBER ? bw_decimal_value(bw_tree_text(tree, member))
                 : kind == BW_NODE_TEXT ? number_in(bw_tree_text(tree, member))
                                        : (double)NAN;
  const char *fault = isnan(count)            ? "not a number"
                      : count < 0             ? "negative"
                      : count != floor(count) ? "a fraction"
                                              : NULL;
  if (fault != NULL) {
    bw_report(problems, BW_ERROR, "bad-count", place_of(tree, member),
              "the count of \"%.*s\" is %s; it must be a whole number, 0 or more",
              BW_SPAN_ARGUMENTS(key_of(tree, member)), fault);
    return false;
  }
  if (count > BW_MAX_PIECES) {
    bw_report(problems, BW_ERROR, "too-many-pieces", place_of(tree, member),
              "the count of \"%.*s\" is too large: the limit is %d of one piece",
              BW_SPAN_ARGUMENTS(key_of(tree, member)), BW_MAX_PIECES);
    return false;
  }
  item->count = (uint32_t)count;
  return true;
}

/* A table of all the rolls may well say that there are no 7s. */
static bool read_roll(const bw_tree *tree, uint32_t member, bw_quantity *item,
                      bw_problems *problems) {
  double roll = number_in(bw_tree_key(tree, member));
  item->roll = roll >= 2 && roll <= 12 && roll == floor(roll) ? (int)roll : 0;
  if (!bw_is_roll(item->roll) && !(item->roll == 7 && item->count == 0)) {
    bw_report(problems, BW_ERROR, "bad-roll", place_of(tree, member),
              "no token has the roll \"%.*s\": rolls are 2 to 12, without 7",
              BW_SPAN_ARGUMENTS(key_of(tree, member)));
  }
  return bw_is_roll(item->roll);
}

static bool read_name(const bw_tree *tree, uint32_t member, int kind, bw_quantity *item,
                      bw_problems *problems) {
  bw_span typed = bw_tree_key(tree, member);
  item->name = kind == BW_TERRAIN_PIECE ? bw_terrain_name(problems->heap, typed)
                                        : bw_resource_name(problems->heap, typed);
  if (item->name.length > 0 && item->name.length <= BW_MAX_NAME_BYTES) {
    return true;
  }
  bw_report(problems, BW_ERROR, "bad-piece-name", place_of(tree, member),
            "a name in \"%s\" is %s: it must have 1 to %d bytes", SECTIONS[kind].key,
            item->name.length == 0 ? "empty" : "too long", BW_MAX_NAME_BYTES);
  return false;
}

static void report_repeat(const bw_tree *tree, uint32_t member, uint32_t first_line,
                          bw_problems *problems) {
  bw_problem *problem = bw_report(problems, BW_ERROR, "repeated-key", place_of(tree, member),
                                  "\"%.*s\" is another spelling of the key on line %u; keep one",
                                  BW_SPAN_ARGUMENTS(key_of(tree, member)), (unsigned)first_line);
  problem->related_line = first_line;
}

static void read_item(const bw_tree *tree, uint32_t member, int kind, bw_quantity_list *list,
                      bw_problems *problems) {
  bw_quantity item = {.name = BW_SPAN(""), .count = 1, .line = bw_tree_line(tree, member)};
  bool counted = read_count(tree, member, &item, problems);
  bool named = kind == BW_TOKEN_PIECE ? read_roll(tree, member, &item, problems)
                                      : read_name(tree, member, kind, &item, problems);
  if (!counted || !named) {
    return;
  }
  for (size_t i = 0; i < list->count; i++) {
    if (list->items[i].roll == item.roll && bw_span_equal(list->items[i].name, item.name)) {
      report_repeat(tree, member, list->items[i].line, problems);
      return;
    }
  }
  list->items[list->count++] = item;
}

/* The number of an object's members, or 0 after reporting that there are too many. */
static size_t member_count(const bw_tree *tree, uint32_t object, bw_problems *problems) {
  uint32_t count = bw_tree_count(tree, object);
  if (count <= BW_MAX_OWN_NAMES) {
    return count;
  }
  bw_report(problems, BW_ERROR, "too-many-names", place_of(tree, object),
            "this object has %u keys; the limit is %d", count, BW_MAX_OWN_NAMES);
  return 0;
}

static void read_section(const bw_tree *tree, uint32_t section, int kind, bw_quantity_list *list,
                         bw_problems *problems) {
  if (list->line != 0) {
    report_repeat(tree, section, list->line, problems);
    return;
  }
  list->line = bw_tree_line(tree, section);
  if (bw_tree_kind(tree, section) != BW_NODE_OBJECT) {
    bw_report(problems, BW_ERROR, "bad-quantities", place_of(tree, section),
              "\"%s\" must be an object of counts, such as %s", list->key, SECTIONS[kind].example);
    return;
  }
  size_t count = member_count(tree, section, problems);
  list->items = BW_NEW(problems->heap, bw_quantity, count);
  for (uint32_t member = bw_tree_first(tree, section); count > 0;
       member = bw_tree_next(tree, member), count--) {
    read_item(tree, member, kind, list, problems);
  }
}

static void read_member(const bw_tree *tree, uint32_t member, bw_quantities *quantities,
                        bw_problems *problems) {
  bw_span key = bw_tree_key(tree, member);
  for (int kind = 0; kind < BW_PIECE_KINDS; kind++) {
    if (bw_spells(key, SECTIONS[kind].key) ||
        (kind == BW_HARBOR_PIECE && bw_spells(key, "harbours"))) {
      read_section(tree, member, kind, &quantities->lists[kind], problems);
      return;
    }
  }
  if (!bw_spells(key, "$schema") && !bw_spells(key, "comment")) {
    bw_report(problems, BW_WARNING, "ignored-key", place_of(tree, member),
              "\"%.*s\" is ignored: the keys are \"terrain\", \"harbors\" and \"rolls\"",
              BW_SPAN_ARGUMENTS(key_of(tree, member)));
  }
}

bool bw_quantities_parse(bw_span text, bw_quantities *quantities, bw_problems *problems) {
  if (text.length > (size_t)MOST_MEGABYTES << 20) {
    bw_report(problems, BW_ERROR, "too-large", (bw_place){0}, "a .catanqtys file has at most %d MB",
              MOST_MEGABYTES);
    return false;
  }
  bw_tree *tree = BW_NEW(problems->heap, bw_tree, 1);
  if (!bw_json_parse(tree, text, BW_JSON_STRICT, problems)) {
    return false;
  }
  uint32_t root = bw_tree_root(tree);
  if (bw_tree_kind(tree, root) != BW_NODE_OBJECT) {
    bw_report(problems, BW_ERROR, "bad-quantities", place_of(tree, root),
              "the file must be an object with the keys \"terrain\", \"harbors\" and \"rolls\"");
    return false;
  }
  for (int kind = 0; kind < BW_PIECE_KINDS; kind++) {
    quantities->lists[kind] = (bw_quantity_list){.key = SECTIONS[kind].key};
  }
  size_t count = member_count(tree, root, problems);
  for (uint32_t member = bw_tree_first(tree, root); count > 0;
       member = bw_tree_next(tree, member), count--) {
    read_member(tree, member, quantities, problems);
  }
  for (int kind = 0; kind < BW_PIECE_KINDS; kind++) {
    if (quantities->lists[kind].line == 0) {
      bw_report(problems, BW_ERROR, "missing-key", place_of(tree, root),
                "\"%s\" is missing; write its counts as %s, or {} for none", SECTIONS[kind].key,
                SECTIONS[kind].example);
    }
  }
  return problems->errors == 0;
}
