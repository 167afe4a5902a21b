#include "base/encoding.h"

#include "base/limits.h"
#include "base/text.h"

#include <errno.h>
#include <iconv.h>

static const char UTF8[] = "UTF-8";

/* The mark of UTF-32LE begins with that of UTF-16LE. */
static const struct {
  bw_span bytes;
  const char *name;
} MARKS[] = {
    {{"\xEF\xBB\xBF", 3}, UTF8},       {{"\xFF\xFE\0\0", 4}, "UTF-32LE"},
    {{"\0\0\xFE\xFF", 4}, "UTF-32BE"}, {{"\xFF\xFE", 2}, "UTF-16LE"},
    {{"\xFE\xFF", 2}, "UTF-16BE"},
};

static const char WORKBOOK[] = "this is a spreadsheet workbook or another archive, not a text "
                               "file; save it as CSV or plain text";

/* Files that are given in place of text, by their first bytes. */
static const struct {
  bw_span start;
  const char *message;
} NOT_TEXT[] = {
    {{"PK\x03\x04", 4}, WORKBOOK},
    {{"\xD0\xCF\x11\xE0", 4}, WORKBOOK},
    {{"{\\rtf", 5}, "this is a rich text document; save it as plain text"},
    {{"%PDF-", 5}, "this is a PDF document, not a text file"},
    {{"\x89PNG", 4}, "this is a PNG picture, not a text file"},
};

static void close_converter(void *converter) {
  iconv_close(converter);
}

/* NULL for an unknown name. To iconv, "" is the locale's encoding and "//IGNORE" drops bytes. */
static iconv_t open_converter(const char *to, const char *from) {
  if (!*to || !*from || strchr(to, '/') || strchr(from, '/')) {
    return NULL;
  }
  iconv_t converter = iconv_open(to, from);
  return (intptr_t)converter == -1 ? NULL : converter;
}

bool bw_encoding_is_known(const char *name) {
  iconv_t converter = open_converter(UTF8, name);
  return converter && iconv_close(converter) == 0;
}

/* Adds as much as converts, and gives what is left of `bytes`. */
static bw_span convert(bw_buffer *out, bw_span bytes, const char *to, const char *from) {
  bw_guard *guard = bw_heap_guard(out->heap, close_converter);
  guard->resource = open_converter(to, from);
  char *next = (char *)bytes.bytes;
  size_t left = bytes.length;
  /* A last call with no input gives out what the converter still holds. */
  for (bool done = !guard->resource; !done;) {
    bool is_last = left == 0;
    size_t room = left + 64;
    char *end = bw_buffer_room(out, room);
    size_t result = iconv(guard->resource, is_last ? NULL : &next, &left, &end, &room);
    if (result != (size_t)-1 && result > 0) {
      return bytes; /* POSIX lets iconv write a stand-in for a character, and musl does. */
    }
    done = result == (size_t)-1 ? errno != E2BIG : is_last;
    out->length = (size_t)(end - out->bytes);
  }
  return (bw_span){next, left};
}

/* What an XML declaration names, or NULL. One that can be read here is not in UTF-16, whatever it
 * says. */
static const char *declared_name(bw_span bytes, bw_heap *heap) {
  if (!bw_span_starts_with(bytes, BW_SPAN("<?xml"))) {
    return NULL;
  }
  char *declaration = bw_copy_text(heap, bytes.bytes, bytes.length < 200 ? bytes.length : 200);
  declaration[strcspn(declaration, ">")] = '\0';
  char *key = strstr(declaration, "encoding");
  if (!key) {
    return NULL;
  }
  char *name = key + strlen("encoding");
  name += strspn(name, " \t\r\n=\"'");
  name[strcspn(name, "\"'")] = '\0';
  return strncmp(name, "UTF", 3) == 0 || strncmp(name, "utf", 3) == 0 ? NULL : name;
}

/* Gives the bytes after any mark. */
static bw_span choose(bw_span bytes, bw_encoding *encoding, bw_heap *heap) {
  for (size_t i = 0; i < BW_COUNT(MARKS); i++) {
    if (bw_span_starts_with(bytes, MARKS[i].bytes)) {
      *encoding = (bw_encoding){MARKS[i].name, true};
      return bw_span_skip(bytes, MARKS[i].bytes.length);
    }
  }
  const char *name = encoding->name ? encoding->name : declared_name(bytes, heap);
  *encoding = (bw_encoding){name ? name : UTF8, false};
  return bytes;
}

static bool is_text(bw_span bytes, bw_problems *problems) {
  if (bytes.length > BW_MAX_FILE_BYTES) {
    bw_report(problems, BW_ERROR, "too-large", (bw_place){0, 0},
              "this file is larger than the limit of %d MiB", BW_MAX_FILE_BYTES >> 20);
    return false;
  }
  for (size_t i = 0; i < BW_COUNT(NOT_TEXT); i++) {
    if (bw_span_starts_with(bytes, NOT_TEXT[i].start)) {
      bw_report(problems, BW_ERROR, "not-text", (bw_place){1, 0}, "%s", NOT_TEXT[i].message);
      return false;
    }
  }
  return true;
}

bool bw_text_decode(bw_span bytes, bw_span *text, bw_encoding *encoding, bw_problems *problems) {
  if (!is_text(bytes, problems)) {
    return false;
  }
  bw_span rest = BW_SPAN("");
  *text = choose(bytes, encoding, problems->heap);
  if (strcmp(encoding->name, UTF8) != 0) {
    if (!bw_encoding_is_known(encoding->name)) {
      bw_report(problems, BW_ERROR, "bad-encoding", (bw_place){1, 0},
                "there is no encoding \"%s\"; give the right one with --encoding, or save the file "
                "as UTF-8",
                encoding->name);
      return false;
    }
    bw_buffer out = {.heap = problems->heap};
    rest = convert(&out, *text, UTF8, encoding->name);
    *text = bw_buffer_span(&out);
  }
  const char *nul = text->length > 0 ? memchr(text->bytes, 0, text->length) : NULL;
  if (nul) {
    bw_report(problems, BW_ERROR, "not-text", bw_place_at(*text, (size_t)(nul - text->bytes)),
              "this is not a text file: it has a NUL byte; if it is UTF-16 with no byte order "
              "mark, save it as UTF-8 or give --encoding UTF-16LE");
    return false;
  }
  size_t valid = bw_text_valid_length(*text);
  rest = valid < text->length ? bw_span_skip(*text, valid) : rest;
  if (rest.length > 0) {
    bw_report(problems, BW_ERROR, "bad-encoding", bw_place_at(*text, valid),
              "byte 0x%02X is not %s; %s", (unsigned char)*rest.bytes, encoding->name,
              encoding->is_marked
                  ? "type that character again, and save the file as UTF-8"
                  : "save the file as UTF-8, or give its encoding with --encoding NAME, such as "
                    "windows-1252 (Western), windows-1250 (Central European) or windows-1251 "
                    "(Cyrillic)");
  }
  return rest.length == 0;
}

bool bw_text_encode(bw_buffer *out, bw_span text, bw_encoding encoding) {
  if (encoding.is_marked) {
    convert(out, MARKS[0].bytes, encoding.name, UTF8);
  }
  return convert(out, text, encoding.name, UTF8).length == 0;
}
