/* Files and folders that must not outlast the work that makes them, even if the process ends first.
 *
 * Signals belong to the process, so this is the one part of the core with global state. While any
 * list is open, it handles those signals that would have ended the process: it removes what is
 * listed, and then ends the process by the same signal. A host's own handlers are left alone. */
#ifndef BW_OS_TEMPORARIES_H
#define BW_OS_TEMPORARIES_H

#include "base/heap.h"

#include <stdbool.h>

typedef struct bw_temporaries bw_temporaries;

/* An empty list. When the heap is released, its files and its empty folders are removed, the newest
 * first. Until then a write past the limit on file size fails, and does not end the process. */
bw_temporaries *bw_temporaries_open(bw_heap *heap);
/* List a path before making it, so that there is no moment at which it would be left. */
void bw_temporaries_add(bw_temporaries *self, const char *path);
/* Makes Ctrl-C and the signals that end a process wait until the heap is released. */
void bw_temporaries_defer_signals(bw_temporaries *self);

/* Whether Ctrl-C would end the process at once. */
bool bw_interrupt_is_fatal(void);

#endif
