/* Quantities that are accepted hold only real rolls, proper names and counts within the limit. */
#include "board/quantities.h"
#include "base/limits.h"
#include "harness.h"

static void check_item(bw_heap *heap, int kind, bw_quantity item) {
  require(item.count <= BW_MAX_PIECES && item.line > 0);
  if (kind == BW_TOKEN_PIECE) {
    require(bw_is_roll(item.roll));
    return;
  }
  bw_span again = (kind == BW_TERRAIN_PIECE ? bw_terrain_name : bw_resource_name)(heap, item.name);
  require(item.name.length > 0 && item.name.length <= BW_MAX_NAME_BYTES);
  require(bw_span_equal(again, item.name));
}

static void fuzz(bw_span text, bw_problems *problems) {
  bw_quantities quantities;
  bool accepted = bw_quantities_parse(text, &quantities, problems);
  require(accepted == (problems->errors == 0));
  for (int kind = 0; accepted && kind < BW_PIECE_KINDS; kind++) {
    for (size_t i = 0; i < quantities.lists[kind].count; i++) {
      check_item(problems->heap, kind, quantities.lists[kind].items[i]);
    }
  }
}
