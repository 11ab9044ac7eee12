/* An algorithm at work, or a recorded run, as an animated GIF with a title and a legend. */
#ifndef MAZEPLAY_FORMATS_GIF_EXPORT_H
#define MAZEPLAY_FORMATS_GIF_EXPORT_H

#include <mazeplay/engine/animation/telling.h>
#include <mazeplay/engine/game.h>

#include <stdio.h>

typedef struct {
    FILE *out;         /* a failed write shows in ferror(out) */
    int seconds;       /* what would take longer is speeded up */
    size_t most_bytes; /* what would take more gets fewer frames */
    const Observer *observer;
} Reel;

/* One film, or up to MAX_RACERS of solvers in the same maze. `subject` names it, or is empty. */
bool reel_films(const Reel *reel, Film *films, int count, const char *subject, Error *error);
/* Plays the game's journal again, which leaves the game anywhere along it. */
bool reel_run(const Reel *reel, Game *game, Error *error);

#endif
