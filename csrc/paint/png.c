/* The chunks of a PNG file, with rows packed by zlib. */
#include "paint/png.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { CHUNK_BYTES = 16 * 1024, RGB = 2, RGB_WITH_ALPHA = 6, NO_FILTER = 0 };

/* The status is sticky, as cairo's is: after a failure nothing more is written. */
typedef struct {
  cairo_write_func_t write;
  void *closure;
  cairo_status_t status;
  z_stream packer;
  unsigned char packed[CHUNK_BYTES];
} png_file;

static void put(png_file *file, const void *bytes, unsigned length) {
  if (file->status == CAIRO_STATUS_SUCCESS) {
    file->status = file->write(file->closure, bytes, length);
  }
}

static void store_number(unsigned char *bytes, uLong number) {
  for (int i = 0; i < 4; i++) {
    bytes[i] = (unsigned char)(number >> (24 - 8 * i));
  }
}

static void put_chunk(png_file *file, const char *type, const unsigned char *data,
                      unsigned length) {
  unsigned char number[4];
  store_number(number, length);
  put(file, number, 4);
  put(file, type, 4);
  put(file, data, length);
  store_number(number, crc32(crc32(0, (const Bytef *)type, 4), data, length));
  put(file, number, 4);
}

static void put_header(png_file *file, size_t width, size_t height, bool has_alpha) {
  unsigned char header[13] = {[8] = 8, [9] = has_alpha ? RGB_WITH_ALPHA : RGB};
  store_number(header, width);
  store_number(header + 4, height);
  put(file, "\x89PNG\r\n\x1a\n", 8);
  put_chunk(file, "IHDR", header, sizeof header);
}

static void put_row(png_file *file, unsigned char *row, size_t length, bool is_last) {
  z_stream *packer = &file->packer;
  packer->next_in = row;
  packer->avail_in = (uInt)length;
  for (bool is_full = true; is_full;) {
    bool has_ended = deflate(packer, is_last ? Z_FINISH : Z_NO_FLUSH) == Z_STREAM_END;
    is_full = !has_ended && packer->avail_out == 0;
    if (is_full || has_ended) {
      put_chunk(file, "IDAT", file->packed, CHUNK_BYTES - packer->avail_out);
      packer->next_out = file->packed;
      packer->avail_out = CHUNK_BYTES;
    }
  }
}

/* cairo's pixel is a native word, whose colors are multiplied by its alpha. Returns the length. */
static size_t convert_row(unsigned char *row, const unsigned char *pixels, size_t width,
                          bool has_alpha) {
  size_t length = 0;
  row[length++] = NO_FILTER;
  for (size_t x = 0; x < width; x++) {
    uint32_t pixel;
    memcpy(&pixel, pixels + x * sizeof pixel, sizeof pixel);
    uint32_t alpha = has_alpha ? pixel >> 24 : 255;
    for (int shift = 16; shift >= 0; shift -= 8) {
      uint32_t level = pixel >> shift & 255;
      if (alpha != 0 && alpha != 255) {
        level = (level * 255 + alpha / 2) / alpha;
      }
      row[length++] = (unsigned char)level;
    }
    if (has_alpha) {
      row[length++] = (unsigned char)alpha;
    }
  }
  return length;
}

static void put_image(png_file *file, cairo_surface_t *image, unsigned char *row) {
  size_t width = (size_t)cairo_image_surface_get_width(image);
  size_t height = (size_t)cairo_image_surface_get_height(image);
  size_t stride = (size_t)cairo_image_surface_get_stride(image);
  bool has_alpha = cairo_image_surface_get_format(image) == CAIRO_FORMAT_ARGB32;
  const unsigned char *pixels = cairo_image_surface_get_data(image);
  put_header(file, width, height, has_alpha);
  for (size_t y = 0; y < height; y++) {
    put_row(file, row, convert_row(row, pixels + y * stride, width, has_alpha), y + 1 == height);
  }
  put_chunk(file, "IEND", file->packed, 0);
}

cairo_status_t bw_png_write(cairo_surface_t *image, cairo_write_func_t write, void *closure) {
  cairo_surface_flush(image);
  png_file file = {.write = write, .closure = closure, .status = cairo_surface_status(image)};
  if (file.status != CAIRO_STATUS_SUCCESS) {
    return file.status;
  }
  file.packer.next_out = file.packed;
  file.packer.avail_out = CHUNK_BYTES;
  unsigned char *row = malloc(1 + (size_t)cairo_image_surface_get_stride(image));
  if (row != NULL && deflateInit(&file.packer, Z_DEFAULT_COMPRESSION) == Z_OK) {
    put_image(&file, image, row);
    deflateEnd(&file.packer);
  } else {
    file.status = CAIRO_STATUS_NO_MEMORY;
  }
  free(row);
  return file.status;
}
