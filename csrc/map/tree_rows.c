/* One walk serves twice: to find the members, which any row may add to, and to load the rows. */
#include "map/tree_rows.h"

#include "base/json_write.h"
#include "base/limits.h"
#include "map/number.h"

typedef struct {
  const bw_selection *selection;
  const bw_tree *tree;
  bw_loader *loader; /* NULL while the members are being found */
  bw_members found;

  /* The row in hand. Texts that had to be made wait in `made`, which may move until it ends. */
  bw_csv_field fields[BW_NEIGHBOR_FIELDS + BW_MAX_COLUMNS + 1];
  size_t used;
  uint32_t previous;
  bw_buffer name, made;
  uint32_t *left_out, *spread; /* the nodes that the selection's paths lead to in this entry */
} walk;

/* A node, and where it stands among its siblings. */
typedef struct {
  uint32_t node, position;
} child;

static child first_child(const bw_tree *tree, uint32_t node) {
  return (child){bw_tree_first(tree, node), 1};
}

static child next_child(const bw_tree *tree, child at) {
  return (child){bw_tree_next(tree, at.node), at.position + 1};
}

static child follow(const bw_tree *tree, child at, const bw_step *steps, size_t count) {
  for (size_t i = 0; i < count; i++) {
    const bw_step *step = &steps[i];
    for (at = first_child(tree, at.node); at.node; at = next_child(tree, at)) {
      if (step->position ? at.position == step->position
                         : bw_span_equal(bw_tree_key(tree, at.node), step->key)) {
        break;
      }
    }
  }
  return at;
}

static size_t steps_before_every(const bw_step *steps, size_t count) {
  size_t before = 0;
  while (before < count && !steps[before].is_every) {
    before++;
  }
  return before;
}

static bool is_stopped(const walk *w) {
  return w->loader ? w->loader->full : w->found.names->count > BW_MAX_COLUMNS;
}

/* Ends a field whose text was added to `made` from `start` on. */
static void set_made(walk *w, size_t field, size_t start) {
  w->fields[field] = (bw_csv_field){.start = start, .end = w->made.length, .copied = true};
}

static void add_scalar(bw_buffer *out, const bw_tree *tree, uint32_t node) {
  bw_number number;
  bw_span text = bw_tree_text(tree, node);
  if (bw_tree_kind(tree, node) == BW_NODE_NUMBER && bw_number_parse(text, &number)) {
    bw_number_write(&number, out);
  } else {
    bw_buffer_add_span(out, text);
  }
}

static void set_scalar(walk *w, size_t field, uint32_t node) {
  bw_node_kind kind = bw_tree_kind(w->tree, node);
  w->fields[field] = (bw_csv_field){.text = BW_SPAN("")};
  if (kind == BW_NODE_NUMBER && w->loader) {
    size_t start = w->made.length;
    add_scalar(&w->made, w->tree, node);
    set_made(w, field, start);
  } else if (kind == BW_NODE_TEXT || kind == BW_NODE_BOOLEAN) {
    w->fields[field].text = bw_tree_text(w->tree, node);
  }
}

static void set_key(walk *w, size_t field, child at, uint32_t first) {
  size_t start = w->made.length;
  w->fields[field] = (bw_csv_field){.text = bw_tree_key(w->tree, at.node)};
  if (w->fields[field].text.length == 0) {
    bw_buffer_add_integer(&w->made, at.position - 1 + first);
    set_made(w, field, start);
  }
}

/* Sets a field from a path, and returns the node that this uses up, if any. */
static uint32_t set_from_path(walk *w, size_t field, child start, const bw_path *path) {
  child at = follow(w->tree, start, path->steps, path->count);
  if (path->is_key && at.node) {
    set_key(w, field, at, path->first);
    return 0;
  }
  set_scalar(w, field, at.node);
  return at.node;
}

static void add_json(bw_buffer *out, const bw_tree *tree, uint32_t node) {
  bw_node_kind kind = bw_tree_kind(tree, node);
  if (kind == BW_NODE_TEXT) {
    bw_json_add_string(out, bw_tree_text(tree, node), BW_JSON_UTF8);
  } else if (kind == BW_NODE_NULL) {
    bw_buffer_add_text(out, "null");
  } else if (!bw_tree_is_container(tree, node)) {
    add_scalar(out, tree, node);
  } else {
    bw_buffer_add_byte(out, kind == BW_NODE_LIST ? '[' : '{');
    for (child at = first_child(tree, node); at.node; at = next_child(tree, at)) {
      bw_buffer_add_text(out, at.position > 1 ? "," : "");
      if (kind == BW_NODE_OBJECT) {
        bw_json_add_string(out, bw_tree_key(tree, at.node), BW_JSON_UTF8);
        bw_buffer_add_byte(out, ':');
      }
      add_json(out, tree, at.node);
    }
    bw_buffer_add_byte(out, kind == BW_NODE_LIST ? ']' : '}');
  }
}

/* A list whose items would not come apart again is kept whole, as JSON. */
static bw_kind set_list(walk *w, size_t field, uint32_t list) {
  size_t start = w->made.length;
  bw_kind kind = BW_KIND_LIST;
  for (child at = first_child(w->tree, list); at.node; at = next_child(w->tree, at)) {
    bw_span text =
        bw_tree_is_container(w->tree, at.node) ? BW_SPAN(";") : bw_tree_text(w->tree, at.node);
    if (text.length > 0 && memchr(text.bytes, BW_LIST_SEPARATOR, text.length)) {
      w->made.length = start;
      add_json(&w->made, w->tree, list);
      kind = BW_KIND_TEXT;
      break;
    }
    if (bw_tree_kind(w->tree, at.node) != BW_NODE_NULL) {
      add_scalar(&w->made, w->tree, at.node);
      bw_buffer_add_byte(&w->made, BW_LIST_SEPARATOR);
    }
  }
  set_made(w, field, start);
  return kind;
}

/* Sets a field to a value, and returns the bit of its kind; none for a blank. */
static uint32_t set_value(walk *w, size_t field, uint32_t node) {
  bw_node_kind kind = bw_tree_kind(w->tree, node);
  if (kind == BW_NODE_LIST) {
    return 1U << set_list(w, field, node);
  }
  set_scalar(w, field, node);
  if (kind == BW_NODE_NUMBER || kind == BW_NODE_BOOLEAN) {
    return 1U << (kind == BW_NODE_NUMBER ? BW_KIND_NUMBER : BW_KIND_BOOLEAN);
  }
  return w->fields[field].text.length > 0 ? 1U << BW_KIND_TEXT : 0;
}

static void set_member(walk *w, uint32_t node) {
  bw_members *found = &w->found;
  uint32_t known = found->names->count;
  uint32_t id = bw_dictionary_add(found->names, bw_buffer_span(&w->name));
  if (id > known) {
    BW_RESERVE(w->name.heap, found->members, found->capacity, (size_t)id + 1);
    found->members[id] = (bw_member){.after = w->previous};
  }
  if (id == 0 || id > BW_MAX_COLUMNS) {
    return;
  }
  for (; w->used < BW_NEIGHBOR_FIELDS + id; w->used++) {
    w->fields[w->used] = (bw_csv_field){.text = BW_SPAN("")};
  }
  found->members[id].kinds |= set_value(w, BW_NEIGHBOR_FIELDS + id - 1, node);
  w->previous = id;
}

static bool is_among(uint32_t node, const uint32_t *nodes, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (nodes[i] == node) {
      return true;
    }
  }
  return false;
}

/* The two nodes that gave the row's first fields stand after the selection's own. */
static bool is_left_out(const walk *w, uint32_t node) {
  return is_among(node, w->left_out, w->selection->left_out_count + 2);
}

static void set_members(walk *w, uint32_t container) {
  size_t prefix = w->name.length;
  bool is_list = bw_tree_kind(w->tree, container) == BW_NODE_LIST;
  for (child at = first_child(w->tree, container); at.node; at = next_child(w->tree, at)) {
    bw_node_kind kind = bw_tree_kind(w->tree, at.node);
    if (is_left_out(w, at.node) || kind == BW_NODE_NULL || is_stopped(w)) {
      continue;
    }
    if (is_list && prefix > 0 && at.position <= 2) {
      bw_buffer_add_byte(&w->name, at.position == 1 ? 'x' : 'y');
    } else if (is_list) {
      bw_buffer_add_integer(&w->name, at.position);
    } else {
      bw_buffer_add_span(&w->name, bw_tree_key(w->tree, at.node));
    }
    if (kind == BW_NODE_OBJECT || is_among(at.node, w->spread, w->selection->spread_count)) {
      bw_buffer_add_byte(&w->name, '.');
      set_members(w, at.node);
    } else {
      set_member(w, at.node);
    }
    w->name.length = prefix;
  }
}

/* Sets the fields that a node gives beyond its ends: its members, or its one value. */
static void set_rest(walk *w, uint32_t node) {
  w->fields[BW_VALUE_FIELD] = (bw_csv_field){.text = BW_SPAN("")};
  w->used = BW_NEIGHBOR_FIELDS;
  w->previous = 0;
  if (node && !is_left_out(w, node)) {
    if (bw_tree_is_container(w->tree, node)) {
      set_members(w, node);
    } else {
      w->found.value_kinds |= set_value(w, BW_VALUE_FIELD, node);
    }
  }
}

/* With `is_cell`, the row's second field lists any number of neighbours. */
static void add_row(walk *w, uint32_t line, bool is_cell) {
  w->found.row_count++;
  for (size_t i = 0; w->loader && i < w->used; i++) {
    bw_csv_field *field = &w->fields[i];
    if (field->copied) {
      field->text = (bw_span){bw_buffer_span(&w->made).bytes + field->start, //
                              field->end - field->start};
    }
  }
  if (w->loader && is_cell) {
    bw_loader_add_neighbors(w->loader, w->fields, w->used, w->fields[BW_TO_FIELD].text,
                            w->selection->split, line);
  } else if (w->loader) {
    bw_loader_add_row(w->loader, w->fields, w->used, line);
  }
}

/* In an object of neighbours, true says only that there is a connection, and false that not. */
static void add_connection(walk *w, const bw_branch *branch, child item, const bw_path *to,
                           bool is_cell) {
  bw_node_kind kind = bw_tree_kind(w->tree, item.node);
  bool is_flag = kind == BW_NODE_BOOLEAN;
  if (kind == BW_NODE_NULL || (is_flag && bw_tree_text(w->tree, item.node).bytes[0] == 'f')) {
    return;
  }
  size_t start = w->made.length;
  const bw_path itself = {.is_key = to->is_key};
  w->left_out[w->selection->left_out_count + 1] =
      set_from_path(w, BW_TO_FIELD, item, bw_tree_is_container(w->tree, item.node) ? to : &itself);
  set_rest(w, branch->is_bare || is_flag ? 0 : item.node);
  add_row(w, bw_tree_line(w->tree, item.node), is_cell);
  w->made.length = start;
}

/* A lone neighbour may stand where others have a list, and a list where others have one. */
static void add_branch(walk *w, const bw_branch *branch, child at, size_t done) {
  const bw_step *steps = branch->to.steps + done;
  size_t left = branch->to.count - done, plain = steps_before_every(steps, left);
  if (plain == left && done > 0) {
    const bw_path rest = {steps, left, branch->to.is_key, 0};
    add_connection(w, branch, at, &rest, w->selection->split != 0);
    return;
  }
  at = follow(w->tree, at, steps, plain);
  if (done == 0 && at.node && !bw_tree_is_container(w->tree, at.node) && !branch->to.is_key) {
    add_connection(w, branch, at, &(bw_path){0}, true);
    return;
  }
  for (at = first_child(w->tree, at.node); at.node && !is_stopped(w);
       at = next_child(w->tree, at)) {
    if (plain == left) {
      add_connection(w, branch, at, &(bw_path){0}, false);
    } else {
      add_branch(w, branch, at, done + plain + 1);
    }
  }
}

static void find_nodes(const walk *w, child entry, const bw_path *paths, size_t count,
                       uint32_t *nodes) {
  for (size_t i = 0; i < count; i++) {
    nodes[i] = follow(w->tree, entry, paths[i].steps, paths[i].count).node;
  }
}

static void add_entry(walk *w, child entry, bw_span group) {
  const bw_selection *selection = w->selection;
  uint32_t *ends = w->left_out + selection->left_out_count;
  find_nodes(w, entry, selection->left_out, selection->left_out_count, w->left_out);
  find_nodes(w, entry, selection->spread, selection->spread_count, w->spread);
  w->made.length = 0;
  ends[0] = set_from_path(w, BW_FROM_FIELD, entry, &selection->from);
  for (size_t i = 0; i < selection->branch_count; i++) {
    w->fields[BW_LABEL_FIELD].text = selection->branches[i].label;
    add_branch(w, &selection->branches[i], entry, 0);
  }
  if (selection->branch_count == 0) {
    ends[1] = selection->to ? set_from_path(w, BW_TO_FIELD, entry, selection->to) : 0;
    w->fields[BW_LABEL_FIELD].text = group;
    set_rest(w, entry.node);
    add_row(w, bw_tree_line(w->tree, entry.node), false);
  }
}

/* Where there are several tables, each has the key or the `name` of what holds it. */
static bw_span name_of_group(const bw_tree *tree, child group) {
  uint32_t name = follow(tree, group, &(bw_step){.key = BW_SPAN("name")}, 1).node;
  bool is_named = name && bw_tree_kind(tree, name) == BW_NODE_TEXT;
  return is_named ? bw_tree_text(tree, name) : bw_tree_key(tree, group.node);
}

static void add_tables(walk *w, child at, size_t done, bw_span group) {
  const bw_step *steps = w->selection->tables.steps + done;
  size_t left = w->selection->tables.count - done, plain = steps_before_every(steps, left);
  at = first_child(w->tree, follow(w->tree, at, steps, plain).node);
  for (; at.node && !is_stopped(w); at = next_child(w->tree, at)) {
    if (plain == left) {
      add_entry(w, at, group);
    } else {
      add_tables(w, at, done + plain + 1, name_of_group(w->tree, at));
    }
  }
}

static bw_members run(const bw_selection *selection, bw_loader *loader, bw_heap *heap) {
  walk *w = BW_NEW(heap, walk, 1);
  w->selection = selection;
  w->tree = selection->tree;
  w->loader = loader;
  w->found.names = bw_dictionary_new(heap);
  w->name.heap = w->made.heap = heap;
  w->left_out = BW_NEW(heap, uint32_t, selection->left_out_count + 2);
  w->spread = BW_NEW(heap, uint32_t, selection->spread_count + 1);
  add_tables(w, (child){bw_tree_root(w->tree), 1}, 0, BW_SPAN(""));
  return w->found;
}

bw_members bw_tree_members(const bw_selection *selection, bw_heap *heap) {
  return run(selection, NULL, heap);
}

void bw_loader_add_tree(bw_loader *loader, const bw_selection *selection, bw_heap *heap) {
  run(selection, loader, heap);
}
