/* A heap owns every block taken from it and frees them all at once.
 *
 * Allocation never returns NULL: a failure leaves through the host's `fail`, which does not
 * return, and whoever owns the heap releases it. Code that allocates therefore needs no clean-up
 * path, but must keep a long-lived object consistent across each allocation. */
#ifndef BW_BASE_HEAP_H
#define BW_BASE_HEAP_H

#include <stddef.h>

typedef struct bw_host {
  /* Like realloc, told the old size; a new size of 0 frees. */
  void *(*resize)(void *context, void *block, size_t old_size, size_t new_size);
  void (*fail)(void *context);
  void *context;
} bw_host;

/* Set `host` and zero the rest. A heap that holds blocks must not be moved. */
typedef struct bw_heap {
  bw_host host;
  struct bw_block *blocks;
  struct bw_guard *guards;
  size_t bytes;
} bw_heap;

/* Holds something that another library allocated until the heap is released. */
typedef struct bw_guard {
  struct bw_guard *next;
  void (*release)(void *resource);
  void *resource;
} bw_guard;

/* Room for `count` items, zeroed. */
void *bw_alloc(bw_heap *heap, size_t count, size_t size);
/* Keeps the contents; any added room is not zeroed. `block` may be NULL. */
void *bw_resize(bw_heap *heap, void *block, size_t count, size_t size);
/* Grows `block` geometrically until `*capacity` is at least `needed`. */
void *bw_grow(bw_heap *heap, void *block, size_t *capacity, size_t needed, size_t size);
/* Gives one block back early. `block` may be NULL. */
void bw_free(bw_heap *heap, void *block);
/* A copy with a NUL after it. */
char *bw_copy_text(bw_heap *heap, const char *bytes, size_t length);

/* Make the guard first, then acquire and store into its `resource`: nothing can leak between. */
bw_guard *bw_heap_guard(bw_heap *heap, void (*release)(void *resource));
/* Reports that memory ran out. */
_Noreturn void bw_heap_fail(bw_heap *heap);
/* Frees everything; the heap is then empty and usable again. */
void bw_heap_release(bw_heap *heap);

#define BW_NEW(heap, Type, count) ((Type *)bw_alloc((heap), (count), sizeof(Type)))

/* `capacity` is a size_t. Added room is not zeroed. */
#define BW_RESERVE(heap, array, capacity, needed)                                                  \
  ((needed) > (capacity)                                                                           \
       ? (void)((array) = bw_grow((heap), (array), &(capacity), (needed), sizeof *(array)))        \
       : (void)0)

#define BW_COUNT(array) (sizeof(array) / sizeof *(array))

#endif
