#include "base/encoding.h"

#include "base/limits.h"
#include "base/text.h"

enum { BYTE_ORDER_MARK = 0xFEFF };

/* The characters of bytes 0x80 to 0x9F. All other bytes stand for their own code point. */
static const uint16_t WINDOWS_1252[32] = {
    0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178,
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
    {{"\xFF\xFE\0\0", 4}, "this file is in UTF-32; save it as UTF-8"},
    {{"\0\0\xFE\xFF", 4}, "this file is in UTF-32; save it as UTF-8"},
};

static bool is_big_endian(bw_encoding encoding) {
  return encoding == BW_UTF16_BE || encoding == BW_UTF16_BE_MARKED;
}

static bool is_marked(bw_encoding encoding) {
  return encoding == BW_UTF8_MARKED || encoding == BW_UTF16_LE_MARKED ||
         encoding == BW_UTF16_BE_MARKED;
}

static bw_encoding detect(bw_span bytes) {
  if (bw_span_starts_with(bytes, BW_SPAN("\xEF\xBB\xBF"))) {
    return BW_UTF8_MARKED;
  }
  if (bw_span_starts_with(bytes, BW_SPAN("\xFF\xFE"))) {
    return BW_UTF16_LE_MARKED;
  }
  if (bw_span_starts_with(bytes, BW_SPAN("\xFE\xFF"))) {
    return BW_UTF16_BE_MARKED;
  }
  /* Unmarked UTF-16 shows in its ASCII characters, where every other byte is zero. */
  size_t sample = bytes.length < 512 ? bytes.length : 512;
  size_t zeros[2] = {0, 0};
  for (size_t i = 0; i < sample; i++) {
    zeros[i % 2] += bytes.bytes[i] == 0;
  }
  if (zeros[1] > sample / 4 && zeros[0] <= sample / 16) {
    return BW_UTF16_LE;
  }
  return zeros[0] > sample / 4 && zeros[1] <= sample / 16 ? BW_UTF16_BE : BW_UTF8;
}

static int32_t unit_at(bw_span bytes, size_t offset, bool big_endian) {
  const unsigned char *unit = (const unsigned char *)bytes.bytes + offset;
  return big_endian ? unit[0] << 8 | unit[1] : unit[1] << 8 | unit[0];
}

static bool decode_utf16(bw_buffer *out, bw_span bytes, bool big_endian) {
  for (size_t i = 0; i + 2 <= bytes.length; i += 2) {
    int32_t character = unit_at(bytes, i, big_endian);
    if ((character & 0xF800) == 0xD800) {
      i += 2;
      int32_t low = i + 2 <= bytes.length ? unit_at(bytes, i, big_endian) : 0;
      if (character >= 0xDC00 || (low & 0xFC00) != 0xDC00) {
        return false;
      }
      character = 0x10000 + ((character & 0x3FF) << 10 | (low & 0x3FF));
    }
    bw_buffer_add_character(out, character);
  }
  return bytes.length % 2 == 0;
}

static void decode_windows_1252(bw_buffer *out, bw_span bytes) {
  for (size_t i = 0; i < bytes.length; i++) {
    unsigned char byte = (unsigned char)bytes.bytes[i];
    bw_buffer_add_character(out, byte >= 0x80 && byte < 0xA0 ? WINDOWS_1252[byte - 0x80] : byte);
  }
}

/* Whether the bytes are better explained as UTF-8 with slips than as Windows-1252, where a pair
 * that happens to be valid UTF-8 is rare. */
static bool is_partly_utf8(bw_span bytes) {
  size_t valid = 0;
  size_t invalid = 0;
  while (bytes.length > 0) {
    int32_t character = bw_text_next(&bytes);
    invalid += character == BW_REPLACEMENT_CHARACTER;
    valid += character >= 0x80 && character != BW_REPLACEMENT_CHARACTER;
  }
  return valid * 20 >= invalid;
}

static bool decode_bytes(bw_span *text, bw_encoding *encoding, bw_problems *problems) {
  size_t valid = bw_text_valid_length(*text);
  if (valid == text->length) {
    return true;
  }
  if (*encoding == BW_UTF8_MARKED || is_partly_utf8(*text)) {
    bw_report(problems, BW_ERROR, "bad-encoding", bw_place_at(*text, valid),
              "byte 0x%02X is not UTF-8, though other text in this file is; type that character "
              "again and save the file as UTF-8",
              (unsigned char)text->bytes[valid]);
    return false;
  }
  bw_buffer out = {.heap = problems->heap};
  decode_windows_1252(&out, *text);
  *text = bw_buffer_span(&out);
  *encoding = BW_WINDOWS_1252;
  return true;
}

static bool decode_units(bw_span *text, bw_encoding encoding, bw_problems *problems) {
  bw_buffer out = {.heap = problems->heap};
  bool whole = decode_utf16(&out, *text, is_big_endian(encoding));
  *text = bw_buffer_span(&out);
  if (!whole) {
    bw_report(problems, BW_ERROR, "bad-encoding", bw_place_at(*text, text->length),
              "this UTF-16 file has half a character here; save it again as UTF-8");
  }
  return whole;
}

static bool refuse_nul(bw_span text, bw_problems *problems) {
  const char *nul = text.length > 0 ? memchr(text.bytes, 0, text.length) : NULL;
  if (nul) {
    bw_report(problems, BW_ERROR, "not-text", bw_place_at(text, (size_t)(nul - text.bytes)),
              "this is not a text file: it has a NUL byte");
  }
  return nul != NULL;
}

bool bw_text_decode(bw_span bytes, bw_span *text, bw_encoding *encoding, bw_problems *problems) {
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
  *encoding = detect(bytes);
  if (*encoding == BW_UTF8 || *encoding == BW_UTF8_MARKED) {
    *text = bw_span_skip(bytes, is_marked(*encoding) ? 3 : 0);
    return !refuse_nul(*text, problems) && decode_bytes(text, encoding, problems);
  }
  *text = bw_span_skip(bytes, is_marked(*encoding) ? 2 : 0);
  return decode_units(text, *encoding, problems) && !refuse_nul(*text, problems);
}

static void add_unit(bw_buffer *out, int32_t unit, bool big_endian) {
  bw_buffer_add_byte(out, (char)(big_endian ? unit >> 8 : unit & 0xFF));
  bw_buffer_add_byte(out, (char)(big_endian ? unit & 0xFF : unit >> 8));
}

static bool add_windows_1252(bw_buffer *out, int32_t character) {
  for (size_t i = 0; character >= 0x80 && i < BW_COUNT(WINDOWS_1252); i++) {
    if (WINDOWS_1252[i] == character) {
      bw_buffer_add_byte(out, (char)(0x80 + i));
      return true;
    }
  }
  bw_buffer_add_byte(out, (char)(character & 0xFF));
  return character < 0x80 || (character >= 0xA0 && character <= 0xFF);
}

static bool add_encoded(bw_buffer *out, int32_t character, bw_encoding encoding) {
  if (encoding == BW_WINDOWS_1252) {
    return add_windows_1252(out, character);
  }
  if (encoding == BW_UTF8 || encoding == BW_UTF8_MARKED) {
    bw_buffer_add_character(out, character);
  } else if (character < 0x10000) {
    add_unit(out, character, is_big_endian(encoding));
  } else {
    add_unit(out, 0xD800 | (character - 0x10000) >> 10, is_big_endian(encoding));
    add_unit(out, 0xDC00 | (character & 0x3FF), is_big_endian(encoding));
  }
  return true;
}

bool bw_text_encode(bw_buffer *out, bw_span text, bw_encoding encoding) {
  bool fits = !is_marked(encoding) || add_encoded(out, BYTE_ORDER_MARK, encoding);
  while (fits && text.length > 0) {
    fits = add_encoded(out, bw_text_next(&text), encoding);
  }
  return fits;
}
