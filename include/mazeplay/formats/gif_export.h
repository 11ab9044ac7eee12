/* An algorithm at work, or a recorded run, as an animated GIF with a title and a legend. */
#ifndef MAZEPLAY_FORMATS_GIF_EXPORT_H
#define MAZEPLAY_FORMATS_GIF_EXPORT_H

#include <mazeplay/engine/animation/describe.h>
#include <mazeplay/engine/game.h>

#include <stdio.h>

typedef struct {
    FILE *out;        /* a failed write shows in ferror(out) */
    int seconds;      /* what would take longer is speeded up */
    size_t max_bytes; /* what would take more gets fewer frames */
    const Observer *observer;
} GifExport;

/* One film, or up to MAX_RACING_SOLVERS of solvers in the same maze. `subject` names it, or is
 * empty. */
bool gif_export_animations(const GifExport *gif, Animation *animations, int count,
                           const char *subject, Error *error);
/* Plays the game's journal again, which leaves the game anywhere along it. */
bool gif_export_run(const GifExport *gif, Game *game, Error *error);

#endif
