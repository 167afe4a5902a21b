// Bends lines around the spaces that they would otherwise seem to stop at.
#ifndef BW_MAP_LAYOUT_BEND_H
#define BW_MAP_LAYOUT_BEND_H

#include "map/layout/finder.h"

// How far the middle of a join's parabola should lie from the straight line, to the right as one
// goes along it in the picture, for it to pass `clearance` from other marks. Mostly 0.
int64_t bw_bend(const bw_finder *finder, const bw_mark *marks, bw_join join, int64_t clearance);

#endif
