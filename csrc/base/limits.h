/* How large an input may be. Each limit is far above real use; docs/limits.md lists them. */
#ifndef BW_BASE_LIMITS_H
#define BW_BASE_LIMITS_H

enum {
  BW_MAX_FILE_BYTES = 512 * 1024 * 1024,
  /* In a file of JSON, XML, YAML or Lua, whose tree takes several times the room of its text. */
  BW_MAX_VALUES = 10 * 1000 * 1000,
  /* Values that are written once and used again, as by YAML's aliases. */
  BW_MAX_REPEATS = 1000 * 1000,
  BW_MAX_NESTING = 64,
  BW_MAX_ROWS = 20 * 1000 * 1000,
  BW_MAX_COLUMNS = 1000,
  BW_MAX_NAME_BYTES = 1000,
  BW_MAX_TILES = 10 * 1000,
  /* Of one kind of piece. */
  BW_MAX_PIECES = 1000 * 1000,
  /* In pixels. */
  BW_MAX_PICTURE_SIDE = 16 * 1024,
};

/* 2^53 - 1: every integer up to here survives any JSON reader. It is also the largest seed. */
#define BW_MAX_EXACT_INTEGER 9007199254740991

#endif
