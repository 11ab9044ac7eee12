/* Things to try for. A store keeps a bit for each, so a new one goes at the end. */
#ifndef MAZEPLAY_ENGINE_DESCENT_FEATS_H
#define MAZEPLAY_ENGINE_DESCENT_FEATS_H

#include <mazeplay/engine/descent.h>

typedef struct {
    const char *name, *about;
    bool (*is_done)(const Descent *descent);
} Feat;

enum { FEATS = 16 };
extern const Feat FEAT_TABLE[FEATS];

/* A bit for each that this run has done. None is ever undone. */
uint32_t descent_feats(const Descent *descent);
int count_feats(uint32_t feats);

#endif
