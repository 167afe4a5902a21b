/* C structures as Lua objects. Each has a heap of its own, which is released when the object is
 * collected or closed, so a Lua error at any point leaks nothing. */
#ifndef BW_BIND_OBJECT_H
#define BW_BIND_OBJECT_H

#include "base/heap.h"

#include <lauxlib.h>
#include <lua.h>

/* Registers a type. Names in `methods` that start with "__" are metamethods. Leaves the stack as
 * it was, and may be called again. */
void bw_object_define(lua_State *L, const char *type, const luaL_Reg *methods);

/* Pushes a new object of `size` zeroed bytes. */
void *bw_object_new(lua_State *L, const char *type, size_t size);

/* Raises unless the value is an open object of `type`. This also ties the object's heap to the
 * calling coroutine: allocate only from objects that were made or checked in the current call. */
void *bw_object_check(lua_State *L, int index, const char *type);

bw_heap *bw_object_heap(void *object);

/* Keeps the value at `kept` alive for as long as the object at `index`, which points into it. */
void bw_object_keep(lua_State *L, int index, int kept);

/* Tells the collector, which cannot see heaps, that a large one has been filled. */
void bw_object_report_size(lua_State *L, void *object);

/* Pushes a heap that is released when the calling C function returns or raises. Read the arguments
 * first, and leave the slot where it is: results go above it. */
bw_heap *bw_scratch(lua_State *L);

#endif
