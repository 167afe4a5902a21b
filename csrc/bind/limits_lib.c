/* core.limits: the core's limits, so that Lua refuses at the same sizes. */
#include "base/limits.h"
#include "bind/values.h"

int bw_open_limits(lua_State *L) {
  lua_newtable(L);
  bw_set_integer(L, "file_bytes", BW_MAX_FILE_BYTES);
  bw_set_integer(L, "nesting", BW_MAX_NESTING);
  bw_set_integer(L, "rows", BW_MAX_ROWS);
  bw_set_integer(L, "columns", BW_MAX_COLUMNS);
  bw_set_integer(L, "name_bytes", BW_MAX_NAME_BYTES);
  bw_set_integer(L, "tiles", BW_MAX_TILES);
  bw_set_integer(L, "pieces", BW_MAX_PIECES);
  bw_set_integer(L, "picture_side", BW_MAX_PICTURE_SIDE);
  bw_set_integer(L, "seed", BW_MAX_EXACT_INTEGER);
  return 1;
}
