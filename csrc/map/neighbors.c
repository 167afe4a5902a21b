#include "map/neighbors.h"

#include "base/text.h"
#include "map/number.h"

static bool is_name(const bw_neighbors *list, bw_span text) {
  return list->names.holds(list->names.context, text);
}

static bool is_between(bw_span text, char open, char close) {
  return text.length >= 2 && text.bytes[0] == open && text.bytes[text.length - 1] == close;
}

static bw_span inside(bw_span text) {
  return bw_text_trim((bw_span){text.bytes + 1, text.length - 2});
}

static bool is_weight(bw_span text) {
  bw_number number;
  return bw_number_parse(text, &number);
}

/* Takes the number off "Chur: 74" or "Chur (74)", if that leaves a name and the whole is none. */
static bool split_weight(const bw_neighbors *list, bw_span *name, bw_span *weight) {
  bool in_brackets = name->length > 0 && name->bytes[name->length - 1] == ')';
  size_t end = name->length - in_brackets, start = end;
  while (start > 0 && name->bytes[start - 1] != (in_brackets ? '(' : ':')) {
    start--;
  }
  if (start == 0) {
    return false;
  }
  bw_span bare = bw_text_trim((bw_span){name->bytes, start - 1});
  bw_span number = bw_text_trim((bw_span){name->bytes + start, end - start});
  if (!is_weight(number) || is_name(list, *name) ||
      !(list->names.is_unknown || is_name(list, bare))) {
    return false;
  }
  *name = bare;
  *weight = number;
  return true;
}

static char usual_separator(bw_span cell) {
  char found = '\0';
  for (size_t i = 0; i < cell.length; i++) {
    char byte = cell.bytes[i];
    if (byte == ';' || byte == '|') {
      return byte;
    }
    if (byte == ',' || byte == '\n') {
      found = ',';
    }
  }
  return found;
}

bw_neighbors bw_neighbors_open(bw_span cell, char split, bw_name_set names) {
  bw_neighbors list = {.rest = bw_text_trim(cell), .names = names};
  bool bracketed = is_between(list.rest, '[', ']') || is_between(list.rest, '{', '}');
  char separator = (char)(split ? split : usual_separator(cell));
  bw_span name = list.rest, weight;
  if ((separator || bracketed) && !is_name(&list, name) && !split_weight(&list, &name, &weight)) {
    list.rest = bracketed ? inside(list.rest) : list.rest;
    list.separator = separator;
    list.bracketed = bracketed;
  }
  /* Numbered columns are filled out with a number that is no space's. */
  bool is_filler =
      bw_span_equal(list.rest, BW_SPAN("0")) || bw_span_equal(list.rest, BW_SPAN("-1"));
  if (is_filler && !names.is_unknown && !is_name(&list, list.rest)) {
    list.rest.length = 0;
  }
  return list;
}

static bw_span take_item(bw_neighbors *list) {
  size_t length = list->separator ? 0 : list->rest.length;
  while (length < list->rest.length && list->rest.bytes[length] != list->separator &&
         list->rest.bytes[length] != '\n') {
    length++;
  }
  bw_span item = bw_text_trim((bw_span){list->rest.bytes, length});
  list->rest = bw_span_skip(list->rest, length + (length < list->rest.length));
  bool is_quoted = is_between(item, '\'', '\'') || is_between(item, '"', '"');
  return is_quoted && (list->bracketed || !is_name(list, item)) ? inside(item) : item;
}

static bool means_nobody(bw_span item) {
  static const char *const words[] = {"-", "\xE2\x80\x93", "none", "None", "n/a", "N/A", "null"};
  for (size_t i = 0; item.length <= 4 && i < BW_COUNT(words); i++) {
    if (bw_span_equal(item, bw_span_of(words[i]))) {
      return true;
    }
  }
  return false;
}

bool bw_neighbors_next(bw_neighbors *list, bw_span *name, bw_span *weight) {
  while (list->rest.length > 0) {
    *name = take_item(list);
    *weight = BW_SPAN("");
    if (name->length > 0 && (!means_nobody(*name) || is_name(list, *name))) {
      split_weight(list, name, weight);
      return true;
    }
  }
  return false;
}

static bool is_declared(const void *context, bw_span name) {
  const bw_loader *loader = context;
  uint32_t id = bw_dictionary_find(loader->ids ? loader->ids : loader->graph->names, name);
  return id != 0 && (loader->ids || bw_graph_is_declared(loader->graph, id));
}

void bw_loader_add_neighbors(bw_loader *loader, bw_csv_field *row, size_t count, bw_span cell,
                             char split, uint32_t line) {
  bw_name_set names = {is_declared, loader, loader->graph->space_count == 0};
  bw_neighbors list = bw_neighbors_open(cell, split, names);
  while (!loader->full &&
         bw_neighbors_next(&list, &row[BW_TO_FIELD].text, &row[BW_VALUE_FIELD].text)) {
    bw_loader_add_row(loader, row, count, line);
  }
}

void bw_loader_add_adjacency(bw_loader *loader, bw_csv *csv, const bw_adjacency *layout) {
  bw_csv_field row[BW_NEIGHBOR_FIELDS];
  while (bw_csv_next(csv) && bw_loader_has_room(loader, csv->row_line)) {
    if (layout->width != 0 && csv->filled_count > layout->width) {
      bw_report(loader->problems, BW_ERROR, "ragged-row", (bw_place){csv->row_line, 0},
                "this row has %zu fields where %u are expected; several neighbours in one cell "
                "need quotes round them",
                csv->filled_count, layout->width);
    }
    bool has_name = layout->from <= csv->filled_count;
    row[BW_FROM_FIELD].text = has_name ? csv->fields[layout->from - 1].text : BW_SPAN("");
    for (size_t i = 0; i < layout->to_count; i++) {
      bool runs_on = i + 1 == layout->to_count && layout->width == 0;
      size_t last = runs_on ? csv->filled_count : layout->to[i];
      row[BW_LABEL_FIELD].text = layout->labels[i];
      for (size_t field = layout->to[i]; field <= last && field <= csv->filled_count; field++) {
        bw_loader_add_neighbors(loader, row, BW_NEIGHBOR_FIELDS, csv->fields[field - 1].text,
                                layout->split, csv->row_line);
      }
    }
  }
}
