/* Tracks are the kinds of maze that races use. Each fits an 80x24 window beside the standings.
 *
 * To add one, add a row that is no larger than 14x10 squares to track.c, raise TRACK_COUNT, and
 * give it a place in a cup in track_of_cup. tests/bench/bots.c shows how the bots do on it. */
#ifndef MAZEPLAY_ENGINE_RACE_TRACK_H
#define MAZEPLAY_ENGINE_RACE_TRACK_H

#include <mazeplay/engine/game/level.h>

typedef struct {
    const char *name, *code;
    const char *about;
} Track;

/* The first EASY_TRACKS need no explanation, so a random choice takes one of those. */
enum { TRACK_COUNT = 14, EASY_TRACKS = 5, CUP_RACES = 5 };
extern const Track TRACKS[TRACK_COUNT];

/* The track for a cup's race, which counts from 0. A cup's tracks all differ and get harder. */
int track_of_cup(uint64_t seed, int race);

#endif
