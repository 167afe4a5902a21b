/* core.os: folders, terminals, entropy and durable files. Failures return nil and the cause. */
#include "base/limits.h"
#include "bind/object.h"
#include "bind/values.h"
#include "os/system.h"

static int fail(lua_State *L) {
  return luaL_fileresult(L, 0, NULL);
}

static const char *check_path(lua_State *L, int index) {
  bw_span path = bw_check_span(L, index);
  luaL_argcheck(L, strlen(path.bytes) == path.length, index, "a path cannot hold a NUL");
  return path.bytes;
}

static FILE *check_file(lua_State *L, int index) {
  luaL_Stream *stream = luaL_checkudata(L, index, LUA_FILEHANDLE);
  luaL_argcheck(L, stream->closef != NULL, index, "this file is closed");
  return stream->f;
}

static int examine(lua_State *L) {
  static const char *const KINDS[] = {"file", "folder", "device"};
  bw_path_facts facts;
  if (!bw_os_examine(check_path(L, 1), &facts)) {
    return fail(L);
  }
  lua_createtable(L, 0, 3);
  bw_set_span(L, "kind", bw_span_of(KINDS[facts.kind]));
  bw_set_integer(L, "size", (lua_Integer)facts.size);
  lua_pushfstring(L, "%I:%I", (lua_Integer)facts.device, (lua_Integer)facts.inode);
  lua_setfield(L, -2, "identity");
  return 1;
}

static int list(lua_State *L) {
  const char *path = check_path(L, 1);
  bw_buffer names = {.heap = bw_scratch(L)};
  if (!bw_os_list(path, &names)) {
    return fail(L);
  }
  lua_newtable(L);
  lua_Integer count = 0;
  for (size_t at = 0; at < names.length; at += strlen(names.bytes + at) + 1) {
    lua_pushstring(L, names.bytes + at);
    lua_rawseti(L, -2, ++count);
  }
  return 1;
}

static int make_folder(lua_State *L) {
  return luaL_fileresult(L, bw_os_make_folder(check_path(L, 1)), NULL);
}

static int resolve(lua_State *L) {
  const char *path = check_path(L, 1);
  bw_buffer out = {.heap = bw_scratch(L)};
  if (!bw_os_resolve(path, &out)) {
    return fail(L);
  }
  bw_push_buffer(L, &out);
  return 1;
}

static int close_stream(lua_State *L) {
  luaL_Stream *stream = luaL_checkudata(L, 1, LUA_FILEHANDLE);
  return luaL_fileresult(L, fclose(stream->f) == 0, NULL);
}

static int create(lua_State *L) {
  const char *path = check_path(L, 1);
  const char *model = check_path(L, 2);
  luaL_Stream *stream = lua_newuserdatauv(L, sizeof(luaL_Stream), 0);
  stream->closef = NULL; /* Closed, until there is a file. */
  luaL_setmetatable(L, LUA_FILEHANDLE);
  stream->f = bw_os_create(path, model);
  if (!stream->f) {
    return fail(L);
  }
  stream->closef = close_stream;
  return 1;
}

static int sync_file(lua_State *L) {
  return luaL_fileresult(L, bw_os_sync(check_file(L, 1)), NULL);
}

static int is_terminal(lua_State *L) {
  lua_pushboolean(L, bw_os_is_terminal(check_file(L, 1)));
  return 1;
}

static int entropy(lua_State *L) {
  uint64_t bits = 0;
  if (!bw_os_entropy(&bits)) {
    return fail(L);
  }
  lua_pushinteger(L, (lua_Integer)(bits & BW_MAX_EXACT_INTEGER));
  return 1;
}

static int now(lua_State *L) {
  lua_pushnumber(L, bw_os_now());
  return 1;
}

static const luaL_Reg FUNCTIONS[] = {
    {"examine", examine}, {"list", list},      {"make_folder", make_folder}, {"resolve", resolve},
    {"create", create},   {"sync", sync_file}, {"is_terminal", is_terminal}, {"entropy", entropy},
    {"now", now},         {NULL, NULL},
};

int bw_open_os(lua_State *L) {
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
