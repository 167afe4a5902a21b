/* Cells that list a space's neighbours, as in "Bern; Chur (74)" or "['Bern', 'Chur']". */
#ifndef BW_MAP_NEIGHBORS_H
#define BW_MAP_NEIGHBORS_H

#include "map/loader.h"

/* The fields of a row that the loader is given for each neighbour. */
enum { BW_FROM_FIELD, BW_TO_FIELD, BW_LABEL_FIELD, BW_VALUE_FIELD, BW_NEIGHBOR_FIELDS };

/* A name may hold a comma or brackets, so what is a space's name is never taken apart. */
typedef struct {
  bool (*holds)(const void *context, bw_span name);
  const void *context;
  bool is_unknown; /* no space is declared, so anything may be a name */
} bw_name_set;

typedef struct {
  bw_span rest;
  char separator; /* 0 if `rest` is one item */
  bool bracketed;
  bw_name_set names;
} bw_neighbors;

/* Items are parted by `split`, or if that is 0 by semicolons, bars, commas or line ends. */
bw_neighbors bw_neighbors_open(bw_span cell, char split, bw_name_set names);

/* Takes the next name, and its weight or a blank. Both point into the cell. */
bool bw_neighbors_next(bw_neighbors *list, bw_span *name, bw_span *weight);

/* Adds a connection for each neighbour in `cell`. `row` has its other fields filled in. */
void bw_loader_add_neighbors(bw_loader *loader, bw_csv_field *row, size_t count, bw_span cell,
                             char split, uint32_t line);

/* Where the rows of an adjacency list keep what. Fields count from 1. */
typedef struct {
  uint32_t from;
  const uint32_t *to;
  const bw_span *labels; /* for each of `to` */
  size_t to_count;
  uint32_t width; /* 0 if neighbours run on from the last of `to` to the end of the row */
  char split;
} bw_adjacency;

void bw_loader_add_adjacency(bw_loader *loader, bw_csv *csv, const bw_adjacency *layout);

#endif
