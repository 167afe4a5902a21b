/* Writes a map as a JSON list of spaces, each with its columns and its connections. */
#ifndef BW_MAP_JSON_EXPORT_H
#define BW_MAP_JSON_EXPORT_H

#include "base/json_write.h"
#include "map/graph.h"

typedef struct {
  bool compact; /* or else indented by four, a value a line */
  bw_json_charset charset;
  bw_span one_way; /* a member that is true in each one-way connection; none if empty */
} bw_json_style;

/* Writes from space `first` on until `out` holds a good slice, and returns the space to go on
 * from, or 0 once the list is closed. */
uint32_t bw_graph_write_json(const bw_graph *graph, bw_json_style style, uint32_t first,
                             bw_buffer *out);

#endif
