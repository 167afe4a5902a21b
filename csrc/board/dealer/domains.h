/* For the complete search: the pieces that each slot may still hold, and what the bags still have.
 * Of the pieces that no check tells apart, only the first is listed; it stands for them all. */
#ifndef BW_BOARD_DEALER_DOMAINS_H
#define BW_BOARD_DEALER_DOMAINS_H

#include "board/dealer/model.h"

typedef struct {
  bw_piece *pieces; /* those struck out lie after the first `size` */
  uint32_t size;
  int32_t links; /* open slots that a table binds it to, if the search counts them */
  bool open;
} bw_domain;

/* One value of one bag. */
typedef struct {
  int64_t left;
  int64_t takers;      /* open slots that could hold it */
  uint32_t last_taker; /* plus one */
} bw_supply;

typedef struct {
  const bw_model *model;
  bw_domain *of; /* by slot */
  bw_supply *supplies;
  int64_t *wanted; /* by bag */
  uint32_t *trail; /* the slot of each piece struck out, oldest first */
  size_t trail_size;
} bw_domains;

typedef enum { BW_DEAD_END, BW_COMPLETE, BW_UNFINISHED } bw_outlook;

/* False when there are too many pieces to list. */
bool bw_domains_init(bw_heap *heap, bw_domains *domains, const bw_model *model);
void bw_domains_reset(bw_domains *domains);

/* Takes a piece from the bags for an open slot (`change` -1), or gives it back (1). */
void bw_domains_restock(bw_domains *domains, size_t slot, bw_piece piece, int change);
bool bw_domains_in_stock(const bw_domains *domains, size_t slot, bw_piece piece);

void bw_domains_strike(bw_domains *domains, size_t slot, uint32_t index);
void bw_domains_restore(bw_domains *domains, size_t trail_size);

/* Checks that the bags can fill the open slots, and names the one with the fewest choices for its
 * links. Adds the work to `steps`. */
bw_outlook bw_domains_survey(bw_domains *domains, size_t *tightest, int64_t *steps);

#endif
