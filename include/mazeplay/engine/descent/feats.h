/* Feats are the descent's achievements. The store keeps a bit for each, so add new ones at the end
 * of the table. */
#ifndef MAZEPLAY_ENGINE_DESCENT_FEATS_H
#define MAZEPLAY_ENGINE_DESCENT_FEATS_H

#include <mazeplay/engine/descent.h>

typedef struct {
    const char *name, *about;
} Feat;

enum { FEATS = 16 };
extern const Feat FEAT_TABLE[FEATS];

/* A bit for each feat that this run has achieved. Later actions never clear a bit. */
uint32_t descent_feats(const Descent *descent);
int count_feats(uint32_t feats);

#endif
