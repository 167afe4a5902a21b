#include "base/heap.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Sits just before the caller's bytes. `link` is the pointer that points at this block. */
typedef struct bw_block {
  alignas(max_align_t) struct bw_block *next;
  struct bw_block **link;
  size_t size;
} bw_block;

static bw_block *header_of(void *block) {
  return (bw_block *)block - 1;
}

static void relink(bw_block *header) {
  *header->link = header;
  if (header->next) {
    header->next->link = &header->next;
  }
}

void bw_heap_fail(bw_heap *heap) {
  heap->host.fail(heap->host.context);
  abort(); /* Only a host that breaks its promise gets here. */
}

void *bw_resize(bw_heap *heap, void *block, size_t count, size_t size) {
  if (size != 0 && count > (SIZE_MAX / 2) / size) {
    bw_heap_fail(heap);
  }
  bw_block *old = block ? header_of(block) : NULL;
  size_t old_size = old ? old->size : 0;
  size_t new_size = sizeof(bw_block) + count * size;
  bw_block *header = heap->host.resize(heap->host.context, old, old_size, new_size);
  if (!header) {
    bw_heap_fail(heap);
  }
  if (!block) {
    header->next = heap->blocks;
    header->link = &heap->blocks;
  }
  header->size = new_size;
  relink(header);
  heap->bytes = heap->bytes - old_size + new_size;
  return header + 1;
}

void *bw_alloc(bw_heap *heap, size_t count, size_t size) {
  void *block = bw_resize(heap, NULL, count, size);
  return memset(block, 0, count * size);
}

void *bw_grow(bw_heap *heap, void *block, size_t *capacity, size_t needed, size_t size) {
  size_t roomy = *capacity + *capacity / 2 + 8;
  size_t count = needed > roomy ? needed : roomy;
  block = bw_resize(heap, block, count, size);
  *capacity = count;
  return block;
}

void bw_free(bw_heap *heap, void *block) {
  if (!block) {
    return;
  }
  bw_block *header = header_of(block);
  *header->link = header->next;
  if (header->next) {
    header->next->link = header->link;
  }
  heap->bytes -= header->size;
  heap->host.resize(heap->host.context, header, header->size, 0);
}

char *bw_copy_text(bw_heap *heap, const char *bytes, size_t length) {
  char *copy = bw_resize(heap, NULL, length + 1, 1);
  if (length > 0) {
    memcpy(copy, bytes, length);
  }
  copy[length] = '\0';
  return copy;
}

bw_guard *bw_heap_guard(bw_heap *heap, void (*release)(void *resource)) {
  bw_guard *guard = BW_NEW(heap, bw_guard, 1);
  guard->release = release;
  guard->next = heap->guards;
  heap->guards = guard;
  return guard;
}

void bw_heap_release(bw_heap *heap) {
  for (bw_guard *guard = heap->guards; guard; guard = guard->next) {
    if (guard->resource) {
      guard->release(guard->resource);
    }
  }
  for (bw_block *header = heap->blocks, *next = NULL; header; header = next) {
    next = header->next;
    heap->host.resize(heap->host.context, header, header->size, 0);
  }
  *heap = (bw_heap){.host = heap->host};
}
