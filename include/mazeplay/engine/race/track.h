/* The kinds of maze that a race can be run in. Each fits 80x24 beside the standings. */
#ifndef MAZEPLAY_ENGINE_RACE_TRACK_H
#define MAZEPLAY_ENGINE_RACE_TRACK_H

#include <mazeplay/engine/game/level.h>

typedef struct {
    const char *name, *code;
    const char *about;
} Track;

/* The first few need no explaining, and are those that strangers are given. */
enum { TRACK_COUNT = 12, EASY_TRACKS = 5, CUP_RACES = 5 };
extern const Track TRACKS[TRACK_COUNT];

/* The track of a cup's race, from 0. No two of a cup are alike, and they get harder. */
int track_of_cup(uint64_t seed, int race);

#endif
