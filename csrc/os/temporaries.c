#define _XOPEN_SOURCE 700 // NOLINT: the name is the system's

#include "os/temporaries.h"

#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

typedef struct entry {
  struct entry *older;
  char path[];
} entry;

struct bw_temporaries {
  bw_temporaries *next;
  bw_heap *heap;
  entry *newest;
  bool defers;
  sigset_t mask_before;
};

typedef void (*handler)(int);

static const int FATAL[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGALRM, SIGTERM, SIGXCPU};

static bw_temporaries *open_lists;
static atomic_flag locked = ATOMIC_FLAG_INIT;
static _Atomic pid_t owner; /* A forked child has the lists too, but the files are not its own. */

static sigset_t block_fatal_signals(void) {
  sigset_t fatal;
  sigset_t before;
  sigemptyset(&fatal);
  for (size_t i = 0; i < BW_COUNT(FATAL); i++) {
    sigaddset(&fatal, FATAL[i]);
  }
  sigprocmask(SIG_BLOCK, &fatal, &before);
  return before;
}

/* No handler runs on the thread that has the lock, so a handler may wait for it. */
static sigset_t lock(void) {
  sigset_t before = block_fatal_signals();
  while (atomic_flag_test_and_set(&locked)) {
  }
  return before;
}

static void unlock(sigset_t mask) {
  atomic_flag_clear(&locked);
  sigprocmask(SIG_SETMASK, &mask, NULL);
}

static handler handler_of(int number) {
  struct sigaction action = {0};
  sigaction(number, NULL, &action);
  return action.sa_handler;
}

static void swap_handler(int number, handler from, handler to) {
  if (handler_of(number) == from) {
    struct sigaction action = {.sa_handler = to};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
  }
}

static void remove_listed(const bw_temporaries *self) {
  for (const entry *item = self->newest; item; item = item->older) {
    if (unlink(item->path) != 0) {
      rmdir(item->path);
    }
  }
}

/* Also runs at exit, which a script may call while it writes. */
__attribute__((destructor)) static void remove_all(void) {
  if (owner == getpid()) {
    sigset_t mask = lock();
    for (const bw_temporaries *list = open_lists; list; list = list->next) {
      remove_listed(list);
    }
    unlock(mask);
  }
}

static void remove_all_and_end(int number) {
  remove_all();
  swap_handler(number, remove_all_and_end, SIG_DFL);
  (void)raise(number);
}

/* Unlike SIG_IGN, this is not handed down to the programs that a script starts. */
static void carry_on(int number) {
  (void)number;
}

static void handle_signals(bool on) {
  for (size_t i = 0; i < BW_COUNT(FATAL); i++) {
    swap_handler(FATAL[i], on ? SIG_DFL : remove_all_and_end, on ? remove_all_and_end : SIG_DFL);
  }
  swap_handler(SIGXFSZ, on ? SIG_DFL : carry_on, on ? carry_on : SIG_DFL);
}

static void close_list(void *resource) {
  bw_temporaries *self = resource;
  remove_listed(self);
  sigset_t mask = lock();
  bw_temporaries **link = &open_lists;
  while (*link != self) {
    link = &(*link)->next;
  }
  *link = self->next;
  handle_signals(open_lists != NULL);
  unlock(self->defers ? self->mask_before : mask);
}

bw_temporaries *bw_temporaries_open(bw_heap *heap) {
  bw_temporaries *self = BW_NEW(heap, bw_temporaries, 1);
  bw_heap_guard(heap, close_list)->resource = self;
  self->heap = heap;
  sigset_t mask = lock();
  self->next = open_lists;
  open_lists = self;
  owner = getpid();
  handle_signals(true);
  unlock(mask);
  return self;
}

void bw_temporaries_add(bw_temporaries *self, const char *path) {
  size_t size = strlen(path) + 1;
  entry *item = bw_alloc(self->heap, 1, sizeof(entry) + size);
  memcpy(item->path, path, size);
  sigset_t mask = lock();
  item->older = self->newest;
  self->newest = item;
  unlock(mask);
}

void bw_temporaries_defer_signals(bw_temporaries *self) {
  if (!self->defers) {
    self->mask_before = block_fatal_signals();
    self->defers = true;
  }
}

bool bw_interrupt_is_fatal(void) {
  handler current = handler_of(SIGINT);
  return current == SIG_DFL || current == remove_all_and_end;
}
