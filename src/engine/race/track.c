#include <mazeplay/engine/race/track.h>

const Track TRACKS[TRACK_COUNT] = {
    {"Sprint", "wilson:14x10:0:ends=far", "Many short dead ends. Look before you run."},
    {"The long way", "hunt-and-kill:14x10:0:ends=far", "Few choices, but a wrong one costs a lot."},
    {"Treasure", "kruskal:14x10:0:braid=35,ends=far+gems=3",
     "Gather your own three gems, in the best order."},
    {"Locked doors", "wilson:14x10:0:ends=far+keys=2", "Each key opens the door with its letter."},
    {"Fog", "kruskal:14x10:0:braid=15,ends=far+fog", "You see only along the corridors."},
    {"Two floors", "wilson:10x7:0:floors=2,ends=far", "< and > take the stairs."},
    {"Shifting walls", "backtracker:14x10:0:ends=far+shift=2", "Your walls move when you do."},
    {"The minotaur", "backtracker:14x10:0:braid=85,ends=far+gems=1,minotaur=slow",
     "You each have your own. If it catches you, undo."},
    {"Ice", "kruskal:13x8:0:ends=far+ice=3", "Only a wall stops a slide."},
    {"Portals", "wilson:14x9:0:ends=far+portals=3", "A portal takes you to its twin."},
    {"Levers", "wilson:13x8:0:ends=far+levers=2", "Each lever flips every gate."},
    {"From inside", "kruskal:8x6:0:braid=20,ends=far+first-person",
     "Up walks, and left and right turn."},
    {"Honeycomb", "wilson:14x9:0:ends=far,grid=hex+keys=1",
     "Each way beside you shows the arrow that takes it."},
    {"Rings", "wilson:5x1:0:braid=25,grid=polar+gems=3", "Three gems, and then the middle."},
};

int track_of_cup(uint64_t seed, int race) {
    /* Race N of a cup draws its track from the rows firsts[N] up to firsts[N + 1]. */
    static const int firsts[CUP_RACES + 1] = {0, 2, 4, 6, 8, TRACK_COUNT};
    const uint32_t choices = (uint32_t)(firsts[race + 1] - firsts[race]);
    return firsts[race] + (int)scale_below((uint32_t)scramble(seed + (uint64_t)race), choices);
}
