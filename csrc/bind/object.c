#include "bind/object.h"

#include <stdalign.h>
#include <stdbool.h>
#include <string.h>

#define SCRATCH "boardwright.scratch"

/* The start of every object's userdata; the caller's bytes follow it. */
typedef struct owner {
  bw_heap heap;
  alignas(lua_Integer) bool closed;
} owner;

/* Heaps take memory where Lua does, so a host's own allocator and its limits cover the core. */
static void *resize_in_lua(void *context, void *block, size_t old_size, size_t new_size) {
  void *allocator_data = NULL;
  lua_Alloc allocate = lua_getallocf(context, &allocator_data);
  return allocate(allocator_data, block, old_size, new_size);
}

static void raise_no_memory(void *context) {
  lua_State *L = context;
  lua_pushliteral(L, "not enough memory");
  lua_error(L);
}

static owner *owner_of(void *object) {
  return (owner *)object - 1;
}

static int release(lua_State *L) {
  owner *self = luaL_checkudata(L, 1, lua_tostring(L, lua_upvalueindex(1)));
  self->closed = true;
  self->heap.host.context = L;
  bw_heap_release(&self->heap);
  return 0;
}

/* Builds the metatable before it registers it, so a failed allocation leaves no half-made type. */
void bw_object_define(lua_State *L, const char *type, const luaL_Reg *methods) {
  bool known = luaL_getmetatable(L, type) != LUA_TNIL;
  lua_pop(L, 1);
  if (known) {
    return;
  }
  lua_newtable(L);
  int metatable = lua_gettop(L);
  lua_newtable(L);
  lua_pushvalue(L, -1);
  lua_setfield(L, metatable, "__index");
  for (const luaL_Reg *method = methods; method && method->name; method++) {
    lua_pushcfunction(L, method->func);
    lua_setfield(L, strncmp(method->name, "__", 2) == 0 ? metatable : metatable + 1, method->name);
  }
  lua_pushstring(L, type);
  lua_pushvalue(L, -1);
  lua_setfield(L, metatable, "__name");
  lua_pushvalue(L, -1);
  lua_setfield(L, metatable, "__metatable");
  lua_pushcclosure(L, release, 1);
  lua_pushvalue(L, -1);
  lua_setfield(L, metatable, "__gc");
  lua_setfield(L, metatable, "__close");
  lua_settop(L, metatable);
  lua_setfield(L, LUA_REGISTRYINDEX, type);
}

void *bw_object_new(lua_State *L, const char *type, size_t size) {
  owner *self = lua_newuserdatauv(L, sizeof(owner) + size, 1);
  memset(self, 0, sizeof(owner) + size);
  self->heap.host = (bw_host){resize_in_lua, raise_no_memory, L};
  luaL_setmetatable(L, type);
  return self + 1;
}

void *bw_object_check(lua_State *L, int index, const char *type) {
  owner *self = luaL_checkudata(L, index, type);
  if (self->closed) {
    luaL_argerror(L, index, lua_pushfstring(L, "this %s is closed", type));
  }
  self->heap.host.context = L;
  return self + 1;
}

bw_heap *bw_object_heap(void *object) {
  return &owner_of(object)->heap;
}

void bw_object_keep(lua_State *L, int index, int kept) {
  index = lua_absindex(L, index);
  kept = lua_absindex(L, kept);
  if (lua_getiuservalue(L, index, 1) == LUA_TNIL) {
    lua_pop(L, 1);
    lua_newtable(L);
    lua_pushvalue(L, -1);
    lua_setiuservalue(L, index, 1);
  }
  lua_pushvalue(L, kept);
  lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
  lua_pop(L, 1);
}

void bw_object_report_size(lua_State *L, void *object) {
  size_t kibibytes = bw_object_heap(object)->bytes / 1024;
  if (kibibytes > 0 && lua_gc(L, LUA_GCISRUNNING) == 1) {
    lua_gc(L, LUA_GCSTEP, (int)kibibytes);
  }
}

bw_heap *bw_scratch(lua_State *L) {
  bw_object_define(L, SCRATCH, NULL);
  void *scratch = bw_object_new(L, SCRATCH, 0);
  lua_toclose(L, -1);
  return bw_object_heap(scratch);
}
