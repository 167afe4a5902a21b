/* Lets other bindings take a CSV dialect as an argument. */
#ifndef BW_BIND_CSV_LIB_H
#define BW_BIND_CSV_LIB_H

#include <lua.h>

#include "base/csv.h"

/* Reads an optional table of `separator`, `comments` and `first_line`. */
bw_csv_dialect bw_check_dialect(lua_State *L, int index);

/* Pushes what the scanner has seen of comments. */
void bw_push_comments(lua_State *L, const bw_csv *csv);

#endif
