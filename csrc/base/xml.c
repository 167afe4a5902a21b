/* What is a list is known only at the end of the file, so items are gathered first. */
#include "base/xml.h"

#include "base/dictionary.h"
#include "base/text.h"
#include "base/tree_build.h"

#define XML_DTD 1 /* Declares the limit on entities. */
#include <expat.h>

/* An element, an attribute or an element's text. Item 0 is the document. */
typedef struct item {
  uint32_t path, line;
  bw_stretch text;      /* BW_NO_TEXT for an element without any, unlike an empty attribute. */
  uint32_t first, next; /* The first item of each name in an element. */
  uint32_t same;        /* The next item of this name. */
} item;

typedef struct path {
  bw_stretch name;
  uint32_t parent, item; /* Where it was last met. */
  bool repeats;
} path;

typedef struct open_element {
  uint32_t item, last;
  size_t text_at;
} open_element;

typedef struct reader {
  XML_Parser parser;
  bw_builder builder;
  bool stopped;
  bw_heap heap;
  item *items;
  path *paths;
  size_t item_count, item_capacity, path_capacity;
  bw_dictionary *path_ids; /* By the bytes of the parent's id, then the name. */
  bw_dictionary *entities;
  bool has_doctype;
  bw_buffer key;
  bw_buffer text; /* Of the open elements, outermost first. */
  size_t bytes;   /* At least this many would be needed to write what has been met. */
  int depth;
  open_element open[BW_MAX_NESTING + 1];
} reader;

enum { SHORTEST_ITEM = sizeof "<a/>" - 1, MOST_ADDED_BYTES = 4 * BW_MAX_REPEATS };

static uint32_t line_now(const reader *xml) {
  return (uint32_t)XML_GetCurrentLineNumber(xml->parser);
}

/* expat may still call a handler or two. */
static void stop(reader *xml) {
  xml->stopped = true;
  XML_StopParser(xml->parser, XML_FALSE);
}

static void refuse_size(reader *xml, int limit, const char *things) {
  bw_build_refuse(&xml->builder, line_now(xml), limit, things);
  stop(xml);
}

static void refuse_entities(reader *xml) {
  refuse_size(xml, MOST_ADDED_BYTES, "bytes that entities and default attributes add");
}

static void count_bytes(reader *xml, size_t bytes) {
  xml->bytes += bytes;
  if (!xml->stopped && xml->bytes > xml->builder.tree->source.length + MOST_ADDED_BYTES) {
    refuse_entities(xml);
  }
}

static uint32_t path_in(reader *xml, uint32_t parent_path, const char *name) {
  const char *colon = strrchr(name, ':');
  bw_span local = bw_span_of(colon ? colon + 1 : name);
  xml->key.length = 0;
  bw_buffer_add(&xml->key, (const char *)&parent_path, sizeof parent_path);
  bw_buffer_add_span(&xml->key, local);
  uint32_t known = xml->path_ids->count;
  uint32_t id = bw_dictionary_add(xml->path_ids, bw_buffer_span(&xml->key));
  if (id > known) {
    BW_RESERVE(&xml->heap, xml->paths, xml->path_capacity, (size_t)id + 1);
    xml->paths[id] = (path){.name = bw_build_text(&xml->builder, local)};
  }
  return id;
}

/* Adds an item to the innermost open element. */
static uint32_t add_item(reader *xml, const char *name, bw_span text, uint32_t line) {
  open_element *parent = &xml->open[xml->depth];
  uint32_t path_id = path_in(xml, xml->items[parent->item].path, name);
  BW_RESERVE(&xml->heap, xml->items, xml->item_capacity, xml->item_count + 1);
  uint32_t id = (uint32_t)xml->item_count++;
  xml->items[id] = (item){path_id, line, .text = bw_build_text(&xml->builder, text)};
  path *place = &xml->paths[path_id];
  if (place->item && place->parent == parent->item) {
    place->repeats = true;
    xml->items[place->item].same = id;
  } else {
    *(parent->last ? &xml->items[parent->last].next : &xml->items[parent->item].first) = id;
    parent->last = id;
  }
  place->parent = parent->item;
  place->item = id;
  if (!xml->stopped && id > BW_MAX_VALUES) {
    refuse_size(xml, BW_MAX_VALUES, "values");
  }
  return id;
}

static void refuse_entity(reader *xml, bw_span name) {
  bw_report(xml->builder.problems, BW_ERROR, "bad-xml", (bw_place){line_now(xml), 0},
            "&%.*s; is not defined in this file, and no other is read; type its text in its place",
            BW_SPAN_ARGUMENTS(bw_text_cut(name, 60)));
  stop(xml);
}

/* Where a DTD that it has not read might define an entity, expat silently drops it from an
 * attribute. So the text in which attributes are written is searched. */
static void check_entities(reader *xml) {
  const char *at = xml->builder.tree->source.bytes + XML_GetCurrentByteIndex(xml->parser);
  const char *end = at + XML_GetCurrentByteCount(xml->parser);
  while (!xml->stopped && (at = memchr(at, '&', (size_t)(end - at))) != NULL) {
    bw_span name = {++at, 0};
    while (at < end && *at != ';') {
      at++;
    }
    name.length = (size_t)(at - name.bytes);
    if (!bw_span_starts_with(name, BW_SPAN("#")) && !bw_dictionary_find(xml->entities, name)) {
      refuse_entity(xml, name);
    }
  }
}

static void on_start(void *data, const char *name, const char **attributes) {
  reader *xml = data;
  if (!xml->stopped && xml->depth == BW_MAX_NESTING) {
    refuse_size(xml, BW_MAX_NESTING, "levels of nesting");
  }
  if (xml->stopped) {
    return;
  }
  uint32_t line = line_now(xml);
  uint32_t element = add_item(xml, name, BW_SPAN(""), line);
  xml->items[element].text = BW_NO_TEXT;
  xml->open[++xml->depth] = (open_element){.item = element, .text_at = xml->text.length};
  count_bytes(xml, SHORTEST_ITEM);
  for (; *attributes && !xml->stopped; attributes += 2) {
    bw_span value = bw_span_of(attributes[1]);
    count_bytes(xml, SHORTEST_ITEM + value.length);
    if (strcmp(*attributes, "xmlns") != 0 && strncmp(*attributes, "xmlns:", 6) != 0) {
      add_item(xml, *attributes, value, line);
    }
  }
  if (xml->has_doctype) {
    check_entities(xml);
  }
}

static void on_text(void *data, const char *bytes, int length) {
  reader *xml = data;
  count_bytes(xml, (size_t)length);
  if (!xml->stopped) {
    bw_buffer_add(&xml->text, bytes, (size_t)length);
  }
}

static void on_end(void *data, const char *name) {
  (void)name;
  reader *xml = data;
  if (xml->stopped) {
    return;
  }
  open_element element = xml->open[xml->depth];
  bw_span text = bw_text_trim(bw_span_skip(bw_buffer_span(&xml->text), element.text_at));
  if (text.length > 0 && element.last) {
    add_item(xml, "text", text, xml->items[element.item].line);
  } else if (text.length > 0) {
    xml->items[element.item].text = bw_build_text(&xml->builder, text);
  }
  xml->text.length = element.text_at;
  xml->depth--;
}

static void on_doctype(void *data) {
  ((reader *)data)->has_doctype = true;
}

static void on_entity(void *data, const char *name, int is_parameter, const char *value, int length,
                      const char *base, const char *file, const char *id, const char *notation) {
  (void)length, (void)base, (void)file, (void)id, (void)notation;
  if (value && !is_parameter) {
    bw_dictionary_add(((reader *)data)->entities, bw_span_of(name));
  }
}

static void on_unknown_entity(void *data, const char *name, int is_parameter) {
  if (!is_parameter && !((reader *)data)->stopped) {
    refuse_entity(data, bw_span_of(name));
  }
}

static int on_outside_entity(XML_Parser parser, const char *context, const char *base,
                             const char *file, const char *id) {
  (void)parser, (void)context, (void)base, (void)file, (void)id;
  return XML_STATUS_ERROR;
}

static void explain(reader *xml) {
  enum XML_Error error = XML_GetErrorCode(xml->parser);
  bw_problems *problems = xml->builder.problems;
  bw_place place = {line_now(xml), (uint32_t)XML_GetCurrentColumnNumber(xml->parser) + 1};
  const item *element = &xml->items[xml->open[xml->depth].item];
  if (error == XML_ERROR_NO_MEMORY) {
    bw_heap_fail(problems->heap);
  } else if (error == XML_ERROR_AMPLIFICATION_LIMIT_BREACH) {
    refuse_entities(xml);
  } else if (xml->depth > 0 &&
             (error == XML_ERROR_TAG_MISMATCH || error == XML_ERROR_NO_ELEMENTS)) {
    bw_span name = bw_tree_span(xml->builder.tree, xml->paths[element->path].name);
    bw_report(problems, BW_ERROR, "bad-xml", place, "the <%.*s> of line %u is not closed",
              BW_SPAN_ARGUMENTS(bw_text_cut(name, 60)), element->line)
        ->related_line = element->line;
  } else {
    const char *cause = error == XML_ERROR_EXTERNAL_ENTITY_HANDLING
                            ? "an entity stands for another file, which is not read"
                        : error == XML_ERROR_INVALID_TOKEN
                            ? "a character is out of place; in text, write & as &amp; and < as &lt;"
                            : XML_ErrorString(error);
    bw_report(problems, BW_ERROR, "bad-xml", place, "this XML cannot be read: %s", cause);
  }
}

static bool build_members(reader *xml, uint32_t element);

static bool build_value(reader *xml, uint32_t id, bw_stretch key) {
  const item *value = &xml->items[id];
  bw_node_kind kind = value->first         ? BW_NODE_OBJECT
                      : value->text.at > 0 ? BW_NODE_TEXT
                                           : BW_NODE_NULL;
  return bw_build_add(&xml->builder, kind, value->line, key, value->text) &&
         (!value->first || build_members(xml, id));
}

static bool build_list(reader *xml, uint32_t first, bw_stretch key) {
  if (!bw_build_add(&xml->builder, BW_NODE_LIST, xml->items[first].line, key, BW_NO_TEXT)) {
    return false;
  }
  for (uint32_t id = first; id; id = xml->items[id].same) {
    if (!build_value(xml, id, BW_NO_TEXT)) {
      return false;
    }
  }
  bw_build_close(&xml->builder);
  return true;
}

static bool build_members(reader *xml, uint32_t element) {
  for (uint32_t id = xml->items[element].first; id; id = xml->items[id].next) {
    const path *place = &xml->paths[xml->items[id].path];
    if (!(place->repeats ? build_list : build_value)(xml, id, place->name)) {
      return false;
    }
  }
  bw_build_close(&xml->builder);
  return true;
}

static void release(void *resource) {
  reader *xml = resource;
  XML_ParserFree(xml->parser);
  bw_heap_release(&xml->heap);
}

static void start(reader *xml) {
  static const char *const PREDEFINED[] = {"amp", "apos", "gt", "lt", "quot"};
  xml->key.heap = xml->text.heap = &xml->heap;
  xml->items = BW_NEW(&xml->heap, item, 1);
  xml->items[0].line = 1;
  xml->item_count = xml->item_capacity = 1;
  xml->path_ids = bw_dictionary_new(&xml->heap);
  xml->entities = bw_dictionary_new(&xml->heap);
  for (size_t i = 0; i < BW_COUNT(PREDEFINED); i++) {
    bw_dictionary_add(xml->entities, bw_span_of(PREDEFINED[i]));
  }
  xml->parser = XML_ParserCreate("UTF-8");
  if (!xml->parser) {
    bw_heap_fail(&xml->heap);
  }
  XML_SetUserData(xml->parser, xml);
  XML_SetElementHandler(xml->parser, on_start, on_end);
  XML_SetCharacterDataHandler(xml->parser, on_text);
  XML_SetEndDoctypeDeclHandler(xml->parser, on_doctype);
  XML_SetEntityDeclHandler(xml->parser, on_entity);
  XML_SetSkippedEntityHandler(xml->parser, on_unknown_entity);
  XML_SetExternalEntityRefHandler(xml->parser, on_outside_entity);
  XML_SetBillionLaughsAttackProtectionMaximumAmplification(xml->parser, 2);
}

bool bw_xml_parse(bw_tree *tree, bw_span text, bw_problems *problems) {
  bw_guard *guard = bw_heap_guard(problems->heap, release);
  reader *xml = BW_NEW(problems->heap, reader, 1);
  xml->heap.host = problems->heap->host;
  guard->resource = xml;
  xml->builder = bw_build(tree, text, "XML", problems);
  start(xml);
  bool parsed = XML_Parse(xml->parser, text.bytes, (int)text.length, XML_TRUE) == XML_STATUS_OK;
  if (!parsed && !xml->stopped) {
    explain(xml);
  }
  bool built = parsed && !xml->stopped && build_value(xml, 0, BW_NO_TEXT);
  guard->resource = NULL;
  release(xml);
  return built;
}
