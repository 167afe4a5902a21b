// Places each space's label so that it covers no space and no other label, and few lines.
#ifndef BW_MAP_LAYOUT_LABELS_H
#define BW_MAP_LAYOUT_LABELS_H

#include "map/layout/ink.h"

typedef enum {
  BW_LABEL_NO_ROOM, // or the space has no label
  BW_LABEL_BESIDE,
  BW_LABEL_AWAY, // far enough from its space to need a line to it
} bw_label_fit;

typedef struct {
  int64_t width, height; // 0 for a space without a label
  bw_label_fit fit;
  bw_box box;
} bw_label;

// labels[i] belongs to marks[i]. Sets the `fit` and `box` of each.
void bw_place_labels(bw_heap *heap, const bw_mark *marks, bw_label *labels, uint32_t count,
                     const bw_ink *ink);

#endif
