/* An image as a PNG file. */
#ifndef BW_PAINT_PNG_H
#define BW_PAINT_PNG_H

#include <cairo.h>

/* Like cairo_surface_write_to_png_stream, for an RGB24 or ARGB32 image. cairo filters each row,
   which suits photographs; our flat colors pack smaller, and much sooner, as they are. */
cairo_status_t bw_png_write(cairo_surface_t *image, cairo_write_func_t write, void *closure);

#endif
