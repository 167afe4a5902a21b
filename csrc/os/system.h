/* What standard C does not offer: folders, terminals, entropy and durable files. POSIX alone.
 * A function that returns false or NULL has set errno. */
#ifndef BW_OS_SYSTEM_H
#define BW_OS_SYSTEM_H

#include "base/buffer.h"

#include <stdio.h>

typedef enum bw_path_kind { BW_PATH_FILE, BW_PATH_FOLDER, BW_PATH_DEVICE } bw_path_kind;

typedef struct bw_path_facts {
  bw_path_kind kind; /* Of what a link leads to. Pipes and sockets count as devices. */
  uint64_t size;
  uint64_t device; /* With `inode`, the same for every path to one file. */
  uint64_t inode;
  uint64_t names; /* More than 1 for a file with hard links. */
} bw_path_facts;

bool bw_os_examine(const char *path, bw_path_facts *facts);
bool bw_os_examine_open(FILE *file, bw_path_facts *facts);
/* Adds each name in the folder but "." and "..", with a NUL after it, in no order. */
bool bw_os_list(const char *path, bw_buffer *names);
bool bw_os_make_folder(const char *path);
/* Adds the absolute path, with links followed, of something that exists. */
bool bw_os_resolve(const char *path, bw_buffer *out);
/* Adds what a symbolic link says, whether or not that exists. */
bool bw_os_read_link(const char *path, bw_buffer *out);

/* Opens a file that must not exist yet, with the permissions of `model` where that exists. */
FILE *bw_os_create(const char *path, const char *model);
bool bw_os_may_write(const char *path);
/* Returns once the file's bytes are on the disk. */
bool bw_os_sync(FILE *file);

bool bw_os_is_terminal(FILE *file);
bool bw_os_entropy(uint64_t *bits);
/* Seconds since some fixed moment. For progress and benchmarks, never for decisions. */
double bw_os_now(void);

#endif
